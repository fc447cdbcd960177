// How to fill a screen with equal tiles, as large as they can be.
import type { Space } from "../../board/fit";

export interface Tiling {
  perPage: number;
  columns: number;
  rows: number;
  /** The size of type at which a tile fits its cell. */
  emPx: number;
}

function tilingOf(perPage: number, tileEm: Space, space: Space): Tiling {
  const tilings = Array.from({ length: perPage }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(perPage / columns);
    const emPx = Math.min(space.width / columns / tileEm.width, space.height / rows / tileEm.height);
    return { perPage, columns, rows, emPx };
  });
  return tilings.reduce((best, tiling) => (tiling.emPx > best.emPx ? tiling : best));
}

/** Shares the tiles evenly between the fewest pages on which their type is at least `smallestPx`. */
export function tile(count: number, tileEm: Space, space: Space, smallestPx: number): Tiling {
  for (let pages = 1; ; pages++) {
    const tiling = tilingOf(Math.max(1, Math.ceil(count / pages)), tileEm, space);
    if (tiling.emPx >= smallestPx || tiling.perPage === 1) return tiling;
  }
}
