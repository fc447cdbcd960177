// The games, in the language in use. Each page asks for no more of the catalogue than it shows.
import type { FrontGames, Game, IndexedGame, ListedGame } from "../protocol";
import { fetchDesignerGame, fetchFrontGames, fetchGame, fetchGameIndex } from "./games";
import { type Fetched, useFetched } from "./use-fetched";

function useTranslated<Value>(load: (language: string) => Promise<Value>, key = ""): Fetched<Value> {
  const language = document.documentElement.lang;
  return useFetched(() => load(language), undefined, `${language} ${key}`);
}

export interface FetchedGame extends Fetched<Game> {
  /** The server has answered about this game or an earlier one, so a page need not wait again. */
  settled: boolean;
}

/** One game, which the server may no longer have. The designer's comes without its options and presets. */
export function useGame(id: string | undefined): FetchedGame {
  const fetched = useTranslated(async (language) => id && { game: await fetchGame(id, language) }, id);
  const game = fetched.value ? fetched.value.game : undefined;
  return { ...fetched, value: game?.id === id ? game : undefined, settled: Boolean(fetched.value) };
}

/** A game from a list that is at hand, or from the server if the list lacks it. */
export function useListedGame(id: string, atHand: ListedGame[]): ListedGame | undefined {
  const listed = atHand.find((game) => game.id === id);
  const { value: fetched } = useGame(listed ? undefined : id);
  return listed ?? fetched;
}

/** The games that the home page starts with. */
export function useFrontGames(): Fetched<FrontGames> {
  return useTranslated(fetchFrontGames);
}

/** Every game, without its options. It grows with the catalogue, so it is no part of a first load. */
export function useGameIndex(needed = true): Fetched<IndexedGame[] | undefined> {
  return useTranslated(async (language) => (needed ? fetchGameIndex(language) : undefined), String(needed));
}

/** The game that people design, with its options and presets. */
export function useDesignerGame(): Fetched<Game> {
  return useTranslated(fetchDesignerGame);
}
