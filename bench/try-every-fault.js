// The workbook's side of stryker.ts, from a cold start: tries every mutation in some code, and writes what became of each.
// It is plain JavaScript on dist/, so that no loader's time is counted.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { filesUnder } from '../dist/files/read.js';
import { slipsAmong } from '../dist/model/mutation.js';
import { Pipeline } from '../dist/judge/gather/pipeline.js';
import { TEST_FILE } from '../dist/run/run-options.js';

const [code, tests, report] = process.argv.slice(2).map((path) => resolve(path));
const pipeline = new Pipeline();
const options = { code, hasMutations: true };
const mutations = slipsAmong(await pipeline.mutations(options));
const trials = await pipeline.trials(filesUnder(tests, TEST_FILE), { ...options, mutations, needsAssertion: true });
writeFileSync(report, JSON.stringify(trials.map(({ outcome }) => outcome)));
