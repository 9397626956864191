// Which word of a diagram is which class or member. The readers give each element its line, and this finds its words.
import { namesInTitle } from '../compare/states/subject.js';
import { readText } from '../files/read.js';
import type { ClassDiagram } from '../model/class-diagram.js';
import { simpleName } from '../model/class-diagram.js';
import { isOperation, membersOf } from '../model/class-index.js';
import { type Design, isComparable } from '../model/design.js';
import type { Diagram, DiagramSource } from '../model/diagram.js';
import { distinctBy, remembered } from '../model/lists.js';
import { bareName } from '../model/names.js';
import type { ObjectDiagram } from '../model/object-diagram.js';
import type { Place } from '../model/place.js';
import { allMessages, allSteps, isMessage, type SequenceDiagram } from '../model/sequence-diagram.js';
import type { StateDiagram } from '../model/state-diagram.js';
import type { Span } from './edits.js';
import { type Scope, scopeOfEvent, scopeOfSequence, namesOfPaths } from './scopes.js';
import { type Name, type Vocabulary, WORD } from './vocabulary.js';

export interface Mention extends Span, Name {
  /** How it would spell another name, if not as it is. A title may say `property square`. */
  readonly spell?: (name: string) => string;
}

/** A line with its comments and prose blanked out, so that each word keeps its column. */
interface Line extends Place {
  readonly text: string;
  /** Where the label begins: after the first colon outside quotes. */
  readonly label: number;
}

const PROSE_BLOCK = /^\s*(?:[hr]?note\b(?!.*"\s+as\b)(?:[^:]|::)*$|legend\b|(?:header|footer)\s*$)/i;
const END_OF_PROSE = /^\s*end\s*(?:[hr]?note|legend|header|footer)\b/i;
const PROSE_LINE = /^\s*(?:'|==|\.\.\.|(?:caption|header|footer|skinparam|newpage|group|box)\s|!include|@)/i;
const NOTE = /^\s*[hr]?note\b/i;
const TITLE = /^\s*title\b/i;
const BEFORE_LABEL = /^(?:"[^"]*"|::|[^":])*:/;

export function mentionsIn(design: Design, vocabulary: Vocabulary): Mention[] {
  const files = new Map<string, string[]>();
  const all = design.diagrams.filter(isComparable).flatMap(({ source, diagram }) => {
    const lines = linesOf(source, (file) => remembered(files, file, () => readText(file).split('\n')));
    return new Finder(lines, vocabulary).mentionsIn(diagram);
  });
  return distinctBy(all, ({ file, line, column }) => `${line} ${column} ${file}`);
}

/** The class whose states a diagram shows. */
export function subjectOf({ title = '' }: StateDiagram, vocabulary: Vocabulary): string | undefined {
  return namesInTitle(title, [...vocabulary.classNames]).sort((a, b) => b.length - a.length)[0];
}

function linesOf(source: DiagramSource, linesIn: (file: string) => readonly string[]): Line[] {
  const blank = (text: string): string => ' '.repeat(text.length);
  let isInProse = false;
  return source.lines.flatMap(({ file, line, text: read }) => {
    if (isInProse) {
      isInProse = !END_OF_PROSE.test(read);
      return [];
    }
    isInProse = PROSE_BLOCK.test(read);
    if (read.trim() === '' || PROSE_LINE.test(read)) return [];
    const whole = (linesIn(file)[line - 1] ?? '').replace(/\/'.*?('\/|$)|\\[nlr]|<<.*?>>/g, blank);
    const label = BEFORE_LABEL.exec(whole)?.[0].length ?? whole.length;
    const text = NOTE.test(whole)
      ? whole.slice(0, label).replace(/"[^"]*"(?=\s+as\b)/, blank)
      : whole.slice(0, label) + whole.slice(label).replace(/"[^"]*"/g, blank);
    return { file, line, text, label };
  });
}

class Finder {
  constructor(
    private readonly lines: readonly Line[],
    private readonly vocabulary: Vocabulary,
  ) {}

