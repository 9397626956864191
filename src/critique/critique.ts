import { basename } from 'node:path';
import type { CodeModel } from '../code/extract/extract-classes.js';
import { subjectOf } from '../code/syntax/names.js';
import { placeOfNode } from '../code/syntax/nodes.js';
import { ts } from '../code/typescript.js';
import type { Critique, Measures, Observation } from '../model/critique.js';
import { keeping } from '../model/forms.js';
import { FACADE } from '../model/names.js';
import { type Outline, outlineOf } from './outline.js';
import { decisionsOf, unitsOf } from './roles.js';
import { evidenceAt, type Rule, type Sign } from './rule.js';
import { RULES } from './rules.js';

interface Seen {
  readonly rule: Rule;
  readonly sign: Sign;
}

/** @param moreRules Rules that know more than the code, such as what its tests showed. */
export function critique(code: CodeModel, moreRules: readonly Rule[] = []): Critique {
  const outline = outlineOf(code.compiled);
  const seen = [...RULES, ...moreRules]
    .sort((a, b) => b.weight - a.weight)
    .flatMap((rule) =>
      rule
        .check(outline)
        .sort((a, b) => b.size - a.size)
        .map((sign) => ({ rule, sign })),
    );
  return {
    findings: ranked(oneForEachCause(seen)).map(observationOf),
    measures: measuresOf(outline, code),
    problems: code.problems,
  };
}

function oneForEachCause(seen: readonly Seen[]): Seen[] {
  const told = new Set<string>();
  return seen.filter(({ sign: { causes = [] } }) => {
    if (causes.some((each) => told.has(each))) return false;
    for (const each of causes) told.add(each);
    return true;
  });
}

/** A rule's second sign counts for half of its first, and so on, so that the first few say different things. */
function ranked(seen: readonly Seen[]): Seen[] {
  const counts = new Map<Rule, number>();
  const scored = seen.map((each) => {
    const count = (counts.get(each.rule) ?? 0) + 1;
    counts.set(each.rule, count);
    return { ...each, score: each.rule.weight / count };
  });
  return scored.sort((a, b) => b.score - a.score);
}

function observationOf({ rule, sign: { at, classes, message, question } }: Seen): Observation {
  return {
    rule: rule.name,
    severity: 'note',
    subject: subjectOf(at[0]),
    message,
    question,
    principle: rule.principle,
    classes: [...new Set(classes.flatMap((each) => each?.name ?? []))],
    ...placeOfNode(at[0]),
    evidence: evidenceAt(at),
  };
}

function measuresOf(outline: Outline, { diagram }: CodeModel): Measures {
  const lines = keeping(diagram).relations.filter(({ from, to }) => from !== to);
  const [largest] = unitsOf(outline)
    .map((each) => ({ name: each.name, decisions: decisionsOf(each) }))
    .filter(({ decisions }) => decisions > 0)
    .sort((a, b) => b.decisions - a.decisions);
  return {
    classes: outline.classes.filter(
      ({ node }) => basename(node.getSourceFile().fileName) !== FACADE || ts.isClassLike(node),
    ).length,
    couplings: new Set(lines.map(({ from, to }) => `${from} ${to}`)).size,
    decisions: decisionsOf(outline),
    largest,
  };
}
