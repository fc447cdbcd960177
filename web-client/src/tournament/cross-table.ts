import type { Pairing, Tournament } from "../protocol";
import { grouped, latestRound } from "./pairings";

/** What one entrant did against one opponent, or in one round. */
export interface Cell {
  games: Pairing[];
  /** The opponents' rows, from 1. */
  opponents: number[];
}

export interface CrossTable {
  columns: "opponents" | "rounds";
  width: number;
  cellsOf: (id: string) => Cell[];
}

/** A wider grid is nearly all scrolling. */
const WIDEST_GRID = 32;

/** A round robin has a column for each opponent, in the order of the standings, and a Swiss one for each round. */
export function crossTable(event: Pick<Tournament, "system" | "standings" | "pairings">): CrossTable {
  const { system, standings, pairings } = event;
  const rowOf = new Map(standings.map(({ id }, index) => [id, index + 1]));
  const gamesBy = grouped(pairings, ({ players }) => players);
  const isGrid = system === "round-robin" && standings.length <= WIDEST_GRID;
  const width = isGrid ? standings.length : latestRound(event);

  const cellsOf = (id: string): Cell[] => {
    const opponentsIn = ({ players }: Pairing): number[] =>
      players.flatMap((other) => (other === id ? [] : (rowOf.get(other) ?? [])));
    const byColumn = grouped(gamesBy.get(id) ?? [], (game) => (isGrid ? opponentsIn(game) : [game.round]));
    return Array.from({ length: width }, (_, index) => {
      const games = byColumn.get(index + 1) ?? [];
      return { games, opponents: [...new Set(games.flatMap(opponentsIn))] };
    });
  };
  return { columns: isGrid ? "opponents" : "rounds", width, cellsOf };
}
