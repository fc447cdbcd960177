import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "../protocol";
import { classes } from "../ui/classes";
import type { Handful } from "./frames";
import type { Vector } from "./layout";
import { Seeds } from "./seeds";

interface Props {
  hand: Handful;
  ms: number;
  pitPx: number;
  gluedEdges: boolean;
}

/** Measured from the page, because a store, a reserve or the hand may lie off the board, beside its player's name. */
function centreOf(place: Place, table: Element): Vector | undefined {
  const box = table.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  const origin = table.getBoundingClientRect();
  return box && { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y };
}

/** A step over a glued edge comes in from beyond the far side, rather than flying back across the board. */
function acrossEdge(from: number, to: number, pitPx: number): number {
  return Math.abs(to - from) > 1.5 * pitPx ? to + Math.sign(to - from) * pitPx * 0.7 : from;
}

/** The seeds in the air, travelling over their parent element. */
export function Hand({ hand, ms, pitPx, gluedEdges }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = element.current?.parentElement;
    const from = table && centreOf(hand.from, table);
    const to = table && centreOf(hand.to, table);
    if (!from || !to) return;
    const start =
      gluedEdges && hand.sowing
        ? { x: acrossEdge(from.x, to.x, pitPx), y: acrossEdge(from.y, to.y, pitPx) }
        : from;
    const flight = element.current?.animate(
      [start, to].map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` })),
      { duration: ms, easing: "ease-in-out", fill: "both" },
    );
    return () => flight?.cancel();
  }, [hand, pitPx]);

  return (
    <div ref={element} class="hand" style={{ "--pit": `${pitPx}px` }} aria-hidden="true">
      <div class={classes("handful", hand.seat !== undefined && `racing seat-${hand.seat}`)}>
        {hand.piece === "mandarin" ? (
          <span class="mandarins">
            <i class="mandarin" />
          </span>
        ) : (
          <>
            <Seeds count={hand.seeds} pattern="hand" piece={hand.piece} />
            <span class="count">{hand.seeds}</span>
          </>
        )}
      </div>
    </div>
  );
}
