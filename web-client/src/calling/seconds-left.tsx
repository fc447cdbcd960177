import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { realTimer } from "../timer";
import { writtenTimeLeft } from "../tournament/figures";

/** Counts down to a moment by this device's time. */
export function SecondsLeft({ until }: { until: number }): JSX.Element {
  const [, setTicks] = useState(0);
  const left = Math.max(0, until - Date.now());
  useLayoutEffect(() =>
    left > 0 ? realTimer((left % 1000) + 1, () => setTicks((ticks) => ticks + 1)) : undefined,
  );
  return <span role="timer">{writtenTimeLeft(Math.ceil(left / 1000))}</span>;
}
