import { Fragment, type JSX } from "preact";
import { SeatMark } from "../board/seat-mark";
import type { Seat } from "../protocol";
import type { Snapshot } from "../room/session";
import { describeMove } from "../text/describe";
import type { Terms } from "../text/terms";

interface Props {
  moves: Snapshot[];
  names: string[];
  terms: Terms;
}

/** What has happened, in a paragraph for each turn. */
export function News({ moves, names, terms }: Props): JSX.Element {
  const turns: { seat: Seat; seq: number; told: JSX.Element[] }[] = [];
  for (const { seq, last, before, state } of moves) {
    if (!last) continue;
    const goesOn = turns.at(-1)?.seat === last.seat;
    if (!goesOn) turns.push({ seat: last.seat, seq, told: [] });
    const { played, highlights } = describeMove(last, names, {
      prompt: before?.prompt,
      nextPrompt: state.prompt,
      terms,
      goesOn,
    });
    turns.at(-1)?.told.push(
      <Fragment key={seq}>
        {played}{" "}
        {highlights.map((highlight) => (
          <>
            <strong>{highlight}</strong>{" "}
          </>
        ))}
      </Fragment>,
    );
  }
  return (
    <>
      {turns.map(({ seat, seq, told }) => (
        <p key={seq} class={`news seat-${seat}`}>
          <SeatMark seat={seat} />
          {told}
        </p>
      ))}
    </>
  );
}
