// The rules a second time, with no objects, to say what any game should print. It is a check, and no design to copy.
const PRICES = [
  0, 60, 0, 60, 0, 200, 100, 0, 100, 120, 0, 140, 150, 140, 160, 200, 180, 0, 180, 200, 0, 220, 0, 220, 240, 200, 260,
  260, 150, 280, 0, 300, 300, 0, 320, 200, 0, 350, 0, 400,
];
const RAILROADS = [5, 15, 25, 35];
const UTILITIES = [12, 28];
const DECK_AT: Record<number, 'chance' | 'chest'> = {
  2: 'chest',
  17: 'chest',
  33: 'chest',
  7: 'chance',
  22: 'chance',
  36: 'chance',
};

/** A number is money, and a list holds squares to advance to. */
const CARDS = {
  chance: [[0], [5], [11], [24], [39], RAILROADS, RAILROADS, UTILITIES, 'back', 'jail', 'free', 50, 100, 150, -15, -75],
  chest: [[0], 'jail', 'free', 10, 20, 25, 45, 60, 80, 100, 120, 200, -5, -50, -100, -150],
};

type Player = { at: number; cash: number; isInJail: boolean; kept: [deck: number[], card: number][] };

/** The index of the square where each roll ends, and each player's cash and worth after the last. */
export function flatGame(count: number, rounds: number, faces: readonly number[], chance: number[], chest: number[]) {
  const decks = { chance: [...chance], chest: [...chest] };
  const players = Array.from({ length: count }, (): Player => ({ at: 0, cash: 1500, isInJail: false, kept: [] }));
  const owners: Player[] = [];
  const rests: number[] = [];
  const worthOf = (player: Player) =>
    PRICES.reduce((sum, price, at) => sum + (owners[at] === player ? price : 0), player.cash);
  const jail = (player: Player) => Object.assign(player, { at: 10, isInJail: true });

  function land(player: Player, at: number, total: number) {
    player.at = at;
    const owner = owners[at];
    if (at === 0) player.cash += 200;
    else if (at === 4) player.cash -= Math.min(200, Math.max(0, Math.floor(worthOf(player) / 10)));
    else if (at === 30) jail(player);
    else if (DECK_AT[at]) draw(player, DECK_AT[at], total);
    else if (owner) {
      const railroads = RAILROADS.filter((each) => owners[each] === owner).length;
      const rent = RAILROADS.includes(at) ? 25 * railroads : UTILITIES.includes(at) ? 4 * total : at;
      player.cash -= rent;
      owner.cash += rent;
    } else if (PRICES[at] > 0 && player.cash >= PRICES[at]) {
      owners[at] = player;
      player.cash -= PRICES[at];
    }
  }

  function draw(player: Player, name: 'chance' | 'chest', total: number) {
    const [place] = decks[name].splice(0, 1);
    const card = CARDS[name][place];
    if (card === 'free') player.kept.push([decks[name], place]);
    else decks[name].push(place);

    if (card === 'jail') jail(player);
    else if (card === 'back') land(player, player.at - 3, total);
    else if (typeof card === 'number') player.cash += card;
    else if (Array.isArray(card)) land(player, card.find((at) => at > player.at) ?? card[0], total);
  }

  for (let turn = 0; turn < count * rounds; turn++) {
    const player = players[turn % count];
    const [used] = player.isInJail ? player.kept.splice(0, 1) : [];
    if (used) used[0].push(used[1]);
    else if (player.isInJail) player.cash -= 50;
    player.isInJail = false;

    for (let roll = 1, isDouble = true; isDouble && !player.isInJail; roll++) {
      const [first, second] = faces.slice(2 * rests.length, 2 * rests.length + 2);
      isDouble = first === second;
      if (isDouble && roll === 3) jail(player);
      else land(player, (player.at + first + second) % 40, first + second);
      rests.push(player.at);
    }
  }
  return { rests, money: players.map((player) => ({ cash: player.cash, worth: worthOf(player) })) };
}
