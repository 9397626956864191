import { reviewProject } from '../../judge/any-project.js';
import { counted } from '../../model/words.js';
import { exitCodeFor } from '../exit-codes.js';
import { typedPath } from '../npm.js';
import { findingsText, tallyText } from '../print/findings.js';
import { jsonText, say } from '../print/terminal.js';

export async function run(paths: readonly string[], flags: { readonly json?: boolean }): Promise<number> {
  const review = await reviewProject(paths.map(typedPath));
  const { diagrams, findings } = review;
  const summary = `Reviewed ${counted(diagrams, 'diagram')}: ${tallyText(findings) || 'nothing to fix'}.`;
  if (flags.json) say(jsonText(review));
  else say(...findingsText(findings), summary);
  return exitCodeFor(findings);
}
