import type { Board, Seat } from "../protocol";
import { foldedRing } from "./folded-ring";
import { type Form, type Layout, layOut } from "./layout";
import { ringLayouts } from "./ring";

const ROOMY_PIT_PX = 56;
const FINGER_PX = 40;
const POINTER_PX = 34;
const WIDEST_PHONE_PX = 600;
const LARGEST_RING_PIT_PX = 110;
const SMALLEST_UPRIGHT_PIT_PX = 44;
const LONGEST_RING_PX = 800;
const LARGEST_PIT_PX = 170;
const LONGEST_OVAL = 1.5;
const NAMES_PX = 150;
/** A ring may push the status line this far down, and still have its near side on the screen. */
const RING_OVERHANG_PX = 40;

export interface Space {
  width: number;
  height: number;
}

export interface Fit {
  layout: Layout;
  pitPx: number;
  /** The board leaves room at its side for the names. */
  namesBeside?: boolean;
}

/** The shape with the largest pits, or if those are too small to hit, the shortest with pits that are not. */
function fitRing(board: Board, nearest: Seat, space: Space): Fit {
  const smallestPx = space.width < WIDEST_PHONE_PX ? FINGER_PX : POINTER_PX;
  const fits = ringLayouts(board, nearest).map((layout) => {
    const byHeight = Math.max(smallestPx, space.height / layout.height);
    return { layout, pitPx: Math.min(LARGEST_RING_PIT_PX, space.width / layout.width, byHeight) };
  });
  const isBetter = (one: Fit, other: Fit): boolean =>
    one.pitPx === smallestPx && other.pitPx === smallestPx
      ? one.layout.height < other.layout.height
      : one.pitPx > other.pitPx;
  const best = fits.reduce((leader, fit) => (isBetter(fit, leader) ? fit : leader));
  if (space.width < WIDEST_PHONE_PX) {
    const layout = foldedRing(board, nearest);
    const namesBeside = layout.width * FINGER_PX + NAMES_PX <= space.width;
    const byWidth = (space.width - (namesBeside ? NAMES_PX : 0)) / layout.width;
    const pitPx = Math.min(byWidth, Math.max(FINGER_PX, space.height / layout.height));
    const longestPx = namesBeside ? space.height + RING_OVERHANG_PX : LONGEST_RING_PX;
    if (best.pitPx * best.layout.height > longestPx) return { layout, pitPx, namesBeside };
  }
  // A round ring is handsomer than a stretched one, so it need only be roomy.
  return fits.find(({ pitPx }) => pitPx >= ROOMY_PIT_PX) ?? best;
}

/** A board of one or two rows runs out of width first, so it takes up spare height with oval pits. */
function deepened(board: Board, nearest: Seat, space: Space, { layout, pitPx }: Fit): Fit {
  const spare = board.rows > 2 || space.width < WIDEST_PHONE_PX ? 0 : space.height / pitPx - layout.height;
  const pitHeight = Math.min(LONGEST_OVAL, 1 + Math.max(0, spare) / board.rows);
  return { layout: layOut(board, nearest, "wide", pitHeight), pitPx };
}

/** The form and size that suit a screen. A board may be scrolled down, but never sideways. */
export function fitBoard(board: Board, nearest: Seat, space: Space): Fit {
  if (board.shape === "ring") return fitRing(board, nearest, space);
  const fitted = (form: Form, smallestPx: number): Fit => {
    const layout = layOut(board, nearest, form);
    const byHeight = Math.max(smallestPx, space.height / layout.height);
    return { layout, pitPx: Math.min(LARGEST_PIT_PX, space.width / layout.width, byHeight) };
  };
  const wide = fitted("wide", ROOMY_PIT_PX);
  if (wide.pitPx >= ROOMY_PIT_PX) return deepened(board, nearest, space, wide);
  const trays = fitted("trays", ROOMY_PIT_PX);
  if (trays.pitPx >= FINGER_PX || board.columns <= board.rows) return trays;
  return fitted("upright", SMALLEST_UPRIGHT_PIT_PX);
}
