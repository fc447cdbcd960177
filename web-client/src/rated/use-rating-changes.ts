import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";
import type { Answers, RatingChange, Result } from "../protocol";
import { type Cancel, realTimer } from "../timer";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 16_000;

/** For each seat, once the server has counted the game, which is a moment after its end. */
export function useRatingChanges(
  rated: boolean | undefined,
  record: string | null | undefined,
  result: Result | null,
): RatingChange[] | undefined {
  const id = rated && result && result.reason !== "abort" ? record : undefined;
  const [counted, setCounted] = useState<{ id: string; changes: RatingChange[] }>();
  useEffect(() => {
    if (!id) return;
    let wanted = true;
    let cancel: Cancel | undefined;
    const ask = async (waitMs: number): Promise<void> => {
      const path = `/api/records/${id}/ratings`;
      const answer = await request<Answers["GET /api/records/*/ratings"]>(path).catch(() => undefined);
      if (!wanted) return;
      if (answer?.changes) setCounted({ id, changes: answer.changes });
      else if (waitMs <= LONGEST_WAIT_MS) cancel = realTimer(waitMs, () => void ask(2 * waitMs));
    };
    void ask(FIRST_WAIT_MS);
    return () => {
      wanted = false;
      cancel?.();
    };
  }, [id]);
  return id && counted?.id === id ? counted.changes : undefined;
}
