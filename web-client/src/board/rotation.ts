// Which way clockwise and anticlockwise lead from a pit, on the board as it is displayed.
import type { Board, Place } from "../protocol";
import { type Layout, turn, type Vector } from "./layout";
import { cellAt, locatePit, pitName } from "./places";

export type Rotation = "cw" | "ccw";

export function isRotation(word: string | undefined): word is Rotation {
  return word === "cw" || word === "ccw";
}

function roundRing(layout: Layout, pit: Place, sign: number): Vector {
  const track = layout.stores.flatMap((store) => [
    ...layout.pits.filter(({ owner }) => owner === store.owner),
    store,
  ]);
  const index = track.findIndex(({ place }) => place === pit);
  const [from, to] = [track[index], track.at((index + sign) % track.length)];
  if (!from || !to) return { x: 0, y: 0 };
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

/** Anticlockwise, each seat's side runs to its right along its near row, and back along the next. */
function runAt(board: Board, pit: Place, sign: number): { x: number; outer: boolean } {
  const [row] = locatePit(pit);
  const owner = cellAt(board.owners, pit);
  const far = owner === null ? row >= board.rows / 2 : owner === 1;
  const outer = row === (far ? board.rows - 1 : 0);
  return { x: far === outer ? -sign : sign, outer };
}

function alongRows(board: Board, pit: Place, sign: number): Vector {
  const [row, column] = locatePit(pit);
  const { x, outer } = runAt(board, pit, sign);
  const rowGoesOn = cellAt(board.owners, pitName(row, column + x)) !== undefined;
  const towardStore = board.store_side === "left" ? -1 : 1;
  const storeIsNext = board.stores === "sown" && outer && board.rows === 2 && sign === towardStore;
  return rowGoesOn || storeIsNext ? { x, y: 0 } : { x: 0, y: -x * sign };
}

/**
 * Whether a seed sown this way leaves its side's run of pits. Where it goes then is up to the game, so an arrow
 * must not point anywhere in particular.
 */
function leavesSide(board: Board, pit: Place, sign: number): boolean {
  const [row, column] = locatePit(pit);
  const owner = cellAt(board.owners, pit);
  const { x, outer } = runAt(board, pit, sign);
  const runGoesOn = cellAt(board.owners, pitName(row, column + x)) === owner;
  const turnsIntoOwnRow = board.rows > 2 && outer === sign > 0;
  return !runGoesOn && !turnsIntoOwnRow;
}

export interface Heading extends Vector {
  /** Given when only the way round is certain, and not the next pit. */
  only?: Rotation;
}

/** A step of one pit. */
export function headingOf(board: Board, layout: Layout, pit: Place, rotation: Rotation): Heading {
  const sign = rotation === "ccw" ? 1 : -1;
  if (board.shape === "ring") return roundRing(layout, pit, sign);
  if (board.ends) return turn({ x: runAt(board, pit, sign).x, y: 0 }, layout.quarterTurns);
  const leaves = leavesSide(board, pit, sign);
  const step =
    leaves && board.rows > 2 ? { x: runAt(board, pit, sign).x, y: 0 } : alongRows(board, pit, sign);
  return { ...turn(step, layout.quarterTurns), ...(leaves && { only: rotation }) };
}
