import { createRequire } from 'node:module';
import type * as TypeScript from 'typescript';

/** The compiler. An `import` would first scan its nine megabytes for the names that it exports. */
export const ts: typeof TypeScript = createRequire(import.meta.url)('typescript');
