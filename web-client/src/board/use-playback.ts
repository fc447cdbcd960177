import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Snapshot } from "../room/session";
import { animation } from "../settings/preferences";
import { realTimer } from "../timer";
import { Playback, type Scene } from "./playback";

const SPEEDS = { off: Infinity, slow: 0.55, normal: 1, fast: 2 };

function speedNow(timed: boolean): number {
  const chosen = animation.get();
  if (document.hidden) return Infinity;
  // A clock waits for a sowing only about as long as a fast one takes.
  return SPEEDS[timed && chosen === "normal" ? "fast" : chosen];
}

export function usePlayback(latest: Snapshot, timed: boolean): Scene & { skip: () => void } {
  const [scene, setScene] = useState<Scene>({ snapshot: latest });
  const [playback] = useState(() => new Playback(realTimer, setScene));
  const skip = (): void => playback.skip();

  useLayoutEffect(() => playback.add(latest, speedNow(timed)), [latest]);
  useEffect(() => {
    // A hidden tab's timers crawl, so it would fall behind.
    document.addEventListener("visibilitychange", skip);
    const skipOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") skip();
    };
    document.addEventListener("keydown", skipOnEscape);
    return () => {
      document.removeEventListener("visibilitychange", skip);
      document.removeEventListener("keydown", skipOnEscape);
      skip();
    };
  }, []);
  return { ...scene, skip };
}
