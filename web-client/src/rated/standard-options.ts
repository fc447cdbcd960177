// What the forms ask for when a game is to be rated.
import { changesIn, suggestedIn, withValue } from "../options/values";
import type { Game, Options, TimeControl } from "../protocol";

const FREE_OPTIONS = ["seats", "teams"];

/** Without a clock, whoever is losing could keep the game from ever counting. */
export const RATED_CLOCK: TimeControl = { initial: 600, increment: 5 };

/** The game with only the options that a rated one may choose. */
export function withFreeOptions(game: Game): Game {
  return { ...game, options: game.options.filter(({ name }) => FREE_OPTIONS.includes(name)) };
}

/** What to send: the standard options, and of the `chosen` only those that are free. */
export function ratedOptions({ options: specs }: Game, chosen: Options): Options {
  return changesIn(
    specs,
    FREE_OPTIONS.reduce((values, name) => withValue(values, name, chosen[name]), suggestedIn(specs)),
  );
}
