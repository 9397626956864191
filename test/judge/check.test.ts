import { readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import { courseWith } from '../support/course.js';
import { folderWith, writeFiles } from '../support/folder.js';

const ONE = 'monopoly-1-moves';
const WORK = `work/${ONE}`;

async function finishedIteration() {
  const course = courseWith([ONE]);
  await course.run('begin', '1');
  course.copy(`iterations/${ONE}/solution`, `${WORK}/code`);
  return course;
}

describe('check', () => {
  test('stubs are not started, which is neither a pass nor a mistake, and hints lead to the first of them', async () => {
    const course = courseWith([ONE]);
    expect((await course.run()).stdout).toContain('npm run begin 1');
    await course.run('begin', '1');
    const { status, statuses, findings, next } = await course.check();
    expect(status).toBe(1);
    expect(Object.values(statuses)).toEqual([
      'passed',
      'passed',
      'passed',
      'not-started',
      'not-started',
      'not-started',
    ]);
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(next).toMatchObject({ rule: 'not-started', file: expect.stringContaining(`${WORK}/code/`) });

    for (const heading of ['a question', 'the principle', 'a sketch', 'a sketch']) {
      expect((await course.run('hint')).stdout).toMatch(new RegExp(`${next.subject}[^]*of 3: ${heading}`));
    }
  });

  test('a finished iteration passes, and its challenge is offered', async () => {
    const course = await finishedIteration();
    const { status, stdout } = await course.run('check');
    expect([status, stdout.match(/✓/g)?.length]).toEqual([0, 6]);
    expect((await course.run()).stdout).toContain('node workbook begin 1 --challenge');
  });

  test.each([
    ['does not compile', 'const face: number = "six";', 'does-not-compile'],
    ['throws', 'if (Date.now() > 0) throw new TypeError("oops");', 'threw'],
    ['loops for ever', 'while (Date.now() > 0) {}', 'timed-out'],
    ['exits', 'if (Date.now() > 0) process.exit(0);', 'exited'],
  ])("code that %s gives one finding, with the student's own line", { tags: ['slow'] }, async (_, statement, rule) => {
    const course = await finishedIteration();
    course.edit(`${WORK}/code/die.ts`, 'roll(): void {', `roll(): void {\n${statement}`);
    const line = course.read(`${WORK}/code/die.ts`).split('\n').indexOf(statement) + 1;
    const { status, stdout } = await course.run('check', '--timeout', rule === 'timed-out' ? '2' : '30');
    expect(status).toBe(1);
    expect(stdout.match(/^✗/gm)).toHaveLength(1);
    expect(stdout).toContain(`[${rule}]`);
    expect(stdout).toContain(`${WORK}/code/die.ts:${line}`);
    expect(stdout).not.toContain('node_modules');
  });

  test(
    "behaviour is judged by the chapter's tests, whatever becomes of the student's",
    { tags: ['slow'] },
    async () => {
      const course = await finishedIteration();
      rmSync(course.path(`${WORK}/tests`), { recursive: true });
      course.edit(`${WORK}/code/board.ts`, '+ distance', '+ distance + 1');
      const { statuses } = await course.check();
      expect(statuses).toMatchObject({ structure: 'passed', tests: 'not-started', behaviour: 'failing' });
    },
  );

  test('working code with an empty design does not pass', async () => {
    const course = await finishedIteration();
    for (const name of readdirSync(course.path(`${WORK}/design`))) rmSync(course.path(`${WORK}/design/${name}`));
    expect(await course.check()).toMatchObject({ status: 1, statuses: { design: 'not-started', behaviour: 'passed' } });
  });

  test(
    'one big class does not pass, though it works and agrees with its one-box diagram',
    { tags: ['slow'] },
    async () => {
      const course = courseWith([ONE]);
      await course.run('begin', '1', '--blank');
      writeFiles(course.path(WORK), {
        'design/classes.puml': '@startuml\nclass Game {\n+playGame()\n}\n@enduml',
        'code/game.ts': `/** Everything. */
        export class Game {
          /** Plays. */
          playGame(players: number, rounds: number, rollDie: () => number, print: (line: string) => void): void {
            if (!Number.isInteger(players) || players < 2 || players > 8) throw new RangeError('2 to 8 players');
            const at = Array.from({ length: players }, () => 0);
            const name = (seat: number) => (at[seat] ? 'Square ' + at[seat] : 'Go');
            for (let round = 1; round <= rounds; round++) {
              print('Round ' + round);
              for (const seat of at.keys()) {
                const roll = rollDie() + rollDie();
                at[seat] = (at[seat] + roll) % 40;
                print('Player ' + (seat + 1) + ' rolls ' + roll);
                print('Player ' + (seat + 1) + ' lands on ' + name(seat));
              }
            }
            for (const seat of at.keys()) print('Player ' + (seat + 1) + ' ends on ' + name(seat));
          }
        }`,
      });
      course.edit(`${WORK}/code/main.ts`, /throw new Error.*/, 'new Game().playGame(players, rounds, rollDie, print);');
      course.edit(`${WORK}/code/main.ts`, /^/, "import { Game } from './game.js';\n");
      const { status, statuses, next } = await course.check();
      expect(statuses).toMatchObject({
        design: 'failing',
        structure: 'failing',
        behaviour: 'passed',
      });
      expect([status, next.rule]).toEqual([1, 'unmet-goal']);

      // Nor does it pass with a few ornaments, though they are drawn, called and described.
      const ornaments = ['Bell', 'Lamp', 'Flag'];
      const classes = ornaments.map((name) => `/** A thing. */ class ${name} { /** Acts. */ act(): void {} }`);
      const calls = ornaments.map((name) => `new ${name}().act();`).join(' ');
      course.edit(`${WORK}/code/game.ts`, /^/, `${classes.join('\n')}\n`);
      course.edit(`${WORK}/code/game.ts`, 'const at =', `${calls} this.state = 'over'; const at =`);
      course.edit(`${WORK}/code/game.ts`, '/** Plays. */', "state = 'new'; /** Plays. */");
      const each = (line: (name: string) => string) => ornaments.map(line).join('\n');
      writeFiles(course.path(`${WORK}/design`), {
        'more.puml': `@startuml\n${each((name) => `${name} : +act()\nGame ..> ${name}`)}\n@enduml`,
        'sequence.puml': `@startuml\ntitle Play\n[-> Game : playGame()\n${each((name) => `Game -> ${name} : act()`)}\n@enduml`,
        'states.puml': '@startuml\ntitle States of a Game\n[*] --> new\nnew --> over : playGame\n@enduml',
      });
      expect((await course.check()).next.message).toMatch(/^Game holds \d+% of the code/);
    },
  );

  test.each([
    ['monopoly-2-special-squares', 'square', 'landedOn', ['go', 'income-tax', 'go-to-jail', 'regular']],
    ['monopoly-3-property-and-rent', 'property-square', 'getRent', ['lot', 'railroad', 'utility']],
  ])(
    'in %s, subclasses in name only do not pass for polymorphism',
    { tags: ['slow'] },
    async (chapter, base, operation, kinds) => {
      const course = courseWith([ONE, 'monopoly-2-special-squares', 'monopoly-3-property-and-rent']);
      await course.run('begin', chapter, '--stubs');
      const work = `work/${chapter}`;
      course.copy(`iterations/${chapter}/solution`, `${work}/code`);
      // Each kind's rule gets a name of its own, and the superclass asks which kind it has.
      const nameFor = (kind: string) => kind.replaceAll('-', '');
      for (const kind of kinds) course.edit(`${work}/code/${kind}-square.ts`, `override ${operation}`, nameFor(kind));
      const cases = kinds.map(nameFor).map((name) => `if (self.${name}) return self.${name}(player);`);
      const body = `${operation}(player: Player): $1 { const self = Object(this); ${cases.join(' ')} throw new Error(); }`;
      course.edit(`${work}/code/${base}.ts`, new RegExp(`abstract ${operation}.*: (\\w+);`), body);
      for (const name of readdirSync(course.path(`${work}/design`))) {
        const text = course.read(`${work}/design/${name}`).replace('{abstract} ', '');
        writeFiles(course.path(`${work}/design`), { [name]: text });
      }
      const { statuses, next } = await course.check();
      expect([statuses.behaviour, next]).toEqual([
        'passed',
        expect.objectContaining({ rule: 'unmet-goal', subject: 'polymorphism' }),
      ]);
    },
  );

  test('a handed-in folder is judged where it lies, and nothing in it changes', { tags: ['slow'] }, async () => {
    const course = await finishedIteration();
    const handedIn = folderWith(Object.fromEntries(readFolder(course.path(WORK))));
    const listing = () => [readdirSync(handedIn, { recursive: true }), readFolder(handedIn)];
    const before = listing();
    expect(await course.check('1', '--work', handedIn)).toMatchObject({ status: 0, passed: true });
    expect(listing()).toEqual(before);
  });
});

describe('a design of your own', () => {
  test(
    'is designed once its classes are drawn, scaffolded and described, and then asks for tests',
    { tags: ['slow'] },
    async () => {
      const course = courseWith(['bowling']);
      await course.run('begin', 'bowling');
      expect(new Set(Object.values((await course.check()).statuses))).toEqual(new Set(['not-started']));

      const notes = ['Lane', 'Lane::roll', 'Bowler', 'Bowler::take', 'Turn', 'Turn::add'].map(
        (name, index) => `note right of ${name}\nPromise number ${index}.\nend note`,
      );
      writeFiles(course.path('work/bowling/design'), {
        'classes.puml': `@startuml
        class Lane {\n+roll(pins : int)\n}\nclass Bowler {\n+take(pins : int)\n}\nclass Turn {\n+add(pins : int)\n}
        Lane --> "* bowlers" Bowler\nBowler --> "* turns" Turn\n${notes.join('\n')}\n@enduml`,
        'sequence.puml':
          '@startuml\ntitle A roll\n[-> ":Lane" : roll()\n":Lane" -> ":Bowler" : take()\n":Bowler" -> ":Turn" : add()\n@enduml',
        'states.puml':
          '@startuml\ntitle States of a Turn\n[*] --> empty\nempty --> started : add\nstarted --> full : add\n@enduml',
      });
      expect((await course.run('scaffold')).stdout).toContain('Bowler');

      const { status, stdout } = await course.run('check');
      expect(status).toBe(1);
      expect(stdout).toMatch(/0 of the 5 tests[^]*Designed:[^]*DEBRIEF.md/);
    },
  );

  test("the chapter's own unit tests do not count as the student's", { tags: ['slow'] }, async () => {
    const course = courseWith(['bowling']);
    await course.run('begin', 'bowling', '--stubs');
    course.copy('iterations/bowling/solution', 'work/bowling/code');
    writeFiles(course.path('work/bowling/tests'), {
      'renamed.test.ts': course.read('work/bowling/tests/frame.test.ts'),
      'mine.test.ts': `import { expect, test } from 'vitest';
        import { startGame } from '../code/main.js';
        test('counts', () => expect(startGame(['Ada']).isOver()).toBe(false));
        test('asserts nothing', () => void startGame(['Ada']));
        test('runs no code', () => expect(1).toBe(1));`,
    });
    const { status, next } = await course.check();
    expect([status, next.message]).toEqual([1, expect.stringContaining('1 of the 5 tests')]);
  });
});
