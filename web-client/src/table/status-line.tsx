import type { JSX } from "preact";
import type { Scene } from "../board/playback";
import type { Room, Seat } from "../protocol";
import { text } from "../text";
import { describeMove, describePrompt, describeResult, seatNames } from "../text/describe";
import { classes } from "../ui/classes";

interface Props {
  room: Room;
  scene: Scene;
  mySeats: Seat[];
  /** The pit that awaits a direction. */
  picked?: string;
}

interface Status {
  headline: string;
  detail?: string;
  tone?: "my-turn" | "result";
}

function statusOf({ room, scene: { snapshot, frame }, mySeats, picked }: Props, names: string[]): Status {
  const { state, last } = snapshot;
  if (frame && last) return { headline: text.status.sowing(names[last.seat] ?? "") };
  if (state.result) {
    const resigners = names.filter((_, seat) => room.seats[seat]?.resigned);
    return { ...describeResult(state.result, names, mySeats, resigners), tone: "result" };
  }
  if (room.status === "waiting" || state.turn === null) {
    return { headline: text.status.waiting(room.seats.filter((player) => !player).length) };
  }
  if (!mySeats.includes(state.turn) || room.seats[state.turn]?.resigned) {
    return { headline: text.status.theirTurn(names[state.turn] ?? "") };
  }
  return {
    headline: text.status.yourTurn,
    detail: picked ? text.status.whichWay(picked) : describePrompt(state),
    tone: "my-turn",
  };
}

export function StatusLine(props: Props): JSX.Element {
  const { snapshot, frame } = props.scene;
  const names = seatNames(props.room.seats.map((player) => player?.name));
  const { headline, detail, tone } = statusOf(props, names);
  const news = snapshot.last && !frame ? describeMove(snapshot.last, names) : undefined;
  return (
    <div class={classes("status", tone)} role="status">
      <p class="headline">{headline}</p>
      <p class="detail">{detail}</p>
      <p class="news">
        {news?.played}{" "}
        {news?.highlights.map((highlight) => (
          <>
            <strong>{highlight}</strong>{" "}
          </>
        ))}
      </p>
    </div>
  );
}
