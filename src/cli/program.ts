import { Command, InvalidArgumentError, Option } from 'commander';
import { PACKAGE } from '../files/package.js';
import { LIMITS } from '../model/limits.js';
import { typedPath, withSwallowedFlags } from './npm.js';

/** Each command is a file that exports `run`, which is given the arguments and flags and returns the exit code. */
interface CommandFile {
  readonly run: (...args: unknown[]) => number | Promise<number>;
}

const CHAPTER = 'any clear part of its name: 1, moves';

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('workbook')
    .description('Draw a design, write the code, and see where the two agree.')
    .version(PACKAGE.version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see what is understood.')
    .exitOverride();
  addStudentCommands(program.commandsGroup('For working through the chapters:'));
  addProjectCommands(program.commandsGroup('For any TypeScript project:'));
  addLecturerCommands(program.commandsGroup('For running a course:'));

  const [name = 'start', ...rest] = args;
  const flags = program.commands.find((command) => command.name() === name)?.options ?? [];
  const known = flags.map((flag) => ({ name: flag.name(), takesValue: flag.required }));
  await program.parseAsync([name, ...withSwallowedFlags([name], rest, known)], { from: 'user' });
}

function addStudentCommands(program: Command): void {
  command(program, 'start', 'show your progress, and the one next thing to do').addOption(timeoutFlag());
  beginningCommand(program, 'begin', 'make your folder for a chapter, under work/');
  chapterCommand(program, 'check', 'judge your work, stage by stage')
    .addOption(new Option('--reference', "judge the chapter's own solution").conflicts('work'))
    .option('--work <dir>', 'judge a handed-in folder (this runs its code)', typedPath)
    .option('--all', 'show every finding, not just the next')
    .addOption(jsonFlag())
    .addOption(timeoutFlag());
  chapterCommand(program, 'watch', 'check and draw at each save, and serve the pages')
    .option('--port <number>', 'where to serve the pages (default: any free port)', numberFrom(0, 65_535))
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
  chapterCommand(program, 'play', "run your program, or the chapter's if you have not begun")
    .argument('[options...]', "the program's own flags")
    .option('--reference', "run the chapter's own solution")
    .addOption(timeoutFlag())
    .allowUnknownOption();
  beginningCommand(program, 'reset', 'move your work to a dated backup, and begin again');
  command(program, 'docs', "build the chapters' API pages with TypeDoc");
}

function addProjectCommands(program: Command): void {
  drawingCommand(program, 'draw', 'draw a .puml file, or TypeScript as a class diagram')
    .argument('<path>', 'a .puml file, or a TypeScript file or folder', typedPath)
    .option('--overview', 'leave details of the code out until its diagram fits a screen');
  drawingCommand(program, 'trace', 'run a script, and draw its sequence diagram or the states of a class')
    .argument('<script>', 'a TypeScript file', typedPath)
    .option('--from <Class.method>', 'start from the first call of this')
    .addOption(new Option('--states <Class>', 'draw the states of this class').conflicts(['from', 'depth', 'hide']))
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
}

function addLecturerCommands(program: Command): void {
  command(program, 'init', 'make a course folder').argument('<dir>', 'a new or empty folder', typedPath);
  chapterCommand(program, 'generate', "write a chapter's stubs, and the code in its lesson, from its solution");
  chapterCommand(program, 'verify', 'prove a chapter sound').addOption(timeoutFlag());
}

/** A command's file is loaded only when it runs, so that no command waits for another's libraries. */
function command(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .action(async (...args: unknown[]) => {
      const file: CommandFile = await import(`./commands/${name}.js`);
      process.exitCode = await file.run(...args);
    });
}

function chapterCommand(program: Command, name: string, description: string): Command {
  return command(program, name, description).argument('[chapter]', CHAPTER).addOption(challengeFlag());
}

function beginningCommand(program: Command, name: string, description: string): Command {
  return command(program, name, description)
    .argument('<chapter>', CHAPTER)
    .addOption(challengeFlag())
    .addOption(new Option('--blank', 'start with no design and no classes').conflicts(['stubs', 'challenge']))
    .option('--stubs', "start from the chapter's own design and stubs");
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

function timeoutFlag(): Option {
  const description = `the time that each scenario or test may take (default: ${LIMITS.runSeconds})`;
  return new Option('--timeout <seconds>', description).argParser(numberFrom(1, 86_400));
}

function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
