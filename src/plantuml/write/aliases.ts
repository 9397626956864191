import { quoted } from './escape.js';

/** Words that PlantUML takes for a command at the start of a line, whatever their case. */
const KEYWORDS = new Set(
  `abstract activate actor allowmixing also alt annotation as autonumber bottom boundary box break caption center circle
  class collections control create critical database deactivate destroy diamond else end endlegend entity enum exception
  footer frame group header hide hnote interface json left legend link loop mainframe map namespace newpage note object
  opt package page par participant partition protocol queue record ref remove restore return right rnote rotate scale
  set show skin skinparam sprite state struct title together top url o x`.split(/\s+/),
);

const IDENTIFIER = /^\p{L}[\p{L}\d]*(?:_[\p{L}\d]+)*$/u;
const WORD = /[\p{L}\d]+/gu;

/** Gives the word that stands for a name in the source. */
export type AliasOf = (name: string) => string;

/** A name is its own alias where PlantUML allows. Any other gets one that is like it, and unique. */
export function aliasesFor(names: readonly string[]): AliasOf {
  const aliases = new Map(names.filter(isUsable).map((name) => [name, name]));
  const taken = new Set(aliases.values());
  return (name) => {
    const alias = aliases.get(name) ?? freshAlias(name, taken);
    aliases.set(name, alias);
    taken.add(alias);
    return alias;
  };
}

function isUsable(word: string): boolean {
  return IDENTIFIER.test(word) && !KEYWORDS.has(word.toLowerCase());
}

function freshAlias(name: string, taken: ReadonlySet<string>): string {
  const words = name.match(WORD)?.join('_') ?? '';
  const stem = IDENTIFIER.test(words) ? words : `n${words}`;
  let alias = stem;
  for (let number = 1; taken.has(alias) || !isUsable(alias); number++) alias = `${stem}_${number}`;
  return alias;
}

/** `Card`, or `"ui.Card" as ui_Card`, from text that is already literal. */
export function declared(shown: string, alias: string): string {
  return shown === alias ? alias : `${quoted(shown || ' ')} as ${alias}`;
}
