import type * as TS from 'typescript';
import { portablePath } from '../../files/paths.js';
import { stubBlock } from '../stubs/is-stub.js';
import { docOf } from '../syntax/comments.js';
import { namesUsedIn } from '../syntax/declarations.js';
import { isIdentifier } from '../syntax/identifiers.js';
import { documented } from '../syntax/layout.js';
import { hasModifier, hasSuperclass, isAbstract, parse } from '../syntax/nodes.js';
import { withoutPaths } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import type { Codebase } from './codebase.js';
import { addImports } from './imports.js';
import { withMember } from './insertions.js';

/** A member that a class owes to an interface or to an abstract superclass. */
interface Obligation {
  readonly file: string;
  readonly className: string;
  readonly name: string;
  readonly code: string;
}

/**
 * Gives each class a stub for every member that it must have in order to compile.
 * @param isExcused Whether to leave `Class.member` out all the same.
 * @returns The members that were added.
 */
export function meetObligations(code: Codebase, isExcused: (subject: string) => boolean = () => false): string[] {
  // What an abstract class takes on, its subclasses then owe, so this goes on until nothing more is added.
  const added = obligationsIn(code).flatMap((obligation) => {
    const subject = `${obligation.className}.${obligation.name}`;
    return !isExcused(subject) && meet(obligation, code) ? [subject] : [];
  });
  return added.length === 0
    ? []
    : [...added, ...meetObligations(code, (each) => added.includes(each) || isExcused(each))];
}

function obligationsIn(code: Codebase): Obligation[] {
  const { program, sources } = code.compile();
  return sources.flatMap((source) => {
    const file = portablePath(code.folder, source.fileName);
    const classes = code.isBroken(file) ? [] : source.statements.filter(ts.isClassDeclaration);
    return classes.flatMap((node) => obligationsOf(node, file, program.getTypeChecker()));
  });
}

function meet({ file, className, code: member }: Obligation, code: Codebase): boolean {
  const node = code.homeOf(className, file)?.node;
  if (!node || !ts.isClassDeclaration(node)) return false;
  code.write(file, withMember(node, member, false));
  addImports(code, file, namesUsedIn(parse(file, `class _ {${member}}`)));
  return true;
}

function obligationsOf(node: TS.ClassDeclaration, file: string, checker: TS.TypeChecker): Obligation[] {
  const className = node.name?.text;
  if (!className) return [];
  return [...owedBy(node, checker)].map(([name, owed]) => {
    const declaration = owed.valueDeclaration;
    const isInherited = declaration && ts.isClassLike(declaration.parent) && isAbstract(declaration);
    const modifiers = [
      declaration && hasModifier(declaration, ts.SyntaxKind.ProtectedKeyword) ? 'protected ' : '',
      isAbstract(node) ? 'abstract ' : '',
      isInherited && hasSuperclass(node) ? 'override ' : '',
    ].join('');
    const body = isAbstract(node) ? ';' : ` ${stubBlock(`${className}.${name}`)}`;
    const heads = headsOf(owed, checker);
    if (heads.length > 1 && !isAbstract(node)) heads.push(`${name}(...args: unknown[]): unknown`);
    const member = heads.map((head) => modifiers + head).join(';\n') + body;
    return { file, className, name, code: documented(declaration && docOf(declaration), member) };
  });
}

/** What the class's interfaces ask for and it lacks, and, unless it is abstract itself, what is still abstract. */
function owedBy(node: TS.ClassDeclaration, checker: TS.TypeChecker): Map<string, TS.Symbol> {
  const own = checker.getTypeAtLocation(node);
  const promised = (node.heritageClauses ?? [])
    .filter(({ token }) => token === ts.SyntaxKind.ImplementsKeyword)
    .flatMap(({ types }) => types.flatMap((type) => checker.getTypeAtLocation(type).getProperties()))
    .filter(({ name, flags }) => !own.getProperty(name) && !(flags & ts.SymbolFlags.Optional));
  const stillAbstract = (isAbstract(node) ? [] : own.getProperties()).filter(
    ({ valueDeclaration: declaration }) => declaration && declaration.parent !== node && isAbstract(declaration),
  );
  const hasPlainName = ({ name }: TS.Symbol): boolean => isIdentifier(name);
  return new Map([...promised, ...stillAbstract].filter(hasPlainName).map((symbol) => [symbol.name, symbol]));
}

/** The lines that declare a member, up to its body. A property becomes a getter, since only a body can be a stub. */
function headsOf(member: TS.Symbol, checker: TS.TypeChecker): string[] {
  const type = checker.getTypeOfSymbol(member);
  const whole = ts.TypeFormatFlags.NoTruncation;
  if (!(member.flags & ts.SymbolFlags.Method)) {
    return [`get ${member.name}(): ${withoutPaths(checker.typeToString(type, undefined, whole))}`];
  }
  return type
    .getCallSignatures()
    .map((signature) => member.name + withoutPaths(checker.signatureToString(signature, undefined, whole)));
}
