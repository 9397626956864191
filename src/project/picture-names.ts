import { parse } from 'node:path';
import type { ComparedDiagram } from '../model/comparison.js';

const LONGEST = 100;

/** Gives the pictures of one folder file names that are safe on every system, and never the same one twice. */
export class PictureNames {
  readonly #taken = new Set<string>();

  /** `code-state-traffic-light`, from `code`, `state` and `TrafficLight`. */
  of(...words: readonly string[]): string {
    const wanted = kebabCase(words.join(' ')).slice(0, LONGEST);
    let name = wanted;
    for (let count = 2; this.#taken.has(name); count++) name = `${wanted}-${count}`;
    this.#taken.add(name);
    return name;
  }

  ofComparison({ marked, designs }: ComparedDiagram): string {
    return this.of('comparison', marked.kind, marked.kind === 'class' ? '' : stemOf(designs[0]?.file ?? ''));
  }
}

export function stemOf(file: string): string {
  return parse(file).name;
}

function kebabCase(text: string): string {
  const plain = text.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  const words = plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join('-').toLowerCase();
}
