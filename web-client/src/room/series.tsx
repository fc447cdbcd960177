import type { JSX } from "preact";
import { text } from "../text";
import type { Here } from "./here";

export function Series({ here: { room, names } }: { here: Here }): JSX.Element | null {
  const { games, wins, draws, records = [] } = room.series;
  if (games === 0) return null;
  return (
    <section class="card series">
      <h2>{text.series.title(games)}</h2>
      <dl class="option-list">
        {names.map((name, seat) => (
          <div key={seat}>
            <dt>
              <bdi>{name}</bdi>
            </dt>
            <dd>{wins[seat]}</dd>
          </div>
        ))}
        {draws > 0 && (
          <div>
            <dt>{text.series.draws}</dt>
            <dd>{draws}</dd>
          </div>
        )}
      </dl>
      {records.length > 0 && (
        <p class="series-games">
          {records.map((id, index) => (
            // In another tab, so that looking back does not take a player from the room.
            <a key={id} href={`/g/${id}`} target="_blank">
              {text.series.game(games - records.length + index + 1)}
            </a>
          ))}
        </p>
      )}
    </section>
  );
}
