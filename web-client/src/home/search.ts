import type { Game } from "../protocol";

type Searchable = Pick<Game, "name" | "other_names" | "origin">;

/** Without case, accents or apostrophes, which few people type as the catalogue has them. */
function folded(words: string): string {
  return words
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

function hasEveryWord(typed: string, ...parts: string[]): boolean {
  const words = folded(typed).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.every((word) => folded(parts.join(" ")).includes(word));
}

/** The other names by which a game was found, which explain why it is shown. */
export function matchedNames({ name, other_names }: Searchable, typed: string): string[] {
  return hasEveryWord(typed, name) ? [] : other_names.filter((other) => hasEveryWord(typed, other));
}

/** The games in whose names or origin every word typed is found, those with it in their own name first. */
export function searchGames<Found extends Searchable>(games: Found[], typed: string): Found[] {
  const hasAll = (...parts: string[]): boolean => hasEveryWord(typed, ...parts);
  return games
    .filter(({ name, other_names, origin }) => hasAll(name, ...other_names, origin))
    .sort((one, other) => Number(hasAll(other.name)) - Number(hasAll(one.name)));
}
