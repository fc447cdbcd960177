// What the server says and hears. docs/states.md and docs/protocol.md are the reference.

export type Seat = number;
/** A pit, a store, a reserve or the hand: "c1", "store0", "reserve1", "hand". */
export type Place = string;
export type Move = string;
export type Grid = number[][];

export type OptionValue = boolean | number | string | number[] | Grid;
export type Options = Record<string, OptionValue>;

export type OptionSpec = {
  name: string;
  label: string;
  help: string;
  group?: string;
  /** The option applies only while each of these others has one of the values listed. */
  needs?: Record<string, OptionValue[]>;
} & (
  | { type: "boolean"; default: boolean }
  | { type: "integer"; default: number; min: number; max: number }
  | { type: "choice"; default: string | number; choices: { value: string | number; label: string }[] }
  | { type: "grid"; default: Grid | null; min: number; max: number }
  | { type: "numbers"; default: number[]; min: number; max: number }
  | { type: "text"; default: string; max: number }
);

export type Owners = (Seat | null)[][];

export interface Board {
  shape: "rows" | "torus" | "ring";
  rows: number;
  columns: number;
  seats: number;
  stores: "sown" | "kept" | "none";
  owners: Owners;
  marks?: Record<Place, string>;
}

export interface Game {
  id: string;
  name: string;
  other_names: string[];
  origin: string;
  summary: string;
  provenance: string;
  options: OptionSpec[];
  presets: { game: string; options: Options }[];
  board: Board;
  start: State;
}

/** The part of a state that events change. */
export interface Position {
  pits: Grid;
  stores: number[];
  traps: Record<Place, Seat>;
  cowries?: Grid;
  reserve?: number[];
  hand?: number;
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
  marks?: Record<Place, string>;
  owners?: Owners;
  opened?: Grid;
  closed?: Grid;
  round?: number;
  bonus?: number;
  may_demand?: Seat[];
  result: Result | null;
}

export type Piece = "seed" | "cowrie";

export interface Lap {
  type: "lap";
  seat: Seat;
  from: Place;
  seeds: number;
  path: Place[];
  piece?: Piece;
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
  rules?: string[];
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

/** A position that the server worked out without a room. */
export interface WorkedPosition {
  board: Board;
  rules?: string[];
  state: State;
  last?: LastMove;
}

export interface Trial {
  games: number;
  median_moves: number;
  wins: number[];
  draws: number;
  warnings: string[];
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
