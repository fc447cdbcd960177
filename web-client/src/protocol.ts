// What the server says and hears. docs/states.md and docs/protocol.md are the reference.

export type Seat = number;
/** A pit, "c1", or a store, "store0". */
export type Place = string;
export type Move = string;
export type Grid = number[][];

export type OptionValue = boolean | number | string | Grid;
export type Options = Record<string, OptionValue>;

export type OptionSpec = { name: string; label: string; help: string } & (
  | { type: "boolean"; default: boolean }
  | { type: "integer"; default: number; min: number; max: number }
  | { type: "choice"; default: string | number; choices: { value: string | number; label: string }[] }
  | { type: "grid"; default: Grid | null; min: number; max: number }
);

export interface Board {
  shape: "rows" | "torus" | "ring";
  rows: number;
  columns: number;
  seats: number;
  stores: "sown" | "kept" | "none";
  owners: (Seat | null)[][];
}

export interface Game {
  id: string;
  name: string;
  other_names: string[];
  origin: string;
  summary: string;
  provenance: string;
  options: OptionSpec[];
  board: Board;
  start: State;
}

/** The part of a state that events change. */
export interface Position {
  pits: Grid;
  stores: number[];
  traps: Record<Place, Seat>;
}

export interface Result {
  winners: Seat[];
  scores: number[];
  reason: string;
}

export interface State extends Position {
  scores: number[];
  turn: Seat | null;
  legal: Move[];
  prompt: string | null;
  focus?: Place;
  result: Result | null;
}

export interface Lap {
  type: "lap";
  seat: Seat;
  from: Place;
  seeds: number;
  path: Place[];
}

export interface Transfer {
  type: "capture" | "gather" | "carry";
  from: Place;
  to: Place;
  seeds: number;
  during?: number;
}

export type GameEvent =
  | Lap
  | Transfer
  | { type: "trap"; pit: Place; seat: Seat | null }
  | { type: "board"; why: string; pits: Grid; stores: number[] }
  | { type: "again" | "pass"; seat: Seat };

export interface LastMove {
  seat: Seat;
  move: Move;
  events?: GameEvent[];
}

export type Status = "waiting" | "playing" | "over";

export interface Player {
  id: string;
  name: string;
  connected: boolean;
  resigned: boolean;
}

export interface Room {
  room: string;
  game: string;
  options: Options;
  board: Board;
  status: Status;
  public: boolean;
  record: string | null;
  seats: (Player | null)[];
  spectators: number;
}

export interface ListedRoom {
  room: string;
  game: string;
  options: Options;
  status: Status;
  seats: (string | null)[];
}

export interface GameRecord {
  id: string;
  game: string;
  options: Options;
  moves: Move[];
  players: (string | null)[];
  result: Result | null;
}

export interface ServerInfo {
  invite_base: string | null;
  reach: "public" | "network" | "local";
}

export interface Refusal {
  code: string;
  message: string;
}

export type ServerMessage =
  | { type: "welcome"; token: string; id: string; seats: Seat[] }
  | { type: "seat"; seats: Seat[] }
  | ({ type: "room" } & Room)
  | { type: "state"; seq: number; state: State; last?: LastMove; moves?: Move[] }
  | ({ type: "error" } & Refusal)
  | { type: "pong" };

export type ClientMessage =
  | { type: "join"; name?: string; token?: string; seat?: Seat | "any" }
  | { type: "move"; move: Move; seq: number }
  | { type: "sit"; seat?: Seat }
  | { type: "name"; name: string }
  | { type: "stand" | "resign" | "ping" };
