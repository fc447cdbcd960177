import { useState } from "preact/hooks";
import { text } from "../text";
import { describeRefusal } from "../text/describe";
import { Refused } from "./api";

export interface Request {
  busy: boolean;
  /** Why the latest failed, in words. */
  problem?: string;
  run: (task: () => Promise<unknown>) => void;
}

export function describeFailure(error: unknown): string {
  if (!(error instanceof Refused)) return text.create.failed;
  return error.isTooLarge ? text.create.tooLarge : describeRefusal(error.refusal);
}

/** Follows a request that the reader makes, which is not tried again unasked. */
export function useRequest(describe = describeFailure): Request {
  const [progress, setProgress] = useState<Omit<Request, "run">>({ busy: false });
  const run: Request["run"] = (task) => {
    setProgress({ busy: true });
    task().then(
      () => setProgress({ busy: false }),
      (error) => setProgress({ busy: false, problem: describe(error) }),
    );
  };
  return { ...progress, run };
}
