import type { LastMove, Move, Place } from "../protocol";
import { parseMove } from "./moves";

export interface Trail {
  start?: Place;
  end?: Place;
  captured: Place[];
}

/** The places that the last move leaves marked. After a reload only the list of moves is known. */
export function trailOf(last: LastMove | undefined, moves: Move[]): Trail {
  const events = last?.events ?? [];
  const laps = events.filter((event) => event.type === "lap");
  return {
    start: laps[0]?.from ?? parseMove(last?.move ?? moves.at(-1) ?? "").pit,
    end: laps.at(-1)?.path.at(-1),
    captured: events.flatMap((event) => (event.type === "capture" ? [event.from] : [])),
  };
}
