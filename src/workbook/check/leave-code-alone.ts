import type { Finding } from '../../model/finding.js';
import type { Chapter } from '../chapter/chapter.js';

const FIXES: Readonly<Record<string, string>> = {
  'only-in-design': 'The code is right. Draw this as the code has it, or take it out of the diagram.',
  'only-in-code': 'The code is right. Draw this too.',
  'false-claim': 'The code is right. Change the diagram to say what the runs do.',
  different: 'The code is right. Change the diagram to say the same.',
};

/** Where the diagrams are to be fixed and the code is right, no advice may be to change the code. */
export function withAdviceFor({ start }: Chapter, finding: Finding): Finding {
  const fix = start === 'mend' ? FIXES[finding.rule] : undefined;
  return fix ? { ...finding, fix } : finding;
}
