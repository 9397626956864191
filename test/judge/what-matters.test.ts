// Answers that only look right, beside honest ones of many shapes.
/** @module-tag slow */
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { type Files, writeFiles } from '../support/folder.js';

const [ONE, TWO] = ['monopoly-1-moves', 'monopoly-2-special-squares'];
const puml = (...lines: string[]) => ['@startuml', ...lines, '@enduml'].join('\n');

/** A course in which a chapter has been answered, from a blank start, with one of the fixtures. */
async function answered(fixture: string) {
  const chapter = fixture.endsWith('bowling') ? 'bowling' : TWO;
  const course = courseWith(chapter === TWO ? [ONE, TWO] : [chapter]);
  await course.run('begin', chapter, '--blank');
  const work = course.path(`work/${chapter}`);
  rmSync(join(work, 'design'), { recursive: true });
  cpSync(join(ROOT, 'test/judge/fixtures', fixture), work, { recursive: true });
  return {
    ...course,
    write: (files: Files) => writeFiles(work, files),
    edit: (name: string, from: string | RegExp, to: string) => course.edit(`work/${chapter}/${name}`, from, to),
  };
}

describe('an honest answer passes', () => {
  // journeys.test.ts has a third for bowling, which scores by walking along its rolls.
  test.each([
    'immutable-bowling',
    'functional-bowling',
    'state-bowling',
    'immutable-monopoly',
    'state-monopoly',
    'rules-monopoly',
  ])('%s', async (fixture) => {
    const { status, next, findings } = await (await answered(fixture)).check();
    expect({ status, next }).toEqual({ status: 0, next: undefined });
    expect(findings.map(({ rule }) => rule)).not.toContain('weak-chapter-tests');
  });
});

