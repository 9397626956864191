import { inDesign } from './mistake.js';

const WHO_DOES_IT = 'Which class in code/ really does this job';

// The mistakes that are made while the diagrams are fixed.
// prettier-ignore
export const SPACE_INVADERS = [
  inDesign('a class given the wrong name', ['classes', /\bInvader\b(?!s)/g, 'Alien'], 'The code is right', WHO_DOES_IT),
  inDesign('a class with lines given the wrong name', ['classes', /ScoreCounter/g, 'Tally'], 'The code is right', WHO_DOES_IT),
  inDesign('a name corrected only in its box', ['classes', 'Game -right-> "1" GameBoard', 'Game --> "1" Gameboard'], 'Gameboard', 'Which of the two boxes'),
  inDesign('a plural left in', ['classes', /\bInvader\b(?!s)/g, 'Invaders'], 'Invaders', 'How many things'),
  inDesign('a dependency for an association', ['classes', 'TextView -right-> "1" Game', 'TextView ..> Game'], 'is drawn as a dependency', 'keep the other in a field'),
  inDesign('an association for a dependency', ['classes', 'Invader .right.> Bomb', 'Invader --> Bomb'], 'is drawn as an association', 'keep the other in a field'),
  inDesign('an arrow the wrong way round', ['classes', 'TextView -right-> "1" Game', 'Game --> TextView'], 'The code is right', 'from its tail to its head'),
  inDesign('a lonely class left lonely', ['classes', 'TextView -right-> "1" Game', ''], 'TextView', 'keep in a field'),
  inDesign('the wrong half of a cycle removed', ['classes', 'Sprite <|-- Bomb', 'Bomb <|-- Sprite'], 'The code is right', 'from its tail to its head'),
  inDesign('a line deleted', ['classes', 'Sprite -right-> "1" Cell', 'Cell ..> Cell\nGameBoard ..> Cell'], 'should show an association between Cell and Sprite', 'no longer shows'),
  inDesign('an operation deleted, not moved', ['classes', '+getRows() : Cell[][]', ''], 'GameBoard.getRows is in the code', 'drawn somewhere else'),
  inDesign('an invented operation left in', ['classes', '+getHits() : number', '$&\n+moveBomb()'], 'The code is right', WHO_DOES_IT),
  inDesign('a wrong return type', ['classes', '+render() : string', '+render() : number'], 'The code is right', 'What does the code have at this place'),
  inDesign('a title that is still missing', ['first-hit', /^title.*/m, ''], 'title', 'in one sentence'),
  inDesign("a message with its sender's name", ['first-hit', 'countHit()', 'hit()'], 'hit', 'at the head of this arrow'),
  inDesign('a message deleted', ['final-bomb', /.*countHit.*/, ''], 'should show the message countHit', 'no longer shows'),
  inDesign('a state diagram with no subject', ['bunker-states', 'The states of one Bunker', 'States'], 'title', 'What is it that is intact'),
  inDesign('no initial state', ['bomb-states', '[*] --> falling', ''], 'initial', 'just made it'),
  inDesign('guards left off', ['bomb-states', / \[.*\]$/gm, ''], 'tick', 'same event leads two ways'),
  inDesign('a transition the wrong way round', ['bunker-states', 'heavily --> destroyed', 'destroyed --> heavily'], 'destroyed', 'Where do you get stuck'),
];
