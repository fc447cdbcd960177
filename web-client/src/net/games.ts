import type { Answers, Game, IndexedGame } from "../protocol";
import { translateGame } from "../text/catalogue";
import { request } from "./api";

const catalogues: Record<string, Game[]> = {};

async function fetchGames(language: string): Promise<Game[]> {
  return (catalogues[language] ??= (await request<Answers["GET /api/games"]>("/api/games")).games.map(
    (game) => ({ ...translateGame(game), designable: game.presets.length > 0 }),
  ));
}

export async function fetchGame(id: string, language: string): Promise<Game | undefined> {
  return (await fetchGames(language)).find((game) => game.id === id);
}

export function fetchGameIndex(language: string): Promise<IndexedGame[]> {
  return fetchGames(language);
}

export async function fetchDesignerGame(language: string): Promise<Game> {
  return (await fetchGames(language)).find((game) => game.designable) as Game;
}
