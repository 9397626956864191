import { portablePath } from '../../files/paths.js';
import type { Finding } from '../../model/finding.js';

export const TO_DO_LIST = 'TODO.md';

/** Design work as a Markdown checklist, to lie in `folder`. It outlasts the terminal's scrollback. */
export function toDoList(findings: readonly Finding[], folder: string): string {
  const items = findings.map(({ message, fix = '', evidence = [], file, line }) => {
    const path = portablePath(folder, file);
    const quoted = evidence.map(({ text }) => `\n\n      ${text.replaceAll('\n', '\n      ')}`);
    return `- [ ] ${message} ${fix} ([${path}:${line}](<${path}#L${line}>))${quoted.join('')}\n`;
  });
  const lead = 'New classes and members were added to your code as stubs. These changes are yours to make.';
  return ['# Design work to do\n', `${lead}\n`, ...items].join('\n');
}
