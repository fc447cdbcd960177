import type { JSX } from "preact";
import type { Heading } from "../board/rotation";

const STRAIGHT = "M12 19V5m-6 6 6-6 6 6";
const CURVED = {
  cw: "M18.5 15a7 7 0 1 1-.5-6.5M19 3.5V9h-5.5",
  ccw: "M5.5 15A7 7 0 1 0 6 8.5M5 3.5V9h5.5",
};

export function ArrowIcon({ heading: { x, y, only } }: { heading: Heading }): JSX.Element {
  return (
    <svg
      class="arrow-icon"
      viewBox="0 0 24 24"
      style={{ rotate: `${only ? 0 : Math.atan2(x, -y)}rad` }}
      aria-hidden="true"
    >
      <path d={only ? CURVED[only] : STRAIGHT} />
    </svg>
  );
}