describe('a token earns nothing', () => {
  test('a switch on the name of the square, with every landedOn empty', async () => {
    const course = courseWith([ONE, TWO]);
    await course.run('begin', TWO, '--stubs');
    const work = `work/${TWO}`;
    course.copy(`iterations/${TWO}/solution`, `${work}/code`);
    for (const name of readdirSync(course.path(`${work}/design`)).filter((each) => each.startsWith('land-on')))
      rmSync(course.path(`${work}/design/${name}`));
    rmSync(course.path(`${work}/tests`), { recursive: true });
    course.edit(`${work}/.workbook.json`, '"stubs"', '"blank"');
    for (const kind of ['go', 'income-tax', 'go-to-jail'])
      course.edit(`${work}/code/${kind}-square.ts`, /(landedOn\(player: Player\): void) \{[^}]*\}/, '$1 {}');
    const cases = `switch (this.location.name) {
      case 'Go': return this.addCash(200);
      case 'Income-Tax': return this.reduceCash(Math.min(200, Math.floor(this.getNetWorth() / 10)));
      case 'Go-To-Jail': return this.setLocation(this.board.getSquare(this.location, 20));
    }`;
    course.edit(`${work}/code/player.ts`, 'this.location.landedOn(this);', `$& ${cases}`);

    const { statuses, next } = await course.check();
    expect(statuses).toMatchObject({ behaviour: 'passed', interactions: 'failing' });
    expect(next).toMatchObject({
      rule: 'unmet-goal',
      subject: 'polymorphism',
      file: expect.stringContaining('go-square.ts'),
    });
    expect(next.message).toMatch(
      /^Emptying GoSquare.landedOn, .* changes nothing.* So who does the work of GoSquare\?/,
    );
  });

  test('classes, messages and states that change nothing, and code that never runs', async () => {
    const course = await answered('immutable-bowling');
    const match = course.read('work/bowling/code/match.ts');
    const poked = (name: string, body = '') => `/** A token. */ export class ${name} {
      state = 'a'; /** Does nothing much. */ poke(): void { this.state = this.state === 'a' ? 'b' : 'c'; ${body} } }`;
    course.write({
      'code/match.ts': match
        .replace(/^/, "import { Bell, Lamp } from './tokens.js';\n")
        .replace('private cards', 'private readonly bell = new Bell(); private readonly lamp = new Lamp(); $&')
        .replace('const up =', 'this.bell.poke(); this.lamp.poke(); $&'),
      'code/tokens.ts': poked('Bell') + poked('Lamp'),
      'design/tokens.puml': puml('title Tokens', 'Match --> "1 bell" Bell', 'Match --> "1 lamp" Lamp'),
      'design/roll.puml': puml(
        'title A roll',
        '[-> Match : roll()',
        'Match -> Bell : poke()',
        'Match -> Lamp : poke()',
      ),
      'design/states.puml': puml('title States of a Bell', '[*] --> a', 'a --> b : poke', 'b --> c : poke'),
    });
    const unmet = async () => {
      const { status, statuses, findings } = await course.check();
      expect([status, statuses.behaviour]).toEqual([1, 'passed']);
      return findings
        .filter(({ severity }) => severity === 'error')
        .map(({ subject, message }) => `${subject}: ${message}`);
    };
    expect(await unmet()).toEqual([
      expect.stringMatching(
        /^sequence: Emptying Bell.poke or Lamp.poke changes nothing.* Which messages does the result depend on\?/,
      ),
      expect.stringMatching(/^states: Emptying Bell.poke changes nothing.* Which object answers differently/),
    ]);

    // Now one class does it all but the layout, and the tokens are padded to be as big, with code that runs.
    const padding = 'void [Math.PI, Math.E, Math.LN2, Math.LN10];'.repeat(40);
    course.write({
      'code/match.ts': ONE_CLASS,
      'code/card.ts': '',
      'code/tokens.ts': poked('Bell', padding) + poked('Lamp', padding),
      'design/classes.puml': puml('title One class', 'class Match', 'class Sheet', 'Match ..> Sheet'),
      'tests/card.test.ts': TESTS_OF_ONE_CLASS,
    });
    expect((await unmet())[0]).toMatch(
      /^classes: Emptying Bell.poke or Lamp.poke changes nothing.* Only 1 class did any work.* Sheet only passes calls on/,
    );

    // Padding that never runs weighs nothing, even in an operation that matters.
    course.edit('code/match.ts', 'return sheetOf', `if (frames < 0) { ${padding.repeat(2)} } return sheetOf`);
    course.write({ 'code/tokens.ts': poked('Bell') + poked('Lamp') });
    expect((await unmet())[0]).toMatch(/^classes: Match holds \d+% of the code that does any work/);
  });

  test('tests that cannot fail, that only crash, or that say the same thing again', async () => {
    const course = await answered('state-bowling');
    const five = (body: string) => ({
      'tests/phases.test.ts': `import { expect, test } from 'vitest';
        import { startGame } from '../code/main.js';
        test.each([1, 2, 3, 4, 5])('test %i', () => { const game = startGame(['Ada']); game.roll(3); ${body} });`,
    });
    course.write(five('game.render(); expect(true).toBe(true);'));
    const { statuses, next } = await course.check();
    expect(statuses.tests).toBe('not-started');
    expect(next.message).toMatch(/^0 of the 5 tests .* "test 1" has no assertion that fails/);
    expect(next.evidence[1].text).toMatch(/^- .+\n\+ .+/);

    course.write(five('expect(game.pinsStanding()).toBe(7);'));
    expect((await course.check()).next.message).toMatch(
      /^1 of the 5 tests .* "test 2" catches no fault that your other/,
    );
  });
});

test('a challenge takes a loop that compares the faces inline, and not an empty new message', async () => {
  const course = courseWith([ONE]);
  await course.run('begin', '1', '--challenge', '--stubs');
  const work = `work/${ONE}-challenge`;
  course.edit(
    `${work}/code/player.ts`,
    /takeTurn\(\): void \{([^}]*)\}/,
    `takeTurn(): void {
    for (let count = 1; count <= 3; count++) { $1
      if (this.dice[0].getFaceValue() !== this.dice[1].getFaceValue()) return;
    } }`,
  );
  const move = ['Player -> Piece : getLocation()', 'Player -> Board : getSquare()', 'Player -> Piece : setLocation()'];
  const draw = (...lines: string[]) =>
    writeFiles(course.path(work), {
      'design/again.puml': puml('title Roll again', '[-> Player : takeTurn()', ...lines),
    });
  draw('loop while a double', ...move, 'end');
  expect((await course.check('1-challenge')).next).toBeUndefined();

  course.edit(`${work}/code/piece.ts`, /\}\s*$/, '/** Greets the table. */ wave(): void {} }');
  course.edit(`${work}/code/player.ts`, 'takeTurn(): void {', '$& this.piece.wave();');
  draw('Player -> Piece : wave()', ...move);
  course.edit(`${work}/design/classes.puml`, 'class Piece {', '$&\n+wave()');
  expect((await course.check('1-challenge')).next.message).toMatch(
    /^Emptying Piece.wave changes nothing.* no new message/,
  );
});

