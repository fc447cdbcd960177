import type { GameEvent, Lap, LastMove, Move, Place } from "../protocol";
import { parseMove } from "./moves";
import { isPit, storeOwner } from "./places";

/** The places that a move leaves marked. */
export interface Trail {
  start?: Place;
  /** Where its last seed fell. */
  end?: Place;
  /** The same for the other hand in a race. */
  rival?: Pick<Trail, "start" | "end">;
  sown: ReadonlySet<Place>;
  /** Seeds that each store gained and, as a negative number, that were captured or gathered from each pit. */
  tallies: ReadonlyMap<Place, number>;
}

/** Each sowing seat's first. Only a race has more than one. */
export function firstLaps(events: GameEvent[]): Lap[] {
  const bySeat = new Map<number, Lap>();
  for (const event of events)
    if (event.type === "lap" && !bySeat.has(event.seat)) bySeat.set(event.seat, event);
  return [...bySeat.values()];
}

export function isRace(events: GameEvent[] = []): boolean {
  return firstLaps(events).length > 1;
}

/** After a reload only the list of moves is known. */
export function trailOf(last: LastMove | undefined, moves: Move[] = []): Trail {
  const events = last?.events ?? [];
  const laps = events.filter((event) => event.type === "lap");
  const tallies = new Map<Place, number>();
  const tally = (place: Place, seeds: number): void => {
    if (seeds < 0 || storeOwner(place) !== undefined) tallies.set(place, (tallies.get(place) ?? 0) + seeds);
  };
  for (const event of events) {
    if (event.type === "lap") {
      const { path, seeds } = event;
      for (const [index, place] of path.entries())
        tally(place, index === path.length - 1 ? seeds - index : 1);
    } else if (event.type === "capture" || event.type === "gather") {
      tally(event.from, -event.seeds);
      tally(event.to, event.seeds);
    }
  }
  const rival = isRace(events) ? firstLaps(events).find(({ seat }) => seat !== last?.seat) : undefined;
  const endOf = (own: Lap[]): Place | undefined => own.at(-1)?.path.at(-1);
  return {
    start: parseMove(last?.move ?? moves.at(-1) ?? "").pit ?? laps.map(({ from }) => from).find(isPit),
    end: endOf(laps.filter(({ seat }) => seat !== rival?.seat)),
    rival: rival && { start: rival.from, end: endOf(laps.filter(({ seat }) => seat === rival.seat)) },
    sown: new Set(laps.flatMap(({ path }) => path)),
    tallies,
  };
}
