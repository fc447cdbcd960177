import type { ListedGame, Setup } from "../protocol";

/** Whether the game's options are a recipe, to be made in the designer. */
export function isDesignable(game: ListedGame): boolean {
  return Boolean(game.designable);
}

/** What a room or a record is called. A designed game's name is its designer's text. */
export function titleOf(
  { game: id, options, recipe }: Pick<Setup, "game" | "options" | "recipe">,
  game?: ListedGame,
): string {
  return (typeof options.name === "string" && options.name.trim()) || (game?.name ?? recipe?.name ?? id);
}
