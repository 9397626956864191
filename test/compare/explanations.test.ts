import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { claimsText } from '../../src/model/comparison.js';
import { drawn, notes, problems, program, said } from './models.js';

const post = await program({
  'code/post.ts': `export interface Counter { post(): void }
export interface Bell { ring(): void }
export class Van { load(): void {} }
export class Bag {
  add(): void { this.weigh(); }
  weigh(): void {}
  seal(): void {} empty(): void {}
  isFull(): boolean { return false; }
}
export class Crate { state = 'empty'; load(): void { this.fill(); } fill(): void { this.state = 'full'; } }
export class Office {
  private bags = [new Bag(), new Bag()];
  private van = new Van();
  private bell: Bell = { ring: () => this.van.load() };
  send(): void {
    this.isShut();
    this.bags[1].add();
    for (const bag of this.bags.slice(0, 1)) bag.seal();
    this.bell.ring();
  }
  isShut(): boolean { return this.bags[1].isFull(); }
  async count(): Promise<number> { return 2; }
}
export function openCounter(): Counter {
  const office = new Office();
  return { post: () => office.send() };
}`,
  'scenarios.ts': `import { Crate, openCounter } from './code/post.js'; openCounter().post(); new Crate().load();`,
});

function sequence(steps: string) {
  const design = drawn(`actor Clerk\n${steps.replaceAll('; ', '\n')}`);
  return compare({ ...post, design });
}

function errorsOfClasses(text: string) {
  const comparison = compare({ code: post.code, design: drawn(text) });
  return { errors: said(comparison).filter((line) => line.startsWith('error')), notes: notes(comparison) };
}

describe('an interface that only an object literal implements', () => {
  test('has its messages checked, and what it sends', () => {
    const comparison = sequence('Clerk -> Counter : post(); Counter -> Office : send()');
    expect(said(comparison)).toEqual([]);
    expect(comparison.diagrams[0]).toMatchObject({ holds: true, counts: { both: 2, unchecked: 0 } });
  });

  test('may stand between two objects', () => {
    expect(said(sequence('Clerk -> Office : send(); Office -> Bell : ring(); Bell -> Van : load()'))).toEqual([]);
  });

  test('cannot take the credit for what a drawn object sends', () => {
    expect(said(sequence('Clerk -> Office : send(); Office -> Bell : ring(); Bell -> Bag : add()'))).toEqual([
      'error: Bell calls Bag.add in the design, but the code makes no such call there',
    ]);
  });

  test('must still have the operation', () => {
    expect(said(sequence('Clerk -> Bell : explode()'))).toEqual([
      'error: Bell.explode is a message in the design but not an operation in the code',
    ]);
  });

  test('depends on what its literal uses, and any other dependency is noted as not checked', () => {
    expect(errorsOfClasses('interface Bell\nBell ..> Van')).toEqual({ errors: [], notes: [] });
    const { errors, notes: found } = errorsOfClasses('interface Bell\nBell ..> Crate');
    expect(errors).toEqual([]);
    expect(found).toContainEqual(expect.stringContaining('no class implements Bell'));
  });
});

