import type { JSX } from "preact";
import { OptionField } from "../options/option-field";
import { applies, withValue } from "../options/values";
import type { Game, Options } from "../protocol";

interface Props {
  game: Game;
  options: Options;
  onOptions: (change: (old: Options) => Options) => void;
}

export function OptionFields({ game, options, onOptions }: Props): JSX.Element {
  return (
    <div>
      {game.options
        .filter((spec) => applies(game.options, options, spec))
        .map((spec) => (
          <OptionField
            key={spec.name}
            spec={spec}
            value={options[spec.name]}
            onValue={(value) => onOptions((old) => withValue(old, spec.name, value))}
          />
        ))}
    </div>
  );
}
