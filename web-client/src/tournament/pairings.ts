import type { Pairing, Person, Tournament } from "../protocol";

export const isBye = ({ players }: Pairing): boolean => players.length === 1;
export const isDecided = ({ winners, how }: Pairing): boolean => winners !== null || how !== null;

export function playersOf({ players, names }: Pairing): Person[] {
  return players.map((id, seat) => ({ id, name: names[seat] ?? "" }));
}

/** `undefined` until the game is decided, and for one that was cancelled. */
export function pointsOf({ players, points, how }: Pairing, id: string): number | undefined {
  return how === "cancelled" ? undefined : points?.[players.indexOf(id)];
}

/** The last that has been paired, or 0. */
export function latestRound({ pairings }: Pick<Tournament, "pairings">): number {
  return pairings.reduce((latest, { round }) => Math.max(latest, round), 0);
}

export function gamesOfRound({ pairings }: Pick<Tournament, "pairings">, round: number): Pairing[] {
  return pairings
    .filter((pairing) => pairing.round === round)
    .sort((one, other) => +isBye(one) - +isBye(other) || one.board - other.board || one.game - other.game);
}

export function grouped<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of keysOf(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}