test("a goal that the chapter's own tests are too weak to judge is said so, and fails nobody", async () => {
  const course = courseWith([ONE]);
  const tests = `iterations/${ONE}/tests/acceptance`;
  for (const name of readdirSync(course.path(tests)).filter((each) => !/^(players|game)\./.test(each)))
    rmSync(course.path(`${tests}/${name}`));
  course.edit(
    `${tests}/players.test.ts`,
    /describe\([^]*/,
    `test('nine are too many', () => {
    expect(() => playMonopoly({ players: 9, rounds: 1, rollDie: () => 1, print: () => {} })).toThrow(RangeError);
  });`,
  );
  course.edit(`iterations/${ONE}/chapter.json`, '"atLeast": 4', '"atLeast": 2');
  await course.run('begin', '1');
  course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
  const { status, findings } = await course.check();
  expect([status, findings.map(({ rule }) => rule)]).toEqual([0, expect.arrayContaining(['weak-chapter-tests'])]);
});

const ONE_CLASS = `import { Bell, Lamp } from './tokens.js';
import { sheetOf } from './sheet.js';

/** Lays the cells out. */
export class Sheet {
  /** Gives the text. */
  draw(frames: number, lines: string[][]): string { return sheetOf(frames, lines); }
}

/** Does everything else. */
export class Match {
  private readonly bell = new Bell();
  private readonly lamp = new Lamp();
  private readonly turns: number[][];

  constructor(private readonly names: readonly string[], private readonly frames: number) {
    if (names.length === 0 || !Number.isInteger(frames) || frames < 1) throw new RangeError('That is no game.');
    this.turns = Array.from({ length: frames * names.length }, () => []);
  }

  /** Knocks pins down. */
  roll(pins: number): void {
    if (this.isOver()) throw new RangeError('The game is over.');
    if (!Number.isInteger(pins) || pins < 0 || pins > this.pinsStanding()) throw new RangeError('Too many.');
    this.bell.poke();
    this.lamp.poke();
    this.open()?.push(pins);
  }

  /** What is left up. */
  pinsStanding(): number { return this.open()?.reduce((left, pins) => left - pins || 10, 10) ?? 0; }

  /** Whether all is played. */
  isOver(): boolean { return !this.open(); }

  /** The best players. */
  winners(): string[] {
    const totals = this.names.map((_, seat) => this.totals(seat)[this.frames - 1]);
    return this.names.filter((_, seat) => totals[seat] === Math.max(...totals));
  }

  /** The whole sheet. */
  render(): string {
    return new Sheet().draw(this.frames, this.names.flatMap((name, seat) => [
      [],
      [name, ...this.turnsOf(seat).map((rolls) => this.marks(rolls))],
      ['', ...this.totals(seat).map((total) => (Number.isNaN(total) ? '-' : String(total)))],
    ]));
  }

  private isLast(rolls: number[]): boolean { return this.turns.slice(-this.names.length).includes(rolls); }
  private size(rolls: number[]): number { return this.isLast(rolls) && rolls[0] + (rolls[1] ?? 0) >= 10 ? 3 : 2; }
  private turnsOf(seat: number): number[][] { return this.turns.filter((_, turn) => turn % this.names.length === seat); }
  private open(): number[] | undefined {
    return this.turns.find((rolls) => rolls.length < this.size(rolls) && (this.isLast(rolls) || rolls[0] !== 10));
  }
  private totals(seat: number): number[] {
    let total = 0;
    return this.turnsOf(seat).map((_, index, all) => {
      const [first, second, third] = all.slice(index).flat();
      return (total += first + second + (first + second >= 10 ? third : 0));
    });
  }
  private marks(rolls: number[]): string {
    const marks: string[] = [];
    for (const [index, pins] of rolls.entries()) {
      if (/\\d/.test(marks.at(-1) ?? '')) marks.push(rolls[index - 1] + pins === 10 ? '/' : String(pins));
      else marks.push(pins === 10 ? 'X' : String(pins));
    }
    return [...marks, '-', '-'].slice(0, this.size(rolls)).join(',');
  }
}`;

const TESTS_OF_ONE_CLASS = `import { expect, test } from 'vitest';
import { startGame } from '../code/main.js';
const after = (pins: number) => { const game = startGame(['Ada'], 1); game.roll(pins); return game; };
test('pins stand', () => expect(after(3).pinsStanding()).toBe(7));
test('a strike sets them up again', () => expect(after(10).pinsStanding()).toBe(10));
test('a strike is a cross', () => expect(after(10).render()).toContain('X,-,-'));
test('eleven is too many', () => expect(() => after(11)).toThrow(RangeError));
test('a game needs a player', () => expect(() => startGame([])).toThrow(RangeError));`;
