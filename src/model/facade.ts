/** The file through which tests, scenarios and `play` reach any design. What it declares need not be drawn. */
export const FACADE = 'main.ts';
