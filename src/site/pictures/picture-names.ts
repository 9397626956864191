import { parse } from 'node:path';
import type { Diagram } from '../../model/diagram.js';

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

  /** The first class diagram's is `comparison-class`. Any other's goes on with the name of its file. */
  ofComparison({ kind, file }: Diagram): string {
    const isFirstOfClasses = kind === 'class' && !this.#taken.has('comparison-class');
    return this.of('comparison', kind, isFirstOfClasses ? '' : stemOf(file));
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
