import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClockField } from "../home/clock-field";
import { createRoom } from "../net/api";
import { fetchGame } from "../net/games";
import { myName } from "../net/identity";
import { useMe } from "../net/me";
import { useRequest } from "../net/use-request";
import type { IndexedGame, TimeControl } from "../protocol";
import { RATED_CLOCK, ratedOptions } from "../rated/standard-options";
import { navigate, roomPath } from "../router";
import { text } from "../text";
import { historyText } from "../text/en/sections/history";
import { ratingsText } from "../text/en/sections/ratings";
import { FormDialog } from "../ui/form-dialog";
import { NameField } from "../ui/name-field";
import { Select } from "../ui/select";
import { Switch } from "../ui/switch";

interface Props {
  username: string;
  games: IndexedGame[];
  /** The game to propose, if it is one for two. */
  usual?: string;
  onClose: () => void;
}

export function ChallengeDialog({ username, games, usual, onClose }: Props): JSX.Element {
  const forTwo = games.filter(({ board, shelf }) => board.seats === 2 && shelf !== "design");
  const isAccount = Boolean(useMe()?.username);
  const [game, setGame] = useState((forTwo.find(({ id }) => id === usual) ?? forTwo[0])?.id ?? "");
  const [clock, setClock] = useState<TimeControl | null>(RATED_CLOCK);
  const [rated, setRated] = useState(isAccount);
  const [name, setName] = useState(myName.get());
  const { busy, problem, run } = useRequest();
  const words = ratingsText.challenge;

  const onRated = (on: boolean): void => {
    setRated(on);
    if (on) setClock(clock ?? RATED_CLOCK);
  };
  const onSubmit = (): void =>
    run(async () => {
      myName.set(name.trim());
      const described = await fetchGame(game, document.documentElement.lang);
      const options = described ? ratedOptions(described, {}) : {};
      navigate(roomPath(await createRoom({ username, game, options, clock, rated, public: false })));
    });

  return (
    <FormDialog
      title={words.title(username)}
      action={words.send}
      disabled={busy}
      {...{ problem, onSubmit, onClose }}
    >
      <p class="muted">{words.lead}</p>
      {!isAccount && <NameField name={name} onName={setName} />}
      <Select
        label={historyText.filters.game}
        choices={forTwo.map(({ id, name }) => [id, name])}
        value={game}
        onValue={setGame}
      />
      <ClockField clock={clock} required={rated} onClock={setClock} />
      {isAccount ? (
        <Switch name="rated" words={text.rated.field} on={rated} onChange={onRated} />
      ) : (
        <small>{words.asGuest}</small>
      )}
    </FormDialog>
  );
}
