import type { Attribute, Operation, Parameter, Visibility } from './class-diagram.js';

export const VISIBILITY_SIGNS: Readonly<Record<Visibility, string>> = {
  public: '+',
  protected: '#',
  private: '-',
  package: '~',
};

export function visibilityBy(sign: string | undefined): Visibility | undefined {
  return (Object.keys(VISIBILITY_SIGNS) as Visibility[]).find((name) => VISIBILITY_SIGNS[name] === sign);
}

/** A member in UML's notation, as plain text: `-total : number`, `+findBook(title : string) : Book`. */
export function memberText(member: Attribute | Operation): string {
  const sign = member.visibility ? VISIBILITY_SIGNS[member.visibility] : '';
  const name = (member.spelling ?? member.name) + (member.isOptional ? '?' : '');
  if (!('parameters' in member)) return sign + typed(name, member.type);
  const generics = member.typeParameters?.length ? `<${member.typeParameters.join(', ')}>` : '';
  return sign + typed(`${name}${generics}(${member.parameters.map(parameterText).join(', ')})`, member.returns);
}

function parameterText({ name, type, isOptional, isRest }: Parameter): string {
  return (isRest ? '...' : '') + (name ? typed(name + (isOptional ? '?' : ''), type) : (type ?? ''));
}

function typed(text: string, type: string | undefined): string {
  return type ? `${text} : ${type}` : text;
}
