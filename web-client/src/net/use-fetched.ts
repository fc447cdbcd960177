import { useEffect, useState } from "preact/hooks";
import { text } from "../text";
import { type Cancel, realTimer } from "../timer";
import { Refused } from "./api";
import { describeRetry, retryDelay } from "./retry";
import { describeFailure } from "./use-request";

export interface Fetched<Value> {
  value?: Value;
  /** The latest attempt failed. */
  failed: boolean;
  /** The server has no such thing, and is not asked again. */
  missing: boolean;
  /** The server will never give it, and is not asked again. */
  hopeless: boolean;
  /** The code of the latest attempt's refusal. */
  refusedWith?: string;
  /** What to tell a reader who is kept waiting. */
  notice: string;
}

const isMissing = (error: unknown): boolean => error instanceof Refused && error.status === 404;
const isHopeless = (error: unknown): boolean =>
  isMissing(error) || (error instanceof Refused && (error.status === 400 || error.isTooLarge));

/**
 * Loads on mounting, retries until the server answers, and loads again every `refreshMs` if given. It also loads again
 * when `key` changes, and keeps the old value meanwhile.
 */
export function useFetched<Value>(
  load: () => Promise<Value>,
  refreshMs?: number,
  key?: string,
): Fetched<Value> {
  const [{ value, error }, setFetched] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let mounted = true;
    let failures = 0;
    let cancel: Cancel | undefined;
    const repeat = (ms: number): void => {
      if (mounted) cancel = realTimer(ms, () => (document.hidden ? repeat(ms) : void attempt()));
    };
    const attempt = async (): Promise<void> => {
      try {
        const value = await load();
        if (mounted) setFetched({ value });
        failures = 0;
        if (refreshMs) repeat(refreshMs);
      } catch (error) {
        if (mounted) setFetched(({ value }) => ({ value, error }));
        if (!isHopeless(error)) repeat(retryDelay(error, failures++));
      }
    };
    void attempt();
    return () => {
      mounted = false;
      cancel?.();
    };
  }, [key]);
  const failed = error !== undefined;
  const refusal = error instanceof Refused ? error.refusal : undefined;
  const hopeless = isHopeless(error);
  const notice = hopeless ? describeFailure(error) : failed ? describeRetry(refusal) : text.loading;
  return { value, failed, missing: isMissing(error), hopeless, refusedWith: refusal?.code, notice };
}
