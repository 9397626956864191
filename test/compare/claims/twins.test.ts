// Each row is a diagram with a gap, a true thing to put there, a false one, and what the error says of the false one.
import { describe, expect, test } from 'vitest';
import { compared, errorsOf, sequence, uncheckedIn, verdictsIn } from './depot.js';

type Row = [template: string, truth: string, falsehood: string, found: string];

function twins(rows: Row[], whole: (text: string) => string[]) {
  test.each(rows)('%s holds with %s, and is one error with %s', (template, truth, falsehood, found) => {
    const [right, wrong] = [truth, falsehood].map((text) => compared(...whole(template.replace('@', text))));
    expect(errorsOf(right)).toEqual([]);
    expect(uncheckedIn(right)).toEqual([]);
    expect(verdictsIn(right)).not.toContain('different');

    expect(errorsOf(wrong).map(({ rule, message }) => [rule, message])).toEqual([
      ['false-claim', expect.stringContaining(found)],
    ]);
    expect(errorsOf(wrong)[0].evidence?.[1].step).toEqual({ run: 'A busy day', call: expect.any(Number) });
    expect(verdictsIn(wrong).filter((verdict) => verdict === 'different')).toHaveLength(1);
    expect(wrong.diagrams.map(({ holds }) => holds)).toContain(false);
  });
}

describe('classes', () => {
  twins(
    [
      ['Van --> "@" Wheel', '4', '3', 'after new Van(…), Van "Red" holds 4; drawn: 3'],
      ['Van --> "@" Wheel', '2..4', '5..8', 'holds 4, and none ever holds more'],
      ['Van --> "@" Parcel', '0..3', '0..2', 'after Van.load(…), Van "Red" holds 3; drawn: 0..2'],
      ['Van --> "@" Parcel', '*', '1..*', 'after Van.unload(), Van "Red" holds 0'],
      ['Depot --> "@ vans" Van', '2', '3', 'holds 2'],
      ['Van "@" --> "1" Clock', '2', '1', 'a Clock is held by Van "Red" and Van "Blue"'],
      ['Van "@" --> "1" Clock', '1..*', '3..*', 'none is ever held by more'],
      ['Van *--> @', 'Wheel', 'Clock', 'a Clock is held by Van "Red" and Van "Blue"'],
      ['Depot *-- Ledger; Van @ Ledger', 'o--', '*--', 'a Ledger is held by'],
      ['Depot [name] --> "1 @" Van', 'byName', 'vans', 'keeps them in no map'],
      ['Depot [town] --> "@ byTown" Van', '*', '1', 'holds 2 under one key'],
      ['Depot --> "* @ {unique}" Van', 'vans', 'visits', 'holds Van "Red" twice'],
      ['class Van {; wheels : Wheel[@]; }', '4', '6', 'holds 4'],
      ['class Van {; @ {readOnly}; }', 'plate', 'room', 'has changed it to 7'],
      ['class Ledger {; @() {query}; }', 'size', 'peek', 'it changes Ledger.reads'],
      ['class Ledger {; @() {query}; }', 'size', 'write', 'it changes Ledger.lines'],
    ],
    (text) => [`class Depot\n${text}`],
  );
});

const SEND = 'Clerk -> depot : send(parcel)';
const LOAD = '[-> van : load(parcel); van -> parcel : weight = weigh()';

