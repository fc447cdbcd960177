import type { JSX } from "preact";
import type { ClientMessage } from "../protocol";
import { text } from "../text";

interface Props {
  over: boolean;
  online: boolean;
  send: (message: ClientMessage) => void;
}

/** Begins a solitaire afresh in the same room: filling its one seat again starts a new game. */
export function TryAgain({ over, online, send }: Props): JSX.Element {
  const restart = (): void => {
    if (!over) send({ type: "resign" });
    send({ type: "stand" });
    send({ type: "sit" });
  };
  return (
    <button type="button" class={over ? "button primary" : "button"} disabled={!online} onClick={restart}>
      {over ? text.room.tryAgain : text.room.startAgain}
    </button>
  );
}
