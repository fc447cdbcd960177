import { answered, post } from "../net/api";
import type { Answers, Bots, FiledGame, Imported, Move, Notation, Replay } from "../protocol";

export const MOST_IMPORT_BYTES = 1024 * 1024;

/** A game to study: one that was played here, which has an `id`, or one from a file. */
export interface Sheet extends FiledGame {
  id?: string;
  bots?: Bots;
}

type Playable = Pick<Sheet, "game" | "revision" | "options" | "start" | "moves">;

/** The sheet's game after other moves, and so with no result. */
export function withMoves({ game, revision, options, start }: Sheet, moves: Move[]): Playable {
  return { game, revision, options, start, moves };
}

export function fetchReplay(sheet: Sheet, moves: Move[], from: number): Promise<Replay> {
  return post(`/api/replay?from=${from}`, withMoves(sheet, moves));
}

export function fetchVerdicts(sheet: Sheet, from: number): Promise<Answers["POST /api/review"]> {
  const game = sheet.id ? { id: sheet.id } : { ...withMoves(sheet, sheet.moves), result: sheet.result };
  return post("/api/review", { ...game, from });
}

/** A file goes as its bytes, since only the server tells encodings apart. */
export async function importGames(body: Blob): Promise<Imported[]> {
  const response = await answered("/api/import", { method: "POST", body });
  return ((await response.json()) as Answers["POST /api/import"]).games;
}

export async function exportGame(sheet: Sheet, notation: Notation): Promise<Blob> {
  return (
    await answered(`/api/export?as=${notation}`, { method: "POST", body: JSON.stringify(sheet) })
  ).blob();
}
