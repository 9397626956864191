import { refreshDist } from '../scripts/refresh-dist.js';

/** Workers and child processes start from dist/. */
export const setup = refreshDist;
