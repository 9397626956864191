import { join, resolve } from 'node:path';
import { scaffold } from '../../code/scaffold/scaffold.js';
import { mergeViews } from '../../compare/classes/merge-views.js';
import { pairClasses } from '../../compare/classes/pair-classes.js';
import type { DesignAndCode } from '../../course/submission.js';
import { workOn } from '../../course/work/work-folder.js';
import { rewrite } from '../../files/write.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import { DIAGRAM_FILE } from '../../judge/gather/read-design.js';
import { diagramsOf } from '../../model/design.js';
import { ofKind } from '../../model/diagram.js';
import { isError } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { namesWhatIsHeld } from '../../review/words/labels.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT, exitCodeFor } from '../exit-codes.js';
import { typedPath } from '../npm.js';
import { findingsText } from '../print/findings.js';
import { harmless, say, shown, warn } from '../print/terminal.js';

interface Flags extends ChapterFlags {
  readonly out?: string;
}

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  const folders = foldersFor(typed, flags);
  const design = await new Pipeline().designAt(resolve(folders.design));
  const remarks = [...design.findings, ...design.passedOver];
  if (remarks.length > 0) warn(...findingsText(remarks));
  if (design.findings.some(isError)) return EXIT.notUnderstood;

  const classes = mergeViews(ofKind(diagramsOf(design), 'class'));
  if (classes.classes.length === 0) {
    throw new InputError('The design has no classes to scaffold.', 'Draw a class diagram first.', {
      file: folders.design,
    });
  }
  const { files, added, findings } = scaffold(classes, folders.code, namesWhatIsHeld, pairClasses);
  for (const [name, content] of files) rewrite(join(folders.code, name), content);
  if (findings.length > 0) warn(...findingsText(findings));
  if (files.size === 0) say('Nothing was added.');
  else say(`Added to ${shown(folders.code)}:`, ...added.map((name) => `  ${harmless(name)}`));
  return exitCodeFor(findings);
}

function foldersFor(typed: string | undefined, flags: Flags): DesignAndCode {
  if (typed !== undefined && flags.out !== undefined) return { design: typedPath(typed), code: flags.out };
  if (flags.out !== undefined || DIAGRAM_FILE.test(typed ?? '')) {
    throw new InputError(
      'A design file and --out go together.',
      'Type: node workbook scaffold <file.puml> --out <dir>',
    );
  }
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  if (chapter.rules.code !== 'given') return workOn(course, chapter);
  const fix = 'To scaffold another chapter, name it: npm run scaffold <chapter>';
  throw new InputError(`In ${chapter.name} the code is right, and it is the diagrams that need fixing.`, fix);
}
