import { type ClassDiagram, simpleName } from '../../model/class-diagram.js';
import { withClassHooks } from '../../render/class-hooks.js';
import { withMessageHooks } from '../../render/message-hooks.js';
import { escapeXml } from '../../render/xml.js';
import type { Picture } from '../../workbook/gallery/gallery.js';
import { html, Html } from '../html.js';
import type { Setting } from './setting.js';

/** Quotes in a picture's text are escaped, so these match only real attributes. */
const CLASS_HOOK = /data-class="(?<name>[^"]*)"/g;
const GROUP_ID = /(?<=<g [^<>]*?) id="[^"]*"/g;

/** A picture to put into a page, whose classes lead to their source and whose arrows can be lit. */
export function hookedSvg(svg: string, { diagram, role }: Picture, setting: Setting): Html {
  // Every picture numbers its groups from one, and ids must be unique in a page.
  const plain = svg.replace(GROUP_ID, '');
  if (diagram?.kind === 'sequence' && role === 'code') return new Html(withMessageHooks(plain, diagram));
  if (diagram?.kind !== 'class') return new Html(plain);
  const buttons = classButtons(diagram, role, setting);
  return new Html(withClassHooks(plain, diagram).replace(CLASS_HOOK, (_, name: string) => buttons.get(name) ?? ''));
}

/** A box that someone drew leads to the line that draws it. Any other leads to the code, if the code has it. */
function classButtons({ classes }: ClassDiagram, role: Picture['role'], setting: Setting): Map<string, string> {
  const isGenerated = role === 'code' || role === 'comparison';
  const inCode = isGenerated ? setting.exhibition.examination.code.diagram.classes : [];
  return new Map(
    classes.flatMap((box) => {
      const spot = setting.sources.spotOf(inCode.find(({ name }) => name === box.name) ?? box);
      if (!spot) return [];
      const place = html`data-class="${simpleName(box.name)}" data-file="${spot.file}" data-line="${spot.line}"`;
      return [[escapeXml(box.name), html`${place} role="button" tabindex="0"`.markup] as const];
    }),
  );
}
