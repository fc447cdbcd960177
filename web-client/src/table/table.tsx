import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { BoardView } from "../board/board-view";
import { bearingOf } from "../board/compass";
import { fitBoard } from "../board/fit";
import { Hand } from "../board/hand";
import { trailOf } from "../board/last-move";
import { hasSides } from "../board/layout";
import { seedsAt } from "../board/places";
import { usePlayback } from "../board/use-playback";
import type { Move, Room, Seat } from "../protocol";
import type { Snapshot } from "../room/session";
import { describeWord, seatNames } from "../text/describe";
import { classes } from "../ui/classes";
import { Directions } from "./directions";
import { Plate } from "./plate";
import { shownScores } from "./scores";
import { StatusLine } from "./status-line";
import { useMoveInput } from "./use-move-input";
import { useSpace } from "./use-space";

/** Below this, arrows round a pit would be too small to hit. */
const SMALLEST_PIT_FOR_ARROWS_PX = 70;

interface Props {
  room: Room;
  snapshot: Snapshot;
  moves: Move[];
  mySeats: Seat[];
  canMove: boolean;
  onMove: (move: Move) => void;
}

/** The board, the players round it, and the decision at hand. */
export function Table({ room, snapshot, moves, mySeats, canMove, onMove }: Props): JSX.Element {
  const { board, seats } = room;
  const { state } = snapshot;
  const element = useRef<HTMLElement>(null);
  const space = useSpace(element);
  const nearest = mySeats[0] ?? 0;
  const { layout, pitPx } = useMemo(() => fitBoard(board, nearest, space), [board, nearest, space]);

  const scene = usePlayback(snapshot);
  const { frame } = scene;
  const play = (move: Move): void => {
    scene.skip();
    onMove(move);
  };
  const input = useMoveInput(snapshot, canMove, play);
  const selected = input.picked ?? state.focus;
  const choices = frame ? [] : input.choices;
  const arrows = choices.filter(({ word }) => bearingOf(word, 0));
  const words = choices.filter((choice) => !arrows.includes(choice));
  const around =
    pitPx >= SMALLEST_PIT_FOR_ARROWS_PX ? layout.pits.find(({ place }) => place === selected) : undefined;
  const directions = arrows.length > 0 && (
    <Directions
      key={selected}
      choices={arrows}
      quarterTurns={layout.quarterTurns}
      around={around}
      seeds={selected ? seedsAt(state, selected) : undefined}
      onMove={play}
    />
  );

  const names = seatNames(seats.map((player) => player?.name));
  const scores = shownScores(scene);
  const mover = frame ? scene.snapshot.last?.seat : room.status === "playing" && state.turn;
  const plates = seats.map((player, seat) => (
    <Plate
      key={seat}
      seat={seat}
      player={player}
      name={names[seat] ?? ""}
      mine={mySeats.includes(seat)}
      toMove={seat === mover}
      winner={!frame && state.result?.winners.length === 1 && state.result.winners[0] === seat}
      score={scores[seat] ?? 0}
      holdsStore={layout.stores.length === 0}
    />
  ));
  const sides = hasSides(board);

  return (
    <section
      ref={element}
      class={classes("table", layout.form, sides ? "sides" : "shared")}
      style={{ "--board-px": `${layout.width * pitPx}px` }}
      data-seq={scene.snapshot.seq}
      aria-busy={frame !== undefined}
      onKeyDown={({ key }) => key === "Escape" && input.cancel()}
    >
      <div class="plates far">{sides ? plates.filter((_, seat) => seat !== nearest) : plates}</div>
      <BoardView
        layout={layout}
        position={state}
        frame={frame}
        names={names}
        trail={trailOf(scene.snapshot.last, moves)}
        playable={input.playable}
        selected={selected}
        onPit={(pit) => {
          scene.skip();
          input.pickPit(pit);
        }}
      >
        {around && directions}
      </BoardView>
      {sides && <div class="plates near">{plates[nearest]}</div>}
      <div class="decision">
        <StatusLine room={room} scene={scene} mySeats={mySeats} picked={input.picked} />
        {!around && directions}
        {words.map(({ move, word }) => (
          <button key={move} type="button" class="button primary" data-move={move} onClick={() => play(move)}>
            {describeWord(word)}
          </button>
        ))}
      </div>
      {frame?.hand && (
        <Hand hand={frame.hand} ms={frame.ms} pitPx={pitPx} gluedEdges={board.shape === "torus"} />
      )}
    </section>
  );
}
