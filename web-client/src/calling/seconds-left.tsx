import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { realTimer } from "../timer";

/** Counts down to a moment by this device's time. */
export function SecondsLeft({ until }: { until: number }): JSX.Element {
  const [, setTicks] = useState(0);
  const left = Math.max(0, until - Date.now());
  useLayoutEffect(() =>
    left > 0 ? realTimer((left % 1000) + 1, () => setTicks((ticks) => ticks + 1)) : undefined,
  );
  const seconds = Math.ceil(left / 1000);
  return (
    <span role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
