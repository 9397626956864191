// All who have been marked into one folder. Later runs add to them, and update them.
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digest } from '../../files/digest.js';
import { readScratch } from '../../files/scratch.js';
import { writeWhole } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { type HandIn, keyOf } from './class-list.js';
import type { MarksFolder } from './marks-folder.js';
import type { Marks } from './marks.js';
import { type Result } from './result.js';

export interface ClassRecord {
  readonly chapter: string;
  readonly results: readonly Result[];
}

/** A hand-in, with the names that it has in the class. */
export interface Enrolled extends HandIn {
  readonly feedback: string;
  readonly earlier?: Result;
}

/** A hand-in in the marks.json of version 0.1. */
type Published = Pick<Result, 'student' | 'id' | 'names' | 'source' | 'flags' | 'problem' | 'feedback'> &
  Pick<Marks, 'mark' | 'outOf'> & { readonly stages: readonly (Marks['stages'][number] & Result['stages'][number])[] };

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
const LONGEST_NAME = 60;

export function recordIn({ progress }: MarksFolder): string {
  return join(progress, 'class.json');
}

export function readClassRecord(folder: MarksFolder): ClassRecord | undefined {
  const [own, published] = [recordIn(folder), join(folder.path, 'marks.json')];
  const file = [own, published].find((each) => existsSync(each));
  if (!file) return undefined;
  const record = readScratch<ClassRecord & { readonly handIns?: readonly Published[] }>(file);
  if (record?.results) return record;
  if (record?.handIns) return migrated(folder, record.chapter, record.handIns);
  throw new InputError(
    'This says who has been marked, and it cannot be read.',
    'Restore it, or mark the whole class into a new folder.',
    { file },
  );
}

/** Version 0.1 had marks.json alone, and kept each page's checksum with its stored result. */
function migrated(folder: MarksFolder, chapter: string, handIns: readonly Published[]): ClassRecord {
  const checksums = readdirSync(folder.progress).flatMap(
    (name) => readScratch<{ checksums?: [string, string][] }>(join(folder.progress, name))?.checksums ?? [],
  );
  const results = handIns.map(({ mark, outOf, stages, ...rest }): Result => {
    const page = join(folder.path, rest.feedback);
    const bytes = existsSync(page) ? readFileSync(page) : Buffer.alloc(0);
    if (checksums.some(([, checksum]) => checksum === digest(bytes))) folder.noteChecksum(rest.feedback, digest(bytes));
    writeWhole(folder.detailsFileOf(rest.feedback), /<\/table>([^]*)<\/main>/.exec(String(bytes))?.[1] ?? '');
    const system = rest.source?.includes('_assignsubmission_') ? 'moodle' : rest.id === undefined ? 'plain' : 'canvas';
    const [name, userIds] = [rest.student.replace(` (${rest.id})`, ''), [rest.id ?? []].flat()];
    return {
      ...rest,
      name,
      system,
      userIds,
      marks: { mark, outOf, stages },
      stages: stages.filter(({ status }) => status),
      shapes: {},
      isSettled: true,
    };
  });
  // It kept no checksum of this page, so there is no telling whether it was edited.
  const index = join(folder.path, 'index.html');
  if (existsSync(index)) {
    copyFileSync(index, join(folder.progress, 'earlier-index.html'));
    folder.noteChecksum('index.html', digest(readFileSync(index)));
  }
  folder.keep({ chapter, results });
  return { chapter, results };
}

/** Whoever is in the class already keeps their row and their page. A newcomer gets ones that nobody has. */
export function enrol(handIns: readonly HandIn[], results: readonly Result[]): Enrolled[] {
  const [students, pages] = [
    new Set(results.map(({ student }) => student)),
    new Set(results.map(({ feedback }) => feedback.toLowerCase())),
  ];
  return handIns.map((handIn) => {
    const earlier = results.find(
      (each) =>
        keyOf(each) === keyOf(handIn) ||
        (!each.version && handIn.uploads.some(({ path }) => basename(path) === each.source?.split('/')[0])),
    );
    if (earlier) return { ...handIn, student: earlier.student, feedback: earlier.feedback, earlier };
    const student = students.has(handIn.student) ? `${handIn.name} (${handIn.id ?? 'no id'})` : handIn.student;
    const plain = [...student.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '')].slice(0, LONGEST_NAME).join('');
    const wanted = plain === '' || RESERVED_ON_WINDOWS.test(plain) ? `student-${plain}` : plain;
    let feedback = `feedback/${wanted}.html`;
    for (let count = 2; pages.has(feedback.toLowerCase()); count++) feedback = `feedback/${wanted}-${count}.html`;
    students.add(student);
    pages.add(feedback.toLowerCase());
    return { ...handIn, student, feedback };
  });
}
