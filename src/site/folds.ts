// What keeps a submission out of sight until the student asks for it.
import type { Chapter } from '../course/chapter.js';
import { type Content, html, type Html } from './html.js';

const WARNINGS = {
  design: ['This gives the design away', 'Finding the design is the exercise. Look when you have one of your own.'],
  code: ['This shows the solution’s code', 'Writing it is the exercise. Look when you want to compare.'],
} as const;

/** Whether the student is to find the design: from nothing, for a change, or by fixing a faulty one. */
export function withholdsDesign(chapter: Chapter): boolean {
  return chapter.rules.design !== 'given';
}

/** Folds content behind a warning. Once opened, the chapter's other gates of that kind open too, in that browser tab. */
export function gate(chapter: Chapter, spoils: keyof typeof WARNINGS, content: Content): Html {
  const [warning, reason] = WARNINGS[spoils];
  return html`<details class="gate" data-gate="${chapter.name} ${spoils}">
    <summary><strong>${warning}</strong> <span>${reason}</span></summary>
    ${content}
  </details>`;
}

export function fileId(name: string): string {
  return `file:${encodeURI(name)}`;
}

/** One file under its name. */
export function fileFold(name: string, content: Content, { isOpen = false, remark = '' } = {}): Html {
  return html`<details class="file" id="${fileId(name)}" ${isOpen && 'open'}>
    <summary><code>${name}</code> <span class="quiet">${remark}</span></summary>
    ${content}
  </details>`;
}
