import { workOn } from '../../course/work/work-folder.js';
import { CodeNames } from '../../editor/code-names.js';
import { saveEdits } from '../../editor/edits.js';
import { renameEdits } from '../../editor/rename.js';
import { sidesOf, workspaceOf } from '../../editor/workspace.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import { InputError } from '../../model/input-error.js';
import { groupsOf } from '../../model/lists.js';
import { bareName } from '../../model/names.js';
import { counted } from '../../model/words.js';
import { type ChapterFlags, oneChapter, type ProjectFlags, projectIn, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { harmless, say, shown } from '../print/terminal.js';

export async function run(
  old: string,
  typedName: string,
  chapter: string | undefined,
  flags: ChapterFlags & ProjectFlags,
): Promise<number> {
  const [className = '', member, more] = old.replace(/\(\)$/, '').split('.');
  if (more !== undefined || member === '')
    throw new InputError(`"${old}" is not a class or a member.`, 'Write Player, or Player.takeTurn.');
  const project = projectIn(flags);
  if (project && chapter !== undefined)
    throw new InputError('A chapter has its own folders.', 'Name a chapter, or --design and --code.');
  const workspace = project ?? workspaceOf(workOn(theCourse(), oneChapter(theCourse(), chapter, flags)));
  const to = (member ? typedName.replace(`${className}.`, '') : typedName).replace(/\(\)$/, '');
  const sides = await sidesOf(new Pipeline(), workspace);
  const edits = renameEdits({ className, member: member && bareName(member) }, to, sides, new CodeNames(workspace));
  saveEdits(edits);

  const files = groupsOf(edits, ({ file }) => file);
  say(
    `Renamed ${harmless(old)} to ${to}: ${counted(edits.length, 'word')} in ${counted(files.length, 'file')}.`,
    ...files.map(
      (own) =>
        `  ${harmless(shown(own[0].file))}:${[...new Set(own.map(({ line }) => line))].sort((a, b) => a - b).join(', ')}`,
    ),
  );
  return EXIT.fine;
}
