import type { JSX } from "preact";
import type { Board, Owners, Seat, State } from "../protocol";
import { climbsOf } from "./folded-ring";
import { type Hollow, type Layout, pitsAreShared, turn } from "./layout";
import { cellAt, pitName } from "./places";
import { SeatMark } from "./seat-mark";
import { placedAt } from "./wood";

/** Two plain rows need no telling whose is whose, and on a torus or a shared board no pit is anyone's. */
export function sidesNeedShowing(board: Board, state: State, layout: Layout): boolean {
  if (board.shape === "torus" || board.seats === 1 || pitsAreShared(board)) return false;
  return board.rows > 2 || state.owners !== undefined || layout.form === "upright";
}

const NEIGHBOURLY = 1.2;

const point = ({ x, y }: Hollow): string => `${x.toFixed(3)} ${y.toFixed(3)}`;

/** Joins each pit to those of its neighbours that are among `pits`. A thick stroke makes a patch of it. */
function patchOf(pits: Hollow[]): string {
  const touch = (one: Hollow, other: Hollow): boolean =>
    Math.hypot(one.x - other.x, one.y - other.y) < NEIGHBOURLY;
  // Without its diagonals, a square of four pits would have a bare spot in the middle.
  const joined = (one: Hollow, other: Hollow): boolean =>
    touch(one, other) || spots.filter((corner) => touch(corner, one) && touch(corner, other)).length === 2;
  // An oval is painted as two round pits, one at each end.
  const spots = pits.flatMap((pit) =>
    pit.height > 1 ? [-1, 1].map((end) => ({ ...pit, y: pit.y + (end * (pit.height - 1)) / 2 })) : [pit],
  );
  return spots
    .flatMap((pit, index) =>
      spots
        .slice(index)
        .filter((other) => joined(pit, other))
        .map((other) => `M${point(pit)}L${point(other)}`),
    )
    .join("");
}

/** On the rim, by the middle pit of the row nearest to that seat. A ring's stores carry the signs. */
function SideSign({ board, layout, seat }: { board: Board; layout: Layout; seat: Seat }): JSX.Element | null {
  const name = pitName(seat === 0 ? 0 : board.rows - 1, Math.floor(board.columns / 2));
  const pit = layout.pits.find(({ place }) => place === name);
  if (!pit || board.shape === "ring") return null;
  const step = turn({ x: 0, y: (seat === 0 ? 1 : -1) * (pit.height / 2 + 0.06) }, layout.quarterTurns);
  return (
    <span
      class="side-sign"
      style={placedAt({ ...pit, x: pit.x + step.x, y: pit.y + step.y, width: 0, height: 0 })}
    >
      <SeatMark seat={seat} />
    </span>
  );
}

/** Paints the wood under each seat's pits, with bare wood between one side and the next. */
export function Sides({
  board,
  layout,
  owners,
}: {
  board: Board;
  layout: Layout;
  owners: Owners;
}): JSX.Element {
  const seats = [...new Set(owners.flat())].filter((seat) => seat !== null);
  const outline = (seat: Seat): string => {
    const pits = layout.pits.filter(({ place }) => cellAt(owners, place) === seat);
    const store = board.shape === "ring" && layout.stores[seat];
    return store ? `M${[...pits, store].map(point).join("L")}` : patchOf(pits);
  };
  return (
    <>
      <svg class="side-paint" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        {seats.map((seat) => (
          <path key={seat} class={`seat-${seat}`} d={outline(seat)} />
        ))}
        {layout.form === "folded" && (
          <path
            class="climbs"
            d={climbsOf(layout)
              .map(({ x, y }) => `M${x - 0.1} ${y + 0.06}l.1-.12 .1 .12`)
              .join("")}
          />
        )}
      </svg>
      {seats.map((seat) => (
        <SideSign key={seat} board={board} layout={layout} seat={seat} />
      ))}
    </>
  );
}
