import {
  COMMENT,
  COMPILER,
  DIRECTION,
  FIELD_OR_NOT,
  inBody,
  inCode,
  inDesign,
  RECEIVER,
  SPELLING,
  STATES,
} from './mistake.js';

// The design is the student's, so it is the acceptance tests that find a mistake in a body.
// prettier-ignore
export const MONOPOLY_4 = [
  inBody('a rest that nobody hears of', ['player', 'this.listener.playerRested(this, this.location);', ''], 'where a roll ends ›', 'all of that is over'),
  inBody('a double that earns no roll', ['player', "while (this.cup.isDouble() && this.state === 'free')", 'while (rolls < 1)'], 'doubles ›', 'both faces'),
  inBody('a fine that is never paid', ['player', 'this.reduceCash(Player.FINE);', ''], 'jail ›', 'only one must pay'),
  inBody('a player who is never let out', ['player', /\n +this\.state = 'free';/, ''], 'jail ›', 'only one must pay'),
  inBody('a card drawn from the bottom', ['deck', 'this.cards.shift()', 'this.cards.pop()'], 'the decks ›', 'How many Chance decks'),
  inBody('going back that goes forward', ['go-back-card', '-this.steps', 'this.steps'], 'a card that moves the player ›', 'very same operation'),
  inBody('the first railroad and not the nearest', ['advance-card', 'this.targets.find((index) => index > here) ?? ', ''], 'a card that moves the player ›', 'very same operation'),
  inBody('a kept card that stays in the deck', ['get-out-of-jail-card', 'this.deck.remove(this);', ''], 'a whole game ›', 'only in a long game'),
  inBody('a kept card that never goes back', ['get-out-of-jail-card', 'this.deck.add(this);', ''], 'a whole game ›', 'only in a long game'),
  inCode('a card that reaches for the state', ['go-to-jail-card', 'player.goToJail()', "player.state = 'in jail'"], "'state' is private", COMPILER),
  inCode('a card with no effect of its own', ['go-back-card', 'applyTo(', 'apply('], 'applyTo', COMPILER),
  inCode('a class that is not drawn', ['deck', /$/, '/** The cards that are used. */\nexport class Pile {}'], 'Pile is in the code but not in the design', 'which of the two do you now believe'),
  inCode('a comment that repeats the name', ['deck', /\/\*\*(?:(?!\/\*\*)[^])*\*\/(\s+draw\()/, '/** Draws. */$1'], 'Deck.draw', COMMENT),
  inDesign('a misspelt attribute', ['cards', '-steps', '-stpes'], 'stpes', SPELLING),
  inDesign('an interface that implements its class', ['cards', 'Card <|.. PayCard', 'PayCard <|.. Card'], 'PayCard', DIRECTION),
  inDesign('a parameter drawn as a field', ['cards', '@enduml', 'GoBackCard --> Player\n@enduml'], 'GoBackCard', FIELD_OR_NOT),
  inDesign('one card where there are many', ['cards', '"*" Card', '"1" Card'], 'has multiplicity', 'How many of these'),
  inDesign('a message sent to the wrong object', ['draw-a-card', 'chance -> deck : draw()', 'chance -> player : draw()'], 'draw', RECEIVER),
  inDesign('a square that applies the card itself', ['draw-a-card', 'player -> card ++', 'chance -> card ++'], 'applyTo', 'first message that differs'),
  inDesign('a jail that is never left', ['player-states', /jailed --> free.*\n/, ''], 'Player', STATES),
];
