// What is special about a pit, gathered from the keys of the board and the state.
import type { Board, Owners, Place, State } from "../protocol";
import { cellAt } from "./places";

export const FEATURES = ["house", "blocked", "eye", "reverse", "head", "opened", "closed", "ceded"] as const;
export type Feature = (typeof FEATURES)[number];

export function ownersOf(board: Board, state: State): Owners {
  return state.owners ?? board.owners;
}

export function featuresOf(board: Board, state: State, pit: Place): Feature[] {
  const found = [
    board.marks?.[pit],
    state.marks?.[pit],
    cellAt(state.opened, pit) && "opened",
    cellAt(state.closed, pit) && "closed",
    cellAt(ownersOf(board, state), pit) !== cellAt(board.owners, pit) && "ceded",
  ];
  return FEATURES.filter((feature) => found.includes(feature));
}
