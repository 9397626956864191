import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Finding, isError } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { counted } from '../../model/words.js';
import { fullView, overview } from '../../plantuml/write/overview.js';
import { withHouseStyle } from '../../plantuml/write/style.js';
import { warmUp } from '../../render/renderer.js';
import { styledSourceOf } from '../../site/pictures/picture-files.js';
import { selectClasses, type Selection } from '../../site/pictures/select-classes.js';
import { formatOf, output, type OutputFlags } from '../drawing-output.js';
import { EXIT } from '../exit-codes.js';
import { findingsText } from '../print/findings.js';
import { warn } from '../print/terminal.js';

interface Flags extends OutputFlags, Selection {
  readonly overview?: boolean;
}

const CODE_FILE = /\.[cm]?[jt]sx?$/i;
const PROBLEMS_SHOWN = 5;
const MANY_CLASSES = 50;

export function run(path: string, flags: Flags): Promise<number> {
  return statSync(path).isDirectory() || CODE_FILE.test(path) ? drawCode(path, flags) : drawDiagrams(path, flags);
}

async function drawCode(path: string, flags: Flags): Promise<number> {
  const isPicture = formatOf(flags) === 'svg';
  if (isPicture) warmUp();
  const { extractClasses } = await import('../../code/extract/extract-classes.js');
  const { diagram: whole, problems } = extractClasses(path);
  const folder = resolve(statSync(path).isDirectory() ? path : dirname(path));
  const diagram = selectClasses(whole, flags, [folder, process.cwd()]);
  if (problems.length > 0) warnOf(problems);
  if (diagram.classes.length === 0) warn('This code has no class, interface or enum, so the diagram is empty.');
  if (isPicture && diagram.classes.length > MANY_CLASSES) warnOfSize(diagram.classes.length);
  await output([{ diagram, source: styledSourceOf(diagram, flags.overview ? overview : fullView) }], flags);
  return EXIT.fine;
}

function warnOf(problems: readonly Finding[]): void {
  const first = problems.slice(0, PROBLEMS_SHOWN).map((problem): Finding => ({ ...problem, severity: 'warning' }));
  warn(...findingsText(first), `The code has ${counted(problems.length, 'error')}. What could be read of it is drawn.`);
}

function warnOfSize(classes: number): void {
  warn(
    `Laying out ${classes} classes, which may take a minute. For a smaller picture, add --around, --only or --hide.`,
  );
}

async function drawDiagrams(file: string, flags: Flags): Promise<number> {
  if (flags.only ?? flags.hide ?? flags.around) {
    const fix = 'To hide part of a diagram, write "remove ClassName" in it.';
    throw new InputError('--only, --hide and --around choose among the classes of TypeScript code.', fix, { file });
  }
  const { readDesign } = await import('../../judge/gather/read-design.js');
  const { diagrams, findings, passedOver } = await readDesign([file]);
  if (findings.length + passedOver.length > 0) warn(...findingsText([...findings, ...passedOver]));
  // A picture that lacks a line would pass for the whole diagram.
  const whole = diagrams.filter(({ hasSlip }) => !hasSlip);
  const drawings = whole.map(({ diagram, source }) => ({ diagram, source: withHouseStyle(source) }));
  if (drawings.length > 0) await output(drawings, flags);
  return findings.some(isError) || passedOver.length > 0 ? EXIT.notUnderstood : EXIT.fine;
}
