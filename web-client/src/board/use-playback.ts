import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Snapshot } from "../room/session";
import { realTimer } from "../timer";
import { Playback, type Scene } from "./playback";

function worthAnimating(): boolean {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function usePlayback(latest: Snapshot): Scene & { skip: () => void } {
  const [scene, setScene] = useState<Scene>({ snapshot: latest });
  const [playback] = useState(() => new Playback(realTimer, setScene));
  const skip = (): void => playback.skip();

  useLayoutEffect(() => playback.add(latest, worthAnimating()), [latest]);
  useEffect(() => {
    // A hidden tab's timers crawl, so it would fall behind.
    document.addEventListener("visibilitychange", skip);
    return () => {
      document.removeEventListener("visibilitychange", skip);
      skip();
    };
  }, []);
  return { ...scene, skip };
}
