import type { ComponentChildren, JSX } from "preact";
import type { Place, Position, Seat } from "../protocol";
import { text } from "../text";
import { classes } from "../ui/classes";
import type { Frame } from "./frames";
import type { Trail } from "./last-move";
import type { Hollow, Layout } from "./layout";
import { seedsAt } from "./places";
import { SeatMark } from "./seat-mark";
import { Seeds } from "./seeds";
import { placedAt, Wood } from "./wood";

interface Props {
  layout: Layout;
  /** The server's latest. Labels always tell this, whatever a frame is showing. */
  position: Position;
  frame?: Frame;
  names: string[];
  trail: Trail;
  playable: ReadonlySet<Place>;
  selected?: Place;
  onPit: (pit: Place) => void;
  children: ComponentChildren;
}

export function BoardView(props: Props): JSX.Element {
  const { layout, position, frame, names, trail, playable, selected, onPit, children } = props;
  const shown = frame?.position ?? position;
  const nameOf = (seat: Seat | null | undefined): string | undefined => names[seat ?? -1];

  const marks = ({ place, owner }: Hollow): string =>
    classes("hollow", owner !== null && `seat-${owner}`, {
      spotlit: place === frame?.spotlight,
      "last-start": place === trail.start,
      "last-end": !frame && place === trail.end,
      captured: !frame && trail.captured.includes(place),
    });

  const contents = ({ place, width, height }: Hollow): JSX.Element => {
    const seeds = seedsAt(shown, place);
    return (
      <>
        <Seeds count={seeds} pattern={place} width={width} height={height} />
        <span class={classes("count", { zero: seeds === 0 })}>{seeds}</span>
      </>
    );
  };

  const pit = (hollow: Hollow): JSX.Element => {
    const { place, owner } = hollow;
    const trapper = shown.traps[place];
    const legal = playable.has(place);
    return (
      // Never `disabled`: that would throw the keyboard's focus off the board after each move.
      <button
        key={place}
        type="button"
        class={classes(marks(hollow), "pit", {
          legal: legal && !frame,
          selected: place === selected && !frame,
        })}
        style={placedAt(hollow)}
        data-place={place}
        aria-label={text.board.pit(
          place,
          seedsAt(position, place),
          nameOf(owner),
          nameOf(position.traps[place]),
        )}
        aria-disabled={!legal}
        aria-current={place === selected}
        tabIndex={legal ? 0 : -1}
        onClick={() => onPit(place)}
      >
        {contents(hollow)}
        {trapper !== undefined && (
          <span class={`trap seat-${trapper}`}>
            <SeatMark seat={trapper} />
          </span>
        )}
      </button>
    );
  };

  const store = (hollow: Hollow): JSX.Element => (
    <div
      key={hollow.place}
      class={classes(marks(hollow), "store", { lying: hollow.width > hollow.height })}
      style={placedAt(hollow)}
      data-place={hollow.place}
      role="img"
      aria-label={text.board.store(nameOf(hollow.owner) ?? "", seedsAt(position, hollow.place))}
    >
      {contents(hollow)}
      {hollow.owner !== null && <SeatMark seat={hollow.owner} />}
    </div>
  );

  return (
    <Wood layout={layout}>
      {layout.pits.map(pit)}
      {layout.stores.map(store)}
      {children}
    </Wood>
  );
}
