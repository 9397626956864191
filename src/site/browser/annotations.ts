// The annotations on a picture, and the findings that are listed beside it.
import { all, targetOf } from './dom.js';
import { reveal } from './reveal.js';

/** An annotation and its finding light each other, and the one that is not under the pointer comes into sight. */
export function joinAnnotations(section: HTMLElement): void {
  for (const kind of ['pointerover', 'pointerleave', 'focusin'])
    section.addEventListener(kind, (event) => light(section, event));
}

/** Only once, so that it does not undo the student's own scrolling. */
export function revealFirstAnnotation(section: HTMLElement): void {
  const mark = section.querySelector('.mark');
  if (!mark || section.dataset.revealed || section.offsetHeight === 0) return;
  section.dataset.revealed = 'true';
  revealInFrame(mark);
}

function light(section: HTMLElement, event: Event): void {
  const source = targetOf(event, '[data-annotation]');
  const id = source?.dataset.annotation;
  for (const each of all('[data-annotation]', section)) each.classList.toggle('lit', each.dataset.annotation === id);
  const partner = source && section.querySelector(source.closest('.canvas') ? '.finding.lit' : '.mark.lit');
  if (partner) revealInFrame(partner);
}

function revealInFrame(element: Element): void {
  const frame = element.closest<HTMLElement>('.canvas, .annotations');
  if (frame) reveal(element, frame);
}
