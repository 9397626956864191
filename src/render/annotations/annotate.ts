// Shares the annotations and findings of a comparison out among the diagrams that were drawn, and numbers the differences.
import type { ComparedDiagram } from '../../model/comparison.js';
import type { Diagram } from '../../model/diagram.js';
import type { Annotation, DiagramBase } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import { groupBy, groupsOf } from '../../model/lists.js';
import { isLink, isSamePlace, type Part, partsOf } from '../../model/parts.js';
import type { Place } from '../../model/place.js';
import { additionText, partText } from './part-text.js';

/** One item of the list beside a picture. */
export interface Callout {
  /** Unique in its picture. For a difference it is the number that is shown. */
  readonly id: number;
  readonly verdict: Annotation['verdict'];
  readonly isDifference: boolean;
  /** The parts of the design that bear it. */
  readonly parts: readonly Part[];
  readonly detail?: string;
  readonly additions: readonly Addition[];
  /** Empty when the cause is reported elsewhere. */
  readonly findings: readonly Finding[];
}

/** Something that only the code has. */
export interface Addition extends Place {
  readonly text: string;
  /** The class, state or message of the design where it belongs. */
  readonly anchor?: Part;
}

/** One drawn diagram, with all that the comparison says of it. */
export interface Annotated {
  readonly design: Diagram;
  /** Its parts from top to bottom, each with its annotation if it has one. */
  readonly annotations: ReadonlyMap<Part, Annotation | undefined>;
  readonly callouts: readonly Callout[];
  /** The findings that are about no one part. */
  readonly remarks: readonly Finding[];
}

/** A design's parts, each with its twin in the annotated diagram. */
type Twins = ReadonlyMap<Part, Part | undefined>;
type Draft = Omit<Callout, 'id'>;

const DIFFERENCES: readonly Annotation['verdict'][] = ['only-in-design', 'different', 'only-in-code'];

/** What may differ between two drawings of one element. */
const INCIDENTAL: readonly string[] = ['file', 'line', 'note', 'isImplied', 'package'];

export function annotate({ designs, marked, findings }: ComparedDiagram): Annotated[] {
  const annotatedParts = partsOf(marked);
  const views = designs.map((design) => pairParts(design, annotatedParts));
  const additions = additionsOf(annotatedParts, views);
  const drafts = views.map((twins, index) => {
    const drawn = drawnDrafts(twins, findings, additions.flat(2));
    return withAdditions(drawn, additions[index] ?? [], findings);
  });
  const placed = new Set(drafts.flat().flatMap((draft) => draft.findings));
  const homeOf = ({ file }: Finding): number =>
    Math.max(
      0,
      designs.findIndex((design) => design.file === file),
    );
  return designs.map((design, index) => ({
    design,
    annotations: new Map([...(views[index] ?? [])].map(([part, twin]) => [part, shownAnnotation(twin)])),
    callouts: (drafts[index] ?? [])
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .map((draft, position) => ({ ...draft, id: position + 1 })),
    remarks: findings.filter((finding) => !placed.has(finding) && homeOf(finding) === index),
  }));
}

/** What has a finding comes before what only follows from one. */
function rankOf({ isDifference, verdict, findings }: Draft): number {
  if (!isDifference) return 3;
  return verdict === 'only-in-code' ? 2 : findings.length > 0 ? 0 : 1;
}

/** Agreement that has a detail is agreement in part: the detail says what was not checked. */
function shownAnnotation(twin: Part | undefined): Annotation | undefined {
  const mark = twin?.element.mark;
  return mark?.verdict === 'both' && mark.detail ? { ...mark, verdict: 'unchecked' } : mark;
}

/** One draft for each line that differs or has a finding, and one for each reason why parts were not checked. */
function drawnDrafts(twins: Twins, findings: readonly Finding[], additions: readonly Addition[]): Draft[] {
  const parts = [...twins].flatMap(([part, twin]) =>
    twin ? [{ part, at: twin.element, mark: shownAnnotation(twin) }] : [],
  );
  const lines = groupsOf(parts, ({ at }) => `${at.file}:${at.line}`);
  const differs = ({ mark }: { mark?: Annotation }): boolean =>
    mark !== undefined && DIFFERENCES.includes(mark.verdict);
  const differing = parts.filter(differs).map(({ at }) => at);
  // A finding belongs to the first of its places that differs, or else to its own.
  const places = new Map(
    findings.map((finding) => {
      const all = [finding, ...(finding.evidence ?? [])];
      return [
        finding,
        all.find((place) => [...differing, ...additions].some((at) => isSamePlace(at, place))) ?? finding,
      ];
    }),
  );
  const drafts = lines.flatMap((line): Draft[] => {
    const own = findings.filter(
      (each) => each.evidence?.length !== 0 && isSamePlace(places.get(each) ?? each, line[0].at),
    );
    const wrong = line.filter(differs);
    const unchecked = line.filter(({ mark }) => mark?.verdict === 'unchecked');
    const hasError = own.some(({ severity }) => severity === 'error');
    const bearers = [wrong, unchecked].find(({ length }) => length > 0) ?? (own.length > 0 ? line.slice(-1) : []);
    const [first] = bearers;
    if (!first) return [];
    const verdict = wrong[0]?.mark?.verdict ?? (hasError ? 'only-in-design' : 'unchecked');
    const shown = { parts: bearers.map(({ part }) => part), detail: first.mark?.detail };
    return [{ verdict, isDifference: verdict !== 'unchecked', ...shown, additions: [], findings: own }];
  });
  return groupsOf(drafts, (draft) => (draft.isDifference || draft.findings.length > 0 ? draft : draft.detail)).map(
    (alike) => ({ ...alike[0], parts: alike.flatMap(({ parts: some }) => some) }),
  );
}

