import { z } from 'zod';

const text = z.string().min(1);
const count = z.int().min(1);

const goal = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('classes'), atLeast: count, why: text }),
  z.strictObject({
    kind: z.literal('sequence'),
    showing: z.array(text).default([]),
    lifelines: count,
    messages: count,
    why: text,
  }),
  z.strictObject({ kind: z.literal('states'), atLeast: count, why: text }),
  z.strictObject({ kind: z.literal('polymorphism'), implementations: count, operations: count.default(1), why: text }),
  z.strictObject({ kind: z.literal('own-tests'), atLeast: count, why: text }),
]);

/** Something that a chapter is there to teach, in terms that any good design meets. */
export type Goal = z.infer<typeof goal>;

const flags = z.array(z.string().regex(/^[a-z][a-z-]*$/)).default([]);

const weight = z.number().min(0).default(0);

const marks = z
  .strictObject({
    design: weight,
    structure: weight,
    comments: weight,
    tests: weight,
    behaviour: weight,
    interactions: weight,
  })
  .refine((weights) => Object.values(weights).some(Boolean), 'At least one stage must be worth some marks');

/** What each stage is worth. */
export type Weights = z.infer<typeof marks>;

const RESERVED_COLUMNS = ['student', 'id', 'mark', 'comment'];

const rubric = z
  .array(z.strictObject({ name: z.string().trim().min(1), outOf: z.number().positive() }))
  .refine((lines) => {
    const names = [...RESERVED_COLUMNS, ...lines.map(({ name }) => name.toLowerCase())];
    return new Set(names).size === names.length;
  }, 'Each line needs a name of its own, and none may be called student, id, mark or comment');

export const challengeManifest = z.strictObject({
  title: text,
  summary: text,
  /** Chapters that were written for an earlier release may have this. It means nothing. */
  edition: z.unknown().optional(),
  states: z.array(text).optional(),
  playSwitches: flags,
  questions: z.array(text).default([]),
  goals: z.array(goal).min(1),
  marks: marks.optional(),
  rubric: rubric.default([]),
  keptBack: z.array(text).default([]),
  withheld: z.boolean().default(false),
});

export const chapterManifest = challengeManifest
  .extend({
    order: z.number(),
    start: z.enum(['stubs', 'carry', 'blank', 'mend', 'extend']),
    follows: text.optional(),
    given: z.array(text).default([]),
    states: z.array(text).default([]),
    playFlags: flags,
  })
  .refine(({ start, follows }) => (start !== 'carry' && start !== 'extend') || follows !== undefined, {
    path: ['start'],
    message: 'A chapter that carries code forward needs "follows", to name the chapter before it',
  });

export type Manifest = z.infer<typeof chapterManifest>;
