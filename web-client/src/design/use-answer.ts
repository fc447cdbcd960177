import { useEffect, useState } from "preact/hooks";
import { Refused } from "../net/api";
import { describeRetry, retryDelay } from "../net/retry";
import type { Options, Refusal } from "../protocol";
import { realTimer } from "../timer";

export interface Answer<Value> {
  /** The latest that was given, and the options that it is about, which may not be the present ones. */
  latest?: { value: Value; options: Options };
  /** Whether `latest` is about the present options. */
  current: boolean;
  refusal?: Refusal;
  /** Why it is being asked again, in words. */
  delay?: string;
}

/** Asks the server about `options` once they have stood still for a while. Overtaken answers are dropped. */
export function useAnswer<Value>(
  ask: (options: Options) => Promise<Value>,
  options: Options,
  stillMs: number,
): Answer<Value> {
  const [answer, setAnswer] = useState<Omit<Answer<Value>, "current">>({});
  const question = JSON.stringify(options);
  useEffect(() => {
    let wanted = true;
    let failures = 0;
    const attempt = async (): Promise<void> => {
      try {
        const value = await ask(options);
        if (wanted) setAnswer({ latest: { value, options } });
      } catch (error) {
        if (!wanted) return;
        const refused = error instanceof Refused ? error : undefined;
        if (refused && !refused.isTemporary)
          return setAnswer(({ latest }) => ({ latest, refusal: refused.refusal }));
        setAnswer(({ latest }) => ({ latest, delay: describeRetry(refused?.refusal) }));
        cancel = realTimer(retryDelay(error, failures++), () => void attempt());
      }
    };
    let cancel = realTimer(stillMs, () => void attempt());
    return () => {
      wanted = false;
      cancel();
    };
  }, [question]);
  return { ...answer, current: JSON.stringify(answer.latest?.options) === question };
}
