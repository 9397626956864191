/** A tsconfig.json that needs no other, so that a folder of work can be handed in or moved as it is. */
export function tsconfigFor(include: readonly string[]): string {
  const compilerOptions = {
    target: 'es2022',
    lib: ['es2023'],
    module: 'preserve',
    types: ['node'],
    strict: true,
    noImplicitOverride: true,
    skipLibCheck: true,
    noEmit: true,
  };
  return `${JSON.stringify({ compilerOptions, include }, undefined, 2)}\n`;
}

export const WORK_TSCONFIG = ['tsconfig.json', tsconfigFor(['code', 'tests', 'scenarios.ts'])] as const;
