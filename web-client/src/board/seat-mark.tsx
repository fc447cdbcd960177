import type { JSX } from "preact";
import type { Seat } from "../protocol";

const SHAPES = [
  "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12z",
  "M12 4.5 19 17H5z",
  "M6.5 6.5h11v11h-11z",
  "M12 3.5l2.5 5.6 6 .6-4.5 4 1.3 6-5.3-3.1-5.3 3.1 1.3-6-4.5-4 6-.6z",
  "M12 4l7 8-7 8-7-8z",
  "M9.5 5h5v4.5H19v5h-4.5V19h-5v-4.5H5v-5h4.5z",
];

/** Each seat has a shape as well as a colour, since not everyone can tell the colours apart. */
export function SeatMark({ seat }: { seat: Seat }): JSX.Element {
  return (
    <svg class={`seat-mark seat-${seat}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[seat]} />
    </svg>
  );
}
