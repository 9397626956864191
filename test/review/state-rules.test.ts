import { describe, expect, test } from 'vitest';
import { review } from '../../src/review/review.js';
import { findingsOf, folderOf, linesOf, subjectsOf } from './reviewing.js';

describe('missing-subject', () => {
  const rule = 'missing-subject';

  test.each([
    ['States of a library card', 0],
    ['All LibraryCards', 0],
    ['What the user is doing', 0],
    ['The application', 0],
    ['Wear and tear', 1],
    ['Life cycle', 1],
  ])('beside a class diagram, the title "%s" gives %i warnings', (title, count) => {
    expect(findingsOf(rule, 'class LibraryCard', `title ${title}; [*] --> valid`)).toHaveLength(count);
  });

  test('with no class diagram, any noun may be the subject, but there must be a title', () => {
    expect(subjectsOf(rule, 'title Turnstile; [*] --> locked', '[*] --> locked')).toEqual(['title']);
  });
});

describe('verb-state-name', () => {
  const rule = 'verb-state-name';
  const states = (names: string[]) => names.map((name, index) => `state "${name}" as s${index}`).join('; ');

  test('finds commands, in any style of writing', () => {
    const names = ['play', 'move', 'erode', 'move bomb', 'dropBomb', 'check password', 'SEND_EMAIL', 'open the door'];
    expect(subjectsOf(rule, states(names))).toEqual(names);
  });

  test('passes adjectives, participles and nouns', () => {
    const names =
      'open,idle,closed,running,ready,empty,complete,hit,strike,spare,error,draw,break,LOGGED_IN,awaiting bonus';
    const phrases = 'game over,strike bonus,check failed,start screen,needs repair,on hold';
    expect(subjectsOf(rule, states(`${names},${phrases}`.split(',')))).toEqual([]);
  });

  test('takes a doubtful word for a verb when the design has that operation', () => {
    const machine = '[*] --> fire; fire --> open';
    expect(subjectsOf(rule, machine)).toEqual([]);
    expect(subjectsOf(rule, machine, 'class Gun {; fire(); open(); }')).toEqual(['fire']);
  });

  test('leaves the name of a choice point alone', () => {
    expect(subjectsOf(rule, 'state decide <<choice>>; [*] --> decide')).toEqual([]);
  });
});

describe('ways in', () => {
  const rulesOn = (body: string) =>
    review(folderOf(`title Printer; ${body}`)).map(({ rule, subject }) => `${rule} ${subject}`);
  const composite = 'state on {; [*] --> idle; idle --> busy : print; }';

  test.each([
    ['through its initial state', `${composite}; [*] --> off; off --> on : press; on --> broken : jam`],
    ['straight to an inner state', 'state on {; idle --> busy : print; }; [*] --> idle; on --> off : press'],
    ['as the whole diagram', composite],
    ['in regions side by side', 'state on {; [*] --> idle; --; [*] --> cold; }; [*] --> on'],
    ['through its history', `${composite}; [*] --> off; off --> on[H] : press`],
  ])('a composite state may be entered %s', (_, body) => {
    expect(rulesOn(body)).toEqual([]);
  });

  test("an initial state inside a composite is not the diagram's", () => {
    expect(rulesOn(`${composite}; off --> on : press`)).toEqual(['no-initial-state Printer']);
  });

  test('an arrow to the border of a composite needs an initial state inside', () => {
    expect(rulesOn('state on {; idle --> busy : print; }; [*] --> on')).toEqual(['no-initial-state on']);
  });

  test('a composite whose inner states have no transitions only lists its parts', () => {
    expect(rulesOn('state on {; state warm; state lit; }; [*] --> on')).toEqual([]);
  });

  test('states that PlantUML takes for a sequence, for want of an initial state, get that one warning', () => {
    const body = 'title States of a printer; idle --> busy : print; hot --> cold : rest';
    expect(review(folderOf(body))).toMatchObject([
      { rule: 'no-initial-state', message: expect.stringContaining('for a sequence') },
    ]);
  });

  test('one missing arrow gives one warning, on the state that it should lead to', () => {
    const body = '[*] --> idle; cleared --> idle : reset; jammed --> cleared : pull';
    expect(rulesOn(body)).toEqual(['unreachable-state jammed']);
  });

  test('states that lead only to each other give one warning', () => {
    expect(rulesOn('[*] --> idle; hot --> cold : rest; cold --> hot : print')).toEqual(['unreachable-state hot']);
  });

  test('a composite that is cut off gives one warning, and none for what is in it', () => {
    expect(rulesOn(`${composite}; [*] --> off`)).toEqual(['unreachable-state on']);
  });

  test('the final state does not lead back to an initial one', () => {
    expect(rulesOn(`${composite}; [*] --> off; off --> [*]`)).toEqual(['unreachable-state on']);
  });
});

describe('ambiguous-transition', () => {
  const rule = 'ambiguous-transition';

  test.each([
    ['three targets', 'a --> b : go; a --> c : go(); a --> d : go / beep', 4],
    ['equal guards', 'a --> b : go [n > 1]; a --> c : go [n>1]', 4],
    ['a self-transition and another', 'a --> a : go; a --> b : go', 4],
    ['two initial states', '[*] --> b', 3],
    ['bare arrows from a choice point', 'state c <<choice>>; c --> a; c --> b', 5],
  ])('gives one error for %s', (_, body, line) => {
    expect(linesOf(rule, `[*] --> a; ${body}`)).toEqual([line]);
  });

  test.each([
    ['a guard and a default', 'a --> b : go [full]; a --> c : go'],
    ['different arguments', 'a --> b : press(up); a --> c : press(down)'],
    ['a guarded choice', 'state c <<choice>>; a --> c : go; c --> a : [empty]; c --> b : [else]'],
    ['a fork', 'state f <<fork>>; a --> f : go; f --> b; f --> c'],
    ['unlabelled arrows', 'a --> b; a --> c'],
    ['an inner state that overrides its composite', 'state a {; [*] --> b; b --> c : go; }; a --> d : go'],
  ])('accepts %s', (_, body) => {
    expect(linesOf(rule, `[*] --> a; ${body}`)).toEqual([]);
  });
});

describe('a state with the name of an operation', () => {
  const classes = 'class Ship {; hit(); shut(); read(); }; class Cell';

  test.each([
    ['Ship', 'afloat --> hit', ['hit']],
    ['Cell', 'empty --> hit', []],
    ['Ship', 'afloat --> shut', []],
    ['Ship', 'unread --> read', []],
  ])('in the states of a %s, %s', (owner, arrow, flagged) => {
    expect(subjectsOf('verb-state-name', `title States of a ${owner}; [*] --> new; ${arrow}`, classes)).toEqual(
      flagged,
    );
  });
});

test('two arrows from the initial state are sent through a choice, and not given guards', () => {
  const [{ fix }] = findingsOf('ambiguous-transition', '[*] --> on; [*] --> off');
  expect(fix).toContain('<<choice>>');
  const fixed = 'state start <<choice>>; [*] --> start; start --> on : [powered]; start --> off : [else]';
  expect(findingsOf('ambiguous-transition', fixed)).toEqual([]);
});

test('each event of a list must lead one way', () => {
  const machine = (one: string, other: string) => `[*] --> on; on --> off : ${one}; on --> broken : ${other}`;
  expect(findingsOf('ambiguous-transition', machine('press, drop', 'drop'))).toMatchObject([
    { message: expect.stringContaining('the event drop') },
  ]);
  expect(findingsOf('ambiguous-transition', machine('drop, height < 1', 'drop, height >= 1'))).toEqual([]);
});
