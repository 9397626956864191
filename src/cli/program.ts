import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { PACKAGE } from '../files/package.js';
import { asInputError } from '../files/system-error.js';
import { removeAbandonedFolders } from '../files/temporary.js';
import { LIMITS } from '../model/limits.js';
import { EXIT } from './exit-codes.js';
import { refuseSwallowedFlags, typedPath } from './npm.js';
import { inputErrorText } from './print/findings.js';
import { warn } from './print/terminal.js';

/** Each command is a file that exports `run`, which is given the arguments and flags and returns the exit code. */
interface CommandFile {
  readonly run: (...args: unknown[]) => number | Promise<number>;
}

const CHAPTER = 'any clear part of its name: 1, moves';

/** Runs one command line, and gives its exit code. */
export async function runProgram(args: readonly string[]): Promise<number> {
  try {
    removeAbandonedFolders();
    return await runCommand(args);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.notUnderstood;
    const inputError = asInputError(error);
    const details = error instanceof Error ? error.stack : String(error);
    warn(inputError ? inputErrorText(inputError) : `The workbook itself has failed. Please report this:\n${details}`);
    return EXIT.notUnderstood;
  }
}

async function runCommand(args: readonly string[]): Promise<number> {
  const program = new Command('workbook')
    .description('Draw a design, write the code, and see where the two agree.')
    .version(PACKAGE.version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see what is understood.')
    .exitOverride();
  addStudentCommands(program.commandsGroup('For working through the chapters:'));
  addProjectCommands(program.commandsGroup('For any TypeScript project:'));
  addEditorCommands(program.commandsGroup('For editors:'));
  addLecturerCommands(program.commandsGroup('For running a course:'));

  const [name = 'start', ...rest] = args;
  const chosen = program.commands.find((each) => each.name() === name);
  let exitCode: number = EXIT.fine;
  // A command's file is loaded only when it runs, so that no command waits for another's libraries.
  chosen?.action(async (...values: unknown[]) => {
    const file: CommandFile = await import(/* @vite-ignore */ `./commands/${name}.js`);
    exitCode = await file.run(...values);
  });
  refuseSwallowedFlags(
    name,
    rest,
    chosen?.options.map((each) => ({ name: each.name(), takesValue: each.required })) ?? [],
  );
  await program.parseAsync([name, ...rest], { from: 'user' });
  return exitCode;
}

function addStudentCommands(program: Command): void {
  command(program, 'start', 'show your progress, and the one next thing to do').addOption(timeoutFlag());
  beginningCommand(program, 'begin', 'make your folder for a chapter, under work/');
  chapterCommand(program, 'check', 'judge your work, stage by stage')
    .addOption(new Option('--reference', "judge the chapter's own solution").conflicts('work'))
    .option('--work <dir>', 'judge a handed-in folder or zip (this runs its code)', typedPath)
    .option('--all', 'show every finding, not just the next')
    .addOption(jsonFlag())
    .addOption(timeoutFlag());
  chapterCommand(program, 'watch', 'check and draw at each save, and serve the pages')
    .option(
      '--port <number>',
      'where to serve the pages (default: the same port each time, if it is free)',
      numberFrom(0, 65_535),
    )
    .option('--problems', 'also print each finding on one line, for an editor to underline')
    .option('--poll', 'look for saves by polling, as a network drive needs')
    .addOption(timeoutFlag());
  chapterCommand(program, 'hint', 'give the next hint for what fails now').addOption(timeoutFlag());
  chapterCommand(program, 'diagrams', 'draw the chapters and your work, and compare design with code')
    .option('--force', 'draw everything again, changed or not')
    .option('--check', "write nothing, and fail if the chapters' diagrams are stale")
    .addOption(timeoutFlag());
  chapterCommand(program, 'scaffold', 'write TypeScript skeletons from your class design, or from a .puml file').option(
    '--out <dir>',
    'where to write the skeletons of a .puml file',
    typedPath,
  );
  chapterCommand(program, 'quiz', 'answer questions on your own design')
    .option('--work <dir>', 'ask about a handed-in folder or zip (this runs its code)', typedPath)
    .option('--count <number>', 'how many questions', numberFrom(1, 1000), 10)
    .option('--seed <number>', 'the same seed gives the same questions', numberFrom(0, 2 ** 32 - 1))
    .addOption(jsonFlag())
    .addOption(timeoutFlag());
  withProjectFlags(command(program, 'rename', 'rename a class or a member, in the diagrams and in the code'))
    .argument('<name>', 'Class, or Class.member')
    .argument('<new name>')
    .argument('[chapter]', CHAPTER)
    .addOption(challengeFlag());
  chapterCommand(program, 'play', "run your program, or the chapter's if you have not begun")
    .argument('[options...]', "the program's own flags")
    .option('--reference', "run the chapter's own solution")
    .addOption(timeoutFlag())
    .allowUnknownOption();
  beginningCommand(program, 'reset', 'move your work to a dated backup, and begin again');
  chapterCommand(program, 'hand-in', 'check your work, and make the zip to upload')
    .option('--name <name>', 'a member of your group; give it once for each', oneMoreName)
    .option('--out <file.zip>', 'where to write it (default: work/<chapter>.zip)', typedPath)
    .addOption(timeoutFlag());
  command(program, 'docs', "build the chapters' API pages with TypeDoc");
}

function addProjectCommands(program: Command): void {
  drawingCommand(program, 'draw', 'draw a .puml file, or TypeScript as a class diagram')
    .argument('<path>', 'a .puml file, or a TypeScript file or folder', typedPath)
    .option('--only <names>', 'draw only these classes, files or folders: names or globs, separated by commas', namesIn)
    .option('--hide <names>', 'leave these out', namesIn)
    .option('--around <Class>', 'draw this class and those that a line joins to it', namesIn)
    .option('--overview', 'leave details of the code out until its diagram fits a screen');
  drawingCommand(program, 'trace', 'run a script, and draw its sequence diagram, its objects or the states of a class')
    .argument('<script>', 'a TypeScript file', typedPath)
    .option('--from <Class.method>', 'start from the first call of this')
    .addOption(new Option('--states <Class>', 'draw the states of this class').conflicts(['from', 'depth', 'hide']))
    .addOption(
      new Option('--objects', 'draw the objects at the end of the run, or of the --from call').conflicts([
        'states',
        'depth',
      ]),
    )
    .option('--scenario <name>', 'which of the scenarios that the script exports')
    .option('--depth <levels>', 'how many levels of calls to show', numberFrom(1, 1000))
    .option('--hide <names>', 'classes or Class.methods to leave out, separated by commas')
    .addOption(timeoutFlag());
  command(program, 'compare', 'hold a design against code')
    .argument('<design>', 'a .puml file, or a folder of them', typedPath)
    .argument('<code>', 'a folder of TypeScript', typedPath)
    .option('--run <script>', 'a script to run, for sequences and states', typedPath)
    .option('--strict', 'count what is undrawn or unexercised as an error')
    .option('--out <dir>', 'draw the marked diagrams into this folder', typedPath)
    .addOption(jsonFlag())
    .addOption(timeoutFlag());
  command(program, 'review', 'find mistakes of notation in diagrams')
    .argument('<paths...>', '.puml files, or folders of them')
    .addOption(jsonFlag());
  command(program, 'critique', 'read code as a tutor would, and ask about its design')
    .argument('[chapter or path]', 'a chapter, or a TypeScript file or folder')
    .addOption(challengeFlag())
    .option('--reference', "read the chapter's own solution")
    .option('--all', 'show every observation, not just the first five')
    .addOption(jsonFlag());
}

function addEditorCommands(program: Command): void {
  withProjectFlags(command(program, 'lsp', 'serve an editor, by the Language Server Protocol'))
    .option('--run <script>', 'a script to run, for sequences and states', typedPath)
    .option('--stdio', 'talk over standard input and output')
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .addOption(timeoutFlag());
  command(program, 'extension', 'pack the extension for VS Code').option(
    '--out <file.vsix>',
    'where to write it (default: workbook.vsix)',
    typedPath,
  );
}

function addLecturerCommands(program: Command): void {
  command(program, 'init', 'make a course folder').argument('<dir>', 'a new or empty folder', typedPath);
  command(program, 'handout', "make a course folder without some chapters' answers")
    .argument('<dir>', 'a new or empty folder, or an earlier handout', typedPath)
    .argument('[chapters...]', 'whose answers to withhold (default: all)');
  markingCommand(program, 'mark', 'mark a class (this runs its code)')
    .addOption(timeoutFlag())
    .argument('<hand-ins>', 'a folder of them, or the zip from Moodle, Canvas or Gradescope', typedPath)
    .requiredOption('--out <dir>', 'where to write the marks and the feedback', typedPath)
    .option('--grades <sheet.csv>', 'fill in a copy of this sheet of grades', typedPath)
    .option('--column <heading>', 'the column of that sheet to fill')
    .option('--jobs <number>', 'how many to mark at once (default: one for each core, up to 4)', numberFrom(1, 64));
  markingCommand(program, 'autograder', "make the zip for Gradescope's autograder")
    .addOption(timeoutFlag(LIMITS.autograderSeconds))
    .requiredOption('--out <file.zip>', 'where to write it', typedPath);
  chapterCommand(program, 'generate', "write a chapter's stubs, and the code in its lesson, from its solution")
    .option('--new <name>', 'start a small chapter that is sound already')
    .option('--blank', "with --new: make it one whose design is the student's own");
  chapterCommand(program, 'verify', 'prove a chapter sound').addOption(timeoutFlag());
}

function command(program: Command, name: string, description: string): Command {
  return program.command(name).description(description);
}

function chapterCommand(program: Command, name: string, description: string): Command {
  return command(program, name, description).argument('[chapter]', CHAPTER).addOption(challengeFlag());
}

function withProjectFlags(chosen: Command): Command {
  return chosen
    .option('--design <dir>', "in place of a chapter: a project's diagrams", typedPath)
    .option('--code <dir>', 'and its TypeScript', typedPath);
}

function beginningCommand(program: Command, name: string, description: string): Command {
  return command(program, name, description)
    .argument('<chapter>', CHAPTER)
    .addOption(challengeFlag())
    .addOption(new Option('--blank', 'start with no design and no classes').conflicts(['stubs', 'challenge']))
    .option('--stubs', "start from the chapter's own design and stubs");
}

function markingCommand(program: Command, name: string, description: string): Command {
  return command(program, name, description)
    .argument('<chapter>', CHAPTER)
    .addOption(challengeFlag())
    .option('--design-only', 'mark the design, structure and comments alone, and run no code');
}

function drawingCommand(program: Command, name: string, description: string): Command {
  const format = new Option('--format <format>', "what to write (default: by --out's ending, else svg)");
  return command(program, name, description)
    .addOption(format.choices(['svg', 'puml', 'json']))
    .option('--out <file>', 'where to write it (default: standard output)', typedPath);
}

function challengeFlag(): Option {
  return new Option('--challenge', "the chapter's design challenge");
}

function jsonFlag(): Option {
  return new Option('--json', 'print JSON');
}

function timeoutFlag(seconds: number = LIMITS.runSeconds): Option {
  const description = `the time that each scenario or test may take (default: ${seconds})`;
  return new Option('--timeout <seconds>', description).argParser(numberFrom(1, 86_400));
}

/** The flag may be given again. A comma inside a glob's braces separates nothing. */
function namesIn(text: string, earlier: readonly string[] = []): string[] {
  const names = text
    .split(/,(?![^{]*})/)
    .map((name) => name.trim())
    .filter(Boolean);
  if (names.length === 0) throw new InvalidArgumentError('Give a name, such as Order.');
  return [...earlier, ...names];
}

function oneMoreName(text: string, earlier: readonly string[] = []): string[] {
  if (text.trim() === '') throw new InvalidArgumentError('Give a name, such as "Ada Lovelace".');
  return [...earlier, text.trim().replace(/\s+/g, ' ')];
}

function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
