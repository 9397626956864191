import { placeOf, type Place } from '../../../model/place.js';
import type { Lifeline } from '../../../model/sequence-diagram.js';
import { plainText, separateStereotypes, withoutPictographs } from '../markup.js';
import { Scanner, token } from '../scanner.js';
import { COLON, OPENING_BRACKET, takeDecorations, takeNaming, type Naming } from '../syntax.js';
import { LIFELINE_NAME } from './arrow.js';

/** A line such as `participant "o : Order" as o` or `create o`. */
export interface Participant extends Naming {
  readonly isActor?: boolean;
  readonly isCreated?: boolean;
}

const CREATE = token('create(?= )');
const KEYWORD = token('(?:participant|actor|boundary|control|entity|database|collections|queue)(?= [^-<])');
const ORDER = token(String.raw`order -?\d+`);
const AFTER_CLASS_NAME = /[\n<[(]/;
const PLAIN_ID = /^\w+$/;

export function participantOf(code: string): Participant | undefined {
  const scanner = new Scanner(code);
  const isCreated = scanner.take(CREATE) !== undefined;
  const keyword = scanner.take(KEYWORD)?.text?.toLowerCase();
  const naming = (isCreated || keyword) && takeNaming(scanner, LIFELINE_NAME);
  const stereotypes = takeDecorations(scanner);
  scanner.take(ORDER);
  takeDecorations(scanner);
  scanner.take(OPENING_BRACKET);
  if (!naming || !scanner.isDone) return undefined;
  return { ...naming, isCreated, isActor: keyword === 'actor' || stereotypes.includes('actor') };
}

export function lifelineOf({ id, display = id, isActor }: Participant, at: Place): Lifeline {
  const label = PLAIN_ID.test(display) ? display : plainText(display);
  return { id, label, className: classNameOf(label) || id, isActor: isActor || undefined, ...placeOf(at) };
}

/** `Order`, for `Order`, `:Order`, `first : Order`, `<<entity>> Order` and `Order<T>`. */
function classNameOf(label: string): string {
  const { text } = separateStereotypes(label);
  const afterColon = text.slice(text.search(COLON) + 1).trim();
  const [name = ''] = withoutPictographs(afterColon).split(AFTER_CLASS_NAME);
  return name.trim().replaceAll('::', '.');
}