/** What only the code has, by the view that it belongs in and then by its line of code. */
function additionsOf(marked: readonly Part[], views: readonly Twins[]): Addition[][][] {
  const onlyInCode = marked.filter(({ element }) => element.mark?.verdict === 'only-in-code');
  const lines = groupsOf(onlyInCode, ({ element: { file, line } }) => `${file}:${line}`).map((line) => {
    const inEachView = views.map((twins) =>
      line.map((part): Addition => {
        const { file, line: number } = part.element;
        return { file, line: number, text: additionText(part), anchor: anchorOf(part, marked, twins) };
      }),
    );
    const view = Math.max(
      0,
      inEachView.findIndex((some) => some.some(({ anchor }) => anchor)),
    );
    return { view, additions: inEachView[view] ?? [] };
  });
  return views.map((_, index) => lines.filter(({ view }) => view === index).map(({ additions }) => additions));
}

/** A message belongs before the next drawn one, a member in its class, and a link at one of its ends. */
function anchorOf(part: Part, marked: readonly Part[], twins: Twins): Part | undefined {
  const { element, owner, list } = part;
  const named = (name: string | undefined): Part[] =>
    marked.filter((each) => !each.owner && name && each.element.name === name);
  const wanted =
    list === 'steps'
      ? marked.slice(marked.indexOf(part)).filter((later) => isLink(later.element))
      : [...(owner ? [owner] : []), ...named(element.from), ...named(element.to)];
  const drawn = new Map([...twins].map(([own, twin]) => [twin, own]));
  return wanted.map((each) => drawn.get(each)).find((each) => each !== undefined);
}

/** An addition joins the difference that it explains, or else is a difference of its own. */
function withAdditions(drawn: readonly Draft[], lines: readonly Addition[][], findings: readonly Finding[]): Draft[] {
  const drafts = [...drawn];
  const taken = new Set(drawn.flatMap((draft) => draft.findings));
  for (const additions of lines) {
    const isHere = (place: Place): boolean => additions.some((addition) => isSamePlace(addition, place));
    const own = findings.filter((each) => !taken.has(each) && [each, ...(each.evidence ?? [])].some(isHere));
    for (const finding of own) taken.add(finding);
    const explains = ({ isDifference, parts }: Draft): boolean =>
      isDifference && additions.some(({ anchor }) => anchor?.list === 'steps' && parts.includes(anchor));
    const host = own.length === 0 ? drafts.find(explains) : undefined;
    if (host) drafts[drafts.indexOf(host)] = { ...host, additions: [...host.additions, ...additions] };
    else drafts.push({ verdict: 'only-in-code', isDifference: true, parts: [], additions, findings: own });
  }
  return drafts;
}

/** Where an addition belongs, as a heading. */
export function headingOf({ additions }: Callout): string {
  const anchor = additions.find((each) => each.anchor)?.anchor;
  if (!anchor) return 'Not drawn at all';
  return anchor.list === 'steps' ? `Before ${partText(anchor)}` : partText(anchor);
}

/**
 * Each part of one design, with the part of the annotated diagram that stands for it. That has the same place, unless
 * the element is drawn twice: then it has the place of the first drawing, and says all that this one says.
 */
function pairParts(design: DiagramBase, marked: readonly Part[]): Map<Part, Part | undefined> {
  const drawn = marked.filter(({ element }) => element.mark?.verdict !== 'only-in-code');
  const placedKeyOf = (part: Part): string => `${keyOf(part)} ${part.element.file}:${part.element.line}`;
  const [byPlace, byKey] = [groupBy(drawn, placedKeyOf), groupBy(drawn, keyOf)];
  const elsewhere = (part: Part): Part | undefined => {
    const namesakes = byKey.get(keyOf(part)) ?? [];
    return namesakes.length === 1 ? namesakes[0] : namesakes.find(({ element }) => covers(element, part.element));
  };
  return new Map(partsOf(design).map((part) => [part, byPlace.get(placedKeyOf(part))?.shift() ?? elsewhere(part)]));
}

function keyOf({ list, owner, element: { name, from, to } }: Part): string {
  return JSON.stringify([owner?.element.name, list, name, from, to]);
}

/** Whether the merged element says everything that the drawn one does. */
function covers(merged: unknown, drawn: unknown): boolean {
  if (drawn === undefined || drawn === '') return true;
  if (typeof drawn !== 'object' || typeof merged !== 'object' || !drawn || !merged) return drawn === merged;
  if (Array.isArray(drawn) && drawn.length > 0 && drawn.length !== Reflect.get(merged, 'length')) return false;
  return Object.entries(drawn).every(
    ([key, value]) => INCIDENTAL.includes(key) || covers(Reflect.get(merged, key), value),
  );
}
