import { request } from "../net/api";
import { OWN_TOURNAMENTS, type OwnTournaments, ownTournaments } from "../net/my-tournaments";
import { retryDelay } from "../net/retry";
import { type Cancel, realTimer } from "../timer";

/** A server that is stopping, or holds too many requests, answers at once with no news. */
const CLOSEST_ASKS_MS = 1000;
/** The time to show up is running, so a server that is back must be found soon. */
const LONGEST_RETRY_MS = 5000;

/** Keeps `ownTournaments` current until cancelled. */
export function followTournaments(): Cancel {
  let stopped = false;
  let cancelWait: Cancel | undefined;
  const askIn = (ms: number, tag?: string): void => {
    if (!stopped) cancelWait = realTimer(ms, () => void ask(tag));
  };
  const ask = async (tag?: string): Promise<void> => {
    const askedAt = Date.now();
    try {
      const answer = await request<OwnTournaments>(
        tag ? `${OWN_TOURNAMENTS}?wait=${encodeURIComponent(tag)}` : OWN_TOURNAMENTS,
      );
      if (stopped) return;
      ownTournaments.set(answer);
      const early = answer.tag === tag ? askedAt + CLOSEST_ASKS_MS - Date.now() : 0;
      // A hidden tab's timer may be a minute late.
      if (early > 0) askIn(early, tag);
      else void ask(answer.tag);
    } catch (error) {
      askIn(Math.min(LONGEST_RETRY_MS, retryDelay(error, 0)), tag);
    }
  };
  void ask(ownTournaments.get()?.tag);
  return () => {
    stopped = true;
    cancelWait?.();
  };
}
