import { CommanderError } from 'commander';
import { asInputError } from '../files/system-error.js';
import { EXIT } from './exit-codes.js';
import { inputErrorText } from './print/findings.js';
import { warn } from './print/terminal.js';
import { runProgram } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe. The command goes on, so that its exit code is true.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => code === 'EPIPE' || process.exit(EXIT.notUnderstood));
// Files are written synchronously, and a handler runs only between writes, so none is left half done.
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('SIGTERM', () => process.exit(EXIT.terminated));

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  process.exit(exitCodeAfter(error));
}

function exitCodeAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.notUnderstood;
  const inputError = asInputError(error);
  const details = error instanceof Error ? error.stack : String(error);
  warn(inputError ? inputErrorText(inputError) : `The workbook itself has failed. Please report this:\n${details}`);
  return EXIT.notUnderstood;
}
