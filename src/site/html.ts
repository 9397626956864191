// All markup, in Node and in the browser, is made by this one template, so that what a student wrote stays text.

/** Markup that can go into a page as it is. */
export class Html {
  /** @param markup Already escaped. Use {@link html}, unless another escaping writer made it. */
  constructor(readonly markup: string) {}
}

/** What a template takes. `false` and `undefined` leave nothing, so `isNew && html`…`` reads as a condition. */
export type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Escapes every value that is not itself {@link Html}. Attributes must be quoted. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(values[index])).join(''));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(markupOf).join('');
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** Data for the page's script. With no `<` in it, no text can end the element early. */
export function embedded(role: string, data: unknown): Html {
  const json = new Html(JSON.stringify(data).replaceAll('<', '\\u003c'));
  return html`<script type="application/json" class="${role}">
    ${json}
  </script>`;
}
