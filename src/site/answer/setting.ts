import type { Verdict } from '../../workbook/check/judge.js';
import type { Exhibition } from '../../workbook/gallery/gallery.js';
import type { Sources } from './sources.js';

/** What one page of an answer is made from. */
export interface Setting {
  readonly exhibition: Exhibition;
  /** Only a student's work has one. */
  readonly verdict?: Verdict;
  readonly sources: Sources;
}
