// An export from Gradescope has a folder for each submission, and one file that says whose each is.
import { parse } from 'yaml';
import { z } from 'zod';
import { decode } from '../../../files/encoding.js';
import type { Entry } from '../../../files/entries.js';
import { InputError } from '../../../model/input-error.js';
import { listed } from '../../../model/words.js';
import type { UploadReader } from './source.js';

export const METADATA: RegExp = /^submission_metadata\.yml$/i;

const field = z.string().default('');
const submitter = z.object({ ':name': field, ':sid': field, ':email': field });
const metadata = z.record(z.string(), z.object({ ':submitters': z.array(submitter).default([]) })).nullable();

export async function gradescopeReader(entries: readonly Entry[]): Promise<UploadReader> {
  const file = entries.find(({ name }) => METADATA.test(name));
  if (file?.kind !== 'file') return () => undefined;
  const submissions = submissionsIn(decode(new Uint8Array(await (await file.read()).arrayBuffer())), file.path);
  return (entry) => {
    const members = (submissions?.[entry.name]?.[':submitters'] ?? []).map((each) => ({
      name: each[':name'].normalize(),
      ids: [each[':sid'], each[':email']].filter(Boolean),
    }));
    if (members.length === 0) return undefined;
    const id = members.map(({ ids }) => ids[0] ?? entry.name).join(' ');
    return { entry, system: 'gradescope', name: listed(members.map(({ name }) => name)), id, members };
  };
}

function submissionsIn(text: string, file: string): z.infer<typeof metadata> {
  try {
    // With this schema every value is text, so a student number keeps its leading zeros.
    return metadata.parse(parse(text, { schema: 'failsafe', logLevel: 'error', maxAliasCount: -1 }) || null);
  } catch {
    throw new InputError("This is not Gradescope's list of who handed in.", 'Export the submissions again.', { file });
  }
}
