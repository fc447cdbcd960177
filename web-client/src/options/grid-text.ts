import type { Grid } from "../protocol";

/** Reads rows typed as they lie on the board, top first; a grid has them bottom first. */
export function parseGrid(typed: string, min: number, max: number): Grid | undefined {
  const rows = typed
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => (line.match(/[^\s,]+/g) ?? []).map(Number));
  const valid = rows.flat().every((seeds) => Number.isInteger(seeds) && seeds >= min && seeds <= max);
  return valid && rows.length > 0 ? rows.reverse() : undefined;
}
