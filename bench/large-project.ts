import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes a project of so many classes, one a file, with fields, inferred types, inheritance and dependencies. */
export function writeLargeProject(folder: string, classes: number): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'part0.ts'), 'export class Part0 { size(): number { return 1; } }\n');
  for (let index = 1; index < classes; index++) writeFileSync(join(folder, `part${index}.ts`), sourceOf(index));
  return folder;
}

function sourceOf(index: number): string {
  const [parent, held, used] = [Math.floor(index / 10), Math.floor(index / 2), Math.floor(index / 3)];
  const imports = [...new Set([parent, held, used])].map(
    (other) => `import { Part${other} } from './part${other}.js';`,
  );
  return `${imports.join('\n')}

/** Part number ${index}. */
export class Part${index} extends Part${parent} {
  private readonly parts${index}: Part${held}[] = [];
  protected count${index} = 0;

  add${index}(part: Part${held}): void {
    this.parts${index}.push(part);
    this.count${index} += part.size();
  }

  make${index}() {
    return new Part${used}();
  }
}
`;
}

/** Writes a script that makes so many calls, each of which changes a field, and a design of nested loops to hold it against. */
export function writeLongRun(folder: string, calls: number): string {
  mkdirSync(join(folder, 'code'), { recursive: true });
  writeFileSync(join(folder, 'code', 'mill.ts'), MILL);
  writeFileSync(join(folder, 'design.puml'), MILL_DESIGN);
  writeFileSync(join(folder, 'run.ts'), `import { Mill } from './code/mill.js';\nnew Mill().run(${calls / 20});\n`);
  return folder;
}

const MILL = `export class Wheel {
  private turns = 0;
  turn(by: number): number { return (this.turns += by); }
  grease(): void { this.turns = 0; }
  stop(): void {}
}
export class Mill {
  private readonly wheels = Array.from({ length: 10 }, () => new Wheel());
  run(rounds: number): void {
    for (let round = 1; round <= rounds; round++) {
      for (const wheel of this.wheels) {
        wheel.turn(1);
        wheel.grease();
        if (round === rounds) wheel.stop();
      }
    }
  }
}
`;

/** Only the last round meets the innermost option, so the search goes through the whole run. */
const MILL_DESIGN = `@startuml
title Run the mill
[-> Mill : run(rounds)
loop each round
  loop each wheel
    Mill -> Wheel : turn(1)
    opt it is dry
      Mill -> Wheel : grease()
    end
    opt it is the last round
      Mill -> Wheel : stop()
    end
  end
end
@enduml
`;
