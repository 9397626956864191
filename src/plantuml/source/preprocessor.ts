import type { SourceLine } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { placeOf } from '../../model/place.js';
import type { Allowance } from './allowance.js';
import { joinContinued } from './blocks.js';
import { separateComments } from './comments.js';
import { Conditions } from './conditions.js';
import { closesRoutine, directiveOf, isConditional, isInclude, opensRoutine, type Directive } from './directives.js';
import type { Includes } from './includes.js';
import { Macros } from './macros.js';
import { notUnderstood } from './not-understood.js';

const NEW_PAGE = /^@?(?:newpage|Newpage|NEWPAGE)(?:$|\s*:|\s+[^\s<(-])/;
const BUILT_IN_CALL = /(?<!\w)%[a-z_]+\(/;
const END_OF_FORMULA = String.raw`(?<!~)</(?:math|latex)>`;
const START_OF_INNER_DIAGRAM = String.raw`^\{\{[a-z]*$`;
const LEFT_BLANK = new RegExp(`${END_OF_FORMULA}|${START_OF_INNER_DIAGRAM}`);
const THEME_FROM = /^(?<theme>\S+)\s+from\s+(?<folder>\S.*)$/;
const ONE_NAME = /^\$?\w+$/;
const QUOTES = /^"|"$/g;

/** Puts one diagram's includes and simple macros in. What it cannot evaluate, it leaves for the engine and says so. */
export class Preprocessor {
  private readonly lines: SourceLine[] = [];
  private readonly findings: Finding[] = [];
  private readonly definitions = new Set<SourceLine>();
  private readonly included = new Set<string>();
  private readonly including: string[] = [];
  private readonly conditions = new Conditions();
  private readonly macros: Macros;
  private isInRoutine = false;
  private needsEngine = false;

  constructor(
    private readonly includes: Includes,
    private readonly allowance: Allowance,
  ) {
    this.macros = new Macros(allowance);
  }

  run(body: readonly SourceLine[]): { lines: SourceLine[]; findings: Finding[] } {
    this.readLines(body);
    this.conditions.checkAllClosed();
    // What is left for the engine may use the definitions. Otherwise they go, so that no macro is put in twice.
    const lines = this.lines.filter((line) => this.needsEngine || !this.definitions.has(line));
    return { lines, findings: this.findings };
  }

  private readLines(lines: readonly SourceLine[]): void {
    for (const { code, comment: _, ...line } of separateComments(joinContinued(lines))) {
      this.allowance.spend(line.text, line);
      this.readLine(code, line);
    }
  }

  private readLine(code: string, line: SourceLine): void {
    const directive = directiveOf(code);
    if (this.isInRoutine && !(directive && isInclude(directive))) {
      this.lines.push(line);
      this.isInRoutine = !(directive && closesRoutine(directive));
    } else if (directive && isConditional(directive)) {
      this.followCondition(directive, line);
    } else if (!this.conditions.areFalse) {
      if (directive) this.obey(directive, code, line);
      else this.copy(code, line);
    }
  }

  private copy(code: string, line: SourceLine): void {
    if (LEFT_BLANK.test(code)) {
      const problem = 'leaves a gap in the picture: formulas, and diagrams inside diagrams, are not drawn';
      this.findings.push(notUnderstood(line, problem, 'Write it as plain text, or as a diagram of its own.'));
    }
    if (NEW_PAGE.test(code)) {
      // The engine would draw the first page alone.
      const fix = 'For separate pictures, give each page its own @startuml and @enduml.';
      this.findings.push(notUnderstood(line, 'starts no new page: all the pages are read and drawn as one', fix));
    } else if (BUILT_IN_CALL.test(code)) this.leaveForEngine(line);
    else this.lines.push(code === '' ? line : { ...line, text: this.macros.expand(line.text, line) });
  }

  /** Only `!ifdef` is decided here, and only while every definition so far is known. */
  private followCondition({ name, argument }: Directive, line: SourceLine): void {
    if (name === 'else' || name.startsWith('end')) {
      const wasDecided = name === 'else' ? this.conditions.flip(line) : this.conditions.leave(line);
      if (!wasDecided && !this.conditions.areFalse) this.lines.push(line);
    } else if (name.endsWith('def') && ONE_NAME.test(argument) && !this.needsEngine) {
      this.conditions.enter(this.macros.has(argument) === (name === 'ifdef'), line);
    } else {
      if (!this.conditions.areFalse) this.leaveForEngine(line);
      this.conditions.enter(undefined, line);
    }
  }

  private obey(directive: Directive, code: string, line: SourceLine): void {
    const { name, argument } = directive;
    const { theme, folder } = (name === 'theme' && THEME_FROM.exec(argument)?.groups) || {};
    if (isInclude(directive)) this.include(argument, name === 'include_many', line);
    else if (theme) this.include(`${folder}/puml-theme-${theme}.puml`, false, line);
    else if (['define', 'undef', '='].includes(name)) this.define(directive, code, line);
    else if (name === 'theme' || name === 'pragma') this.copy(code, line);
    else if (name !== 'startsub' && name !== 'endsub') this.leaveForEngine(line);
    this.isInRoutine ||= opensRoutine(directive);
  }

  private define({ name, argument }: Directive, code: string, line: SourceLine): void {
    const isEvaluated =
      !this.conditions.areUndecided &&
      !BUILT_IN_CALL.test(code) &&
      (name === 'undef' || (name === '=' ? this.macros.assign(code) : this.macros.define(argument, line)));
    if (name === 'undef' || !isEvaluated) this.macros.forget(argument.split(/[\s(]/, 1).join(''));
    if (!isEvaluated) return this.leaveForEngine(line);
    this.definitions.add(line);
    this.lines.push(line);
  }

  private include(argument: string, isRepeatable: boolean, line: SourceLine): void {
    const target = this.macros.expand(argument, line).replace(QUOTES, '');
    const { key, lines } = this.includes.read(target, line);
    if (this.including.includes(key)) {
      const fix = 'Remove one of the includes that go round in a circle.';
      throw new InputError(`"${target}" includes itself, so it would never end.`, fix, placeOf(line));
    }
    if (this.included.has(key) && !isRepeatable) return;
    if (this.including.push(key) > LIMITS.includeDepth) {
      const message = `This include passes the limit on include depth, which is ${LIMITS.includeDepth}.`;
      throw new InputError(message, 'Include the files side by side, not one inside another.', placeOf(line));
    }
    this.included.add(key);
    this.readLines(lines);
    this.including.pop();
  }

  private leaveForEngine(line: SourceLine): void {
    const problem = 'is left for PlantUML to evaluate, so the picture may differ from what is compared and reviewed';
    this.findings.push(notUnderstood(line, problem, 'Write out the lines that it stands for, or use a plain !define.'));
    this.lines.push(line);
    this.needsEngine = true;
  }
}
