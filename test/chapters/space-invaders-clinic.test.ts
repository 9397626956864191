import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesUnder, readText } from '../../src/files/read.js';
import { reviewProject } from '../../src/judge/any-project.js';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';

const CHAPTER = join(ROOT, 'iterations', 'space-invaders');
const BOMB_LINES = /^.*\b(bomb|board)\b.*\n/gm;

/** For each rule, the edit that its hint asks for. */
const CURES: Record<string, [file: string, mistake: string | RegExp, cure: string]> = {
  'plural-class-name': ['classes.puml', /\bInvaders(?!:)/g, 'Invader'],
  'abbreviated-class-name': ['classes.puml', 'ScrCtr', 'ScoreCounter'],
  'duplicate-class': ['classes.puml', 'Gameboard', 'GameBoard'],
  'isolated-class': ['classes.puml', '@enduml', 'TextView --> "1" Game\n@enduml'],
  'inheritance-cycle': ['classes.puml', 'Bomb <|-- Sprite\n', ''],
  'oversized-class': ['classes.puml', /^ +\+\w+(Bomb|Bunker)\(\)\n/gm, ''],
  'missing-title': ['first-hit.puml', '@startuml', '@startuml\ntitle The first hit damages the bunker'],
  'message-not-on-receiver': ['final-bomb.puml', 'erase()', 'remove(bunker)'],
  'needless-destroy': ['final-bomb.puml', 'destroy invader\n', ''],
  'creation-confused': ['final-bomb.puml', /^.*: create\n.*/gm, 'create bomb\ninvader --> bomb : create'],
  'time-runs-backwards': ['first-hit.puml', /^(.*: undefined\n)(.*\n)/gm, '$2$1'],
  'slanted-message': ['final-bomb.puml', '->(20)', '->'],
  'missing-subject': ['bunker-states.puml', 'State diagram', 'The states of one Bunker'],
  'verb-state-name': ['bomb-states.puml', 'move bomb', 'falling'],
  'no-initial-state': ['bomb-states.puml', '@enduml', '[*] --> falling\n@enduml'],
  'unreachable-state': ['bunker-states.puml', 'destroyed --> heavily', 'heavily --> destroyed'],
  'ambiguous-transition': ['bomb-states.puml', 'exploded : tick', 'exploded : tick [bunker below]'],
};
const RULES = [...Object.keys(CURES), 'mixed-scenarios'].sort();

function faultyFiles() {
  return Object.fromEntries(filesUnder(join(CHAPTER, 'faulty')).map((file) => [basename(file), readText(file)]));
}

async function rulesRaisedBy(folder: string) {
  const { findings } = await reviewProject([folder]);
  return findings.map(({ rule }) => rule).sort();
}

describe('the diagram clinic', () => {
  test('its faulty diagrams raise each of the eighteen rules once', async () => {
    expect(await rulesRaisedBy(join(CHAPTER, 'faulty'))).toEqual(RULES);
    expect(RULES).toHaveLength(18);
  });

  test('its correct diagrams raise none', async () => {
    expect(await rulesRaisedBy(join(CHAPTER, 'design'))).toEqual([]);
  });

  test.each(Object.entries(CURES))('fixing %s changes no other finding', async (rule, [file, mistake, cure]) => {
    const files = faultyFiles();
    const folder = folderWith({ ...files, [file]: files[file].replaceAll(mistake, cure) });

    expect(await rulesRaisedBy(folder)).toEqual(RULES.filter((other) => other !== rule));
  });

  test('moving the bomb to a diagram of its own fixes mixed-scenarios, and takes its fault along', async () => {
    const files = faultyFiles();
    const mixed = files['first-hit.puml'];
    const folder = folderWith({
      ...files,
      'first-hit.puml': mixed.replace(BOMB_LINES, ''),
      'lost-bomb.puml': `@startuml\ntitle A bomb falls off the board\n${mixed.match(BOMB_LINES)?.join('')}@enduml\n`,
    });

    expect(await rulesRaisedBy(folder)).toEqual(RULES.filter((rule) => rule !== 'mixed-scenarios'));
  });

  test('the lesson explains every rule, and each has a hint', () => {
    const lesson = readText(join(CHAPTER, 'README.md'));
    const hints: { about: string[] }[] = JSON.parse(readText(join(CHAPTER, 'hints.json')));

    expect(RULES.filter((rule) => !lesson.includes(`| \`${rule}\` |`))).toEqual([]);
    expect(RULES.filter((rule) => !hints.some(({ about }) => about.includes(rule)))).toEqual([]);
  });
});
