import type { JSX } from "preact";
import { FeatureIcon } from "../board/feature-icon";
import { FEATURES, featuresOf } from "../board/features";
import { type Layout, pitsAreShared } from "../board/layout";
import { SeatMark } from "../board/seat-mark";
import { sidesNeedShowing } from "../board/sides";
import type { Board, State } from "../protocol";
import { text } from "../text";
import { nameOf, type Terms } from "../text/terms";

interface Props {
  board: Board;
  layout: Layout;
  state: State;
  terms: Terms;
}

type Entry = [topic: keyof typeof text.legend, sample?: JSX.Element];

function entriesFor({ board, layout, state }: Props): Entry[] {
  const onBoard = layout.pits.flatMap(({ place }) => featuresOf(board, state, place));
  const [trapper] = Object.values(state.traps);
  const entries: Entry[] = FEATURES.filter((feature) => onBoard.includes(feature)).map((feature) => [
    feature,
    <FeatureIcon feature={feature} />,
  ]);
  if (trapper !== undefined) entries.push(["trap", <SeatMark seat={trapper} />]);
  if (state.cowries) entries.push(["cowries", <i class="cowrie sample" />]);
  if (board.ends) entries.push(["end"]);
  if (state.mandarins) entries.push(["mandarin", <i class="mandarin sample" />]);
  if (state.debts?.some(Boolean)) entries.push(["debt"]);
  if (pitsAreShared(board)) entries.push(["shared"]);
  if (state.reserve?.some(Boolean)) entries.push(["reserve", <i class="seed sample shade-0" />]);
  if (state.hand) entries.push(["hand", <i class="seed sample shade-0" />]);
  if (state.may_demand) entries.push(["demand"]);
  if (sidesNeedShowing(board, state, layout))
    entries.push([
      "sides",
      <i class="side-sample">
        <i class="seat-0" />
        <i class="seat-1" />
      </i>,
    ]);
  if (layout.form === "folded") entries.push(["folded"]);
  if (board.stores === "none") entries.push(["score"]);
  return entries;
}

/** A word on each unusual thing that is on the table just now. */
export function Legend(props: Props): JSX.Element | null {
  const entries = entriesFor(props);
  if (entries.length === 0) return null;
  return (
    <ul class="legend" aria-label={text.board.legend}>
      {entries.map(([topic, sample]) => (
        <li key={topic}>
          <span class="legend-sample">{sample}</span>
          <span>
            <b>{nameOf(topic, props.terms)}.</b> {text.legend[topic].meaning}
          </span>
        </li>
      ))}
    </ul>
  );
}
