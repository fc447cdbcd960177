import { useEffect, useState } from "preact/hooks";
import { realTimer } from "../timer";
import { patienceFor } from "./patience";
import type { Sight } from "./sight";

/** Longer than the list of live games lags, so that a room which has shut is not entered again at once. */
const SHUT_OUT_MS = 5000;
/** For a room that is listed but does not let the reader in, as when its host has removed them. */
const REFUSED_MS = 120_000;

interface Visit {
  code?: string;
  sight?: Sight;
  /** The latest game that was seen to end. */
  finished?: Sight;
  /** Why the latest room was left, if its game had not ended. */
  left?: "shut" | "deserted";
  /** Rooms to keep out of for a while. */
  avoided: string[];
}

export interface Channel extends Visit {
  next?: string;
  moveOn: () => void;
  onSight: (sight?: Sight) => void;
}

/** Which of the `live` rooms is on show. */
export function useChannel(live: string[]): Channel {
  const [visit, setVisit] = useState<Visit>({ avoided: [] });
  const { code, sight, avoided } = visit;
  const at = code === undefined ? -1 : live.indexOf(code);
  const next = [...live.slice(at + 1), ...live].find((room) => room !== code && !avoided.includes(room));

  const change = (changes: Partial<Visit>): void => setVisit((old) => ({ ...old, ...changes }));
  const shutOut = (room: string, ms: number): void => {
    setVisit((old) =>
      old.code === room ? { finished: old.finished, left: "shut", avoided: [...old.avoided, room] } : old,
    );
    realTimer(ms, () =>
      setVisit((old) => ({ ...old, avoided: old.avoided.filter((each) => each !== room) })),
    );
  };
  const moveOn = (): void => {
    const left = sight?.absent === "all" ? "deserted" : undefined;
    change({ code: next, sight: undefined, left });
  };

  const listed = at >= 0;
  const patience = code ? patienceFor({ sight, listed, hasNext: Boolean(next) }) : undefined;
  useEffect(() => {
    // A room that comes back needs no excuse.
    if (!code && next) change({ code: next, left: avoided.length > 0 ? visit.left : undefined });
  }, [code, next]);
  useEffect(() => {
    if (!code || patience === undefined) return;
    return realTimer(patience, sight ? moveOn : () => shutOut(code, listed ? REFUSED_MS : SHUT_OUT_MS));
  }, [code, patience, next]);

  return {
    ...visit,
    next,
    moveOn,
    onSight(seen) {
      if (!code) return;
      if (!seen) return shutOut(code, SHUT_OUT_MS);
      setVisit((old) =>
        old.code === code ? { ...old, sight: seen, finished: seen.outcome ? seen : old.finished } : old,
      );
    },
  };
}
