import { COMMENT, COMPILER, inBody, inCode, inDesign, RECEIVER, SPELLING } from './mistake.js';

// prettier-ignore
export const MONOPOLY_3 = [
  inBody('a board with no utilities', ['board', /new UtilitySquare[^;]+/, 'new RegularSquare(plan.name, plan.index)'], 'Board › gives', 'three new kinds'),
  inBody('exact money is not enough', ['player', 'this.cash < property.price', 'this.cash <= property.price'], 'Player, as a buyer › buys when cash just covers the price', 'exactly $400'),
  inBody('buying with too little', ['player', 'if (this.cash < property.price) return;', ''], 'Player, as a buyer › does not buy when a dollar short', 'exactly $400'),
  inBody('a purchase that is not recorded', ['player', 'this.properties.push(property);', ''], 'Player, as a buyer › buys when cash just covers the price', 'exactly $400'),
  inBody('a property that never learns its owner', ['player', 'property.setOwner(this);', ''], "RailroadSquare › charges $25 for each of its owner's railroads, and nothing for their lots", 'told its owner'),
  inBody('the old net worth', ['player', /return this\.properties\.reduce.*/, 'return this.cash;'], 'Player, as a buyer › is worth their cash and the prices of their properties', 'poorer for having bought'),
  inBody('an owner who pays rent', ['property-square', ' if (this.owner !== player)', ''], 'PropertySquare › does nothing to its owner, not even charge them and pay it back', 'three cases'),
  inBody('rent that nobody receives', ['property-square', 'owner.addCash(rent);', ''], 'PropertySquare › moves its rent from a visitor to its owner', 'Which step of paying rent'),
  inBody('a lot that charges its price', ['lot-square', 'this.index', 'this.price'], 'LotSquare › charges its index', 'What does a lot already know'),
  inBody('every property counted as a railroad', ['railroad-square', 'railroads.length', 'properties.length'], "RailroadSquare › charges $25 for each of its owner's railroads, and nothing for their lots", 'Whose railroads count'),
  inBody('a utility that rolls again', ['player', /(getRollTotal\(\): number \{)/, '$1 this.cup.roll();'], 'UtilitySquare ›', 'still knows the roll'),
  inCode('an owner who may be missing', ['railroad-square', 'this.owner?.', 'this.owner.'], "possibly 'undefined'", COMPILER),
  inCode('an owner that subclasses cannot see', ['property-square', 'protected owner', 'private owner'], "'owner' is private", COMPILER),
  inCode('a price not passed on', ['board', 'new LotSquare(plan.name, plan.index, plan.price)', 'new LotSquare(plan.name, plan.index)'], 'Expected 3 arguments', COMPILER),
  inCode('a misspelt definition', ['player', 'attemptPurchase(property', 'attemptPurchace(property'], 'rename attemptPurchace where it is defined', SPELLING),
  inCode('a token comment', ['lot-square', /\/\*\*.*\*\/(\s+export class)/, '/** x */$1'], 'no more than its name does', COMMENT),
  inDesign('a lot that is not drawn', ['properties', /class LotSquare \{[^}]*\}|.*-- LotSquare/g, ''], 'LotSquare', 'Which of them says what you mean'),
  inDesign('inheritance upside down', ['properties', 'PropertySquare <|-- LotSquare', 'LotSquare <|-- PropertySquare'], 'LotSquare', 'from its tail to its head'),
  inDesign('rent asked of the visitor', ['pay-rent', 'property -> property : rent', 'property -> visitor : rent'], 'getRent', RECEIVER),
  inDesign('the owner paid first', ['pay-rent', /(.*reduceCash.*\n)(.*addCash.*\n)/, '$2$1'], 'Cash', 'first message that differs'),
];
