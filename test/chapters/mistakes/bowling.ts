import {
  COMMENT,
  COMPILER,
  FIELD_OR_NOT,
  inBody,
  inCode,
  inDesign,
  RECEIVER,
  SPELLING,
  STATES,
  SYNTAX,
} from './mistake.js';

// Bowling is begun blank, so only the acceptance tests find a mistake in a body.
// prettier-ignore
export const BOWLING = [
  inBody('a gutter frame taken for an unknown score', ['player', 'score === undefined', '!score'], 'An open frame ›', 'scored 0'),
  inBody('a spare with no bonus', ['frame', 'return pinsOf(this.rolls) === Rack.PINS', 'return this.rolls[0] === Rack.PINS'], 'A spare ›', 'A spare is over'),
  inBody('a bonus for only one earlier frame', ['player', 'frame.addBonus(pins);', '{ frame.addBonus(pins); break; }'], 'A strike ›', 'two strikes in a row'),
  inBody('no third box in the last frame', ['last-frame', 'this.earnsBonus() ? 3 : 2', '2'], 'The last frame ›', 'differs in the last frame'),
  inBody('pins not set up again in the last frame', ['game', /else if .*reset\(\);/, ''], 'The last frame ›', 'differs in the last frame'),
  inBody('only one winner of a tie', ['game', '.map((player) => player.name)', '$&.slice(0, 1)'], 'The winners ›', 'more than one winner'),
  inBody('more pins than are standing', ['rack', 'pins > this.standing', 'pins > Rack.PINS'], 'An impossible roll ›', 'already changed'),
  inBody('columns measured by length', ['text-table', /stringWidth\(cell\)/g, 'cell.length'], 'The sheet ›', 'how wide a column is'),
  inCode('a wrong type', ['rack', 'return this.standing;', 'return String(this.standing);'], 'not assignable', COMPILER),
  inCode('a misspelt class', ['rack', /\bRack\b/g, 'Rakc'], 'rename Rakc where it is defined', SPELLING),
  inCode('a class that is not drawn', ['rack', /$/, '/** One skittle. */\nexport class Pin {}'], 'Pin is in the code but not in the design', 'which of the two do you now believe'),
  inCode('a comment left as a to-do', ['rack', /\/\*\*.*\*\/(\s+reset)/, '/** TODO: write this later */$1'], 'Rack.reset', COMMENT),
  inDesign('a block with no end', ['roll', /^opt finished/m, 'opts finished'], 'roll.puml', SYNTAX),
  inDesign('an operation that is not written', ['classes', '+reset()', '+reset()\n+isEmpty() : boolean'], 'Rack.isEmpty is in the design but not in the code', 'which of the two do you now believe'),
  inDesign('a local drawn as a field', ['classes', 'Scoresheet ..> TextTable', 'Scoresheet --> TextTable'], 'TextTable', FIELD_OR_NOT),
  inDesign('one player where there are many', ['classes', '"1..*" Player', '"1" Player'], 'has multiplicity', 'How many of these'),
  inDesign('a message sent to the wrong object', ['roll', 'game -> rack : knockDown', 'game -> player : knockDown'], 'knockDown', RECEIVER),
  inDesign('two transitions with no guards', ['frame-states', /\\n\[.*\]$/gm, ''], 'addRoll', 'same event leads two ways'),
  inDesign('a transition to the wrong state', ['frame-states', 'twoBonuses --> oneBonus', 'twoBonuses --> scored'], 'Frame', STATES),
  inDesign('too few states', ['frame-states', /^state "ready"[^]*(?=@enduml)/m, '[*] --> ready\n'], 'at least 3 states', 'answers the same message differently'),
];
