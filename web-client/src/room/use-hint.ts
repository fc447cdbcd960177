import { useState } from "preact/hooks";
import { fetchHint } from "../net/api";
import { type Request, useRequest } from "../net/use-request";
import type { Hint, Move, Room } from "../protocol";
import type { Here } from "./here";

export interface Advice extends Hint {
  /** Even the start cannot be won, so taking moves back would not help. */
  hopeless: boolean;
}

async function adviceOn(room: Room, moves: Move[]): Promise<Advice> {
  const hint = await fetchHint(room, moves);
  const given = moves.slice(0, room.given_moves);
  const atStart =
    hint.winnable === false && moves.length > given.length ? await fetchHint(room, given) : hint;
  return { ...hint, hopeless: atStart.winnable === false };
}

export interface Hinter extends Omit<Request, "run"> {
  /** Only while the position that it is about stands. */
  given?: Advice;
  ask: () => void;
}

export function useHint({ room, snapshot: { seq } }: Here, moves: Move[]): Hinter {
  const [answer, setAnswer] = useState<{ seq: number; hint: Advice }>();
  const { busy, problem, run } = useRequest();
  return {
    busy,
    problem,
    given: answer?.seq === seq ? answer.hint : undefined,
    ask: () => run(async () => setAnswer({ seq, hint: await adviceOn(room, moves) })),
  };
}
