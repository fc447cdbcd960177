import { useEffect, useState } from "preact/hooks";
import { type Cancel, realTimer } from "../timer";
import { Refused } from "./api";

const RETRY_MS = 3000;

export interface Fetched<Value> {
  value?: Value;
  failure?: "missing" | "unreachable";
}

/** Loads on mounting, retries until the server answers, and loads again every `refreshMs` if given. */
export function useFetched<Value>(load: () => Promise<Value>, refreshMs?: number): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({});
  useEffect(() => {
    let mounted = true;
    let cancel: Cancel | undefined;
    const repeat = (ms: number): void => {
      if (mounted) cancel = realTimer(ms, () => (document.hidden ? repeat(ms) : void attempt()));
    };
    const attempt = async (): Promise<void> => {
      try {
        setFetched({ value: await load() });
        if (refreshMs) repeat(refreshMs);
      } catch (error) {
        const missing = error instanceof Refused && error.status === 404;
        setFetched(({ value }) => ({ value, failure: missing ? "missing" : "unreachable" }));
        if (!missing) repeat(RETRY_MS);
      }
    };
    void attempt();
    return () => {
      mounted = false;
      cancel?.();
    };
  }, []);
  return fetched;
}
