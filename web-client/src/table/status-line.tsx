import type { JSX } from "preact";
import { type Scene, standingState } from "../board/playback";
import type { Place, Seat } from "../protocol";
import { text } from "../text";
import { describeMove, describeResult, promptWords } from "../text/describe";
import { classes } from "../ui/classes";
import type { Setting } from "./setting";

interface Props {
  room: Setting;
  names: string[];
  scene: Scene;
  mySeats: Seat[];
  /** The pit that awaits a direction. */
  picked?: Place;
  /** The pit of the reader's own secret move. */
  secret?: Place;
}

interface Status {
  headline: string;
  detail?: string;
  tone?: "my-turn" | "result";
}

function statusOf({ room, names, scene: { snapshot, frame }, mySeats, picked }: Props): Status {
  const { state, last } = snapshot;
  if (frame && last) return { headline: text.status.sowing(names[last.seat] ?? "") };
  if (state.result) {
    const resigners = names.filter((_, seat) => room.seats[seat]?.resigned);
    return { ...describeResult(state.result, names, mySeats, resigners), tone: "result" };
  }
  if (room.status === "waiting" || state.turn === null) {
    const free = room.seats.filter((player) => !player).length;
    return { headline: free > 0 ? text.status.waiting(free) : text.status.ready };
  }
  const name = names[state.turn] ?? "";
  const words = promptWords(state.prompt);
  if (!mySeats.includes(state.turn) || room.seats[state.turn]?.resigned) {
    return { headline: text.status.theirTurn(name), detail: words.waiting?.(name) };
  }
  const question = picked ? (words.whichWay ?? text.status.whichWay)(picked) : words.ask(state);
  return {
    headline: mySeats.length > 1 ? text.status.yourTurnAs(name) : text.status.yourTurn,
    detail: question,
    tone: "my-turn",
  };
}

export function StatusLine(props: Props): JSX.Element {
  const { room, names, secret } = props;
  const { round, countdown, result } = standingState(props.scene);
  const { snapshot, frame } = props.scene;
  const { headline, detail, tone } = statusOf(props);
  const news =
    snapshot.last && !frame ? describeMove(snapshot.last, names, snapshot.before?.prompt) : undefined;
  return (
    <div class={classes("status", tone)} role="status">
      {round !== undefined && room.options.rounds !== 1 && (
        <p class="round-number">{text.status.round(round)}</p>
      )}
      <p class="headline">{headline}</p>
      <p class="detail">{detail}</p>
      {countdown !== undefined && !result && (
        <p class="countdown">{text.countdown[room.board.shape === "torus" ? "turns" : "moves"](countdown)}</p>
      )}
      <p class="news">
        {secret ? text.news.mySecret(secret) : news?.played}{" "}
        {news?.highlights.map((highlight) => (
          <>
            <strong>{highlight}</strong>{" "}
          </>
        ))}
      </p>
    </div>
  );
}
