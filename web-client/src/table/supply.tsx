import type { JSX } from "preact";
import { seedsAt } from "../board/places";
import type { Place, Position } from "../protocol";
import { classes } from "../ui/classes";

interface Props {
  place: Place;
  label: string;
  position: Position;
}

/** Seeds that wait off the board. An empty reserve keeps its place unseen, for its last seed to fly from. */
export function Supply({ place, label, position }: Props): JSX.Element {
  const seeds = seedsAt(position, place);
  return (
    <div class={classes("supply", { empty: seeds === 0 })} data-place={place}>
      <small>{label}</small>
      <b>
        <i class="seed sample shade-0" />
        {seeds}
      </b>
    </div>
  );
}
