import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changesIn, sameValue, withValue } from "../options/values";
import type { Game, IndexedGame, Options } from "../protocol";
import { text } from "../text";
import { Button } from "../ui/button";
import type { Recipe } from "./use-recipe";

interface Props {
  game: Game;
  games: IndexedGame[];
  rules: Options;
  recipe: Recipe;
  onReplaced: () => void;
}

export function PresetPicker({ game, games, rules, recipe, onReplaced }: Props): JSX.Element {
  const [replaced, setReplaced] = useState<Options>();
  const isCurrent = (options: Options): boolean => sameValue(changesIn(game.options, options), rules);
  const untouched = game.presets.some(({ options }) => isCurrent(options));
  const replaceWith = (options: Options): void => {
    const names = game.options.filter(({ type }) => type === "text");
    recipe.setValues(names.reduce((all, { name }) => withValue(all, name, recipe.values[name]), options));
    onReplaced();
  };
  const pick = (options: Options): void => {
    // Going from one preset to another must not lose the design that came before both.
    if (!untouched) {
      setReplaced(recipe.values);
      recipe.checkpoint();
    }
    replaceWith(options);
  };
  return (
    <div class="presets" role="group" aria-label={text.design.preset}>
      <b aria-hidden="true">{text.design.preset}</b>
      {game.presets.map(({ game: id, options }) => {
        const current = isCurrent(options);
        return (
          <button
            key={id}
            type="button"
            class={current ? "button primary" : "button"}
            aria-pressed={current}
            onClick={() => pick(options)}
          >
            {games.find((each) => each.id === id)?.name ?? id}
          </button>
        );
      })}
      {replaced && untouched && (
        <p class="offer">
          <span role="status">{text.design.replaced}</span>
          <Button onClick={() => replaceWith(replaced)}>{text.design.restore}</Button>
        </p>
      )}
    </div>
  );
}
