import type { Game, Options } from "../protocol";

/** Whether the game's options are a recipe, to be made in the designer. */
export function isDesignable(game: Game): boolean {
  return game.presets.length > 0;
}

/** What a room or a record is called. A designed game's name is its designer's text. */
export function titleOf({ game: id, options }: { game: string; options: Options }, game?: Game): string {
  return (typeof options.name === "string" && options.name.trim()) || (game?.name ?? id);
}
