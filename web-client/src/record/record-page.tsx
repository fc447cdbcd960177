import type { JSX } from "preact";
import { SeatMark } from "../board/seat-mark";
import { DesignLink } from "../design/design-link";
import { isDesignable, titleOf } from "../design/designable";
import { fetchGames, fetchRecord } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { Game, GameRecord } from "../protocol";
import { text } from "../text";
import { describeResult, seatNames } from "../text/describe";
import { MoveList, OptionList } from "../ui/game-facts";
import { Link } from "../ui/link";
import { NotFound, Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";

export function RecordPage({ id }: { id: string }): JSX.Element {
  const { value, failure } = useFetched(() => Promise.all([fetchRecord(id), fetchGames()]));
  if (failure === "missing") return <NotFound title={text.record.missing} help={text.record.missingHelp} />;
  if (!value) return <Waiting message={failure ? text.unreachable : text.loading} />;
  const [record, games] = value;
  return <Summary record={record} game={games.find((game) => game.id === record.game)} />;
}

function Summary({ record, game }: { record: GameRecord; game?: Game }): JSX.Element {
  const names = seatNames(record.players);
  const result = record.result && describeResult(record.result, names);
  const gameName = titleOf(record, game);
  useTitle(gameName);
  return (
    <main class="record">
      <section class="card">
        <h1>{gameName}</h1>
        <p>
          <strong>{result?.headline ?? text.record.unfinished}</strong>
          <small>{result?.detail}</small>
        </p>
        {names.map((name, seat) => (
          <div key={seat} class="plate">
            <SeatMark seat={seat} />
            <bdi class="who name">{name}</bdi>
            <span class="score">{record.result?.scores[seat]}</span>
          </div>
        ))}
        {game &&
          (isDesignable(game) ? (
            <DesignLink game={game} options={record.options} />
          ) : (
            <OptionList game={game} options={record.options} />
          ))}
      </section>
      {record.moves.length > 0 && <MoveList moves={record.moves} />}
      <Link href="/" class="button primary">
        {text.toHome}
      </Link>
    </main>
  );
}
