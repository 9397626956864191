import { describe, expect, test } from 'vitest';
import { allMessages, EDGE, type Step } from '../../src/model/sequence-diagram.js';
import { withMessageHooks } from '../../src/render/message-hooks.js';
import { renderSvg } from '../../src/render/renderer.js';
import { AT, branch, draw, fragment, lifeline, message, sequence } from '../plantuml/write/models.js';
import { textsIn, uml } from './pictures.js';

function groupsIn(svg: string, attribute: string) {
  const groups = svg.matchAll(new RegExp(`<g [^>]*${attribute}="([^"]*)"[^>]*>(.*?)</g>`, 'g'));
  return [...groups].map(([, value, content]) => ({ value, content, texts: textsIn(content) }));
}

describe('message hooks', () => {
  const STYLES = [{}, { isAsync: true }, { kind: 'reply' }, { kind: 'reply', isThrow: true }] as const;
  const ROUTES = ['ab', 'ba', 'aa', [EDGE, 'a'], ['b', EDGE]];
  const event = (kind: 'activate' | 'deactivate' | 'destroy', lifeline: string): Step => ({ ...AT, kind, lifeline });

  test('hold each kind of arrow with its own label and nothing else', async () => {
    const steps: Step[] = [
      ...ROUTES.flatMap(([from, to]) => STYLES.map((style, n) => message(from, to, `${from}${to}${n}`, style))),
      event('activate', 'a'),
      message('a', 'c', 'make', { kind: 'create' }),
      message('a', 'b', ''),
      { ...AT, kind: 'note', over: ['a'], text: 'a note' },
      fragment(
        'alt',
        branch('first', [message('a', 'a', ''), fragment('loop', branch('often', [message('a', 'c', 'two\nlines')]))]),
        branch('second', [message('c', 'a', '', { kind: 'reply' })]),
        branch('third', [message('a', 'b', 'slanted', { isSlanted: true })]),
      ),
      message('a', 'c', 'close'),
      event('destroy', 'c'),
      message('a', 'a', 'after'),
      { ...AT, kind: 'ref', over: ['a', 'b'], text: 'elsewhere' },
      message('a', 'b', 'last'),
      event('deactivate', 'a'),
    ];
    const lifelines = [lifeline('a', { isActor: true }), lifeline('b'), lifeline('c')];
    const diagram = { ...sequence(steps, lifelines), title: 'Title', caption: 'Caption' };
    const groups = groupsIn(withMessageHooks(await draw(diagram), diagram), 'data-message');
    expect(groups.map(({ texts }) => texts.join('\n'))).toEqual(allMessages(steps).map(({ label }) => label));
    for (const { content } of groups) expect(content).toMatch(/^(<(line|polygon) [^>]*>){2,5}(<text.*)?$/);
  });

  test('name the recorded call that an arrow shows or answers, and change nothing else', async () => {
    const diagram = sequence([
      message('a', 'b', 'ask()', { call: 0 }),
      message('b', 'a', '42', { kind: 'reply', call: 0 }),
    ]);
    const plain = await draw(diagram);
    const hooked = withMessageHooks(plain, diagram);
    expect(groupsIn(hooked, 'data-call')).toMatchObject([{ value: '0', texts: ['ask()'] }]);
    expect(groupsIn(hooked, 'data-reply')).toMatchObject([{ value: '0', texts: ['42'] }]);
    expect(hooked.replace(/<g class="message"[^>]*>(.*?)<\/g>/g, '$1')).toBe(plain);
  });

  test('are left off a picture of some other diagram', async () => {
    const svg = await renderSvg(uml('a -> b', 'b -> a'));
    expect(withMessageHooks(svg, sequence([message('a', 'b', '')]))).toBe(svg);
  });
});
