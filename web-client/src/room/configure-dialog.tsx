import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isDesignable, titleOf } from "../design/designable";
import { ClockField } from "../home/clock-field";
import { OptionFields } from "../home/option-fields";
import { SetsField } from "../home/sets-field";
import { fetchPosition } from "../net/api";
import { useGame, useGameIndex } from "../net/use-games";
import { useRequest } from "../net/use-request";
import { changesIn, suggestedIn, withoutType } from "../options/values";
import type { Game, Options, Room } from "../protocol";
import { RatedField } from "../rated/rated-field";
import { RATED_CLOCK, ratedOptions, withFreeOptions } from "../rated/standard-options";
import { text } from "../text";
import { FormDialog } from "../ui/form-dialog";
import type { Here } from "./here";

function firstOptions(game: Game, room: Room): Options {
  if (game.id !== room.game) return suggestedIn(game.options);
  // A layout that was drawn by lot is drawn afresh; a designer's is part of the game.
  return isDesignable(game) ? room.options : withoutType(game.options, room.options, "grid");
}

function seatsDifferentAccounts({ seats }: Room): boolean {
  const players = seats.flatMap((player) => player ?? []);
  return new Set(players.flatMap(({ id, account }) => (account ? id : []))).size === players.length;
}

/** The host's choice of what to play next in this room. */
export function ConfigureDialog({ here, onClose }: { here: Here; onClose: () => void }): JSX.Element {
  const { room, online, send } = here;
  const { value: games = [] } = useGameIndex();
  const [id, setId] = useState(room.game);
  const { value: game, failed, notice } = useGame(id);
  const [edited, setEdited] = useState<Options>();
  const options = edited ?? (game ? firstOptions(game, room) : {});
  const [wantsRated, setWantsRated] = useState(Boolean(room.rated));
  const mayBeRated = game !== undefined && !isDesignable(game);
  const rated = (wantsRated && mayBeRated) || undefined;
  const cannotBeRated = Boolean(rated && !(here.isAccount && seatsDifferentAccounts(room)));
  const [chosenClock, setClock] = useState(room.clock);
  const clock = chosenClock ?? (rated ? RATED_CLOCK : null);
  const [chosenSets, setSets] = useState<number>();
  const sets = chosenSets ?? (id === room.game ? room.match?.sets : game?.sets) ?? 1;
  // The file that these rules came from may have changed, or gone. But only it can draw a layout afresh.
  const keepsRules = id === room.game && !edited && !rated && !(game && "pits" in room.options);
  const recipe = keepsRules ? room.recipe : undefined;
  const { busy, problem, run } = useRequest();

  const offered = games.filter(
    (each) => each.id === room.game || (!isDesignable(each) && each.board.seats > 1),
  );
  const choose = (next: string): void => {
    setId(next);
    setEdited(undefined);
    setSets(undefined);
  };
  const onSubmit = (): void =>
    run(async () => {
      const asItIs = recipe || !game || isDesignable(game);
      const chosen = asItIs
        ? room.options
        : rated
          ? ratedOptions(game, options)
          : changesIn(game.options, options);
      // Options that clash are then refused while the form is still open to mend them.
      if (!asItIs) await fetchPosition(id, chosen);
      send({ type: "configure", game: id, options: chosen, recipe, clock, sets, rated });
      onClose();
    });

  return (
    <FormDialog
      title={text.hosting.configure}
      action={text.hosting.apply}
      disabled={busy || !online || !(game ?? recipe) || cannotBeRated}
      problem={failed ? notice : problem}
      {...{ onSubmit, onClose }}
    >
      <label class="stacked">
        {text.hosting.game}
        <select value={id} onChange={(event) => choose(event.currentTarget.value)}>
          {!offered.some((each) => each.id === room.game) && (
            <option value={room.game}>{titleOf(room, here.game)}</option>
          )}
          {offered.map((each) => (
            <option key={each.id} value={each.id}>
              {each.id === room.game ? titleOf(room, each) : each.name}
            </option>
          ))}
        </select>
      </label>
      {mayBeRated && <RatedField rated={wantsRated} onRated={setWantsRated} />}
      {cannotBeRated && here.isAccount && (
        <p class="warning" role="status">
          {text.rated.accountsOnly}
        </p>
      )}
      <ClockField clock={clock} required={rated} onClock={setClock} />
      <SetsField sets={sets} onSets={setSets} />
      {game && !isDesignable(game) && (
        <OptionFields
          key={game.id}
          game={rated ? withFreeOptions(game) : game}
          options={options}
          onOptions={(change) => setEdited((old) => change(old ?? options))}
        />
      )}
    </FormDialog>
  );
}
