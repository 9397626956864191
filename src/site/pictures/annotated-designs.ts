import type { Examination } from '../../judge/evidence.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import type { RenderedDiagrams } from './diagram-plan.js';
import { planDiagrams } from './plan-diagrams.js';
import { renderPictures } from './render-pictures.js';

/** Renders the hand-drawn diagrams and their annotations, and none of the code's own, which take most of the time. */
export async function annotatedDesigns(pipeline: Pipeline, examination: Examination): Promise<RenderedDiagrams> {
  const whole = await planDiagrams(pipeline, examination);
  const plan = { ...whole, pictures: whole.pictures.filter(({ role }) => role === 'design') };
  return { ...plan, svgs: (await renderPictures(plan, examination.submission.pictures, {})).svgs };
}
