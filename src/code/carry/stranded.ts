import type { Finding } from '../../model/finding.js';
import { groupsOf } from '../../model/group-by.js';
import { listed } from '../../model/words.js';
import { memberName } from '../syntax/names.js';
import { placeOfNode } from '../syntax/nodes.js';
import type { Arrivals } from './arrivals.js';
import { isCopyable, newMembersOf } from './transplant.js';
import { counterpart, designWork, type Declaration, type Versions } from './versions.js';

/** For each name that the student's code lacks, one finding on all the stubs that could not come without it. */
export function stranded(declarations: readonly Declaration[], arrivals: Arrivals, versions: Versions): Finding[] {
  const classes = [...arrivals.turnedAway].map(([{ name, node }, lacking]) => ({ subject: name, node, lacking }));
  const members = declarations.flatMap((declaration) => {
    const host = counterpart(declaration, versions.own)?.file;
    return newMembersOf(declaration, versions).flatMap(([, nodes]) => {
      const [node] = nodes;
      if (host === undefined || !node || !isCopyable(nodes)) return [];
      const lacking = arrivals.lackedBy(node, declaration.file, host);
      return lacking.length > 0 ? [{ subject: `${declaration.name}.${memberName(node)}`, node, lacking }] : [];
    });
  });
  return groupsOf([...classes, ...members], ({ lacking }) => lacking[0]).map((group) => {
    const { node, lacking } = group[0];
    const [cause = ''] = lacking;
    const message = `Your code exports no ${cause}, so it cannot take ${listed(group.map(({ subject }) => subject))}.`;
    const fix = 'Read these stubs, decide where that work belongs in your design, and write it there.';
    const evidence = group.map((each) => ({ ...placeOfNode(each.node), label: 'new', text: each.subject }));
    return { ...designWork(node, cause, message, fix), evidence };
  });
}
