/** How a run writes an object among arguments, results and fields: `Account "Ann"`, or `an Account`. */
export function objectText(className: string, name?: string): string {
  if (name !== undefined) return `${className} ${JSON.stringify(name)}`;
  return `${/^([AEIO]|U(?!ni|s[aeu]|ti))/i.test(className) ? 'an' : 'a'} ${className}`;
}
