import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { builtFile } from '../../src/files/package.js';
import { EngineThread } from '../../src/render/engine-thread.js';
import type { Job } from '../../src/render/job.js';
import { checkSyntax, renderSvg } from '../../src/render/renderer.js';
import { runOf, sourceFrom, textsIn, uml } from './pictures.js';

const repeated = (count: number, line: (index: number) => string) => Array.from({ length: count }, (_, n) => line(n));

// Each has ten lines or more, and the sequence could also be read as a class diagram.
const CLASSES = uml('class A #red/blue', ...repeated(10, (index) => `A --> "*" B${index % 3}`));
const SEQUENCE = uml(...repeated(10, (index) => `a --> b : ${index}`));
const STATES = uml('title %date() %random(1000000)', ...repeated(10, (index) => `[*] --> S${index}`));

/** Runs a program that has the renderer as `renderer`, in a process of its own. */
async function inNewProcess(program: string, env: Record<string, string> = {}) {
  const url = JSON.stringify(pathToFileURL(builtFile('render/renderer.js')));
  const args = ['--input-type=module', '--eval', `import * as renderer from ${url}; ${program}`];
  return promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } });
}

describe('a picture', () => {
  test('of a sequence is not taken for a class diagram because one came before it', async () => {
    await renderSvg(CLASSES);
    expect(await renderSvg(SEQUENCE)).not.toContain('class="entity"');
  });

  test('is the same to the byte in another process, order and time zone, and the engine prints nothing', async () => {
    const here = [await renderSvg(CLASSES), await renderSvg(SEQUENCE), await renderSvg(STATES)];
    const program = `renderer.warmUp();
      for (const source of ${JSON.stringify([STATES, SEQUENCE, CLASSES])}) process.stdout.write(await renderer.renderSvg(source));`;
    const there = await inNewProcess(program, { TZ: 'Pacific/Auckland' });
    expect(there).toEqual({ stdout: here.toReversed().join(''), stderr: '' });
  });

  test('goes to the call that asked for it, when calls overlap and some fail', async () => {
    const bodies = ['a -> b : first', 'not a diagram', 'class Third'];
    const [first, second, third] = await Promise.allSettled(bodies.map((body) => renderSvg(uml(body))));
    expect(first).toMatchObject({ value: expect.stringContaining('>first<') });
    expect(second.status).toBe('rejected');
    expect(third).toMatchObject({ value: expect.stringContaining('>Third<') });
  });

  test('may be wider than 8192 pixels', async () => {
    const svg = await renderSvg(uml(`a -> b : ${'W'.repeat(800)}`));
    expect(Number(/ width="(\d+)"/.exec(svg)?.[1])).toBeGreaterThan(8192);
  });

  test('has a white background, and text held to its width in Arial', async () => {
    const svg = await renderSvg(uml('participant Hi'));
    expect(svg).toMatch(/^<svg [^>]*background-color:#FFFFFF/);
    // (1479 + 455) / 2048 ems, at 14 pixels.
    expect(runOf(svg, 'Hi').attributes.textLength).toBe('13.22');
  });

  test('keeps markup and control characters out of its XML', async () => {
    const svg = await renderSvg(uml('a -> b : <script>alert("x")</script> \u0007&<U+0001><U+FFFF>\uD800!'));
    expect(svg).toContain('>&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &amp;!<');
  });

  test('neither fetches nor refers to an image or a link', async () => {
    const requests: unknown[] = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/x.png`;
    const svg = await renderSvg(uml(`class A [[${url}]]`, `note top of A : <img:${url}> [[${url} more]]`));
    expect(textsIn(svg)).toContain('more');
    expect(svg).not.toMatch(/href|<a /);
    expect(requests).toEqual([]);
  });

  test('holds its sprites as PNG data', async () => {
    const svg = await renderSvg(uml('sprite $dot [4x2/16] {', 'FF00', '00FF', '}', 'a -> b : <$dot>'));
    const png = Buffer.from(/href="data:image\/png;base64,([^"]*)"/.exec(svg)?.[1] ?? '', 'base64');
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 4, 2]);
  });
});

describe.for([renderSvg, checkSyntax])('$name', (attempt) => {
  test('gives a syntax error at the file and line that it came from, with the text and a fix', async () => {
    const source = uml('class A', '  A has B', 'class C');
    const lines = source.lines.with(2, { file: 'included.puml', line: 14, text: '  A has B' });
    await expect(attempt({ ...source, lines })).rejects.toMatchObject({
      name: 'InputError',
      message: 'PlantUML cannot read "A has B".',
      fix: expect.stringContaining('took this for a class diagram'),
      at: { file: 'included.puml', line: 14 },
    });
  });

  test.for([
    ['a theme that does not exist', '@startuml\n!theme nope\na -> b\n@enduml', 2],
    ['an include that was not put in', '@startuml\na -> b\n!include other.puml\n@enduml', 3],
    ['the standard library', '@startuml\n!include <C4/C4>\n@enduml', 2],
    ['a missing @enduml', '@startuml\na -> b', 1],
    ['text before @startuml', 'hello\n@startuml\na -> b\n@enduml', 1],
    ['a kind that the engine lacks', '@startditaa\n+--+\n@endditaa', 1],
  ] as const)('refuses %s', async ([, text, line]) => {
    await expect(attempt(sourceFrom(text))).rejects.toMatchObject({ name: 'InputError', at: { line } });
  });

  test('accepts a diagram that only quotes an error', async () => {
    const source = uml('title PlantUML version 1', 'a -> b : [From textarea (line 2) ]', 'b -> a : Syntax Error?');
    await expect(attempt(source)).resolves.not.toThrow();
  });
});

test('a diagram that takes too long is refused, and the one waiting behind it is still drawn', async () => {
  // It calls itself twice at each of 60 levels.
  const doubling = ['!function $f($n)', '!if $n == 0', '!return 0', '!endif', '!return $f($n - 1) + $f($n - 1)'];
  const endless = renderSvg(uml(...doubling, '!endfunction', 'title $f(60)'), { seconds: 0.2 });
  const next = renderSvg(uml('a -> b : next'));
  await expect(endless).rejects.toThrow('the limit on layout time, which is 0.2 seconds');
  expect(textsIn(await next)).toContain('next');
});

test('a crash in the layout is an error, and not a picture', async () => {
  await expect(renderSvg(uml('skinparam nodesep 99999999999', 'A <|-- B'))).rejects.toMatchObject({
    message: expect.stringMatching(/^PlantUML failed while drawing this diagram \(NumberFormatException/),
    at: { file: 'design.puml', line: 1 },
  });
});

test('a job that kills the worker fails alone', async () => {
  const thread = new EngineThread();
  const allowance = { seconds: 120 };
  const fatal = thread.run(null as unknown as Job, allowance);
  const next = thread.run({ task: 'check', lines: ['@startuml', 'a -> b', '@enduml'] }, allowance);
  expect([(await fatal).kind, (await next).kind]).toEqual(['crashed', 'done']);
});

test('warming up does not keep the process alive', async () => {
  expect(await inNewProcess('renderer.warmUp();')).toEqual({ stdout: '', stderr: '' });
});
