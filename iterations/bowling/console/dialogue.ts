import { createInterface } from 'node:readline';

/** Questions and answers, which read the same whether the answers are typed or come from a pipe. */
export class Dialogue {
  private readonly reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  // Unlike `question`, the iterator keeps the lines that a pipe delivers before they are asked for.
  private readonly lines = this.reader[Symbol.asyncIterator]();

  /**
   * Asks until `accept` takes an answer, and gives what it made of it, or undefined if the input ends first.
   * `accept` refuses an answer by throwing a RangeError, whose message is shown.
   */
  async askUntilAccepted<T>(prompt: string, accept: (answer: string) => T): Promise<T | undefined> {
    for (let answer = await this.ask(prompt); answer !== undefined; answer = await this.ask(prompt)) {
      try {
        return accept(answer);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        this.say(error.message);
      }
    }
    return undefined;
  }

  /** Prints a paragraph. */
  say(text: string): void {
    process.stdout.write(`${text.trimEnd()}\n\n`);
  }

  /** Lets go of the input, so that the program can end. */
  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }

  private async ask(prompt: string): Promise<string | undefined> {
    process.stdout.write(prompt);
    const { done, value } = await this.lines.next();
    const answer = done ? undefined : printable(value);
    // A terminal has already shown what was typed, and the line's end.
    process.stdout.write(process.stdin.isTTY && !done ? '\n' : `${answer ?? ''}\n\n`);
    return answer;
  }
}

/** The line with single spaces, and with U+FFFD for any control character, which could garble the terminal. */
function printable(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .replace(/\p{Control}/gu, '\uFFFD')
    .trim();
}
