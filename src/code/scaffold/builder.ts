import { portablePath } from '../../files/paths.js';
import { type Classifier, simpleName } from '../../model/class-diagram.js';
import type { Finding } from '../../model/finding.js';
import { formOf } from '../../model/forms.js';
import type { Place } from '../../model/place.js';
import { listed } from '../../model/words.js';
import type { Codebase, Home } from '../edit/codebase.js';
import { addImports } from '../edit/imports.js';
import { withLiteral, withMember, withStatement } from '../edit/insertions.js';
import { meetObligations } from '../edit/obligations.js';
import { namesUsedIn } from '../syntax/declarations.js';
import { kebabCase } from '../syntax/identifiers.js';
import { isBoxNode, parse } from '../syntax/nodes.js';
import { ts } from '../typescript.js';
import { type Addition, additionsTo, nearMiss } from './additions.js';
import { type Blueprint, isClass } from './blueprints.js';
import type { Existing } from './existing.js';
import { aliasCode, literalCode } from './form-code.js';
import { classCode, type Parts } from './parts.js';
import type { Plan } from './planner.js';
import { warning } from './remarks.js';
import { inAngles, UNKNOWN } from './types.js';

/** Puts planned classes into the code, and keeps the record of what it did and did not do. */
export class Builder {
  readonly added: string[] = [];
  readonly findings: Finding[] = [];
  readonly #refused = new Set<string>();
  readonly #homes = new Map<string, Home | undefined>();
  /** By file, the names that the new code uses. They are imported last, when every class has its home. */
  readonly #namesUsed = new Map<string, Set<string>>();

  constructor(
    private readonly code: Codebase,
    private readonly existing: Existing,
  ) {}

  build(plan: Plan, parts: Parts): void {
    const actual = this.existing.classFor(plan.blueprint);
    if (plan.blueprint.form === 'module' && (!actual || formOf(actual))) return this.#fillModule(actual, plan, parts);
    const home = actual ? this.#update(actual, plan, parts) : this.#create(plan, parts);
    this.#homes.set(plan.blueprint.alias, home);
  }

  /** Declares a type that the design names and does not draw, if any of the new code needs it. */
  declareUnknown(name: string, arity: number, at: Place): void {
    if (![...this.#namesUsed.values()].some((names) => names.has(name))) return;
    const parameters = Array.from({ length: arity }, (_, index) => `T${index + 1} = ${UNKNOWN}`);
    const file = `${kebabCase(name)}.ts`;
    this.#declare(name, file, `export type ${name}${inAngles(parameters)} = ${UNKNOWN};`);
    const message = `The design does not say what ${name} is, so the code declares it as ${UNKNOWN}.`;
    this.findings.push(warning('unknown-type', at, name, message, `Say in ${file} what it is.`));
  }

  finish(): void {
    const homeOf = (name: string): Home | undefined => this.#homes.get(name) ?? this.code.homeOf(name);
    for (const [file, names] of this.#namesUsed) addImports(this.code, file, names, { homeOf });
    const owed = meetObligations(this.code, (subject) => this.#refused.has(subject));
    this.added.push(...owed.filter((subject) => this.existing.has(subject.slice(0, subject.indexOf('.')))));
  }

  #create(plan: Plan, parts: Parts): Home | undefined {
    const { name, file, form, hasNamesake } = plan.blueprint;
    const namesake = this.code.homeOf(name, hasNamesake ? file : undefined);
    const write = form === 'type' ? aliasCode : form === 'literal' ? literalCode : classCode;
    if (!namesake) return this.#declare(name, file, write(plan, parts));
    this.#leaveAlone(plan.blueprint, 'the code has something else of that name');
    return namesake;
  }

  #update(actual: Classifier, plan: Plan, parts: Parts): Home | undefined {
    const { blueprint } = plan;
    const home = this.existing.homeOf(actual);
    const isSameKind = actual.kind === blueprint.kind || (isClass(actual) && isClass(blueprint));
    if (formOf(actual)) {
      const missing = additionsTo(actual, plan, parts, this.existing).map(({ name }) => name);
      if (missing[0]) this.#leaveAlone(blueprint, `it is not a class. It lacks ${listed(missing)}`);
    } else if (simpleName(actual.name) !== blueprint.name) {
      this.findings.push(nearMiss(blueprint.name, blueprint.drawn, actual));
    } else if (!home || !isBoxNode(home.node)) {
      this.#leaveAlone(blueprint, 'it is declared inside something else');
    } else if (isSameKind && !this.code.isBroken(home.file)) {
      this.#extend(actual, home.file, plan, parts);
    } else if (!isSameKind && !blueprint.drawn.isImplied) {
      this.#leaveAlone(blueprint, `its kind in the code is ${actual.kind}`);
    }
    return home;
  }

  #fillModule(actual: Classifier | undefined, plan: Plan, parts: Parts): void {
    const { name, drawn, file: wanted } = plan.blueprint;
    const file = actual ? portablePath(this.code.folder, actual.file) : this.code.spellingOf(wanted);
    const box = actual ?? { ...drawn, attributes: [], operations: [], literals: [] };
    for (const addition of this.code.isBroken(file) ? [] : additionsTo(box, plan, parts, this.existing)) {
      if ('refusal' in addition) this.findings.push(addition.refusal);
      else if (!this.code.homeOf(addition.name, file)) this.#declare(`${name}.${addition.name}`, file, addition.code);
    }
  }

  #declare(name: string, wantedFile: string, declaration: string): Home | undefined {
    const file = this.code.spellingOf(wantedFile);
    if (this.code.isBroken(file)) return undefined;
    this.code.write(file, withStatement(this.code.source(file), declaration));
    this.#noteNames(file, declaration);
    this.added.push(name);
    return this.code.homeOf(name, file);
  }

  #extend(actual: Classifier, file: string, plan: Plan, parts: Parts): void {
    const { name, drawn, supertypes } = plan.blueprint;
    const lacking = supertypes.filter((supertype) => !this.existing.descends(actual, supertype));
    for (const supertype of lacking) {
      const keyword = isClass(supertype) || !isClass(actual) ? 'extends' : 'implements';
      const message = `In the design ${name} ${keyword} ${supertype.name}, but its heading in the code was left as it is.`;
      this.findings.push(warning('left-alone', drawn, name, message, `Write "${keyword} ${supertype.name}" there.`));
    }
    const alone = { ...plan, extended: [], inherited: { attributes: [], operations: [] } };
    for (const addition of additionsTo(actual, lacking.some(isClass) ? alone : plan, parts, this.existing)) {
      this.#add(addition, name, file);
    }
  }

  #add(addition: Addition, className: string, file: string): void {
    const subject = `${className}.${addition.name}`;
    const box = this.code.homeOf(className, file)?.node;
    if ('refusal' in addition) {
      this.#refused.add(subject);
      this.findings.push(addition.refusal);
    } else if (box && isBoxNode(box)) {
      const { code, isField } = addition;
      this.code.write(file, ts.isEnumDeclaration(box) ? withLiteral(box, code) : withMember(box, code, isField));
      this.#noteNames(file, `class _ {${code}}`);
      this.added.push(subject);
    }
  }

  #leaveAlone({ name, drawn }: Blueprint, reason: string): void {
    const message = `Nothing was added for ${name}, because ${reason}.`;
    this.findings.push(warning('left-alone', drawn, name, message, 'Bring it into line with the design by hand.'));
  }

  #noteNames(file: string, code: string): void {
    this.#namesUsed.set(file, new Set([...(this.#namesUsed.get(file) ?? []), ...namesUsedIn(parse(file, code))]));
  }
}
