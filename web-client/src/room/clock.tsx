import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../protocol";
import { realTimer } from "../timer";
import { classes } from "../ui/classes";
import { type Clocks, faceOf } from "./clocks";

/** Keeps its own time, so that a tick redraws nothing else. */
export function Clock({ clocks, seat, label }: { clocks: Clocks; seat: Seat; label: string }): JSX.Element {
  const [, setTicks] = useState(0);
  const { digits, low, changesIn } = faceOf(clocks, seat, Date.now());
  useLayoutEffect(() => {
    if (changesIn === undefined) return;
    const tick = (): void => setTicks((ticks) => ticks + 1);
    const cancel = realTimer(changesIn, tick);
    // A hidden tab's timer may be a minute late.
    document.addEventListener("visibilitychange", tick);
    return () => {
      cancel();
      document.removeEventListener("visibilitychange", tick);
    };
  });
  return (
    <span
      class={classes("clock", { low, running: clocks.running?.seat === seat })}
      role="timer"
      aria-label={label}
    >
      {digits}
    </span>
  );
}
