import type { Place, Position, Seat } from "../protocol";

const FIRST_COLUMN = "a".charCodeAt(0);

export function pitName(row: number, column: number): Place {
  return `${String.fromCharCode(FIRST_COLUMN + column)}${row + 1}`;
}

export function storeName(seat: Seat): Place {
  return `store${seat}`;
}

export function isPit(word: string): boolean {
  return /^[a-z]\d+$/.test(word);
}

export function storeOwner(place: Place): Seat | undefined {
  return place.startsWith("store") ? Number(place.slice("store".length)) : undefined;
}

function locate(position: Position, place: Place): [counts: number[], index: number] {
  const seat = storeOwner(place);
  if (seat !== undefined) return [position.stores, seat];
  return [position.pits[Number(place.slice(1)) - 1] ?? [], place.charCodeAt(0) - FIRST_COLUMN];
}

export function seedsAt(position: Position, place: Place): number {
  const [counts, index] = locate(position, place);
  return counts[index] ?? 0;
}

/** A new position with `seeds` more, or fewer if negative, in one place. */
export function withSeeds(position: Position, place: Place, seeds: number): Position {
  const next = { ...position, pits: position.pits.map((row) => [...row]), stores: [...position.stores] };
  const [counts, index] = locate(next, place);
  counts[index] = (counts[index] ?? 0) + seeds;
  return next;
}