describe('sequences', () => {
  twins(
    [
      [`${SEND}; depot -> parcel : label(@, 1)`, '"urgent"', '"slow"', 'it is given "urgent"; drawn: "slow"'],
      [`${LOAD}; van -> ledger : write(@)`, '"loaded", 3', '"loaded"', 'it is given 2 arguments'],
      [`${LOAD}; van -> ledger : write("loaded", @)`, '4', '20', 'it is given 3; drawn: 20'],
      [`${LOAD}; van -> ledger : write("loaded", @)`, 'weight', 'weight + 1', 'it is given 3'],
      [`${SEND}; depot -> van : load(@)`, 'parcel', 'van', 'it is given Parcel "P3"; drawn: van'],
      [`${SEND}; depot -> van : load(@)`, 'parcel', 'null', 'it is given Parcel "P3"'],
      [`${SEND}; depot -> van : load(@); van -> ledger : write()`, 'parcel', 'parcel, van', 'given 1 argument'],
      [`${SEND}; depot -> parcel : grade(); parcel --> depot : @`, 'Grade.Fresh', 'Stale', 'it returns Fresh'],
      [`${LOAD}; parcel --> van : @`, '20', '21', 'it returns 3; drawn: 21'],
      [`${SEND}; depot -> van : load(); van --> depot : @; depot -> parcel : stamp()`, 'true', 'false', 'returns true'],
      ['[-> depot : audit(); depot -> ledger : @(); ledger --> depot : throws', 'refuse', 'peek', 'it returns 1'],
      ['[-> van : skid(); loop @; van -> wheel : spin(); end', '2 times', '10 times', 'it makes 2 passes'],
      ['[-> van : skid(); loop @; van -> wheel : spin(); end', '1, 8', '3, 8', 'it makes 2 passes'],
      ['[-> van : drive(); loop @ times; loop 4 times; van -> wheel : spin(); end; end', '3', '4', 'makes 3 passes'],
      ['[-> van : @(); loop each wheel; van -> wheel : spin(); end', 'drive', 'skid', 'reaches 2 of the 4'],
      [
        `${LOAD}; opt weight @ room; van -> ledger : write(); end`,
        '≤',
        '>',
        'weight is 3 and room is 10, but the call',
      ],
      [`${LOAD}; opt @; van -> ledger : write(); end`, 'room >= parcel.weight', 'weight > 0', 'write is not sent'],
      [`${LOAD}; opt @; van -> ledger : write(); end`, 'weight <= room and room > 0', 'weight == 3', 'weight is 4'],
      [`${LOAD}; van -> parcel : [weight @ room] shred()`, '>', '<', 'weight is 20 and room is 7'],
      [
        `${SEND}; depot -> van : ok = load(parcel); alt ok; depot -> parcel : stamp(); else @; depot -> ledger : size(); end`,
        'not ok',
        'ok = true',
        'ok is false',
      ],
      ['[-> van : drive(); opt driver @ null; van -> clock : tick(); end', '==', '≠', 'driver is undefined'],
      ['[-> van : drive(); opt wheels.length == @; van -> clock : tick(); end', '4', '5', 'wheels.length is 4'],
      ['[-> van : drive(); van -> clock : [wheels[0] @ wheels[1]] tick()', '!=', '==', 'wheels[1] is'],
      [`${LOAD}; van -> parcel : shred(); destroy @`, 'parcel', 'van', 'the object is used again'],
      [
        `${SEND}; depot -> parcel : grade(); ref over van, parcel : @; depot -> parcel : stamp()`,
        'Loading',
        'Driving',
        'are not made',
      ],
    ],
    (text) => [
      sequence(text),
      sequence(`${LOAD}; van -> ledger : write()`, 'Loading'),
      sequence('[-> van : drive()', 'Driving'),
    ],
  );
});

describe('states', () => {
  const FULL = 'loaded --> full : load [parcel.weight == room]';
  twins(
    [
      ['loaded --> full : load [parcel.weight @ room]', '==', '<', 'parcel.weight is 3 and room is 7'],
      ['loaded --> full : load(p) [@]', 'p.weight = room', 'p.weight > 0', 'it stays in "loaded"'],
      ['loaded --> full : load(p)\\n[p.weight == room and parcels[0].weight == @]', '3', '4', 'parcels[0].weight is 3'],
      [`${FULL}; loaded --> loaded : load [@]`, 'parcel.weight != room', 'parcel.weight > 100', 'parcel.weight is 20'],
    ],
    (text) => [`title States of a Van\n[*] --> empty\nempty --> loaded : load\n${text}`],
  );
});
