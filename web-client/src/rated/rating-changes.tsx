import type { JSX } from "preact";
import type { RatingChange } from "../protocol";
import { text } from "../text";
import { writeGain } from "./figures";

interface Props {
  names: string[];
  changes: RatingChange[];
}

export function RatingChanges({ names, changes }: Props): JSX.Element {
  return (
    <dl class="option-list rating-changes">
      {changes.map((change, seat) => (
        <div key={seat}>
          <dt>
            <bdi>{names[seat]}</bdi>
          </dt>
          <dd>
            {Math.round(change.before)} → {Math.round(change.after)}{" "}
            <b>{change.undone ? text.rated.undone : writeGain(change)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}
