import { useState } from "preact/hooks";
import { fetchHint } from "../net/api";
import { type Request, useRequest } from "../net/use-request";
import type { Hint, Move } from "../protocol";
import type { Here } from "./here";

export interface Hinter extends Omit<Request, "run"> {
  /** Only while the position that it is about stands. */
  given?: Hint;
  ask: () => void;
}

export function useHint({ room, snapshot: { seq } }: Here, moves: Move[]): Hinter {
  const [answer, setAnswer] = useState<{ seq: number; hint: Hint }>();
  const { busy, problem, run } = useRequest();
  return {
    busy,
    problem,
    given: answer?.seq === seq ? answer.hint : undefined,
    ask: () => run(async () => setAnswer({ seq, hint: await fetchHint(room, moves) })),
  };
}
