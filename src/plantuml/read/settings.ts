import type { DiagramBase } from '../../model/element.js';
import { textOf, type Statement } from './statements.js';
import { unquoted } from './syntax.js';

const HEADING = /^(?<keyword>title|caption)(?:$| ?: ?| )(?<text>.*)$/is;
const MARGIN_TEXT = '(?:(?:left|right|center) ?)?(?:header|footer)(?:$|[ :])|(?:legend|mainframe)(?:$|[ :])';
const STYLING = String.raw`skinparam(?:locked)?[ {]|skin |<style>|sprite |scale |rotate$|minwidth |page \d|layout_new_line`;
const LAYOUT = '(?:left to right|top to bottom) direction$|allow_?mixing$|ignore ?newpage$';
const FILTER = '(?:hide|show|remove|restore) |footbox(?: on| off)?$';
const SETTING = new RegExp(`^(?:${[MARGIN_TEXT, STYLING, LAYOUT, FILTER].join('|')})`, 'i');

/** Whether a statement is one that any kind of diagram may have: its title, its styling, its legend. */
export function isSetting({ code }: Statement): boolean {
  return HEADING.test(code) || SETTING.test(code);
}

/** The title and the caption among some settings. Of two, the later wins. */
export function headingsOf(settings: readonly Statement[]): Pick<DiagramBase, 'title' | 'caption'> {
  const headings = settings.flatMap((setting) => {
    const { keyword, text = '' } = HEADING.exec(setting.code)?.groups ?? {};
    return keyword ? [[keyword.toLowerCase(), textOf(setting, unquoted(text))]] : [];
  });
  return Object.fromEntries(headings);
}
