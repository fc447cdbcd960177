import type { LastMove, Move, Place } from "../protocol";
import { parseMove } from "./moves";
import { isPit } from "./places";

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
    start: parseMove(last?.move ?? moves.at(-1) ?? "").pit ?? laps.map(({ from }) => from).find(isPit),
    end: laps.at(-1)?.path.at(-1),
    captured: events.flatMap((event) => (event.type === "capture" ? [event.from] : [])),
  };
}
