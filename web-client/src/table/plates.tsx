import { Fragment, type JSX } from "preact";
import { HAND, reserveName } from "../board/places";
import { moverOf, type Scene, standingState } from "../board/playback";
import type { Seat } from "../protocol";
import { text } from "../text";
import { seatNames } from "../text/describe";
import { Plate } from "./plate";
import { shownScores } from "./scores";
import type { Setting } from "./setting";
import { Supply } from "./supply";

interface Props {
  edge: "near" | "far";
  seats: Seat[];
  room: Setting;
  scene: Scene;
  names: string[];
  mySeats: Seat[];
  holdStores: boolean;
}

/** The players along one edge of the board, with the seeds that they hold off it. */
export function Plates({ edge, seats, room, scene, names, mySeats, holdStores }: Props): JSX.Element | null {
  if (seats.length === 0) return null;
  const { frame } = scene;
  const state = standingState(scene);
  const position = frame?.position ?? state;
  const scores = shownScores(scene, room.board.teams);
  const mover = (frame !== undefined || room.status === "playing") && moverOf(scene);
  const { result } = state;
  const winners = result && !result.draw ? result.winners : [];
  // After a game, a seat may pass to someone who did not play it.
  const holderNames = seatNames(room.seats.map((player) => player?.name));
  const handInUse = Boolean(position.hand) || frame?.hand?.from === HAND || frame?.hand?.to === HAND;
  return (
    <div class={`plates ${edge}`}>
      {seats.map((seat) => (
        <Fragment key={seat}>
          <Plate
            seat={seat}
            player={room.seats[seat] ?? null}
            name={holderNames[seat] ?? ""}
            rating={room.ratings?.[seat]}
            reserved={Boolean(room.reserved?.[seat])}
            team={room.board.teams?.[seat]}
            mine={mySeats.includes(seat)}
            toMove={seat === mover}
            winner={winners.includes(seat) && holderNames[seat] === names[seat]}
            ending={result?.reason}
            clocks={room.clocks}
            debt={state.debts?.[seat]}
            mayDemand={!result && Boolean(state.may_demand?.includes(seat))}
            score={scores[seat] ?? 0}
            holdsStore={holdStores}
          />
          {position.reserve && (
            <Supply place={reserveName(seat)} label={text.legend.reserve.term} position={position} />
          )}
          {handInUse && seat === (mover || 0) && (
            <Supply place={HAND} label={text.legend.hand.term} position={position} />
          )}
        </Fragment>
      ))}
    </div>
  );
}
