// The home page is written at every save. This spares it the bundler and the Markdown parser.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../files/digest.js';
import { builtFile, PACKAGE } from '../files/package.js';
import { filesUnder } from '../files/read.js';
import type { FileSet } from '../files/write.js';
import { type Course, scratchOf } from '../workbook/chapter/course.js';
import { pagesFolderOf } from '../workbook/gallery/pages-folder.js';
import { readScratch, writeScratch } from '../workbook/scratch.js';

export interface Made {
  readonly pages: FileSet;
  /** Every file and folder of the course that was read or looked for. */
  readonly sources: readonly string[];
}

interface Receipt {
  readonly key: string;
  readonly sources: readonly (readonly [path: string, fingerprint: string])[];
  readonly pages: readonly (readonly [address: string, fingerprint: string])[];
}

/**
 * The pages already on disk if nothing that they were made from has changed, and otherwise new ones.
 * @param inputs Stands for whatever `make` depends on, besides its sources and the site's own code.
 */
export async function keptPages(
  course: Course,
  topic: string,
  inputs: string,
  make: () => Promise<Made>,
): Promise<FileSet> {
  const receiptFile = scratchOf(course, 'pages', `${topic}.json`);
  const key = digest(inputs, JSON.stringify(PACKAGE), fingerprint(builtFile('site')));
  const receipt = readScratch<Receipt>(receiptFile);
  const onDisk = (address: string): string => join(pagesFolderOf(course), address);
  if (
    receipt?.key === key &&
    receipt.sources.every(([path, was]) => fingerprint(path) === was) &&
    receipt.pages.every(([address, was]) => fingerprint(onDisk(address)) === was)
  ) {
    return new Map(receipt.pages.map(([address]) => [address, readFileSync(onDisk(address))]));
  }

  const { pages, sources } = await make();
  writeScratch(receiptFile, {
    key,
    sources: sources.map((path) => [path, fingerprint(path)]),
    pages: [...pages].map(([address, content]) => [address, digest(Buffer.from(content))]),
  } satisfies Receipt);
  return pages;
}

function fingerprint(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return digest(...filesUnder(path).flatMap((file) => [file, readFileSync(file)]));
  return stats?.isFile() ? digest(readFileSync(path)) : 'none';
}
