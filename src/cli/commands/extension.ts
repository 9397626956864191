import { join } from 'node:path';
import { under } from '../../files/file-sets.js';
import { PACKAGE_ROOT } from '../../files/package.js';
import { readFolder } from '../../files/read.js';
import { zipOf } from '../../files/zip.js';
import { writeWhole } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { EXIT } from '../exit-codes.js';
import { typedPath } from '../npm.js';
import { colour, harmless, say, shown } from '../print/terminal.js';

export async function run({ out = typedPath('workbook.vsix') }: { readonly out?: string }): Promise<number> {
  if (!out.endsWith('.vsix'))
    throw new InputError("An extension's name must end in .vsix.", 'Name it so.', { file: out });
  writeWhole(out, await zipOf(under('extension', readFolder(join(PACKAGE_ROOT, '.vscode', 'extensions', 'workbook')))));
  say(
    `Wrote ${harmless(shown(out))}. To install it: ${colour.bold(`code --install-extension ${harmless(shown(out))}`)}`,
  );
  return EXIT.fine;
}
