// The workbook's side of stryker.ts, from a cold start: tries every fault in some code, and writes what became of each.
// It is plain JavaScript on dist/, so that no loader's time is counted.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { filesUnder } from '../dist/files/read.js';
import { slipsAmong } from '../dist/model/planted-fault.js';
import { Pipeline } from '../dist/project/pipeline.js';
import { TEST_FILE } from '../dist/trace/run-options.js';

const [code, tests, report] = process.argv.slice(2).map((path) => resolve(path));
const pipeline = new Pipeline();
const options = { code, plantsFaults: true };
const faults = slipsAmong(await pipeline.faults(options));
const trials = await pipeline.trials(filesUnder(tests, TEST_FILE), { ...options, faults, needsAssertion: true });
writeFileSync(report, JSON.stringify(trials.map(({ outcome }) => outcome)));
