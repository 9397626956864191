import { COMMENT, COMPILER, DIRECTION, inBody, inCode, inDesign, RECEIVER } from './mistake.js';

// prettier-ignore
export const MONOPOLY_2 = [
  inBody('a cup that forgets that it was rolled', ['cup', "this.state = 'rolled';", ''], 'Cup › totals the two faces of its latest roll', 'only about dice'),
  inBody('a cup with one die', ['cup', 'new Die(randomFace), ', ''], 'Cup › totals the two faces of its latest roll', 'only about dice'),
  inBody('a payment that nobody hears of', ['player', 'this.listener.playerPaid(this, amount);', ''], 'Player › keeps count of what is received and paid, and tells the listener', 'Who may change the cash'),
  inBody('cash that is set and not added to', ['player', 'this.cash += amount', 'this.cash = amount'], 'Player › keeps count of what is received and paid, and tells the listener', 'Who may change the cash'),
  inBody('being sent counts as a landing', ['player', 'this.listener.playerWasSent(this, location);', '$& location.landedOn(this);'], 'Player › can be put on a square without landing on it', 'being put on a square'),
  inBody('a Go that pays nothing', ['go-square', 'player.addCash(GoSquare.SALARY);', ''], 'GoSquare › pays $200', 'cannot reach the cash'),
  inBody('a tax with no limit', ['income-tax-square', 'Math.min(tenth, IncomeTaxSquare.MAXIMUM_TAX)', 'tenth'], 'IncomeTaxSquare ›', 'What is the tax'),
  inBody('a tax that is not rounded down', ['income-tax-square', 'Math.floor', 'Math.ceil'], 'IncomeTaxSquare ›', 'What is the tax'),
  inBody('a trip to jail that goes nowhere', ['go-to-jail-square', 'setLocation(this.jail)', 'setLocation(this)'], 'GoToJailSquare › puts the player on its jail', 'where the jail is'),
  inBody('a kind of square left out', ['board', /case 'income-tax':\s+return[^;]+;/, ''], 'Board › gives', 'Which class goes with it'),
  inBody('no % in getSquare', ['board', ' % Board.SIZE', ''], 'Board › comes round to the very same Go after the last square', 'What arithmetic'),
  inBody('a turn with no landedOn', ['player', 'this.location.landedOn(this);', ''], 'Player › tells the listener of the roll and the landing, and then lets the square act', 'which one is new'),
  inCode('a square that reaches for the cash', ['go-square', 'player.addCash(GoSquare.SALARY)', 'player.cash += 200'], "'cash' is private", COMPILER),
  inCode('a misspelt override', ['go-square', 'override landedOn', 'override landOn'], "'GoSquare' does not implement inherited abstract member landedOn", COMPILER),
  inCode('Piece left behind', ['square', /$/, '/** A token on the board. */\nexport class Piece {}'], 'Piece is in the code but not in the design', 'What does Piece do'),
  inCode('Square left concrete', ['square', /abstract class([^]*)abstract (landedOn.*);/, 'class$1$2 {}'], 'Square is an abstract class in the design', 'Can Square be abstract'),
  inCode('a comment that repeats the name', ['player', /\/\*\*.*\*\/(\s+getCash)/, '/** Gets the cash. */$1'], 'no more than its name does', COMMENT),
  inDesign('inheritance upside down', ['squares', 'Square <|-- GoSquare', 'GoSquare <|-- Square'], 'GoSquare', DIRECTION),
  inDesign('a message named after its sender', ['land-on-go', 'addCash(200)', 'pay(200)'], 'pay', RECEIVER),
  inDesign('the wrong message', ['land-on-go', 'addCash(200)', 'reduceCash(200)'], 'reduceCash', 'first message that differs'),
];
