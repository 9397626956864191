import { EXIT } from './exit-codes.js';
import { runProgram } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe. The command goes on, so that its exit code is true.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => code === 'EPIPE' || process.exit(EXIT.notUnderstood));
// Files are written synchronously, and a handler runs only between writes, so none is left half done.
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('SIGTERM', () => process.exit(EXIT.terminated));

const exitCode = await runProgram(process.argv.slice(2));
// Exiting, and not waiting, ends what a failed command has left running. The output is sent first.
process.stdout.write('', () => process.stderr.write('', () => process.exit(exitCode)));
