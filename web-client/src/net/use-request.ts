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

/** Follows a request that the reader makes, which is not tried again unasked. */
export function useRequest(): Request {
  const [progress, setProgress] = useState<Omit<Request, "run">>({ busy: false });
  const run: Request["run"] = (task) => {
    setProgress({ busy: true });
    task().then(
      () => setProgress({ busy: false }),
      (error) => {
        const problem = error instanceof Refused ? describeRefusal(error.refusal) : text.create.failed;
        setProgress({ busy: false, problem });
      },
    );
  };
  return { ...progress, run };
}
