import { type Content, html } from '../html.js';
import type { PictureSizes } from '../paper.js';

export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** An element that the page is known to have. */
export function one<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** The innermost element of some kind that an event happened in. */
export function targetOf({ target }: Event, selector: string): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(selector)) || undefined;
}

export function fill(element: Element, content: Content): void {
  element.innerHTML = html`${content}`.markup;
}

/** The data that the page embeds under this role. */
export function dataOf<Data>(role: string, within: ParentNode = document): Data | undefined {
  const json = within.querySelector(`script.${role}`)?.textContent;
  return json ? JSON.parse(json) : undefined;
}

/** Whether a key press is part of one of the browser's own shortcuts. */
export function isShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

/** Whether a key press is meant for something other than the page: the browser, a text box or a dialog. */
export function isTyping(event: KeyboardEvent): boolean {
  return isShortcut(event) || targetOf(event, 'dialog, input:not([type=range], [type=checkbox])') !== undefined;
}

/** What the page says of the picture in a frame. */
export function sizesOf({ style }: HTMLElement): PictureSizes {
  const size = (name: string): number => Number(style.getPropertyValue(`--${name}`));
  return { width: size('width'), height: size('height'), text: size('text') };
}
