import type { JSX } from "preact";
import { titleOf } from "../design/designable";
import { remove } from "../net/api";
import { useListedGame } from "../net/use-games";
import { useRequest } from "../net/use-request";
import type { Challenge, ListedGame } from "../protocol";
import { roomPath } from "../router";
import { text } from "../text";
import { historyText } from "../text/en/sections/history";
import { ratingsText } from "../text/en/sections/ratings";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { PersonName } from "../ui/person-name";
import { Problem } from "../ui/problem";

interface Props {
  games: ListedGame[];
  onChanged: () => void;
}

function Row({ challenge, games, onChanged }: Props & { challenge: Challenge }): JSX.Element {
  const { room, from, clock, rated, usernames, programs } = challenge;
  const { busy, problem, run } = useRequest();
  const title = titleOf(challenge, useListedGame(challenge.game, games));
  const words = ratingsText.challenges;
  const decline = (): void => run(() => remove(`/api/me/challenges/${room}`).finally(onChanged));
  return (
    <li class="stack">
      <p>
        <b>
          <PersonName
            name={from.username ?? (from.name || words.guest)}
            account={from.username !== null}
            program={programs?.some((seat) => usernames?.[seat] === from.username)}
          />
        </b>
        <small>
          <bdi>{title}</bdi> · {clock ? text.clock.brief(clock) : text.room.untimed} ·{" "}
          {rated ? historyText.row.rated : words.unrated}
        </small>
      </p>
      <div class="actions">
        <Button kind="small" disabled={busy} onClick={decline}>
          {words.decline}
        </Button>
        <Link href={roomPath(room)} class="button small primary">
          {words.accept}
        </Link>
      </div>
      <Problem message={problem} />
    </li>
  );
}

/** The home page's list of those that wait for the reader. */
export function Challenges({ waiting, ...props }: Props & { waiting: Challenge[] }): JSX.Element {
  const { title } = ratingsText.challenges;
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <ul class="stack">
        {waiting.map((challenge) => (
          <Row key={challenge.room} challenge={challenge} {...props} />
        ))}
      </ul>
    </section>
  );
}
