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

export const challengeManifest = z.strictObject({ title: text, summary: text, goals: z.array(goal).min(1) });

export const chapterManifest = challengeManifest
  .extend({
    order: z.number(),
    start: z.enum(['stubs', 'carry', 'blank', 'mend']),
    follows: text.optional(),
    given: z.array(text).default([]),
    states: z.array(text).default([]),
    playFlags: z.array(z.string().regex(/^[a-z][a-z-]*$/)).default([]),
  })
  .refine(({ start, follows }) => start !== 'carry' || follows !== undefined, {
    path: ['start'],
    message: 'A chapter that carries code forward needs "follows", to name the chapter before it',
  });

export type Manifest = z.infer<typeof chapterManifest>;
