import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';

/** Bytes as text, by the Encoding Standard: a byte order mark says how to read them, and is dropped. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, guessedEncodingOf(bytes));
}

/** A file's text with its own line ends and byte order mark, and the way to save it again with no other change. */
export interface SavedText {
  readonly text: string;
  readonly encode: (text: string) => string | Uint8Array;
}

/** Windows-1252 has a character for each byte, so it brings a file in any other such encoding back whole too. */
export function savedTextOf(bytes: Uint8Array): SavedText {
  const marked = getBOMEncoding(bytes);
  const encoding = marked?.startsWith('utf-16') ? marked : guessedEncodingOf(bytes);
  const encode = (text: string): string | Uint8Array => {
    if (encoding === 'utf-8') return text;
    if (encoding === 'windows-1252') return windows1252fromString(text);
    return encoding === 'utf-16le' ? Buffer.from(text, 'utf16le') : Buffer.from(text, 'utf16le').swap16();
  };
  return { text: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes), encode };
}

/** The encoding of a file that has no byte order mark. */
function guessedEncodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
