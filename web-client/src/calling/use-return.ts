import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../router";
import { realTimer } from "../timer";

/** Long enough to watch the last move and read the result. */
const RETURN_MS = 10_000;

function isWriting(): boolean {
  const field = document.activeElement;
  return (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && field.value !== "";
}

/**
 * Goes to `path` a little after the reader's game ends, unless they are doing something here. Someone who opens a
 * finished game came to look at it. Gives when it will go.
 */
export function useReturn(path: string, isPlaying: boolean, isOver: boolean): number | undefined {
  const played = useRef(false);
  played.current ||= isPlaying;
  const [returnsAt, setReturnsAt] = useState<number>();
  useLayoutEffect(() => {
    if (!isOver || !played.current || isWriting()) return;
    const listeners = new AbortController();
    const cancel = realTimer(RETURN_MS, () => navigate(path));
    const stay = (): void => {
      cancel();
      listeners.abort();
      setReturnsAt(undefined);
    };
    for (const gesture of ["click", "keydown", "wheel", "touchmove"])
      addEventListener(gesture, stay, { signal: listeners.signal, passive: true });
    setReturnsAt(Date.now() + RETURN_MS);
    return stay;
  }, [isOver]);
  return returnsAt;
}
