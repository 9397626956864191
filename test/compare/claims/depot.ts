import { compare } from '../../../src/compare/compare.js';
import { partsOf } from '../../../src/model/parts.js';
import { drawn, problems, program } from '../models.js';

const CODE = `export enum Grade { Fresh, Stale }
export class Parcel {
  constructor(readonly name: string, readonly weight: number) {}
  weigh(): number { return this.weight; }
  grade(): Grade { return Grade.Fresh; }
  label(text: string, copies: number = 1): void {}
  stamp(): void {}
  shred(): void {}
}
export class Wheel { spin(): void {} }
export class Clock { tick(): void {} }
export class Ledger {
  private lines: string[] = [];
  private reads = 0;
  write(line: string, amount: number): boolean { this.lines.push(line); return amount > 0; }
  size(): number { return this.lines.filter(Boolean).length; }
  peek(): number { return ++this.reads; }
  refuse(): void { throw new RangeError('closed'); }
}
export class Van {
  state = 'empty';
  private room = 10;
  private plate = 'AB1';
  private driver?: Driver;
  private wheels: Wheel[] = [new Wheel(), new Wheel(), new Wheel(), new Wheel()];
  private parcels: Parcel[] = [];
  constructor(readonly name: string, private clock: Clock, private ledger: Ledger) {}
  load(parcel: Parcel): boolean {
    const weight = parcel.weigh();
    if (weight > this.room) {
      parcel.shred();
      return false;
    }
    this.ledger.write('loaded', weight);
    this.room -= weight;
    this.parcels.push(parcel);
    this.state = this.room === 0 ? 'full' : 'loaded';
    return true;
  }
  drive(): void {
    if (!this.driver) this.clock.tick();
    for (let lap = 0; lap < 3; lap++) for (const wheel of this.wheels) wheel.spin();
  }
  skid(): void { for (const wheel of this.wheels.slice(0, 2)) wheel.spin(); }
  unload(): Parcel | undefined { return this.parcels.pop(); }
}
export class Driver {}
export class Shift { constructor(private driver: Driver, private van: Van) {} }
export class Note { constructor(private driver: Driver) {} }
export class Depot {
  private vans: Van[] = [];
  private byName = new Map<string, Van>();
  private byTown: Record<string, Van[]> = {};
  private visits: Van[] = [];
  private clock = new Clock();
  private ledger = new Ledger();
  open(): void {
    for (const name of ['Red', 'Blue']) {
      const van = new Van(name, this.clock, this.ledger);
      this.vans.push(van);
      this.byName.set(name, van);
      (this.byTown['Leeds'] ??= []).push(van);
    }
  }
  send(parcel: Parcel): boolean {
    parcel.label('urgent');
    parcel.grade();
    const van = this.byName.get('Red')!;
    this.visits.push(van);
    const ok = van.load(parcel);
    if (ok) parcel.stamp();
    else this.ledger.size();
    return ok;
  }
  tour(): void { for (const van of this.vans) van.drive(); this.vans[0].skid(); }
  audit(): void { this.ledger.peek(); try { this.ledger.refuse(); } catch {} }
  clear(): void { while (this.vans[0].unload()); }
}`;

const SCENARIOS = `import { Depot, Driver, Note, Parcel, Shift } from './code/depot.js';
export const scenarios = {
  'A busy day': { run() {
    const depot = new Depot();
    depot.open();
    for (const weight of [3, 20, 3, 4]) depot.send(new Parcel('P' + weight, weight));
    depot.tour();
    depot.audit();
    depot.clear();
  } },
};`;

export const depot = await program({ 'code/depot.ts': CODE, 'scenarios.ts': SCENARIOS });

const LIFELINES = `actor Clerk
participant ":Depot" as depot
participant "van : Van" as van
participant "parcel : Parcel" as parcel
participant "wheel : Wheel" as wheel
participant ":Ledger" as ledger
participant ":Clock" as clock`;

/** Semicolons stand for line ends. */
export const lines = (text: string) => text.replaceAll('; ', '\n');
export const sequence = (steps: string, title = 'Post') => `title ${title}\n${LIFELINES}\n${lines(steps)}`;

export function compared(...texts: string[]) {
  return compare({ ...depot, design: drawn(...texts.map(lines)) });
}

export function errorsOf(comparison: ReturnType<typeof compare>) {
  return problems(comparison).filter(({ rule }) => rule !== 'only-in-code');
}

/** What the one note on unchecked claims lists. */
export function uncheckedIn({ findings }: ReturnType<typeof compare>) {
  const note = findings.find(({ subject }) => subject === 'arguments and guards');
  return note?.evidence?.map(({ text }) => text) ?? [];
}

export function verdictsIn({ diagrams }: ReturnType<typeof compare>) {
  return diagrams.flatMap(({ marked }) => partsOf(marked).flatMap(({ element }) => element.mark?.verdict ?? []));
}
