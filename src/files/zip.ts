import { join } from 'node:path';
import {
  BlobReader,
  BlobWriter,
  type Entry as ZipEntry,
  ERR_ENCRYPTED,
  ERR_UNSAFE_FILENAME,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';
import iconv from 'iconv-lite';
import { InputError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { groupBy } from '../model/lists.js';
import { type Entry, type FileEntry, type FolderEntry, linkAt } from './entries.js';
import { asInputError } from './system-error.js';
import type { FileSet } from './write.js';

const OPTIONS = { useWebWorkers: false } as const;

/** Windows writes names in the code page of its own language, and does not say which. This is Western Europe's. */
export const ZIP_CODE_PAGE = 'cp850';

const READING = {
  ...OPTIONS,
  decodeText: (bytes: Uint8Array, encoding: string): string | undefined =>
    encoding === 'cp437' ? iconv.decode(Buffer.from(bytes), ZIP_CODE_PAGE) : undefined,
};

interface Packed {
  readonly parts: readonly string[];
  readonly entry: ZipEntry;
}

/** @param programs The names of the files that are to be executable. */
export async function zipOf(files: FileSet, programs: readonly string[] = []): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), OPTIONS);
  for (const [name, content] of files) {
    const bytes = new Uint8Array(typeof content === 'string' ? Buffer.from(content) : content);
    await writer.add(name, new Uint8ArrayReader(bytes), { executable: programs.includes(name) });
  }
  return writer.close();
}

/** A zip as a folder. Only its list of names is read, and no entry ever gives more bytes than the list says. */
export async function unzipped({ name, path, read }: FileEntry): Promise<FolderEntry> {
  const packed: Packed[] = [];
  try {
    for await (const entry of new ZipReader(new BlobReader(await read()), READING).getEntriesGenerator()) {
      // PowerShell writes backslashes.
      const parts = entry.filename.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
      if (packed.push({ parts, entry }) > LIMITS.zipEntries || parts.length > LIMITS.nesting) {
        const message = `This zip is past the limit of ${LIMITS.zipEntries} entries, or of ${LIMITS.nesting} folders inside one another.`;
        throw new InputError(message, 'Zip the work alone.', { file: path });
      }
    }
  } catch (error) {
    throw refusal(error, path);
  }
  const files = packed.filter(({ entry, parts }) => !entry.directory && !entry.filename.endsWith('\\') && parts[0]);
  return folderOf(name, path, files);
}

function folderOf(name: string, path: string, packed: readonly Packed[]): FolderEntry {
  const list = (): Entry[] =>
    [...groupBy(packed, ({ parts }) => parts[0] ?? '')]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([first, group]) => {
        const deeper = group.flatMap(({ parts, entry }) => (parts.length > 1 ? { parts: parts.slice(1), entry } : []));
        const at = join(path, first);
        return deeper.length > 0 ? folderOf(first, at, deeper) : fileOf(first, at, (group.at(-1) ?? group[0]).entry);
      });
  return { kind: 'folder', name, path, list };
}

function fileOf(name: string, path: string, entry: ZipEntry): FileEntry {
  if (entry.directory || entry.symlink) return linkAt(path);
  const read = (): Promise<Blob> =>
    entry.getData(new BlobWriter(), { checkSignature: true }).catch((error) => Promise.reject(refusal(error, path)));
  return { kind: 'file', name, path, bytes: entry.uncompressedSize, time: entry.lastModDate.getTime(), read };
}

function refusal(error: unknown, file: string): InputError {
  const { message, filename } = error as Error & { filename?: string };
  const reasons: Readonly<Record<string, string>> = {
    [ERR_UNSAFE_FILENAME]: `This zip has an entry that leaves its folder: ${filename}.`,
    [ERR_ENCRYPTED]: 'This zip is locked with a password.',
  };
  const reason = reasons[message] ?? `This is damaged, or is not a zip: ${message}.`;
  return asInputError(error) ?? new InputError(reason, 'Make the zip again.', { file });
}
