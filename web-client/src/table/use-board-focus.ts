import { useEffect, useRef } from "preact/hooks";

/**
 * What starts a game, or takes it back to its start, vanishes or is disabled and drops the keyboard's focus. This puts
 * it on the board. `opening` names the game while it stands at its start with the reader seated.
 */
export function useBoardFocus(opening: string | undefined): void {
  const previous = useRef(opening);
  useEffect(() => {
    const isNew = opening && opening !== previous.current;
    previous.current = opening;
    if (isNew && document.activeElement?.matches("body, :disabled")) {
      document.querySelector<HTMLElement>('.table .pit[tabindex="0"]')?.focus();
    }
  }, [opening]);
}
