import type { JSX } from "preact";
import type { Board, Position } from "../protocol";
import { facingOf, layOut } from "./layout";
import { Mandarins } from "./mandarins";
import { cellAt, isPit, seedsAt } from "./places";
import { ringLayouts } from "./ring";
import { Seeds } from "./seeds";
import { placedAt, Wood } from "./wood";

/** A small board, only to look at. */
export function BoardPicture({ board, position }: { board: Board; position: Position }): JSX.Element {
  const layout = board.shape === "ring" ? ringLayouts(board, 0)[0] : layOut(board, 0, "wide");
  return (
    <div class="board-picture" style={{ "--ratio": layout.width / layout.height }} aria-hidden="true">
      <Wood layout={layout}>
        {[...layout.pits, ...layout.stores].map((hollow) => (
          <span key={hollow.place} class="hollow" style={placedAt(hollow)}>
            <Seeds count={seedsAt(position, hollow.place)} pattern={hollow.place} />
            {position.cowries && isPit(hollow.place) && (
              <Seeds
                count={cellAt(position.cowries, hollow.place) ?? 0}
                pattern={hollow.place}
                piece="cowrie"
              />
            )}
          </span>
        ))}
        {layout.ends?.map((end) => (
          <span
            key={end.place}
            class={`hollow end faces-${facingOf(end.place, layout)}`}
            style={placedAt(end)}
          >
            <Seeds count={seedsAt(position, end.place)} pattern={end.place} />
            <Mandarins hollow={end} position={position} />
          </span>
        ))}
      </Wood>
    </div>
  );
}
