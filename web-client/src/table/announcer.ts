import { useLayoutEffect } from "preact/hooks";
import { realTimer } from "../timer";

/** Long enough for a screen reader to have queued it. */
const KEPT_MS = 5000;

let region: HTMLElement | undefined;

/** Outside the table, because screen readers ignore what changes inside something that is `aria-busy`. */
function liveRegion(): HTMLElement {
  if (region) return region;
  region = document.body.appendChild(document.createElement("div"));
  region.className = "announcer";
  region.setAttribute("aria-live", "polite");
  return region;
}

/** Has a screen reader say `message` when it changes, and again on each new `occasion`. */
export function useAnnouncement(message: string | undefined, occasion?: number): void {
  useLayoutEffect(() => {
    const log = liveRegion();
    if (!message) return;
    const line = log.appendChild(document.createElement("p"));
    line.textContent = message;
    realTimer(KEPT_MS, () => line.remove());
  }, [message, occasion]);
}
