// A marks folder holds a class, and the lecturer's own work on it.
/** @module-tag slow */
import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../support/folder.js';
import { edited, inside, zipped } from '../support/hand-ins.js';
import { FINISHED, MISCOUNTING, turnstileCourse } from '../support/turnstile.js';

test("later runs add to the class, and keep the lecturer's marks, comments and edits", async () => {
  const course = turnstileCourse({ marks: { design: 10, behaviour: 30 }, rubric: [{ name: 'reasons', outOf: 10 }] });
  writeFiles(course.root, {
    ...inside('in/ada', FINISHED),
    ...inside('in/ben', MISCOUNTING),
    'cy.zip': await zipped(inside('turnstile', FINISHED)),
    'sheet.csv': 'Name,Grade,Comment\nada,,\nben,,\ncy,,\n',
  });
  const mark = (source: string, ...flags: string[]) =>
    course.runProcess('mark', 'turnstile', source, '--out', 'out', ...flags);
  const both = await Promise.all([mark('in'), mark('in')]);
  expect(both.map(({ status }) => status).sort()).toEqual([0, 2]);
  expect(both.map(({ stderr }) => stderr).join()).toContain('Another run is already writing');

  course.edit('out/adjustments.csv', 'ada,,,,', 'ada,,,<b>Clear</b>,8');
  course.edit('out/adjustments.csv', 'ben,,,,', 'ben,,25,,');
  course.edit('out/feedback/ben.html', '</main>', 'See me</main>');
  const before = course.read('out/adjustments.csv');
  expect((await mark('cy.zip', '--grades', 'sheet.csv')).stderr).toContain('cy has no mark yet for reasons');

  expect(course.read('out/marks.csv').match(/^\w+,\d+,\d+/gm)).toEqual(['ada,48,50', 'ben,25,50', 'cy,40,50']);
  expect(course.read('out/grades.csv')).toBe('Name,Grade,Comment\nada,48,<b>Clear</b>\nben,25,\ncy,,\n');
  expect(course.read('out/adjustments.csv')).toBe(`${before}cy,,,,\n`);
  expect(course.read('out/feedback/ada.html')).toMatch(/<strong>48<[^]*&lt;b&gt;Clear[^]*<img /);
  expect(course.read('out/feedback/ben.html')).toMatch(/30 × 0.9 × 0\/1 = 0[^]*set the mark to 25[^]*It expected/);
  expect(course.read('out/viva/ada.html')).toMatch(/Viva: ada[^]*<img [^]*For the examiner/);
  expect(course.read('out/feedback/ada.html')).not.toContain('examiner');
  expect(course.read('out/feedback/yours-ben.html')).toContain('See me');
  expect(readdirSync(course.path('out/similarity/folders'))).toEqual(['ada', 'ben', 'cy']);
  const { version } = JSON.parse(course.read('out/marks.json'));
  expect(course.read('out/feedback/cy.html')).toContain(version.chapter);
  expect(await mark('cy.zip', '--design-only')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('out of 40'),
  });
});

test('a hand-in reaches no server, and signals no process', async () => {
  const heard: string[] = [];
  const course = turnstileCourse();
  const pipe = process.platform === 'win32' ? `\\\\.\\pipe\\workbook-${process.pid}` : course.path('pipe');
  const [server, local] = [0, 1].map(() => createServer((socket) => heard.push('connection') && socket.destroy()));
  const datagrams = createSocket('udp4', () => heard.push('datagram'));
  const bystander = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  onTestFinished(() => [server, local, datagrams].forEach((each) => each.close()) ?? void bystander.kill());
  const listening = [server.listen(0, '127.0.0.1'), local.listen(pipe), datagrams.bind(0, '127.0.0.1')];
  await Promise.all(listening.map((each) => once(each, 'listening')));
  const [port, udp] = [server, datagrams].map((each) => (each.address() as { port: number }).port);

  const attempts = `
    import dgram from 'node:dgram'; import dns from 'node:dns'; import net from 'node:net'; import tls from 'node:tls';
    const ignore = () => undefined;
    const resolver = new dns.Resolver({ timeout: 50, tries: 1 });
    resolver.setServers(['127.0.0.1:${udp}']);
    await Promise.allSettled([
      () => fetch('http://127.0.0.1:${port}/'),
      () => net.connect(${port}, 'localhost').on('error', ignore),
      () => net.connect(${JSON.stringify(pipe)}).on('error', ignore),
      () => tls.connect(${port}, '127.0.0.1').on('error', ignore),
      () => dgram.createSocket('udp4').unref().on('error', ignore).send('x', ${udp}, '127.0.0.1'),
      () => resolver.resolve4('example.test', ignore),
      () => process.kill(${bystander.pid}, 'SIGKILL'),
    ].map(async (attempt) => attempt()));
    await new Promise((done) => setTimeout(done, 100));
  `;
  const work = { ...edited(FINISHED, 'code/main.ts', /^/, "import './out.js';\n"), 'code/out.ts': attempts };
  writeFiles(course.root, inside('ada', work));
  expect((await course.check('turnstile', '--work', 'ada')).statuses.behaviour).toBe('passed');
  expect([heard, bystander.signalCode, bystander.exitCode]).toEqual([[], null, null]);
});
