import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Move } from "../protocol";
import { type Cancel, realTimer } from "../timer";

const LONG_PRESS_MS = 400;

function offerAt({ target }: Event): Move | undefined {
  return (target as Element).closest<HTMLElement>("[data-offer]")?.dataset.offer;
}

/**
 * The `data-offer` of the element that is hovered over, long-pressed or reached by keyboard. It is forgotten when
 * `seq` changes, so that a resting pointer does not hide the move just made.
 */
export function usePointedMove(
  table: RefObject<HTMLElement>,
  seq: number,
  enabled: boolean,
): Move | undefined {
  const [pointed, setPointed] = useState<Move>();
  useLayoutEffect(() => {
    const element = table.current;
    if (!element || !enabled) return;
    const listeners = new AbortController();
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void =>
      element.addEventListener(type, listener, { signal: listeners.signal, capture: type === "click" });
    let cancelPress: Cancel | undefined;
    let touched: Move | undefined;
    let longPressed = false;

    on("pointermove", (event) => event.pointerType !== "touch" && setPointed(offerAt(event)));
    on("pointerleave", (event) => event.pointerType !== "touch" && setPointed(undefined));
    on(
      "focusin",
      (event) => (event.target as Element).matches(":focus-visible") && setPointed(offerAt(event)),
    );
    on("focusout", (event) => offerAt(event) !== touched && setPointed(undefined));

    // A finger hides part of the board, so what a long press shows stays after it lifts.
    on("pointerdown", (event) => {
      cancelPress?.();
      longPressed = false;
      touched = undefined;
      if (event.pointerType !== "touch") return;
      setPointed(undefined);
      touched = offerAt(event);
      if (!touched) return;
      cancelPress = realTimer(LONG_PRESS_MS, () => {
        longPressed = true;
        setPointed(touched);
      });
    });
    on("pointerup", () => cancelPress?.());
    on("pointercancel", () => cancelPress?.());
    on("contextmenu", (event) => touched && event.preventDefault());
    on("click", (event) => {
      // A key's click has no count.
      if (longPressed && event.detail > 0) event.stopPropagation();
      longPressed = false;
    });
    return () => {
      listeners.abort();
      cancelPress?.();
      setPointed(undefined);
    };
  }, [seq, enabled]);
  return enabled ? pointed : undefined;
}
