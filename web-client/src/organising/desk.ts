import { useState } from "preact/hooks";
import { post } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { Tournament } from "../protocol";
import { EVERYTHING, fetchEvent } from "../tournament/api";
import { pathOf } from "./requests";

/** What each part of the organiser's panel is given. */
export interface Desk {
  event: Tournament;
  /** Posts to one of the event's routes. */
  act: <Reply = void>(route: string, body?: object) => Promise<Reply>;
  /** How many times this page has. */
  acts: number;
}

export function useDesk(event: Tournament, onChanged: () => void): Desk {
  const [acts, setActs] = useState(0);
  // A refusal also shows that the page is out of date.
  const act: Desk["act"] = <Reply>(route: string, body?: object) =>
    post<Reply>(`${pathOf(event)}/${route}`, body).finally(() => {
      setActs((count) => count + 1);
      onChanged();
    });
  return { event, act, acts };
}

/** All the standings, and at least that round's pairings. The page may have only the present round's first ones. */
export function useLists(
  { event, acts }: Desk,
  round: number | "latest" | "all",
): { lists?: Pick<Tournament, "standings" | "pairings">; notice: string } {
  const isAtHand = round === "latest" && !event.next;
  const extent = { ...EVERYTHING, round: round === "all" ? undefined : round };
  const { value, notice } = useFetched(
    async () => (isAtHand ? undefined : { round, lists: await fetchEvent(event.tournament, extent) }),
    undefined,
    [isAtHand, round, event.round, acts].join(),
  );
  return { lists: isAtHand ? event : value?.round === round ? value.lists : undefined, notice };
}
