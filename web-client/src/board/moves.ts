import type { Move, Place } from "../protocol";
import { isPit } from "./places";

/** Stands for a move that is not yet public. */
export const SECRET: Move = "?";

/** A move by its form alone: `c1` has a pit, `swap` a word, `c2:ne` both. */
export interface Choice {
  move: Move;
  pit?: Place;
  word?: string;
}

export function parseMove(move: Move): Choice {
  const [head = "", word] = move.split(":");
  return isPit(head) ? { move, pit: head, word } : { move, word: move };
}

export function choicesByPit(legal: Move[]): Map<Place, Choice[]> {
  const byPit = new Map<Place, Choice[]>();
  for (const choice of legal.map(parseMove)) {
    if (choice.pit) byPit.set(choice.pit, [...(byPit.get(choice.pit) ?? []), choice]);
  }
  return byPit;
}

/** The moves that need a button of their own: those with no pit, and those of the selected pit. */
export function openChoices(legal: Move[], selected?: Place): Choice[] {
  return legal.map(parseMove).filter(({ pit }) => pit === undefined || pit === selected);
}
