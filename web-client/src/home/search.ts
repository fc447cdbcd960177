import type { Game } from "../protocol";

type Searchable = Pick<Game, "name" | "other_names" | "origin">;

/** Without case, accents or apostrophes, which few people type as the catalogue has them. */
function folded(words: string): string {
  return words
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

/** The games in whose names or origin every word typed is found, those with it in their own name first. */
export function searchGames<Found extends Searchable>(games: Found[], typed: string): Found[] {
  const words = folded(typed).match(/[\p{L}\p{N}]+/gu) ?? [];
  const hasAll = (...parts: string[]): boolean =>
    words.every((word) => folded(parts.join(" ")).includes(word));
  return games
    .filter(({ name, other_names, origin }) => hasAll(name, ...other_names, origin))
    .sort((one, other) => Number(hasAll(other.name)) - Number(hasAll(one.name)));
}
