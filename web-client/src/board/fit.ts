import type { Board, Seat } from "../protocol";
import { type Form, type Layout, layOut } from "./layout";

const ROOMY_PIT_PX = 56;
const FINGER_PX = 40;
const SMALLEST_UPRIGHT_PIT_PX = 44;
const LARGEST_PIT_PX = 124;

export interface Space {
  width: number;
  height: number;
}

export interface Fit {
  layout: Layout;
  pitPx: number;
}

/** The form and size that suit a screen. A board may be scrolled down, but never sideways. */
export function fitBoard(board: Board, nearest: Seat, space: Space): Fit {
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
