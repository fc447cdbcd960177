import type { LastMove, Place } from "../protocol";
import { parseMove } from "./moves";

export interface Trail {
  start?: Place;
  end?: Place;
  captured: Place[];
}

/** The places that the last move leaves marked. */
export function trailOf(last: LastMove | undefined): Trail {
  const events = last?.events ?? [];
  const laps = events.filter((event) => event.type === "lap");
  return {
    start: laps[0]?.from ?? (last && parseMove(last.move).pit),
    end: laps.at(-1)?.path.at(-1),
    captured: events.flatMap((event) => (event.type === "capture" ? [event.from] : [])),
  };
}
