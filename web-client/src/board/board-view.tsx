import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, Place, Seat, State } from "../protocol";
import { text } from "../text";
import { classes } from "../ui/classes";
import { FeatureIcon } from "./feature-icon";
import { featuresOf, ownersOf } from "./features";
import { HollowContents } from "./hollow-contents";
import type { Trail } from "./last-move";
import type { Hollow, Layout } from "./layout";
import { cellAt, seedsAt } from "./places";
import { type Scene, standingState } from "./playback";
import { SeatMark } from "./seat-mark";
import { Sides, sidesNeedShowing } from "./sides";
import { placedAt, Wood } from "./wood";

interface Props {
  board: Board;
  layout: Layout;
  /** The server's latest. Labels always tell this, whatever the scene is showing. */
  state: State;
  scene: Scene;
  names: string[];
  trail: Trail;
  playable: ReadonlySet<Place>;
  selected?: Place;
  onPit: (pit: Place) => void;
  children: ComponentChildren;
}

function pitLabel({ board, state, names }: Props, pit: Place): string {
  const nameOf = (seat: Seat | null | undefined): string | undefined => names[seat ?? -1];
  return text.board.pit({
    pit,
    seeds: seedsAt(state, pit),
    cowries: cellAt(state.cowries, pit),
    owner: nameOf(cellAt(ownersOf(board, state), pit)),
    trapper: nameOf(state.traps[pit]),
    features: featuresOf(board, state, pit).map((feature) => text.legend[feature].term),
  });
}

export function BoardView(props: Props): JSX.Element {
  const { board, layout, state, scene, names, trail, playable, selected, onPit, children } = props;
  const { frame } = scene;
  const shown = frame?.position ?? state;
  const standing = standingState(scene);
  const owners = ownersOf(board, standing);
  const sides = useMemo(
    () => <Sides board={board} layout={layout} owners={owners} />,
    [board, layout, owners],
  );

  const marks = (place: Place, owner: Seat | null): string =>
    classes("hollow", owner !== null && `seat-${owner}`, {
      spotlit: place === frame?.spotlight,
      "last-start": place === trail.start,
      "last-end": !frame && place === trail.end,
      captured: !frame && trail.captured.includes(place),
    });

  const pit = (hollow: Hollow): JSX.Element => {
    const { place } = hollow;
    const trapper = shown.traps[place];
    const legal = playable.has(place);
    const features = featuresOf(board, standing, place);
    return (
      // Never `disabled`: that would throw the keyboard's focus off the board after each move.
      <button
        key={place}
        type="button"
        class={classes(marks(place, trapper ?? cellAt(owners, place) ?? null), "pit", ...features, {
          legal: legal && !frame,
          selected: place === selected && !frame,
        })}
        style={placedAt(hollow)}
        data-place={place}
        aria-label={pitLabel(props, place)}
        aria-disabled={!legal}
        aria-current={place === selected}
        tabIndex={legal ? 0 : -1}
        onClick={() => onPit(place)}
      >
        <HollowContents hollow={hollow} position={shown} />
        {trapper !== undefined && (
          <span class={`trap seat-${trapper}`}>
            <SeatMark seat={trapper} />
          </span>
        )}
        {features.map((feature) => (
          <FeatureIcon key={feature} feature={feature} />
        ))}
      </button>
    );
  };

  const store = (hollow: Hollow): JSX.Element => (
    <div
      key={hollow.place}
      class={classes(marks(hollow.place, hollow.owner), "store", {
        lying: hollow.width > 1.5 * hollow.height,
      })}
      style={placedAt(hollow)}
      data-place={hollow.place}
      role="img"
      aria-label={text.board.store(names[hollow.owner ?? -1] ?? "", seedsAt(state, hollow.place))}
    >
      <HollowContents hollow={hollow} position={shown} />
      {hollow.owner !== null && <SeatMark seat={hollow.owner} />}
    </div>
  );

  return (
    <Wood layout={layout}>
      {sidesNeedShowing(board, state, layout) && sides}
      {layout.pits.map(pit)}
      {layout.stores.map(store)}
      {children}
    </Wood>
  );
}
