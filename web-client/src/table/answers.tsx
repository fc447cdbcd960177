import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Layout } from "../board/layout";
import type { Choice } from "../board/moves";
import { headingOf, isRotation } from "../board/rotation";
import type { Board, Move, Place } from "../protocol";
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
    <div ref={group} class="answers" tabIndex={-1}>
      {answers.map(({ move, word, heading }) => (
        <button key={move} type="button" class="button primary" data-move={move} onClick={() => onMove(move)}>
          {heading && <ArrowIcon heading={heading} />}
          {describeWord(word, prompt)}
        </button>
      ))}
    </div>
  );
}
