// What the two runners of a test process share.
import { ChildContext } from './context.js';
import { reportFileReads } from './file-reads.js';
import { discardOutput } from './output.js';
import { Probe } from './probe.js';

export const context: ChildContext = ChildContext.open();
export const probe: Probe = new Probe(context);

discardOutput(context, probe);
reportFileReads(context.journal);
