import { InputError } from '../model/input-error.js';

const EXPLANATIONS: Readonly<Record<string, readonly [message: string, fix: string]>> = {
  ENOENT: ['There is no such file or folder.', 'Check the spelling, and which folder you are in.'],
  EISDIR: ['This is a folder, where a file is needed.', 'Name a file.'],
  ENOTDIR: ['Part of this path is a file, where a folder is needed.', 'Move that file, or choose another path.'],
  EEXIST: ['A file is in the way, where a folder is needed.', 'Move that file, or choose another path.'],
  ENOTEMPTY: ['Another command has just made this folder.', 'It is whole, and you can go on with it.'],
  ELOOP: ['This link leads back to itself.', 'Remove the link.'],
  ENAMETOOLONG: ['This name is too long.', 'Choose a shorter one.'],
  ENOSPC: ['The disk is full.', 'Free some space, and try again.'],
  EROFS: ['This disk is read-only.', 'Work in a folder that you can write to.'],
  EBUSY: ['Another program is using this.', 'Close that program, and try again.'],
  EACCES: ['Permission was refused.', 'Make it readable and writable for you, or choose another place.'],
  EPERM: [
    'Permission was refused.',
    'Close any program that has it open, `watch` too, and see that you may write there.',
  ],
};

/** For what only saves time or space, such as a cache. If the system refuses it, that is no error. */
export function unlessRefused<Result>(useFile: () => Result): Result | undefined {
  try {
    return useFile();
  } catch {
    return undefined;
  }
}

/** An error that is the user's to fix, in their words. Anything else is a failure of the tool, and gives undefined. */
export function asInputError(error: unknown): InputError | undefined {
  if (error instanceof InputError) return error;
  const { code = '', path } = (error ?? {}) as NodeJS.ErrnoException;
  const explanation = EXPLANATIONS[code];
  return explanation && new InputError(...explanation, path === undefined ? undefined : { file: path });
}
