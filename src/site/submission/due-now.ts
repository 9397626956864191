// A page asks for the same work as `check` does, and in the same words.
import type { Verdict } from '../../judge/stages/verdict.js';
import type { Finding } from '../../model/finding.js';
import { isSamePlace } from '../../model/parts.js';
import type { Annotated, Callout } from '../../render/annotations/annotate.js';
import type { ComparisonView } from '../pictures/diagram-plan.js';
import type { Setting } from './setting.js';

export interface ShownView extends ComparisonView {
  /** Whether it shows the one thing to see to next. */
  readonly hasNext: boolean;
  /** Why some of its differences are not shown yet, if that is so. */
  readonly waits?: string;
}

export function viewsDueNow({ rendered, verdict }: Setting): ShownView[] {
  const next = verdict?.next;
  const isClinic = rendered.examination.submission.chapter.rules.code === 'given';
  const home =
    next &&
    (rendered.views.find((view) => findingsOf(view).some((each) => isSame(each, next))) ??
      rendered.views.find(({ design }) => design.source.file === next.file));
  return rendered.views.map((view) => {
    const hasNext = view === home;
    const annotated = hasNext && next ? withNext(view.annotated, next) : view.annotated;
    const waits = next && reasonToWait(view, verdict, isClinic);
    if (!waits) return { ...view, annotated, hasNext };
    const callouts = annotated.callouts
      .filter(({ findings }) => findings.includes(next))
      .map((each) => ({ ...each, id: 1, findings: [next] }));
    const remarks = annotated.remarks.filter((each) => each === next);
    const isHeld =
      [...annotated.callouts.filter(({ isDifference }) => isDifference), ...annotated.remarks].length >
      callouts.length + remarks.length;
    return isHeld
      ? { ...view, annotated: { ...annotated, callouts, remarks }, hasNext, waits }
      : { ...view, annotated, hasNext };
  });
}

export function findingsOf({ annotated }: ComparisonView): Finding[] {
  return [...annotated.callouts.flatMap(({ findings }) => findings), ...annotated.remarks];
}

function reasonToWait({ compared }: ComparisonView, { stages }: Verdict, isClinic: boolean): string | undefined {
  if (isClinic) return 'There is more to find here. Faults are shown one at a time.';
  const statusOf = (stage: string): string | undefined => stages.find(({ name }) => name === stage)?.status;
  return compared.marked.kind !== 'class' &&
    statusOf('structure') === 'failing' &&
    statusOf('interactions') === 'not-started'
    ? 'This diagram waits until your classes agree with your code.'
    : undefined;
}

/** The verdict may have moved a finding from the design's line to the code's, and the evidence has both. */
function isAbout(one: Finding, next: Finding): boolean {
  return one.subject === next.subject && [next, ...(next.evidence ?? [])].some((place) => isSamePlace(one, place));
}

function isSame(one: Finding, next: Finding): boolean {
  return one.rule === next.rule && isAbout(one, next);
}

/**
 * The verdict's wording takes the place of the comparison's. A mistake in the drawing itself is marked on its line,
 * in place of the difference that it makes there.
 */
function withNext(annotated: Annotated, next: Finding): Annotated {
  const reworded = (findings: readonly Finding[]): Finding[] =>
    findings.map((each) => (isSame(each, next) ? next : each));
  const callouts = annotated.callouts.map((each) => ({ ...each, findings: reworded(each.findings) }));
  const remarks = reworded(annotated.remarks);
  if ([...callouts.flatMap(({ findings }) => findings), ...remarks].includes(next))
    return { ...annotated, callouts, remarks };
  const parts = [...annotated.annotations.keys()].filter(({ element }) => isSamePlace(element, next)).slice(-1);
  if (parts.length === 0) return { ...annotated, remarks: [next, ...remarks] };
  const own: Callout = { id: 1, verdict: 'only-in-design', isDifference: true, parts, additions: [], findings: [next] };
  const others = callouts.filter(
    ({ findings }) => findings.length === 0 || findings.some((each) => !isAbout(each, next)),
  );
  return { ...annotated, callouts: [own, ...others].map((each, index) => ({ ...each, id: index + 1 })) };
}
