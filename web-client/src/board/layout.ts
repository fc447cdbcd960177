// Where everything lies on the screen, measured in pits from the board's top left corner.
import type { Board, Place, Seat } from "../protocol";
import { endIndex, ENDS, pitName, storeName } from "./places";

export interface Vector {
  x: number;
  y: number;
}

/** A pit, a store or an end square. `x` and `y` are its centre. */
export interface Hollow extends Vector {
  place: Place;
  owner: Seat | null;
  width: number;
  height: number;
}

/**
 * `wide` has its stores at the ends. `trays` has them along the sides, which leaves a phone's whole width to
 * the pits. `upright` is `wide` turned a quarter, for boards too long for either.
 */
export type Form = "wide" | "trays" | "upright";

export interface Layout {
  /** Only a ring can be `folded`. */
  form: Form | "folded";
  width: number;
  height: number;
  pits: Hollow[];
  /** Empty where no seat has a side to keep a store on. */
  stores: Hollow[];
  /** The end squares, west first, where the board has them. */
  ends?: Hollow[];
  /** Clockwise, from the board as seat 0 sees it. */
  quarterTurns: number;
  /** Of a ring: how wide its wood is, and the radius of its outer corners. */
  ring?: { band: number; radius: number };
}

export const RIM = 0.2;
const STORE_WIDTH = 1.2;
const LONE_ROW_STORE_WIDTH = 1.7;
const END_WIDTH = 1.1;
const TRAY_HEIGHT = 1;
const TWO_ROW_GAP = 0.16;

export function hasSides(board: Board): boolean {
  return board.shape === "rows";
}

export function pitsAreShared(board: Board): boolean {
  return hasSides(board) && board.owners.flat().every((owner) => owner === null);
}

export function turn({ x, y }: Vector, quarterTurns: number): Vector {
  return quarterTurns === 0 ? { x, y } : turn({ x: 0 - y, y: x }, quarterTurns - 1);
}

// Pits and stores are first laid out round the origin, as seat 0 sees them, and then turned.

function pitsOf(board: Board, rowPitch: number, height: number): Hollow[] {
  return board.owners.flatMap((owners, row) =>
    owners.map((owner, column) => ({
      place: pitName(row, column),
      owner,
      x: column - (board.columns - 1) / 2,
      y: ((board.rows - 1) / 2 - row) * rowPitch,
      width: 1,
      height,
    })),
  );
}

function endsOf(board: Board, depth: number): Hollow[] {
  return (board.ends ? ENDS : []).map((place, index) => ({
    place,
    owner: null,
    ...turn({ x: -(board.columns + END_WIDTH) / 2, y: 0 }, 2 * index),
    width: END_WIDTH,
    height: depth,
  }));
}

function storesOf(board: Board, form: Form, depth: number): Hollow[] {
  if (!hasSides(board) || board.stores === "none") return [];
  const trayWidth = Math.min(board.columns, 4);
  // Beside a single row, only its length tells a store from a pit.
  const storeWidth = board.rows === 1 ? LONE_ROW_STORE_WIDTH : STORE_WIDTH;
  const hand = board.store_side === "left" ? -1 : 1;
  const length = board.columns + (board.ends ? 2 * END_WIDTH : 0);
  // A store beside an end square would look like part of the ring.
  const asTrays = form === "trays" || (board.ends && form === "wide");
  const trayX = board.ends ? 0 : (hand * (length - trayWidth)) / 2;
  const near = asTrays
    ? { x: trayX, y: (depth + TRAY_HEIGHT) / 2 + 0.1 }
    : { x: (hand * (length + storeWidth)) / 2, y: 0 };
  const size = asTrays ? { width: trayWidth, height: TRAY_HEIGHT } : { width: storeWidth, height: depth };
  return Array.from({ length: board.seats }, (_, seat) => ({
    place: storeName(seat),
    owner: seat,
    ...turn(near, 2 * seat),
    ...size,
  }));
}

/** Lays out a board with `nearest`'s side at the bottom, or its store when upright. A `pitHeight` over 1 makes ovals. */
export function layOut(board: Board, nearest: Seat, form: Form, pitHeight = 1): Layout {
  const toUpright = board.store_side === "left" ? 3 : 1;
  const quarterTurns =
    ((hasSides(board) && nearest === 1 ? 2 : 0) + (form === "upright" ? toUpright : 0)) % 4;
  const turned = (hollow: Hollow): Hollow => ({
    ...hollow,
    ...turn(hollow, quarterTurns),
    ...(form === "upright" && { width: hollow.height, height: hollow.width }),
  });
  const rowPitch = pitHeight + (board.rows === 2 ? TWO_ROW_GAP : 0);
  const pits = pitsOf(board, rowPitch, pitHeight).map(turned);
  const depth = (board.rows - 1) * rowPitch + pitHeight;
  const stores = storesOf(board, form, depth).map(turned);
  const ends = endsOf(board, depth).map(turned);

  const all = [...pits, ...stores, ...ends];
  const left = Math.min(...all.map(({ x, width }) => x - width / 2)) - RIM;
  const top = Math.min(...all.map(({ y, height }) => y - height / 2)) - RIM;
  const shifted = (hollow: Hollow): Hollow => ({ ...hollow, x: hollow.x - left, y: hollow.y - top });
  return {
    form,
    width: Math.max(...all.map(({ x, width }) => x + width / 2)) + RIM - left,
    height: Math.max(...all.map(({ y, height }) => y + height / 2)) + RIM - top,
    pits: pits.map(shifted),
    stores: stores.map(shifted),
    ...(board.ends && { ends: ends.map(shifted) }),
    quarterTurns,
  };
}

/** The way that an end square's round side faces on the screen. */
export function facingOf(end: Place, { quarterTurns }: Layout): string | undefined {
  return ["left", "up", "right", "down"][(2 * endIndex(end) + quarterTurns) % 4];
}
