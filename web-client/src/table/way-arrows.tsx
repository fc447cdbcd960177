import type { JSX } from "preact";
import type { Hollow, Layout } from "../board/layout";
import type { Choice } from "../board/moves";
import { headingOf, isRotation } from "../board/rotation";
import { placedAt } from "../board/wood";
import type { Board, Move } from "../protocol";
import { text } from "../text";
import { ArrowIcon } from "./arrow-icon";

/** How far from the pit's centre an arrow sits, in pits. Further out, it would cover the next pit. */
const REACH = 0.37;

interface Props {
  board: Board;
  layout: Layout;
  pit: Hollow;
  choices: Choice[];
  onMove: (move: Move) => void;
}

/** Arrows on the board, for the pointer. The keyboard has the same choices in words, under the board. */
export function WayArrows({ board, layout, pit, choices, onMove }: Props): JSX.Element {
  return (
    <>
      {choices.map(({ move, word }) => {
        if (!isRotation(word)) return null;
        const heading = headingOf(board, layout, pit.place, word);
        const x = pit.x + heading.x * pit.width * REACH;
        const y = pit.y + heading.y * pit.height * REACH;
        return (
          <button
            key={move}
            type="button"
            class="way-arrow"
            style={placedAt({ ...pit, x, y, width: 0, height: 0 })}
            title={text.words[word]}
            data-way={word}
            data-offer={move}
            tabIndex={-1}
            aria-hidden="true"
            onClick={() => onMove(move)}
          >
            <ArrowIcon heading={heading} />
          </button>
        );
      })}
    </>
  );
}
