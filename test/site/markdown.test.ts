import { expect, test } from 'vitest';
import { embedded, html } from '../../src/site/html.js';
import { renderMarkdown } from '../../src/site/prose/markdown.js';

const render = (text: string) =>
  renderMarkdown(text, { page: (href) => href, picture: (source) => ({ source }) }).body.markup;

test('the template escapes text, in lists too, and leaves markup alone', () => {
  const { markup } = html`<p title="${'"a\''}">${['<b>', html`<i>${'&'}</i>`, false, undefined, 0]}</p>`;
  expect(markup).toBe('<p title="&quot;a&#39;">&lt;b&gt;<i>&amp;</i>0</p>');
});

test('embedded data cannot end its element, and reads back the same', () => {
  const data = { note: '</script><!--' };
  const [, json] = /^<script[^>]*>([^<]*)<\/script>$/.exec(embedded('notes', data).markup) ?? [];
  expect(JSON.parse(json)).toEqual(data);
});

test('a fold is kept, with Markdown in its summary and its body', () => {
  expect(render('<details><summary>The `Lamp`</summary>\n\n*Lit*\n\n</details>\n')).toBe(
    '<details><summary>The <code>Lamp</code></summary><p><em>Lit</em></p>\n</details>',
  );
});

test('folds are put in balance, so that a page cannot break out of the fold around it', () => {
  expect(render('</details>\n\n<details>\n\nOpen')).toBe('<details><p>Open</p>\n</details>');
});

test.each([
  '<script>alert(1)</script>',
  'See <code><img src=x onerror=alert(1)></code>',
  '<details ontoggle="alert(1)" open>',
  '<details><summary><img src=x></summary>',
  '```"><img src=x>\n<img src=x>\n```',
  '![<img src=x>"onerror="alert(1)](a.png)',
])('other HTML stays text: %s', (text) => {
  expect(render(text)).not.toMatch(/<script|<img src=x|<details on|"onerror/);
  expect(render(text)).toContain('&lt;');
});

test('a snippet comment is dropped, and its block is kept', () => {
  const markup = render('<!-- snippet: lamp.ts#Lamp -->\n```ts\nclass Lamp {}\n```');
  expect(markup).not.toContain('snippet');
  expect(markup).toContain('class Lamp {}');
});

test('headings get the anchors that GitHub gives them', () => {
  const { headings } = renderMarkdown('# Who receives `playGame`?\n## Café, again\n## Café, again', {
    page: () => undefined,
    picture: () => undefined,
  });
  expect(headings.map(({ id }) => id)).toEqual(['who-receives-playgame', 'café-again', 'café-again-1']);
});

test('a flag is kept on one line, and code stays text', () => {
  expect(render('`mark --design-only <a-b>`')).toContain('mark <span class="flag">--design-only</span> &lt;a-b&gt;');
});
