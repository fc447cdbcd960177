import type { Grid, Piece, Place, Position, Seat } from "../protocol";

const FIRST_COLUMN = "a".charCodeAt(0);

export function pitName(row: number, column: number): Place {
  return `${String.fromCharCode(FIRST_COLUMN + column)}${row + 1}`;
}

export function storeName(seat: Seat): Place {
  return `store${seat}`;
}

export function reserveName(seat: Seat): Place {
  return `reserve${seat}`;
}

export const HAND: Place = "hand";

/** The end squares, in the order of a state's `ends` and `mandarins`. */
export const ENDS: Place[] = ["west", "east"];

/** -1 for any other place. */
export function endIndex(place: Place): number {
  return ENDS.indexOf(place);
}

export function isPit(word: string): boolean {
  return /^[a-z]\d+$/.test(word);
}

export function storeOwner(place: Place): Seat | undefined {
  return place.startsWith("store") ? Number(place.slice("store".length)) : undefined;
}

export function locatePit(pit: Place): [row: number, column: number] {
  return [Number(pit.slice(1)) - 1, pit.charCodeAt(0) - FIRST_COLUMN];
}

export function cellAt<Cell>(grid: Cell[][] | undefined, pit: Place): Cell | undefined {
  const [row, column] = locatePit(pit);
  return grid?.[row]?.[column];
}

function reserveOwner(place: Place): Seat {
  return Number(place.slice("reserve".length));
}

export function seedsAt(position: Position, place: Place): number {
  if (place === HAND) return position.hand ?? 0;
  if (isPit(place)) return cellAt(position.pits, place) ?? 0;
  if (ENDS.includes(place)) return position.ends?.[endIndex(place)] ?? 0;
  const seat = storeOwner(place);
  return (seat === undefined ? position.reserve?.[reserveOwner(place)] : position.stores[seat]) ?? 0;
}

/** Those that stand in an end square, or that a store's owner has captured. */
export function mandarinsAt({ mandarins = [] }: Position, place: Place): number {
  const isHere = (holder: Seat | null, index: number): boolean =>
    place === (holder === null ? ENDS[index] : storeName(holder));
  return mandarins.filter(isHere).length;
}

function addedToList(counts: number[], index: number, more: number): number[] {
  return counts.map((count, at) => (at === index ? count + more : count));
}

function addedToGrid(grid: Grid, pit: Place, more: number): Grid {
  const [row, column] = locatePit(pit);
  return grid.map((counts, at) => (at === row ? addedToList(counts, column, more) : counts));
}

/** A new position with `more` pieces in one place, or fewer if it is negative. */
export function withPieces(position: Position, place: Place, more: number, piece: Piece = "seed"): Position {
  const { pits, stores, cowries = [], reserve = [], hand = 0, ends = [] } = position;
  if (piece === "cowrie") return { ...position, cowries: addedToGrid(cowries, place, more) };
  if (place === HAND) return { ...position, hand: hand + more };
  if (isPit(place)) return { ...position, pits: addedToGrid(pits, place, more) };
  if (ENDS.includes(place)) return { ...position, ends: addedToList(ends, endIndex(place), more) };
  const seat = storeOwner(place);
  return seat === undefined
    ? { ...position, reserve: addedToList(reserve, reserveOwner(place), more) }
    : { ...position, stores: addedToList(stores, seat, more) };
}
