// The API. It is loaded late, since a copy that came from git may have yet to be built.
import { ensureBuilt } from './scripts/ensure-built.js';

await ensureBuilt();
export const { assertNoProblems, compare, critique, readCode, readDesign, review } =
  await import('./dist/api/index.js');
