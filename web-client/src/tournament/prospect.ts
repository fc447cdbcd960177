// What happens next for the reader.
import type { Pairing, Person, Tournament } from "../protocol";
import { bracketOf } from "./bracket";
import { gamesOfRound, isBye, latestRound, playersOf } from "./pairings";

export type PlainProspect =
  | "pending"
  | "removed"
  | "withdrawn"
  | "paused"
  | "resting"
  | "entered"
  | "knockedOut"
  | "bye"
  | "byeNext"
  | "seeking"
  | "held"
  | "nextGame"
  | "nextRound"
  | "finished";

export type Prospect =
  | { kind: PlainProspect }
  | { kind: "playing"; pairing: Pairing; opponents: Person[] }
  | { kind: "paired"; board: number; opponents: Person[] }
  | { kind: "placed"; rank: number; points: number };

export function isTimeUp({ ends_at, now, paused }: Tournament): boolean {
  return ends_at !== null && now >= ends_at && !paused;
}

export function hasRoundsToCome(event: Tournament): boolean {
  if (event.status !== "playing") return event.status === "waiting";
  return event.system === "arena" ? !isTimeUp(event) : latestRound(event) < (event.rounds ?? 0);
}

/** A round robin that has begun has room only in an odd field's bye. */
export function takesEntries(event: Tournament): boolean {
  const { status, system, standings } = event;
  if (status === "waiting") return true;
  if (system === "knockout" || (system === "round-robin" && standings.length % 2 === 0)) return false;
  return hasRoundsToCome(event);
}

/** `undefined` once they are through. */
function prospectInKnockout(event: Tournament, id: string): "knockedOut" | "nextGame" | undefined {
  const ties = bracketOf(event)[latestRound(event) - 1];
  const tie = ties?.find(({ sides }) => sides.some((side) => side?.id === id));
  if (!tie || event.upcoming.length > 0) return "knockedOut";
  if (tie.winner) return tie.winner.id === id ? undefined : "knockedOut";
  const bothStayedAway = tie.games.length >= event.games && tie.games.at(-1)?.winners?.length === 0;
  return bothStayedAway ? "knockedOut" : "nextGame";
}

/** `undefined` for someone who has not entered. */
export function prospectOf(event: Tournament): Prospect | undefined {
  const { you, status, system, upcoming } = event;
  if (!you?.entry) return undefined;
  const { id, entry, pairing } = you;
  const others = (people: Person[]): Person[] => people.filter((person) => person.id !== id);

  if (entry.status === "removed") return { kind: "removed" };
  if (status === "over") return "rank" in entry && event.round > 0 ? { kind: "placed", ...entry } : undefined;
  if (pairing) return { kind: "playing", pairing, opponents: others(playersOf(pairing)) };
  if (entry.status !== "active") return { kind: entry.status };
  if (status === "waiting") return { kind: "entered" };

  const board = upcoming.findIndex((people) => others(people).length < people.length);
  const opponents = others(upcoming[board] ?? []);
  if (board >= 0)
    return opponents.length > 0 ? { kind: "paired", board: board + 1, opponents } : { kind: "byeNext" };
  const inKnockout = system === "knockout" && prospectInKnockout(event, id);
  if (inKnockout) return { kind: inKnockout };
  const mine = gamesOfRound(event, latestRound(event)).filter(({ players }) => players.includes(id));
  if (mine.some(isBye)) return { kind: "bye" };
  if (mine.length > 0 && mine.length < event.games) return { kind: "nextGame" };
  if (!hasRoundsToCome(event)) return { kind: "finished" };
  if (event.paused) return { kind: "held" };
  return { kind: system === "arena" ? "seeking" : "nextRound" };
}
