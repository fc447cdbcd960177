// Games, boards, states and events: what the rules core says.

export type Seat = number;
/** A pit, a store, a reserve or the hand: "c1", "store0", "reserve1", "hand". */
export type Place = string;
export type Move = string;
export type Grid = number[][];

export type OptionValue = boolean | number | string | number[] | Grid;
export type Options = Record<string, OptionValue>;

/** @discriminator type */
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
  | { type: "text"; default: string; min: number; max: number }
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
  provenance: "recorded" | "partly-reconstructed" | "reconstructed" | "original";
  revision: number;
  options: OptionSpec[];
  presets: { game: string; options: Options }[];
  board: Board;
  start: State;
  hints: boolean;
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

/** A position that replaces a game's opening. */
export interface Start extends Pick<Position, "pits" | "stores" | "traps"> {
  turn: Seat;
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
  relay?: Place | null;
  origin?: Place | null;
  houses?: boolean[];
  takasia?: Place | null;
  countdown?: number;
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

/** @discriminator type */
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

/** What a move would do, as the server works it out. */
export interface Preview extends LastMove {
  /** Whether the same seat would then be to move. */
  again: boolean;
}

/** A game as it is set up. */
export interface Setup {
  game: string;
  options: Options;
  board: Board;
  /** A designed game's rules, as sentences. */
  rules?: string[];
  /** The position that the moves begin from, if it is not the game's own. Only the server reads it. */
  start?: Start;
}
