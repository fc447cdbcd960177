import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isDesignable, titleOf } from "../design/designable";
import { ClockField } from "../home/clock-field";
import { OptionFields } from "../home/option-fields";
import { fetchPosition } from "../net/api";
import { useGames } from "../net/use-games";
import { useRequest } from "../net/use-request";
import { changesIn, withoutType } from "../options/values";
import type { Game, Options } from "../protocol";
import { text } from "../text";
import { FormDialog } from "../ui/form-dialog";
import type { Here } from "./here";

/** The host's choice of what to play next in this room. */
export function ConfigureDialog({ here, onClose }: { here: Here; onClose: () => void }): JSX.Element {
  const { room, online, send } = here;
  const { value: games = [] } = useGames();
  const optionsFor = (next?: Game): Options => {
    if (next?.id !== room.game) return {};
    // A layout that was drawn by lot is drawn afresh; a designer's is part of the game.
    return isDesignable(next) ? room.options : withoutType(next.options, room.options, "grid");
  };
  const [game, setGame] = useState(here.game);
  const [options, setOptions] = useState(optionsFor(game));
  const [clock, setClock] = useState(room.clock);
  const { busy, problem, run } = useRequest();

  const offered = games.filter(
    (each) => each.id === room.game || (!isDesignable(each) && each.board.seats > 1),
  );
  const choose = (next?: Game): void => {
    setGame(next);
    setOptions(optionsFor(next));
  };
  const onSubmit = (): void =>
    run(async () => {
      if (!game) return;
      const wanted = { game: game.id, options: changesIn(game.options, options), clock };
      // Options that clash are then refused while the form is still open to mend them.
      await fetchPosition(wanted.game, wanted.options);
      send({ type: "configure", ...wanted });
      onClose();
    });

  return (
    <FormDialog
      title={text.hosting.configure}
      action={text.hosting.apply}
      disabled={busy || !online}
      {...{ problem, onSubmit, onClose }}
    >
      <label class="stacked">
        {text.hosting.game}
        <select value={game?.id} onChange={(event) => choose(offered[event.currentTarget.selectedIndex])}>
          {offered.map((each) => (
            <option key={each.id} value={each.id}>
              {each.id === room.game ? titleOf(room, each) : each.name}
            </option>
          ))}
        </select>
      </label>
      <ClockField clock={clock} onClock={setClock} />
      {game && !isDesignable(game) && (
        <OptionFields key={game.id} game={game} options={options} onOptions={setOptions} />
      )}
    </FormDialog>
  );
}
