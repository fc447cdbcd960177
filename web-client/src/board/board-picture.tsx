import type { JSX } from "preact";
import type { Board, Position } from "../protocol";
import { layOut } from "./layout";
import { seedsAt } from "./places";
import { Seeds } from "./seeds";
import { placedAt, Wood } from "./wood";

/** A small board, only to look at. */
export function BoardPicture({ board, position }: { board: Board; position: Position }): JSX.Element {
  const layout = layOut(board, 0, "wide");
  return (
    <div class="board-picture" style={{ "--ratio": layout.width / layout.height }} aria-hidden="true">
      <Wood layout={layout}>
        {[...layout.pits, ...layout.stores].map((hollow) => (
          <span key={hollow.place} class="hollow" style={placedAt(hollow)}>
            <Seeds count={seedsAt(position, hollow.place)} pattern={hollow.place} />
          </span>
        ))}
      </Wood>
    </div>
  );
}
