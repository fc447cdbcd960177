// How the room that Watch has on show tells it what is happening there.
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Here } from "../room/here";
import { describeResult, seatNames } from "../text/describe";

export interface Sight {
  record: string | null;
  /** Who won, in words, once the game is over. */
  outcome?: string;
  lookingBack: boolean;
  /** Who is away from a game under way: all of its people, or the one to move. */
  absent?: "all" | "mover";
}

/** Is told `undefined` when the room is lost from sight, as when the reader is shut out. */
export const Onlooker = createContext<((sight?: Sight) => void) | undefined>(undefined);

export function outcomeIn({ room, snapshot, names }: Here): string | undefined {
  const { result } = snapshot.state;
  if (!result) return undefined;
  return describeResult(result, room.players ? seatNames(room.players) : names).headline;
}

function absentFrom({ room, snapshot: { state } }: Here): Sight["absent"] {
  if (room.status !== "playing") return undefined;
  const people = room.seats.filter((player) => player && !player.bot && !player.resigned);
  const away = people.filter((player) => !player?.connected);
  if (away.length > 0 && away.length === people.length) return "all";
  return state.turn !== null && away.includes(room.seats[state.turn] ?? null) ? "mover" : undefined;
}

export function useReportedSight(here: Here, lookingBack: boolean): void {
  const report = useContext(Onlooker);
  const sight = { record: here.room.record, outcome: outcomeIn(here), lookingBack, absent: absentFrom(here) };
  useEffect(() => report?.(sight), Object.values(sight));
  useEffect(() => () => report?.(undefined), []);
}
