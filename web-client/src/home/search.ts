import type { IndexedGame } from "../protocol";

type Searchable = Pick<IndexedGame, "name" | "other_names" | "origin">;

/** Letters that Unicode does not take apart, and the plain ones that people type for them. */
const SPECIAL = "đıłøɛɔŋәғқңөұүһі";
const PLAIN = "diloeonагкноуухи";

/** Without case, accents or apostrophes, which few people type as the catalogue has them. */
function wordsOf(phrase: string): string[] {
  const folded = phrase
    .normalize("NFKD")
    .replace(/[\p{M}\p{Lm}'‘’]/gu, "")
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => PLAIN[SPECIAL.indexOf(letter)] ?? letter);
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Sources disagree on where a name's spaces go. */
const squeezed = (name: string): string => wordsOf(name).join("");

const hasAll = (phrase: string, words: string[]): boolean => words.every((word) => phrase.includes(word));

/** The other names by which a game was found, which explain why it is shown. */
export function matchedNames({ name, other_names }: Searchable, typed: string): string[] {
  const words = wordsOf(typed);
  return hasAll(squeezed(name), words) ? [] : other_names.filter((other) => hasAll(squeezed(other), words));
}

/** From 0 for the best match; -1 for none. */
function rankOf(game: Searchable, words: string[]): number {
  const whole = words.join("");
  const name = squeezed(game.name);
  const others = game.other_names.map(squeezed);
  return [
    name === whole,
    others.includes(whole),
    name.startsWith(whole),
    hasAll(name, words),
    others.some((other) => hasAll(other, words)),
    hasAll([name, ...others, ...wordsOf(game.origin)].join(" "), words),
  ].indexOf(true);
}

function beginsWords({ name, other_names, origin }: Searchable, words: string[]): boolean {
  const names = [name, ...other_names];
  const known = [...names, origin].flatMap(wordsOf);
  return (
    names.some((each) => squeezed(each).startsWith(words.join(""))) ||
    words.every((word) => known.some((each) => each.startsWith(word)))
  );
}

/** The games in whose names or origin every word typed is found, the closest first. */
export function searchGames<Found extends Searchable>(games: Found[], typed: string): Found[] {
  const words = wordsOf(typed);
  if (words.length === 0) return games;
  // The middle of a word counts only when nothing else does: "awale" is not after "Hawalees".
  const likely = games.filter((game) => beginsWords(game, words));
  return (likely.length > 0 ? likely : games)
    .map((game) => ({ game, rank: rankOf(game, words) }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .map(({ game }) => game);
}
