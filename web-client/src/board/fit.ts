import type { Board, Seat } from "../protocol";
import { foldedRing } from "./folded-ring";
import { type Form, type Layout, layOut } from "./layout";
import { ringLayouts } from "./ring";

const ROOMY_PIT_PX = 56;
const FINGER_PX = 40;
const POINTER_PX = 34;
const WIDEST_PHONE_PX = 600;
const LARGEST_RING_PIT_PX = 92;
const SMALLEST_UPRIGHT_PIT_PX = 44;
const LONGEST_RING_PX = 800;
const LARGEST_PIT_PX = 124;

export interface Space {
  width: number;
  height: number;
}

export interface Fit {
  layout: Layout;
  pitPx: number;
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
  if (space.width < WIDEST_PHONE_PX && best.pitPx * best.layout.height > LONGEST_RING_PX) {
    const layout = foldedRing(board, nearest);
    const byHeight = Math.max(FINGER_PX, space.height / layout.height);
    return { layout, pitPx: Math.min(space.width / layout.width, byHeight) };
  }
  // A round ring is handsomer than a stretched one, so it need only be roomy.
  return fits.find(({ pitPx }) => pitPx >= ROOMY_PIT_PX) ?? best;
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
  if (wide.pitPx >= ROOMY_PIT_PX) return wide;
  const trays = fitted("trays", ROOMY_PIT_PX);
  if (trays.pitPx >= FINGER_PX || board.columns <= board.rows) return trays;
  return fitted("upright", SMALLEST_UPRIGHT_PIT_PX);
}
