/** The index of the square where a turn ends, given the one where its roll landed. */
export function restingPlace(landing: number) {
  return landing === 30 ? 10 : landing;
}

/** The rolls that take a player from Go to each of these squares in turn. After Go-To-Jail they set off from Jail. */
export function via(...stops: number[]) {
  return stops.map((stop, turn) => distance(restingPlace(stops[turn - 1] ?? 0), stop));
}

/** The rolls that reach one square by way of squares where nothing happens. */
export function quietlyTo(target: number) {
  const stops = [0, 10, 17, 22, 33];
  const last = stops.findIndex((stop) => distance(stop, target) >= 2 && distance(stop, target) <= 12);
  return via(...stops.slice(1, last + 1), target);
}

/** The rolls of a player who lands only on squares where nothing happens: 10, 17, 22, 33, 2, and round again. */
export function bystander(rounds: number) {
  const lap = [10, 17, 22, 33, 2];
  return via(...Array.from({ length: rounds }, (_, round) => lap[round % lap.length]));
}

function distance(from: number, to: number) {
  return (to - from + 40) % 40;
}
