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
