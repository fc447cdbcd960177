import type { JSX } from "preact";
import type { Position } from "../protocol";
import type { Hollow } from "./layout";
import { mandarinsAt } from "./places";

/** How far apart two lie in a store, in pits. */
const PITCH = 0.5;

/** The big stones in an end square or a store. They lie to one side of the middle, clear of a small heap. */
export function Mandarins({ hollow, position }: { hollow: Hollow; position: Position }): JSX.Element {
  const { place, width, height } = hollow;
  const along = width > height ? "--x" : "--y";
  const first = -Math.max(width, height) / 4;
  return (
    <span class="mandarins">
      {Array.from({ length: mandarinsAt(position, place) }, (_, index) => (
        <i key={index} class="mandarin" style={{ [along]: first + index * PITCH }} />
      ))}
    </span>
  );
}
