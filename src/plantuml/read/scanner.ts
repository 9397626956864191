export type Groups = Readonly<Record<string, string | undefined>>;

/** A pattern for {@link Scanner.take}. PlantUML's keywords may be written in any case. */
export function token(source: string): RegExp {
  return new RegExp(source, 'iys');
}

/**
 * Reads a line from left to right, one token at a time. It never goes back, so a long line cannot make it
 * try every way of dividing the line, as one large regular expression would.
 */
export class Scanner {
  private position = 0;

  constructor(private readonly text: string) {}

  get rest(): string {
    return this.text.slice(this.position).trim();
  }

  get isDone(): boolean {
    return this.rest === '';
  }

  /** If the token comes next, moves past it and gives its named groups, with the whole of it as `text`. */
  take(pattern: RegExp): Groups | undefined {
    pattern.lastIndex = this.text[this.position] === ' ' ? this.position + 1 : this.position;
    const found = pattern.exec(this.text);
    if (!found) return undefined;
    this.position = pattern.lastIndex;
    return { text: found[0], ...found.groups };
  }
}
