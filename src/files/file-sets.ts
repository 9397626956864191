import { decode } from './encoding.js';
import type { FileSet } from './write.js';

/** The same files, inside a folder. */
export function under(folder: string, files: FileSet): FileSet {
  return new Map([...files].map(([name, content]) => [`${folder}/${name}`, content]));
}

/** The files of the first set that the second lacks, or has with other content. Line ends make no difference. */
export function differingFrom(files: FileSet, others: FileSet): FileSet {
  const plain = (content?: string | Uint8Array): string | undefined =>
    content && decode(Buffer.from(content)).replaceAll('\r\n', '\n');
  return new Map([...files].filter(([name, content]) => plain(content) !== plain(others.get(name))));
}
