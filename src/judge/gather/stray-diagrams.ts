import { basename } from 'node:path';
import { filesUnder, readText } from '../../files/read.js';
import { asInputError } from '../../files/system-error.js';
import type { Finding } from '../../model/finding.js';
import { LIMITS } from '../../model/limits.js';
import { otherLanguageOf, REWRITE_IT } from '../../plantuml/source/other-languages.js';

/** Such as `classes.puml.txt`, which Notepad makes, and `classes` with no ending at all. */
const MAY_HOLD_A_DIAGRAM = /\.(?:txt|[ip]?uml?|pml|plant|md|mmd|mermaid|drawio|uxf|mdj)$|\.puml[ (]|^[^.]+$/i;
const START = /^[ \t]*@startuml/m;

/** A warning for each file in a folder that holds a diagram, and is not among those that were read. */
export function strayDiagramsIn(folder: string, read: readonly string[]): Finding[] {
  return filesUnder(folder, MAY_HOLD_A_DIAGRAM)
    .filter((file) => !read.includes(file))
    .flatMap((file) => {
      const text = textIfAny(file);
      const subject = basename(file);
      const language = START.test(text) ? 'PlantUML' : otherLanguageOf(text);
      if (!language) return [];
      const message = `${subject} holds a ${language} diagram, but only .puml files are read.`;
      const fix =
        language === 'PlantUML' ? 'To have it checked, save the diagram under a name that ends in .puml.' : REWRITE_IT;
      return [{ rule: 'not-checked', severity: 'warning', subject, message, fix, file, line: 1 }];
    });
}

/** A file that is no text holds no diagram. */
function textIfAny(file: string): string {
  try {
    return readText(file, LIMITS.diagramBytes);
  } catch (error) {
    if (asInputError(error)) return '';
    throw error;
  }
}
