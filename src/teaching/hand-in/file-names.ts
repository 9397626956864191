// macOS takes the accents off the letters of a file's name, and Windows zips names in a code page that it does not
// name. The student saw neither, and their imports say what they did see.
import iconv from 'iconv-lite';
import { decode } from '../../files/encoding.js';
import { ZIP_CODE_PAGE } from '../../files/zip.js';

const CODE_PAGES = [
  'cp437',
  'cp852',
  'cp866',
  'cp857',
  'cp737',
  'cp775',
  'cp862',
  'cp720',
  'gbk',
  'shiftjis',
  'cp949',
  'big5',
];
const NOT_ASCII = /[^ -~]/;

/** The same files, with each name spelt as the work's own text spells it. */
export function namedAsWritten(files: ReadonlyMap<string, Uint8Array>): ReadonlyMap<string, Uint8Array> {
  if (![...files.keys()].some((name) => NOT_ASCII.test(name))) return files;
  const text = [...files.values()].map(decode).join('\n');
  const respelt = (part: string): string => {
    const bytes = iconv.encode(part, ZIP_CODE_PAGE);
    const others = CODE_PAGES.filter(iconv.encodingExists).map((page) => iconv.decode(bytes, page));
    const spellings = [
      part,
      part.normalize('NFC'),
      part.normalize('NFD'),
      ...others.filter((each) => NOT_ASCII.test(each)),
    ];
    const isWritten = (name: string): boolean =>
      ['/', ' '].some((before) => text.includes(before + name.replace(/(?<=.)\.\w+$/, '')));
    return spellings.find(isWritten) ?? part.normalize();
  };
  const renamed = new Map([...files].map(([name, bytes]) => [name.split('/').map(respelt).join('/'), bytes]));
  return renamed.size === files.size ? renamed : files;
}
