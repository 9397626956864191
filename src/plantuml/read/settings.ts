import type { DiagramBase } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import { notUnderstood } from '../source/not-understood.js';
import { textOf, type Statement } from './statements.js';
import { ARROW_START, unquoted } from './syntax.js';

const HEADING = /^(?<keyword>title|caption)(?:$| ?: ?| )(?<text>.*)$/is;
const MARGIN_TEXT = '(?:title|caption|legend|mainframe|(?:(?:left|right|center) ?)?(?:header|footer))(?:$|[ :])';
const COMMANDS = 'skinparam|skinparamlocked|skin|sprite|scale|minwidth|page|hide|show|remove|restore|footbox';
const COMMAND = String.raw`(?:${COMMANDS})(?: (?!${ARROW_START}|:)|\{)`;
const FLAG = '(?:<style>(?:.*</style>)?|rotate|footbox|layout_new_line|allow_?mixing|ignore ?newpage)$';
const DIRECTION = '(?:left to right|top to bottom) direction$';
const SETTING = new RegExp(`^(?:${[MARGIN_TEXT, COMMAND, FLAG, DIRECTION].join('|')})`, 'i');
const SETS_DIRECTION = new RegExp(`^${DIRECTION}`, 'i');
const MEANT_AS_LINK = new RegExp(String.raw`^(?<name>[A-Z][a-z]+) ${ARROW_START}`);

/** Whether a statement is one that any kind of diagram may have: its title, its styling, its legend. */
export function isSetting({ code }: Statement): boolean {
  return SETTING.test(code);
}

/** The one setting that a sequence diagram cannot have. */
export function setsDirection({ code }: Statement): boolean {
  return SETS_DIRECTION.test(code);
}

/** The title and the caption among some settings. Of two, the later wins. */
export function headingsOf(settings: readonly Statement[]): Pick<DiagramBase, 'title' | 'caption'> {
  const headings = settings.flatMap((setting) => {
    const { keyword, text = '' } = HEADING.exec(setting.code)?.groups ?? {};
    return keyword ? [[keyword.toLowerCase(), textOf(setting, unquoted(text))]] : [];
  });
  return Object.fromEntries(headings);
}

/** In a sequence diagram, `Header -> Logo` draws no arrow: PlantUML prints "-> Logo" at the top of the page. */
export function swallowedLinks(settings: readonly Statement[]): Finding[] {
  return settings.flatMap((setting) => {
    const name = MEANT_AS_LINK.exec(setting.code)?.groups?.name;
    if (!name) return [];
    const problem = `is taken by PlantUML for the diagram's ${name.toLowerCase()}, and not for an arrow`;
    return [notUnderstood(setting, problem, `Give ${name} an alias, or turn the arrow round so that it comes last.`)];
  });
}
