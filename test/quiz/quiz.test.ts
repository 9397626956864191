import { describe, expect, test } from 'vitest';
import { smallCourse } from '../site/small-course.js';
import { courseWith } from '../support/course.js';
import { cafeWith, STYLES } from './cafe.js';

async function quiz(course, ...args: string[]) {
  const { stdout, stderr } = await course.run('quiz', ...args, '--json');
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

/** Worked out by reading the program. */
const ANSWERS: [RegExp, string][] = [
  [/receives serve\(\)\. Which method/, 'ring(), to a Till'],
  [/sends pour\(\) to a Tea\./, 'Drink'],
  [/sends pour\(\) to a Coffee\./, 'Coffee'],
  [/"new (Till|Cup|Tea|Coffee)\(…\)" written/, 'Cafe'],
  [/"new Cafe\(…\)" written/, 'open()'],
  [/field that holds a Till/, 'Cafe'],
  [/how many Tea objects are made while Cafe\.serve\(3\)/, '3'],
  [/how many (Cup|Coffee) objects are made while Cafe\.serve\(3\)/, '1'],
  [/how many Till objects are made while Cafe\.serve\(3\)/, '3'],
  [/Cup is in the state .*level = [01]\. It receives fill\(1\)/, 'half'],
  [/Cup is in the state .*level = [23]\. It receives/, 'full'],
  [/^(Drink\.pour|Till\.ring)\(\) gains a parameter/, 'Cafe'],
  [/^Cup\.fill\(\) gains a parameter/, 'Drink or Coffee'],
];

describe.each(Object.entries(STYLES))("in a lecturer's own chapter, written in the %s style", (_, code) => {
  test('every question has the answer that a reader of the program gives, and no other option is right', async () => {
    const { questions } = await quiz(cafeWith(code), 'lamps', '--count', '100');
    for (const { question, options, answer } of questions) {
      const right = ANSWERS.find(([pattern]) => pattern.test(question))?.[1].split(' or ') ?? [];
      expect(
        options.filter((each) => right.includes(each)),
        question,
      ).toEqual([options[answer]]);
    }
    expect(new Set(questions.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(6);
  });
});

test('a seed repeats a quiz, and over many seeds the answer stands in every place', async () => {
  const course = cafeWith(STYLES.classes);
  const [first, again, ...others] = [
    await quiz(course, 'lamps', '--seed', '1'),
    await quiz(course, 'lamps', '--seed', '1'),
    await quiz(course, 'lamps', '--seed', '2'),
    await quiz(course, 'lamps', '--seed', '3'),
  ];
  expect(again).toEqual(first);
  expect(others[0].questions).not.toEqual(first.questions);
  expect(new Set([first, ...others].flatMap(({ questions }) => questions.map(({ answer }) => answer))).size).toBe(4);
});

test('with too little to ask about, it says so', async () => {
  const course = smallCourse();
  await course.run('begin', 'lamps');
  expect(await quiz(course, 'lamps')).toMatchObject({ questions: [], note: expect.stringContaining('too little') });
});

test('what is said to break does break, when the body is really emptied', { tags: ['slow'] }, async () => {
  const chapter = 'monopoly-1-moves';
  const course = courseWith([chapter]);
  await course.run('begin', chapter);
  course.copy(`iterations/${chapter}/solution`, `work/${chapter}/code`);
  const { questions } = await quiz(course, chapter, '--seed', '1', '--count', '30');
  const [{ question, options, answer, file }] = questions.filter(({ kind }) => kind === 'what-breaks');
  const [, name] = /^If \w+\.(\w+)/.exec(question);
  course.edit(
    file,
    new RegExp(`(\\n  (?:private )?${name}\\([^{]*\\{)`),
    '$1 if (Date.now() > 0) return undefined as never;',
  );
  const { acceptance } = (await course.check(chapter)).tests;
  const failed = options.filter((each) => acceptance.find(({ name: title }) => title === each).status !== 'passed');
  expect(failed).toEqual([options[answer]]);
});
