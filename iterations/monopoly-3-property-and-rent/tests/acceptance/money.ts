import { restingPlace } from './routes.js';

/** The same rolls, except that one which would land on Income-Tax lands beside it. */
export function dodgingTax(totals: readonly number[]) {
  let index = 0;
  return totals.map((total) => {
    const step = total === 12 ? -1 : 1;
    const roll = (index + total) % 40 === 4 ? total + step : total;
    index = restingPlace((index + roll) % 40);
    return roll;
  });
}

/** The two amounts in `Player 1 ends on Boardwalk with -$40, worth $1260`. */
export function moneyIn(ending: string) {
  const [cash, worth] = ending.split(' with ')[1].replaceAll('$', '').split(', worth ').map(Number);
  return { cash, worth };
}
