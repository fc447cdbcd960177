import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SeatMark } from "../board/seat-mark";
import { text } from "../text";
import { describeBriefly } from "../text/describe";
import { classes } from "../ui/classes";
import type { Mistake } from "./judgement";
import type { Line } from "./line";

const LONGEST_NARROW_MOVE = 8;

interface Props {
  line: Line;
  /** How many of its moves to leave out. */
  from?: number;
  /** The move on the board, counted from 1. */
  current?: number;
  names: string[];
  mistakes?: Mistake[];
  onPick: (ply: number) => void;
}

/** One stop for Tab, however long the game: the focus follows the move on the board. */
export function MoveButtons({
  line,
  from = 0,
  current = 0,
  names,
  mistakes = [],
  onPick,
}: Props): JSX.Element {
  const element = useRef<HTMLOListElement>(null);
  const stop = Math.max(current, from + 1);
  useLayoutEffect(() => {
    const list = element.current;
    const button = list?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!list || !button) return;
    if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
    // scrollIntoView would move the page as well, away from the board.
    const { offsetTop, offsetHeight: row } = button;
    // A row to spare either way shows what came before and what comes next.
    list.scrollTop = Math.min(
      offsetTop - row,
      Math.max(list.scrollTop, offsetTop + 2 * row - list.clientHeight),
    );
  }, [stop]);

  const signs = new Map(mistakes.map(({ index, grave }) => [index, grave ? "??" : "?"]));
  return (
    <ol ref={element} class="move-buttons">
      {line.moves.slice(from).map((move, offset) => {
        const index = from + offset;
        const seat = line.movers[index] ?? 0;
        const brief = describeBriefly(move);
        const written = line.written[index];
        return (
          <li key={index} class={classes({ wordy: brief.length > LONGEST_NARROW_MOVE })}>
            <button
              type="button"
              tabIndex={index + 1 === stop ? 0 : -1}
              aria-current={index + 1 === current ? "step" : undefined}
              title={text.study.playedBy(names[seat] ?? "", signs.has(index))}
              onClick={() => onPick(index + 1)}
            >
              <small>{index + 1}</small>
              <SeatMark seat={seat} />
              {brief}
              {written !== move && <small>{written}</small>}
              <b>{signs.get(index)}</b>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
