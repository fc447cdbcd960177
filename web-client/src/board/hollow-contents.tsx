import type { JSX } from "preact";
import type { Position } from "../protocol";
import { classes } from "../ui/classes";
import type { Hollow } from "./layout";
import { Mandarins } from "./mandarins";
import { cellAt, isPit, seedsAt } from "./places";
import { Seeds } from "./seeds";

/** The pieces in a hollow, and how many there are. */
export function HollowContents({ hollow, position }: { hollow: Hollow; position: Position }): JSX.Element {
  const { place, width, height } = hollow;
  const seeds = seedsAt(position, place);
  const cowries = isPit(place) ? (cellAt(position.cowries, place) ?? 0) : 0;
  return (
    <>
      <Seeds count={seeds} pattern={place} width={width} height={height} />
      {position.mandarins && !isPit(place) && <Mandarins hollow={hollow} position={position} />}
      <span class={classes("count", { zero: seeds === 0 })}>{seeds}</span>
      {cowries > 0 && (
        <>
          <Seeds count={cowries} pattern={place} piece="cowrie" />
          <span class="count of-cowries">{cowries}</span>
        </>
      )}
    </>
  );
}
