// Goals, comments, costs and the design stage, where the code is literals, closures and functions.
/** @module-tag slow */
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const [RENT, CARDS] = ['monopoly-3-property-and-rent', 'monopoly-4-cards-and-jail'];
const LITERALS = `iterations/${CARDS}/alternative/with-literals`;
const puml = (...lines: string[]) => ['@startuml', ...lines, '@enduml'].join('\n');

/** Monopoly 4, begun from a finished Monopoly 3. */
async function begun() {
  const course = courseWith(['monopoly-1-moves', 'monopoly-2-special-squares', RENT, CARDS]);
  await course.run('begin', RENT, '--blank');
  rmSync(course.path(`work/${RENT}/design`), { recursive: true });
  course.copy(`iterations/${RENT}/design`, `work/${RENT}/design`);
  course.copy(`iterations/${RENT}/solution`, `work/${RENT}/code`);
  await course.run('begin', CARDS);
  return course;
}

/** The answer with literals, whose design leaves the cards themselves undrawn. */
async function withUndrawnCards(cards: (text: string) => string = (text) => text) {
  const [course, work] = [await begun(), `work/${CARDS}`];
  for (const part of ['design', 'code']) rmSync(course.path(`${work}/${part}`), { recursive: true });
  for (const from of [`iterations/${CARDS}`, LITERALS]) {
    course.copy(`${from}/design`, `${work}/design`);
    course.copy(`${from}/solution`, `${work}/code`);
  }
  for (const name of course.read(`${LITERALS}/removed.txt`).trim().split('\n'))
    rmSync(course.path(`${work}/${name.replace('solution', 'code')}`));
  course.edit(`${work}/design/cards.puml`, /class collect[^]*class DeckFactory\n|Card <\|[^]*(?=@enduml)/g, '');
  course.edit(`${work}/design/draw-a-card.puml`, 'card : advance', 'card : Card');
  rmSync(course.path(`${work}/design/keep-a-card.puml`));
  writeFiles(course.path(work), { 'code/cards.ts': cards(course.read(`${work}/code/cards.ts`)) });
  return course;
}

describe('the cards of Monopoly 4', () => {
  test('are implementations as undrawn literals', async () => {
    expect((await (await withUndrawnCards()).check(CARDS)).next).toBeUndefined();
  });

  const inlined = (text: string) =>
    text
      .replace(
        'return collect(plan.text, plan.amount);',
        'return instant(plan, (player) => player.addCash(plan.amount));',
      )
      .replace(
        'return pay(plan.text, plan.amount);',
        'return instant(plan, (player) => player.reduceCash(plan.amount));',
      )
      .replace('return goBack(plan.text, plan.steps);', 'return instant(plan, (player) => player.move(-plan.steps));')
      .replace('return goToJail(plan.text);', 'return instant(plan, (player) => player.goToJail());')
      .replace(/return advance\(plan.text, (.*)\);/g, 'return instant(plan, (player) => move(player, $1));');
  const instant = (body: string) => `
    type Player = Parameters<Card['applyTo']>[0];
    function move(player: Player, targets: number[]): void {
      const here = player.getLocation().index;
      player.move((targets.find((index) => index > here) ?? targets[0]) - here);
    }
    function instant(plan: CardPlan, effect: (player: Player) => void): Card {
      return { text: plan.text, applyTo(player) { ${body} } };
    }`;

  test('are implementations as closures that one literal keeps', async () => {
    const course = await withUndrawnCards((text) => inlined(text) + instant('effect(player);'));
    expect((await course.check(CARDS)).next).toBeUndefined();
  });

  test('are not, where a switch does the work and the closures are empty', async () => {
    const cases = `effect(player);
      switch (plan.kind) {
        case 'collect': return player.addCash(plan.amount);
        case 'pay': return player.reduceCash(plan.amount);
        case 'go-back': return player.move(-plan.steps);
        case 'go-to-jail': return player.goToJail();
        case 'advance': return move(player, [plan.index]);
        case 'advance-to-next': return move(player, indexesOf(plan.target));
      }`;
    const emptied = (text: string) => inlined(text).replace(/instant\(plan, .*\);/g, 'instant(plan, () => void 0);');
    const { next } = await (await withUndrawnCards((text) => emptied(text) + instant(cases))).check(CARDS);
    expect(next).toMatchObject({
      rule: 'unmet-goal',
      subject: 'polymorphism',
      message: expect.stringMatching(/^Emptying cardFor \(line/),
    });
  });
});

test("a getter may lean on its interface's comment, and a drawn module's functions need theirs", async () => {
  const course = courseWith(['bowling']);
  await course.run('begin', 'bowling');
  rmSync(course.path('work/bowling/design'), { recursive: true });
  writeFiles(course.path('work/bowling'), {
    'design/classes.puml': puml(
      'title Signs',
      'interface Sign',
      'Sign <|.. Board',
      'class paint <<module>>',
      'paint ..> Sign',
    ),
    'code/sign.ts': `/** Shown above a lane. */ export interface Sign { /** One line at most. */ readonly text: string }
      /** Hangs from the roof. */ export class Board implements Sign { get text(): string { return 'X'; } }`,
    'code/paint.ts':
      "import type { Sign } from './sign.js'; export function paint(sign: Sign): string { return sign.text; }",
    'code/undrawn.ts': 'export function helper(): void {}',
  });
  const { findings } = (await course.check('bowling')).stages.find(({ name }) => name === 'comments');
  expect(findings.map(({ subject }) => subject)).toEqual(['paint.paint']);
});

describe('before any code is written, the design stage', () => {
  test('says that nothing realizes an interface, and what no run can check', async () => {
    const course = await begun();
    writeFiles(course.path(`work/${CARDS}/design`), {
      'cards.puml': puml('title Cards', 'interface Card {', '+play()', '}', 'class Deck', 'Deck --> "*" Card'),
      'draw.puml': puml(
        'title Draw',
        '[-> Deck : draw()',
        'opt the card is a good one',
        'Deck -> Card : play()',
        'end',
      ),
    });
    const { stdout } = await course.run('check', CARDS);
    expect(stdout).toContain('1 goal not drawn; 1 claim that no run can check');
    expect(stdout).toContain('Nothing in the design realizes Card.');
    expect((await course.run('check', CARDS, '--all')).stdout).toContain('[the card is a good one]: it is prose');
  });

  test('says that plain data can have no states, and that types do no work', async () => {
    const course = courseWith(['bowling']);
    await course.run('begin', 'bowling');
    rmSync(course.path('work/bowling/design'), { recursive: true });
    cpSync(join(ROOT, 'test/judge/fixtures/functional-bowling/design'), course.path('work/bowling/design'), {
      recursive: true,
    });
    writeFiles(course.path('work/bowling/design'), {
      'classes.puml': puml(
        'title Types',
        'class Match',
        'class Frame <<type>>',
        'interface Line',
        'Match --> Line',
        'Line --> Frame',
      ),
    });
    const { stdout } = await course.run('check', 'bowling', '--all');
    expect(stdout).toMatch(/only an object with operations has events,\s+and Frame is drawn as none/);
    expect(stdout).toMatch(/That leaves 1 class, and this\s+chapter\s+needs 3/);
  });
});
