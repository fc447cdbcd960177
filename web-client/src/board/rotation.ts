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
function alongRows(board: Board, pit: Place, sign: number): Vector {
  const [row, column] = locatePit(pit);
  const far = cellAt(board.owners, pit) === 1;
  const outer = row === (far ? board.rows - 1 : 0);
  const x = far === outer ? -sign : sign;
  const rowGoesOn = cellAt(board.owners, pitName(row, column + x)) !== undefined;
  const storeIsNext = board.stores === "sown" && outer && board.rows === 2 && sign > 0;
  return rowGoesOn || storeIsNext ? { x, y: 0 } : { x: 0, y: -x * sign };
}

/** A step of one pit. */
export function headingOf(board: Board, layout: Layout, pit: Place, rotation: Rotation): Vector {
  const sign = rotation === "ccw" ? 1 : -1;
  return layout.ring ? roundRing(layout, pit, sign) : turn(alongRows(board, pit, sign), layout.quarterTurns);
}
