import type { JSX } from "preact";
import { changesIn, sameValue } from "../options/values";
import type { Game, Options } from "../protocol";
import { text } from "../text";

interface Props {
  game: Game;
  games: Game[];
  rules: Options;
  onPick: (options: Options) => void;
}

export function PresetPicker({ game, games, rules, onPick }: Props): JSX.Element {
  return (
    <div class="presets" role="group" aria-label={text.design.preset}>
      <b aria-hidden="true">{text.design.preset}</b>
      {game.presets.map(({ game: id, options }) => {
        const current = sameValue(changesIn(game.options, options), rules);
        return (
          <button
            key={id}
            type="button"
            class={current ? "button primary" : "button"}
            aria-pressed={current}
            onClick={() => onPick(options)}
          >
            {games.find((each) => each.id === id)?.name ?? id}
          </button>
        );
      })}
    </div>
  );
}
