import { expect, test } from 'vitest';
import { jobResultOf } from '../../src/render/engine/job-result.js';
import { standaloneSvg } from '../../src/render/engine/standalone-svg.js';
import { SvgElement } from '../../src/render/engine/svg-element.js';

function element(tagName: string, attributes: Record<string, string>, ...children: SvgElement[]) {
  const made = new SvgElement(tagName);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) made.appendChild(child);
  return made;
}

const pictureOf = (...texts: string[]) =>
  element('svg', {}, ...texts.map((textContent) => Object.assign(element('text', {}), { textContent })));

test('the engine’s picture of its own crash is a failure, with its cause', () => {
  const picture = pictureOf('My title', 'An error has occurred : no route', 'PlantUML ($version$) has crashed.');
  expect(jobResultOf({ isParsed: true, picture })).toEqual({ kind: 'crashed', reason: 'no route' });
});

test('a diagram that only speaks of an error is drawn', () => {
  expect(jobResultOf({ isParsed: true, picture: pictureOf('An error has occurred!') }).kind).toBe('done');
});

test('scripts, event handlers and references to other files are never written', () => {
  const picture = element(
    'svg',
    {},
    element('script', {}),
    element('rect', { onclick: 'go()', fill: 'url(other.svg#a)', stroke: 'url(#own)' }),
    element('image', { href: 'other.png' }),
  );
  expect(standaloneSvg(picture)).toMatch(/^<svg [^>]*><rect stroke="url\(#own\)"\/><image\/><\/svg>\n$/);
});
