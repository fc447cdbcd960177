import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { bearingOf } from "../board/compass";
import type { Hollow } from "../board/layout";
import type { Choice } from "../board/moves";
import { steerByArrows } from "../board/steering";
import { placedAt } from "../board/wood";
import type { Move } from "../protocol";
import { text } from "../text";
import { ArrowIcon } from "./arrow-icon";

interface Props {
  choices: Choice[];
  quarterTurns: number;
  /** Gathers the arrows round this pit. Without it they form a pad, for where pits are small. */
  around?: Hollow;
  seeds?: number;
  suggested?: Move;
  onMove: (move: Move) => void;
}

export function Directions({ choices, quarterTurns, around, seeds, suggested, onMove }: Props): JSX.Element {
  const group = useRef<HTMLDivElement>(null);
  // The next Tab reaches the arrows, without passing every other pit.
  useEffect(() => {
    if (!document.activeElement?.matches("input, textarea")) group.current?.focus({ preventScroll: true });
  }, []);

  const arrows = choices
    .flatMap(({ move, word }) => {
      const bearing = bearingOf(word, quarterTurns);
      return bearing ? [{ move, ...bearing }] : [];
    })
    .sort((a, b) => a.degrees - b.degrees);

  return (
    <div
      ref={group}
      class={around ? "directions ring" : "directions pad"}
      style={around && placedAt(around)}
      role="group"
      aria-label={text.board.directions}
      tabIndex={-1}
      onKeyDown={(event) => steerByArrows(event, "button")}
    >
      {arrows.map(({ move, looksLike, step }) => (
        <button
          key={looksLike}
          type="button"
          style={{ "--x": step.x, "--y": step.y }}
          class={move === suggested ? "suggested" : undefined}
          data-move={move}
          data-offer={move}
          aria-label={text.compass[looksLike]}
          onClick={() => onMove(move)}
        >
          <ArrowIcon heading={step} />
        </button>
      ))}
      {!around && <span aria-hidden="true">{seeds}</span>}
    </div>
  );
}
