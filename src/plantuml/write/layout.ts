export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** A heading with its lines in braces, or alone when it has none. */
export function block(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [heading] : [`${heading} {`, ...indented(lines), '}'];
}

/** Groups of lines, with a blank line between each two. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.flatMap((group) => (group.length === 0 ? [] : ['', ...group])).slice(1);
}

/** The parts that are present, with spaces between. */
export function words(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** An arrow or a state with its text after a colon, if it has any. */
export function labelled(statement: string, label: string): string {
  return label ? `${statement} : ${label}` : statement;
}