  /** Members come first, since one may have a class's name. */
  mentionsIn(diagram: Diagram): Mention[] {
    if (diagram.kind === 'class') return this.inClasses(diagram);
    if (diagram.kind === 'sequence') return this.inSequence(diagram);
    return diagram.kind === 'state' ? this.inStates(diagram) : this.inObjects(diagram);
  }

  private inClasses({ classes, relations }: ClassDiagram): Mention[] {
    const members = classes.flatMap((box) =>
      membersOf(box).flatMap((member) => {
        const found = this.named(member, { className: simpleName(box.name), member: member.name });
        // Java puts the type first, and `Square square` may differ in nothing but case.
        return isOperation(member)
          ? found.filter((each) => /^\s*[(<?]/.test(this.after(each))).slice(0, 1)
          : found.slice(0, 1);
      }),
    );
    const roles = relations.flatMap((line) => {
      const [from, to] = [simpleName(line.from), simpleName(line.to)];
      const isField = this.vocabulary.find({ className: from, member: line.label });
      return [
        ...this.named(line, { className: from, member: line.role ?? (isField && line.label) }).slice(-1),
        ...this.named(line, { className: to, member: line.fromRole }).slice(0, 1),
      ];
    });
    const notes = this.lines.flatMap((line) =>
      [...line.text.matchAll(/(\w+)::(\w+)/g)].map(({ 1: className = '', 2: member = '', index }) => ({
        ...this.spanOf(line, index + className.length + 2, member.length),
        className,
        member,
      })),
    );
    const isProse = (each: Mention): boolean =>
      relations.some((line) => isAt(line, each) && each.column >= this.lineOf(line).label);
    return [...members, ...roles, ...notes, ...this.classWords().filter((each) => !isProse(each))];
  }

  private inSequence(diagram: SequenceDiagram): Mention[] {
    const { lifelines, steps } = diagram;
    const classOf = (id: string): string | undefined =>
      this.vocabulary.classCalled(lifelines.find((each) => each.id === id && !each.isActor)?.className ?? '');
    const members = allSteps(steps).flatMap((step): Mention[] => {
      if (step.kind === 'fragment')
        return step.branches.flatMap((branch) =>
          this.paths(branch, 0, scopeOfSequence(diagram, this.vocabulary, allMessages(branch.steps)[0]?.from)),
        );
      if (!isMessage(step) || (step.kind === 'call' && !step.operation)) return [];
      const className = classOf(step.to);
      const { label, text } = this.lineOf(step);
      const from = label < text.length ? label : 0;
      const operation =
        className && step.kind === 'call'
          ? this.named(step, { className, member: step.operation }).filter(({ column }) => column >= from)
          : [];
      const called = operation.find((each) => /^\s*\(/.test(this.after(each))) ?? operation[0];
      return [
        ...(called ? [called] : []),
        ...this.paths(step, from, scopeOfSequence(diagram, this.vocabulary, step.from)),
      ];
    });
    // `player -> cup` names two classes.
    const inSmallLetters = lifelines.flatMap(({ id, className: written }) => {
      const className = classOf(id);
      if (!className || written === className || written !== lowerFirst(className)) return [];
      return this.lines.flatMap((line) =>
        TITLE.test(line.text)
          ? []
          : this.words(line)
              .filter(({ word, column }) => word === written && column < line.label)
              .map(({ word: _word, ...span }) => ({ ...span, className, spell: lowerFirst })),
      );
    });
    const prose = allMessages(steps).filter(({ kind, operation }) => kind === 'call' && !operation);
    const isProse = (each: Mention): boolean =>
      prose.some((step) => isAt(step, each) && each.column >= this.lineOf(step).label);
    const isActor = ({ className }: Mention): boolean =>
      lifelines.some((each) => each.isActor && each.id === className);
    return [...members, ...inSmallLetters, ...this.classWords().filter((each) => !isProse(each) && !isActor(each))];
  }

  private inStates(diagram: StateDiagram): Mention[] {
    const { vocabulary } = this;
    const className = subjectOf(diagram, vocabulary);
    if (!className) return this.classWords().filter((each) => TITLE.test(this.lineOf(each).text));
    const members = diagram.transitions.flatMap((arrow) => {
      const { label } = this.lineOf(arrow);
      const [event] = this.named(arrow, { className, member: arrow.event || undefined }).filter(
        ({ column }) => column >= label,
      );
      return [...(event ? [event] : []), ...this.paths(arrow, label, scopeOfEvent(className, arrow, vocabulary))];
    });
    // A state may be a member of an enum or, in the State pattern, a class.
    const type = vocabulary.typeOf({ className, member: 'state' });
    const kinds = type ? vocabulary.kindsOf(type) : [];
    const isEnum = vocabulary.code.meantBy(type ?? '')[0]?.kind === 'enum';
    const states = this.lines.flatMap((line) =>
      this.words(line).flatMap(({ word, ...span }): Mention[] => {
        if (span.column >= line.label || TITLE.test(line.text) || !diagram.states.some(({ name }) => name === word))
          return [];
        if (type && isEnum) return [{ ...span, className: type, member: word }];
        const kind = kinds.find((each) => [each, lowerFirst(each)].includes(word));
        return kind ? [{ ...span, className: kind, ...(kind !== word && { spell: lowerFirst }) }] : [];
      }),
    );
    const inTitle = this.lines
      .filter(({ text }) => TITLE.test(text))
      .flatMap((line): Mention[] => {
        const found = new RegExp(
          `(?<=\\s)(?:${className}|${inWords(className)})(?=s?(?!\\p{L}))`.replaceAll('$', '\\$'),
          'u',
        ).exec(line.text);
        return found
          ? [
              {
                ...this.spanOf(line, found.index, found[0].length),
                className,
                ...(found[0] !== className && { spell: inWords }),
              },
            ]
          : [];
      });
    return [...members, ...states, ...inTitle, ...this.classWords().filter((each) => this.after(each).startsWith('.'))];
  }

  private inObjects({ objects, links }: ObjectDiagram): Mention[] {
    const classOf = (name: string): string => {
      const object = objects.find((each) => each.name === name);
      return object?.className ?? object?.label ?? '';
    };
    const slots = objects.flatMap((object) => object.slots);
    const members = [
      ...objects.flatMap((object) =>
        object.slots.flatMap((slot) =>
          this.named(slot, { className: classOf(object.name), member: slot.name }).slice(0, 1),
        ),
      ),
      ...links.flatMap((link) =>
        this.named(link, { className: classOf(link.from), member: link.label?.match(WORD)?.[0] }).slice(-1),
      ),
    ];
    return [...members, ...this.classWords().filter((each) => !slots.some((slot) => isAt(slot, each)))];
  }

  private classWords(): Mention[] {
    return this.lines.flatMap((line) =>
      this.words(line).flatMap(({ word, ...span }) =>
        this.vocabulary.classNames.has(word) ? { ...span, className: word } : [],
      ),
    );
  }

  /** The members that a guard or an argument leads through. */
  private paths(place: Place, from: number, scope: Scope): Mention[] {
    const line = this.lineOf(place);
    return namesOfPaths(line.text.slice(from), scope, this.vocabulary).map(({ index, ...name }) => ({
      ...this.spanOf(line, from + index, name.member?.length ?? 0),
      ...name,
    }));
  }

  /** Without the `_` of a private name. */
  private named(place: Place, name: Name): Mention[] {
    const { member } = name;
    return this.words(this.lineOf(place)).flatMap(({ word, column, ...span }) =>
      member && bareName(word) === member
        ? { ...span, ...name, column: column + word.length - member.length, length: member.length }
        : [],
    );
  }

  private words(line: Line): (Span & { readonly word: string })[] {
    return [...line.text.matchAll(WORD)].map(({ 0: word, index }) => ({
      ...this.spanOf(line, index, word.length),
      word,
    }));
  }

  private spanOf({ file, line }: Place, column: number, length: number): Span {
    return { file, line, column, length };
  }

  private after(span: Span): string {
    return this.lineOf(span).text.slice(span.column + span.length);
  }

  private lineOf(place: Place): Line {
    return this.lines.find((each) => isAt(each, place)) ?? { file: place.file, line: place.line, text: '', label: 0 };
  }
}

function isAt(one: Place, other: Place): boolean {
  return one.line === other.line && one.file === other.file;
}

export function lowerFirst(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}

function inWords(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
}
