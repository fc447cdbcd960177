import { useEffect } from "preact/hooks";
import { fetchPosition } from "../net/api";
import { sameValue, withoutType, withValue } from "../options/values";
import type { Game, Grid, Options, WorkedPosition } from "../protocol";
import { useAnswer } from "./use-answer";
import type { Recipe } from "./use-recipe";

const STILL_MS = 100;

/**
 * How the recipe starts without its layout, which tells the board's size. When that size changes, the layout
 * is cut or filled out to match.
 */
export function usePlainStart(
  game: Game,
  rules: Options,
  { values, setValues }: Recipe,
): Pick<WorkedPosition, "board" | "state"> {
  const { latest, current } = useAnswer(
    (options) => fetchPosition(game.id, options),
    withoutType(game.options, rules, "grid"),
    STILL_MS,
  );
  useEffect(() => {
    if (!latest || !current) return;
    for (const { name, type } of game.options) {
      const layout = type === "grid" && (rules[name] as Grid | undefined);
      if (!layout) continue;
      const fitted = latest.value.state.pits.map((counts, row) =>
        counts.map((seeds, column) => layout[row]?.[column] ?? seeds),
      );
      if (!sameValue(fitted, layout)) setValues(withValue(values, name, fitted));
    }
  }, [latest, current]);
  return latest?.value ?? { board: game.board, state: game.start };
}
