// A ring too long for a narrow screen, folded so that the sowing snakes up the board.
import type { Board, Seat } from "../protocol";
import { type Hollow, type Layout, RIM } from "./layout";
import { pitName, storeName } from "./places";

/** Each side is two rows, and a strip of bare wood. */
const SIDE_PITCH = 2.16;
const SHORTEST_STORE = 2;

/** Each side runs right along its lower row and back along its upper one, which ends with its store. */
export function foldedRing(board: Board, nearest: Seat): Layout {
  const across = Math.ceil((board.columns + SHORTEST_STORE) / 2);
  const storeWidth = 2 * across - board.columns;
  const height = (board.seats - 1) * SIDE_PITCH + 2 + 2 * RIM;
  const hollow = (place: string, owner: Seat, left: number, row: number, width: number): Hollow => {
    const side = (owner - nearest + board.seats) % board.seats;
    return {
      place,
      owner,
      x: RIM + left + width / 2,
      y: height - RIM - side * SIDE_PITCH - row - 0.5,
      width,
      height: 1,
    };
  };
  return {
    form: "folded",
    width: across + 2 * RIM,
    height,
    pits: board.owners.flatMap((row, seat) =>
      row.map((_, column) =>
        column < across
          ? hollow(pitName(seat, column), seat, column, 0, 1)
          : hollow(pitName(seat, column), seat, 2 * across - 1 - column, 1, 1),
      ),
    ),
    stores: board.owners.map((_, seat) => hollow(storeName(seat), seat, 0, 1, storeWidth)),
    quarterTurns: 0,
  };
}

/** The points, between two rows, where the sowing climbs from one to the next. */
export function climbsOf({ stores, width }: Layout): { x: number; y: number }[] {
  return stores
    .flatMap(({ y }) => [
      { x: width - RIM, y: y + 0.5 },
      { x: RIM, y: y - (SIDE_PITCH - 1) / 2 },
    ])
    .filter(({ y }) => y > 2 * RIM);
}
