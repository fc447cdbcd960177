// Kalah (6, 4), for the rival servers to host and the load generator to check every state against.
// Places 0 to 5 are seat 0's pits and 6 is its store; 7 to 13 are the same for seat 1.

export const start = () => ({ places: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], turn: 0 });

const rowOf = (places, seat) => places.slice(7 * seat, 7 * seat + 6);

/** Pits count from the mover's left. None once the game is over, when `turn` is null. */
export function legal({ places, turn }) {
  return turn === null ? [] : [0, 1, 2, 3, 4, 5].filter((pit) => places[7 * turn + pit] > 0);
}

export function play({ places: before, turn }, pit) {
  const places = [...before];
  const store = 7 * turn + 6;
  let at = 7 * turn + pit;
  let seeds = places[at];
  places[at] = 0;
  while (seeds > 0) {
    at = (at + 1) % 14;
    if (at === (store + 7) % 14) continue;
    places[at]++;
    seeds--;
  }
  if (at >= 7 * turn && at < store && places[at] === 1 && places[12 - at] > 0) {
    places[store] += 1 + places[12 - at];
    places[at] = places[12 - at] = 0;
  }
  if ([0, 1].every((seat) => rowOf(places, seat).some(Boolean)))
    return { places, turn: at === store ? turn : 1 - turn };

  for (const seat of [0, 1]) {
    places[7 * seat + 6] += rowOf(places, seat).reduce((sum, left) => sum + left);
    places.fill(0, 7 * seat, 7 * seat + 6);
  }
  return { places, turn: null };
}
