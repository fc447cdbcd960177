import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Move } from "../protocol";
import { stored } from "../stored";
import { text } from "../text";
import { realTimer } from "../timer";

/** Long enough to take in the board between moves. */
const PAUSE_MS = 600;

const preference = stored("mancala.auto-play");

interface Props {
  seq: number;
  /** The forced move, once it is ours to make and the last one has been shown. */
  move?: Move;
  onMove: (move: Move) => void;
}

/** Plays forced moves, unless it is turned off. */
export function AutoPlay({ seq, move, onMove }: Props): JSX.Element {
  const [on, setOn] = useState(preference.get() !== "off");
  useEffect(() => {
    if (on && move) return realTimer(PAUSE_MS, () => onMove(move));
  }, [on, move, seq]);
  const toggle = (): void => {
    preference.set(on ? "off" : "on");
    setOn(!on);
  };
  return (
    <label class="auto-play">
      <input type="checkbox" checked={on} onChange={toggle} />
      {text.status.autoPlay}
    </label>
  );
}
