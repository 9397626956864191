import { smallCourse } from '../site/small-course.js';

const CLASSES = `export abstract class Drink {
  price(): number { return 2; }
  pour(cup: Cup): void { cup.fill(1); }
}
export class Tea extends Drink {}
export class Coffee extends Drink {
  override pour(cup: Cup): void { cup.fill(2); }
}
export class Cup {
  state = 'empty';
  private level = 0;
  fill(amount: number): void {
    this.level += amount;
    this.state = this.level > 2 ? 'full' : 'half';
  }
}
export class Till {
  private total = 0;
  ring(amount: number): void { this.total += amount; }
}
export class Cafe {
  private readonly till = new Till();
  serve(people: number): void {
    const cup = new Cup();
    this.till.ring(people);
    for (let each = 0; each < people; each++) new Tea().pour(cup);
    new Coffee().pour(cup);
  }
}
export const open = (): Cafe => new Cafe();
`;

/** The same, with private names, arrow fields, and a callback that has numbers of its own for arguments. */
const MODERN = CLASSES.replace('private readonly till', 'readonly #till')
  .replace('this.till', 'this.#till')
  .replace('ring(amount: number): void {', 'ring = (amount: number): void => {')
  .replace(/for \(let.*/, 'Array.from({ length: people }, (_, index) => [index, new Tea().pour(cup), new Till()]);');

export const STYLES = { classes: CLASSES, modern: MODERN };

/** A lecturer's own chapter, and a student's answer to it. */
export function cafeWith(code: string) {
  const main = `import { open } from './cafe.js';\nexport function light(name: string): string {\n  open().serve(3);\n  return name;\n}\n`;
  return smallCourse({
    'work/lamps/code/cafe.ts': code,
    'work/lamps/code/main.ts': main,
    'work/lamps/design/classes.puml': '@startuml\nclass Cafe\n@enduml\n',
  });
}
