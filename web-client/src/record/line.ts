import type { Move, Replay, Seat, Step } from "../protocol";

/** The game as it was played, or as it might have gone. */
export interface Line {
  moves: Move[];
  written: string[];
  movers: Seat[];
  /** By the number of moves played. Filled in as pages arrive. */
  steps: (Step | undefined)[];
}

export function lineOf(
  moves: Move[],
  { written, movers, positions }: Replay,
  before: Line["steps"] = [],
): Line {
  return { moves, written, movers, steps: [...before, ...positions] };
}

/** How many moves the two have in common before they part. */
export function sharedMoves(one: Move[], other: Move[]): number {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting < 0 ? one.length : parting;
}

export function beginsWith({ moves }: Line, opening: Move[]): boolean {
  return sharedMoves(opening, moves) === opening.length;
}
