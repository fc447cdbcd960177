import { useMemo, useRef, useState } from "preact/hooks";
import { myToken } from "../net/identity";
import { type Fetched, useFetched } from "../net/use-fetched";
import type { Tournament } from "../protocol";
import { type NameOf, tellApart } from "../room/namesakes";
import { useShared } from "../shared";
import { type Extent, fetchEvent } from "./api";
import { isDecided } from "./pairings";

const REFRESH_MS = 2000;
const CROWD = 200;
const CROWDED_REFRESH_MS = 6000;
const FINISHED_REFRESH_MS = 10_000;
const PART_REFRESH_MS = 30_000;
/** With more than these, an event is too heavy to fetch whole each time. */
const MOST_PAIRINGS = 200;
/** Following the network's every delay would make a countdown stutter. */
const TOLERATED_DRIFT_MS = 700;

/** An event, as the page that follows it knows it. */
export interface Followed {
  event: Tournament;
  /** Otherwise `event` has only the present round, and may have only the top of the standings. */
  isWhole: boolean;
  /** How far the server's clock is ahead of this device's. */
  aheadMs: number;
  /** Tells namesakes apart. */
  nameOf: NameOf;
  refresh: () => void;
}

function namesIn({ standings, chat, organiser }: Tournament): NameOf {
  const crowd = [...standings, ...chat];
  const accounts = new Set(crowd.filter(({ account }) => account).map(({ id }) => id));
  const nameOf = tellApart({ host: organiser.id, seats: [] }, crowd);
  return (person) => (accounts.has(person.id) ? person.name : nameOf(person));
}

function paceOf({ status, entrants }: Tournament): number {
  if (status === "over") return FINISHED_REFRESH_MS;
  return entrants > CROWD ? CROWDED_REFRESH_MS : REFRESH_MS;
}

export function useEvent(code: string): Fetched<Followed> {
  const token = useShared(myToken);
  const [refreshes, setRefreshes] = useState(0);
  const [paceMs, setPaceMs] = useState(REFRESH_MS);
  const learnt = useRef({ isWhole: true, aheadMs: Infinity }).current;

  const load = async (): Promise<Pick<Followed, "event" | "isWhole" | "aheadMs">> => {
    const whole = learnt.isWhole ? await fetchEvent(code) : undefined;
    const isWhole = whole?.next === null && whole.pairings.length <= MOST_PAIRINGS;
    const event = isWhole ? whole : await fetchEvent(code, { round: "latest" });
    const aheadMs = event.now - Date.now();
    if (Math.abs(aheadMs - learnt.aheadMs) > TOLERATED_DRIFT_MS) learnt.aheadMs = aheadMs;
    learnt.isWhole = isWhole;
    setPaceMs(paceOf(event));
    return { event, ...learnt };
  };
  const fetched = useFetched(load, paceMs, `${token} ${refreshes} ${paceMs}`);
  const value = useMemo(
    () =>
      fetched.value && {
        ...fetched.value,
        nameOf: namesIn(fetched.value.event),
        refresh: () => setRefreshes((count) => count + 1),
      },
    [fetched.value],
  );
  return { ...fetched, value };
}

/**
 * The event with at least that `extent` of it, which is `undefined` while a large event's is on its way. With no
 * `extent`, what is at hand will do.
 */
export function usePart({ event, isWhole }: Followed, extent: Extent | undefined): Tournament | undefined {
  const wanted = isWhole || !extent ? "" : Object.entries(extent).join();
  const progress = [
    event.round,
    event.pairings.length,
    event.pairings.filter(isDecided).length,
    ...event.standings.map(({ points }) => points),
  ];
  const { value } = useFetched(
    async () => (wanted ? { wanted, part: await fetchEvent(event.tournament, extent) } : undefined),
    PART_REFRESH_MS,
    wanted && `${wanted} ${progress.join()}`,
  );
  if (!wanted) return event;
  return value?.wanted === wanted ? value.part : undefined;
}
