import type { Finding } from './finding.js';

/** A call or an input that cannot be understood. It is the user's to fix, so it is shown with no stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  /**
   * @param message What is wrong, in one sentence.
   * @param fix What to do about it.
   * @param at The file to blame, and the line where there is one.
   */
  constructor(
    message: string,
    readonly fix: string,
    readonly at?: { readonly file: string; readonly line?: number },
  ) {
    super(message);
  }

  /** The same error, for the file or folder that a copy was made from. */
  placedAt(file: string): InputError {
    return new InputError(this.message, this.fix, { file });
  }

  /** The same error as a finding, for work that goes on past it. `file` stands in when the error names none. */
  toFinding(rule: string, file: string): Finding {
    const { message, fix, at } = this;
    return { rule, severity: 'error', subject: '', message, fix, file: at?.file ?? file, line: at?.line ?? 1 };
  }
}
