import type { JSX } from "preact";
import type { Vector } from "../board/layout";

export function ArrowIcon({ heading }: { heading: Vector }): JSX.Element {
  return (
    <svg
      class="arrow-icon"
      viewBox="0 0 24 24"
      style={{ rotate: `${Math.atan2(heading.x, -heading.y)}rad` }}
      aria-hidden="true"
    >
      <path d="M12 19V5m-6 6 6-6 6 6" />
    </svg>
  );
}
