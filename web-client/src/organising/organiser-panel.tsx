import type { JSX } from "preact";
import type { Tournament } from "../protocol";

interface Props {
  event: Tournament;
  /** Called after each change, so that the page need not wait for its next refresh. */
  onChanged: () => void;
}

/** Shows nothing to someone who does not run the event. */
export function OrganiserPanel({ event }: Props): JSX.Element | null {
  return event.you?.role ? <section class="card" /> : null;
}
