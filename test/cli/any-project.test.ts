import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workbook } from '../support/workbook.js';
import { folderWith } from '../support/folder.js';

const diagram = (...lines: string[]) => ['@startuml', ...lines, '@enduml', ''].join('\n');

const LAMP = {
  'src/lamp.ts': `export class Bulb {
  state = 'dark';
  light(): void { this.state = 'lit'; }
}
export class Lamp {
  private readonly bulb = new Bulb();
  press(): void { this.bulb.light(); }
}`,
  'scripts/run.ts': "import { Lamp } from '../src/lamp.js';\nconsole.log('noise');\nnew Lamp().press();",
  'design/classes.puml': diagram('class Lamp {', '+press()', '}', 'class Bulb {', '+light()', '}', 'Lamp --> Bulb'),
  'design/press.puml': diagram(
    'title Press',
    'actor User',
    'User -> ":Lamp" : press()',
    '":Lamp" -> ":Bulb" : light()',
  ),
  'design/bulb.puml': diagram('title States of a Bulb', '[*] --> dark', 'dark --> lit : light'),
};

describe('trace', () => {
  test('draws the calls of a script from a chosen one, without what the script prints', async () => {
    const { stdout } = await workbook(['trace', 'scripts/run.ts', '--from', 'Lamp.press', '--format', 'json'], {
      cwd: folderWith(LAMP),
    });
    const calls = JSON.parse(stdout).steps.filter(({ kind }) => kind === 'call');
    expect(calls.map(({ label }) => label)).toEqual(['press()', 'light()']);
  });

  test('draws the states of a class', async () => {
    const { stdout } = await workbook(['trace', 'scripts/run.ts', '--states', 'Bulb', '--format', 'json'], {
      cwd: folderWith(LAMP),
    });
    expect(JSON.parse(stdout).transitions).toMatchObject([
      { from: '[*]', to: 'dark' },
      { from: 'dark', to: 'lit', event: 'light' },
    ]);
  });

  test('refuses to start from a call that was never made', async () => {
    const { status, stderr } = await workbook(['trace', 'scripts/run.ts', '--from', 'Lamp.pres'], {
      cwd: folderWith(LAMP),
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Lamp.pres')]);
  });
});

describe('compare', () => {
  test('passes a design that is true of the code, and draws the three marked diagrams', async () => {
    const cwd = folderWith(LAMP);
    const { status, stdout } = await workbook(
      ['compare', 'design', 'src', '--run', 'scripts/run.ts', '--strict', '--out', 'out'],
      { cwd },
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^\d+ elements agree/)]);
    expect(readdirSync(join(cwd, 'out')).sort()).toEqual([
      'comparison-class.svg',
      'comparison-sequence-press.svg',
      'comparison-state-bulb.svg',
    ]);
  });

  test('gives both places of a difference, in the terminal and in JSON alike', async () => {
    const cwd = folderWith({ ...LAMP, 'src/lamp.ts': LAMP['src/lamp.ts'].replace('press', 'pres') });
    const text = await workbook(['compare', 'design/classes.puml', 'src'], { cwd });
    const json = await workbook(['compare', 'design/classes.puml', 'src', '--json'], { cwd });
    expect([text.status, json.status]).toEqual([1, 1]);
    expect(text.stdout).toMatch(/design +design\/classes.puml:3 +\+press\(\)\n +code +src\/lamp.ts:7/);
    expect(JSON.parse(json.stdout).findings).toMatchObject([
      { severity: 'error', subject: 'Lamp.press', file: 'design/classes.puml', line: 3 },
    ]);
  });

  test('does not pass a design with a diagram that PlantUML rejects', async () => {
    const cwd = folderWith({ ...LAMP, 'design/press.puml': diagram('a -> b', 'a -> -> b') });
    const { status, stdout } = await workbook(['compare', 'design', 'src'], { cwd });
    expect([status, stdout]).toEqual([2, expect.stringContaining('design/press.puml:3')]);
  });
});

describe('review', () => {
  test('holds a message against the class design in its own folder, and in no other', async () => {
    const stray = diagram('title Press', '":Lamp" -> ":Bulb" : press()');
    const cwd = folderWith({ ...LAMP, 'design/press.puml': stray, 'other/press.puml': stray });
    const { status, stdout } = await workbook(['review', 'design', 'other', '--json'], { cwd });
    expect(status).toBe(1);
    const errors = JSON.parse(stdout).findings.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ rule: 'message-not-on-receiver', file: 'design/press.puml', line: 3 }]);
  });

  test('takes an included style sheet for part of its diagram', async () => {
    const cwd = folderWith({
      'style.puml': 'skinparam monochrome true\n',
      'a.puml': diagram('!include style.puml', 'class Lamp'),
    });
    const { status, stdout } = await workbook(['review', '.'], { cwd });
    expect([status, stdout]).toEqual([0, 'Reviewed 1 diagram: nothing to fix.\n']);
  });
});
