import { useEffect, useMemo, useState } from "preact/hooks";
import { describeFailure } from "../net/use-request";
import type { Verdict } from "../protocol";
import { fetchVerdicts, type Sheet } from "./api";
import { type Mistake, mistakesIn } from "./judgement";

export interface Review {
  /** By the number of moves played, as far as the computer has got. */
  verdicts: Verdict[];
  total: number;
  /** Empty until the review is whole. */
  mistakes: Mistake[];
  running: boolean;
  problem?: string;
  /** Begins, or goes on after a failure. */
  start: () => void;
}

export function useReview(sheet: Sheet): Review {
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [asked, setAsked] = useState(false);
  const [problem, setProblem] = useState<string>();
  const total = sheet.moves.length + 1;
  const whole = verdicts.length >= total;
  const running = asked && !whole && !problem;

  useEffect(() => {
    if (!running) return;
    fetchVerdicts(sheet, verdicts.length).then(
      ({ positions }) => setVerdicts([...verdicts, ...positions]),
      (error) => setProblem(describeFailure(error)),
    );
  }, [running, verdicts]);

  return {
    verdicts,
    total,
    mistakes: useMemo(() => (whole ? mistakesIn(verdicts) : []), [verdicts]),
    running,
    problem,
    start() {
      setAsked(true);
      setProblem(undefined);
    },
  };
}
