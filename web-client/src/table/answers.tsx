import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Layout } from "../board/layout";
import type { Choice } from "../board/moves";
import { headingOf, isRotation } from "../board/rotation";
import { steerByArrows } from "../board/steering";
import type { Board, Move, Place } from "../protocol";
import { text } from "../text";
import { describeWord } from "../text/describe";
import { ArrowIcon } from "./arrow-icon";

interface Props {
  board: Board;
  layout: Layout;
  prompt: string | null;
  /** The pit that the question is about. */
  pit?: Place;
  choices: Choice[];
  onMove: (move: Move) => void;
}

/** The group's own centre may lie on a button, so from there an arrow key goes to the button at that end. */
function steer(event: KeyboardEvent): void {
  const group = event.currentTarget as HTMLElement;
  if (event.target !== group || !event.key.startsWith("Arrow")) return steerByArrows(event, "button");
  event.preventDefault();
  event.stopPropagation();
  const buttons = [...group.querySelectorAll("button")];
  buttons.at(event.key === "ArrowLeft" || event.key === "ArrowUp" ? 0 : -1)?.focus();
}

/** The choices that are put in words. */
export function Answers({ board, layout, prompt, pit, choices, onMove }: Props): JSX.Element {
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // From the board, the next Tab reaches the answers without passing every other pit.
    if (pit && document.activeElement?.matches(".pit")) group.current?.focus({ preventScroll: true });
  }, [pit]);
  const answers = choices
    .map((choice) => ({
      ...choice,
      heading: pit && isRotation(choice.word) ? headingOf(board, layout, pit, choice.word) : undefined,
    }))
    // The button that points left is on the left.
    .sort((one, other) => (one.heading?.x ?? 0) - (other.heading?.x ?? 0));
  return (
    <div
      ref={group}
      class="answers"
      role="group"
      aria-label={text.board.answers}
      tabIndex={-1}
      onKeyDown={steer}
    >
      {answers.map(({ move, word, heading }) => (
        <button
          key={move}
          type="button"
          class="button primary"
          data-move={move}
          data-offer={move}
          onClick={() => onMove(move)}
        >
          {heading && <ArrowIcon heading={heading} />}
          {describeWord(word, prompt)}
        </button>
      ))}
    </div>
  );
}