describe('a branch that no run enters', () => {
  const ADD = 'Clerk -> Office : send(); Office -> Bag : add()';

  test('asks for a second lifeline when its message goes to another object of the class', () => {
    const comparison = sequence(`${ADD}; loop; Office -> Bag : seal(); end`);
    expect(problems(comparison)).toMatchObject([
      {
        rule: 'different',
        severity: 'error',
        message: 'Office calls Bag.seal in the design, but in the code the call goes to another Bag',
        fix: expect.stringContaining('a second Bag lifeline'),
        evidence: [{ label: 'design' }, { label: 'code', line: 18, step: { call: expect.any(Number) } }],
      },
    ]);
    expect(comparison.diagrams[0]).toMatchObject({ holds: false, counts: { different: 1 } });
  });

  test('names the class that gets its message instead', () => {
    expect(said(sequence(`${ADD}; opt big; Office -> Crate : load(); end`))).toEqual([
      'warning: No run enters "opt big", so its call of Crate.load is not exercised: in the code the call goes to Van',
    ]);
  });

  test('offers to redraw a call that goes to another class', () => {
    const [{ fix }] = sequence(`${ADD}; loop each crate; Office -> Crate : load(); end`).findings;
    expect(fix).toMatch(/^If the code is right, draw the call as it goes there\./);
  });

  test('counts the calls that go as drawn only if the diagram holds', () => {
    expect(claimsText(sequence(ADD).diagrams)).toMatch(/; it shows 1 of the 1 call that begins as it does$/);
    const differing = sequence(`${ADD}; loop; Office -> Bag : seal(); Office -> Bag : empty(); end`);
    expect(differing.diagrams[0].holds).toBe(false);
    expect(claimsText(differing.diagrams)).not.toContain('it shows');
  });

  test('shows how the code goes on when its message is not sent at all', () => {
    const [found] = problems(sequence(`${ADD}; opt; Office -> Office : count(); end`));
    expect(found?.evidence?.[1]).toMatchObject({ line: 15, text: expect.stringContaining('goes on to Bag.seal') });
  });
});

test('a call inside a drawn self-call does not stand in for a message drawn after it', () => {
  const steps = 'Clerk -> Office : send(); Office -> Office : isShut(); Office -> Bag : empty(); Office -> Bag : add()';
  expect(problems(sequence(steps))).toMatchObject([
    {
      message: 'Office calls Bag.empty in the design, but the code makes no such call there',
      evidence: [{ label: 'design' }, { text: expect.stringContaining('goes on to Bag.add') }],
    },
  ]);
});

test('an async operation meets the type that it is awaited for, and no other', () => {
  expect(errorsOfClasses('Office : count() : int').errors).toEqual([]);
  expect(errorsOfClasses('Office : count() : Promise<int>').errors).toEqual([]);
  expect(errorsOfClasses('Office : count() : String').errors).toHaveLength(1);
});

test('an operation that is drawn as async must return a promise', () => {
  expect(errorsOfClasses('Office : async count() : int\nOffice : async count()').errors).toEqual([]);
  expect(errorsOfClasses('Office : async send() : void').errors).toEqual([
    expect.stringContaining('returns Promise<void> in the design'),
  ]);
});

test('an operation that is never called is shown in the code, and the code is the first thing to fix', () => {
  expect(problems(sequence('Clerk -> Bag : empty()'))).toMatchObject([
    { evidence: [{ label: 'design' }, { label: 'code', line: 7 }], fix: expect.stringMatching(/^Make the code/) },
  ]);
});

test('an event may be the outermost operation or one inside it, and no other', () => {
  const states = (event: string) =>
    problems(compare({ ...post, design: drawn(`title Crate\n[*] --> empty\nempty --> full : ${event}`) }));
  expect(states('fill')).toEqual([]);
  expect(states('load / fill')).toEqual([]);
  expect(states('tip')).toMatchObject([{ fix: 'Change whichever of the two is wrong.' }]);
});

test('an association that is drawn as inheritance is one finding, which says what to draw', () => {
  const found = problems(compare({ code: post.code, design: drawn('Office <|-- Van') }));
  expect(found.filter(({ message }) => message.includes('Van') && message.includes('Office'))).toMatchObject([
    {
      message: 'Van extends Office in the design, but in the code Office has an association to Van',
      fix: expect.stringContaining('draw Office --> Van'),
    },
  ]);
});

test('an undrawn operation is shown at the view that has the members of its class', () => {
  const found = problems(compare({ code: post.code, design: drawn('class Bag', 'class Bag {\nadd()\n}') }));
  expect(found.find(({ subject }) => subject === 'Bag.seal')?.evidence).toContainEqual(
    expect.objectContaining({ label: 'design', file: expect.stringContaining('2.puml') }),
  );
});
