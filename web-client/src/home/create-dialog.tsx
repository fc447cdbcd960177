import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { myName } from "../net/identity";
import { OptionField } from "../options/option-field";
import { applies, changesIn, withValue } from "../options/values";
import type { Game, Options } from "../protocol";
import { RulesDisclosure } from "../rules/rules-disclosure";
import { text } from "../text";
import { Dialog } from "../ui/dialog";
import { NameField } from "../ui/name-field";
import { PublicField } from "./public-field";
import { useCreateRoom } from "./use-create-room";

export function CreateDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(myName.get());
  const [options, setOptions] = useState<Options>({});
  const [listed, setListed] = useState(false);
  const { busy, problem, create } = useCreateRoom();

  const alone = game.board.seats === 1;

  const submit = (event: Event): void => {
    event.preventDefault();
    myName.set(name.trim());
    create({ game: game.id, options: changesIn(game.options, options), public: listed });
  };

  return (
    <Dialog title={game.name} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="muted">
          {game.summary} {game.other_names.length > 0 && text.create.alsoCalled(game.other_names)}{" "}
          {text.create.provenance[game.provenance]}
        </p>
        <RulesDisclosure game={game.id} />
        {!alone && <NameField name={name} onName={setName} />}
        <div>
          {game.options
            .filter((spec) => applies(game.options, options, spec))
            .map((spec) => (
              <OptionField
                key={spec.name}
                spec={spec}
                value={options[spec.name]}
                onValue={(value) => setOptions((old) => withValue(old, spec.name, value))}
              />
            ))}
          {!alone && <PublicField listed={listed} onListed={setListed} />}
        </div>
        <div class="actions">
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <button type="button" class="button" onClick={onClose}>
            {text.cancel}
          </button>
          <button class="button primary" disabled={busy}>
            {alone ? text.create.submitAlone : text.create.submit}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
