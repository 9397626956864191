import { type Classifier, CONSTRUCTOR, simpleName } from '../../model/class-diagram.js';
import { isOperation, membersOf } from '../../model/class-index.js';
import { nearestMiss, reads, writes } from '../../model/names.js';
import type { Behaviour, Report } from '../behaviour.js';
import { finding, inCode, inDesign, RENAME_ONE } from '../findings.js';
import { arrowText, type Claim, type Party, subjectOf } from './claims.js';

/** Whether the comparison of classes has already said why this claim may fail. */
export function isExcused(claim: Claim, { code, drift }: Behaviour): boolean {
  const parties = [claim.sender, claim.receiver].filter(({ className }) => className !== undefined);
  const isShaken = ({ name, className = '' }: Party): boolean =>
    drift.missingClasses.has(name) || drift.estrangedClasses.has(className);
  const family = familyOf(claim.receiver, code);
  const isLost = drift.lostMembers.some(
    ({ className, name }) => name === claim.operation && family.some((each) => each.name === className),
  );
  return isLost || parties.some(isShaken);
}

/** How a claim that is met still differs from the code: by a name that the classes have shown to be changed. */
export function renamingIn({ sender, receiver, operation, codeName }: Claim): string | undefined {
  if (operation !== codeName) return codeName;
  return [receiver, sender].find(({ name, className }) => className !== undefined && className !== name)?.className;
}

/** The report on a claim that no run could meet, because the code has no class for one of its ends. */
export function unknownClass(claim: Claim, behaviour: Behaviour): Report | undefined {
  return unknownParty(claim, claim.receiver, behaviour) ?? unknownParty(claim, claim.sender, behaviour);
}

function unknownParty({ message, sender }: Claim, party: Party, { code, runs }: Behaviour): Report | undefined {
  const { name, className } = party;
  if (className === undefined || code.meantBy(className).length > 0) return undefined;
  if (runs.some(({ objects }) => objects.some((object) => code.isInstance(object, className)))) return undefined;
  const near = nearestMiss(simpleName(name), code.classes, (each) => simpleName(each.name));
  const otherwise = party === sender ? 'draw a caller from outside the code as an actor' : 'write that class';
  const report = finding('only-in-design', 'error', {
    subject: name,
    message: `${name} is a lifeline in the design but not a class in the code${near ? `, which spells it ${near.name}` : ''}`,
    evidence: [inDesign(message, arrowText(message)), ...(near ? [inCode(near, near.name)] : [])],
    fix: near ? RENAME_ONE : `Name the lifeline's class, as in "name : Class", or ${otherwise}.`,
  });
  return { finding: report, cause: `class ${name}` };
}

/** The report on a claim that no run could meet, because its receiver has no such operation. */
export function unknownOperation(claim: Claim, { code }: Behaviour): Report | undefined {
  const { codeName, message } = claim;
  const family = familyOf(claim.receiver, code);
  const members = family.flatMap(membersOf);
  const [home] = family;
  const isOffered = members.some((member) =>
    isOperation(member)
      ? member.name === codeName
      : member.accessor && (reads(codeName, member.name) || writes(codeName, member.name)),
  );
  if (!home || isOffered || codeName === CONSTRUCTOR) return undefined;
  const near = nearestMiss(codeName, members.filter(isOperation), ({ name }) => name);
  const subject = subjectOf(claim);
  const report = finding('only-in-design', 'error', {
    subject,
    message: `${subject} is a message in the design but not an operation in the code${near ? `, which spells it ${near.name}` : ''}`,
    evidence: [
      inDesign(message, arrowText(message)),
      near ? inCode(near, `${near.name}()`) : inCode(home, `${home.name} has no ${codeName}`),
    ],
    fix: near ? RENAME_ONE : `Add it to ${home.name}, or send the message to the object that has it.`,
  });
  return { finding: report, cause: `operation ${code.lineage(home.name).at(-1)?.name}.${codeName}` };
}

function familyOf({ className = '' }: Party, code: Behaviour['code']): Classifier[] {
  return code.meantBy(className).flatMap(({ name }) => code.family(name));
}
