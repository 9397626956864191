type Edit = readonly [file: string, from: string | RegExp, to: string];

/** A mistake in finished work, with the words that the first finding and its hint should have. */
export interface Mistake {
  readonly what: string;
  readonly edit: Edit;
  readonly finding: string;
  readonly hint: string;
  /** For a mistake in a body, the test that it fails first. */
  readonly fails?: string;
}

export function inDesign(what: string, [file, from, to]: Edit, finding: string, hint: string): Mistake {
  return { what, edit: [`design/${file}.puml`, from, to], finding, hint };
}

export function inCode(what: string, [file, from, to]: Edit, finding: string, hint: string): Mistake {
  return { what, edit: [`code/${file}.ts`, from, to], finding, hint };
}

export function inBody(what: string, edit: Edit, fails: string, hint: string): Mistake {
  return { ...inCode(what, edit, fails, hint), fails };
}

// The general hints that several chapters' mistakes get.
export const COMPILER = "Read the compiler's message";
export const SPELLING = 'letter by letter';
export const COMMENT = 'Could a classmate call this';
export const SYNTAX = 'What is this line meant to draw';
export const RECEIVER = 'Which object does the work of this message';
export const FIELD_OR_NOT = 'keep the other in a field';
export const DIRECTION = 'from its tail to its head';
export const STATES = 'through its life on paper';
