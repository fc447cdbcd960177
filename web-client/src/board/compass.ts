import { turn, type Vector } from "./layout";

/** Clockwise from the top of the screen. */
const POINTS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;
export type CompassPoint = (typeof POINTS)[number];

export interface Bearing {
  /** What the direction looks like on this screen: on an upright board, `e` points down. */
  looksLike: CompassPoint;
  step: Vector;
  degrees: number;
}

/** Undefined for a word that is not a compass direction. */
export function bearingOf(word: string | undefined, quarterTurns: number): Bearing | undefined {
  const index = POINTS.findIndex((point) => point === word);
  const turned = (index + 2 * quarterTurns) % POINTS.length;
  const looksLike = POINTS[turned];
  if (!word || index < 0 || !looksLike) return undefined;
  const sign = (plus: string, minus: string): number =>
    Number(word.includes(plus)) - Number(word.includes(minus));
  return {
    looksLike,
    step: turn({ x: sign("e", "w"), y: sign("s", "n") }, quarterTurns),
    degrees: turned * 45,
  };
}
