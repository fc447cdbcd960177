import { answered, post } from "../net/api";
import type { Board, GameRecord, LastMove, Move, Refusal, Seat, State } from "../protocol";

export const MOST_IMPORT_BYTES = 1024 * 1024;

export type Notation = "json" | "ogn" | "pgn";

/** A game to study: one that was played here, which has an `id`, or one from a file. */
export interface Sheet extends Omit<GameRecord, "id"> {
  id?: string;
  tags?: Record<string, string>;
  warnings?: string[];
}

type Playable = Pick<Sheet, "game" | "revision" | "options" | "start" | "moves">;

export type Imported = Sheet | { error: Refusal };

export interface Step {
  state: State;
  last?: LastMove;
}

export interface Replay {
  board: Board;
  notation: Notation;
  /** For every move, how the game's notation writes it and whose it was. */
  written: string[];
  movers: Seat[];
  /** A page of them, starting at the one asked for. */
  positions: [Step, ...Step[]];
}

/** The computer's view of the position after `index` moves. */
export interface Verdict {
  index: number;
  leads: number[];
  seat: Seat | null;
  best: Move | null;
  loss: number | null;
}

/** The sheet's game after other moves, and so with no result. */
export function withMoves({ game, revision, options, start }: Sheet, moves: Move[]): Playable {
  return { game, revision, options, start, moves };
}

export function fetchReplay(sheet: Sheet, moves: Move[], from: number): Promise<Replay> {
  return post(`/api/replay?from=${from}`, withMoves(sheet, moves));
}

export function fetchVerdicts(sheet: Sheet, from: number): Promise<{ positions: Verdict[] }> {
  const game = sheet.id ? { id: sheet.id } : { ...withMoves(sheet, sheet.moves), result: sheet.result };
  return post("/api/review", { ...game, from });
}

/** A file goes as its bytes, since only the server tells encodings apart. */
export async function importGames(body: Blob): Promise<Imported[]> {
  const response = await answered("/api/import", { method: "POST", body });
  return ((await response.json()) as { games: Imported[] }).games;
}

export async function exportGame(sheet: Sheet, notation: Notation): Promise<Blob> {
  return (
    await answered(`/api/export?as=${notation}`, { method: "POST", body: JSON.stringify(sheet) })
  ).blob();
}
