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
  hints?: boolean;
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
export interface Start extends Position {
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

export type Status = "waiting" | "playing" | "over";

export interface Person {
  id: string;
  name: string;
}

export interface Player extends Person {
  connected: boolean;
  resigned: boolean;
  claimable?: boolean;
  /** Its level, for a computer. */
  bot?: number | null;
}

/** In seconds. */
export interface TimeControl {
  initial: number;
  increment: number;
}

/** In milliseconds, as they stood when they were sent. */
export interface ClockFaces {
  clocks?: number[];
  running?: { seat: Seat; delay: number };
}

export type OfferKind = "draw" | "takeback" | "count" | "rematch";

export interface Offer {
  what: OfferKind;
  seats: Seat[];
  /** How many moves a takeback would keep. */
  moves?: number;
}

export interface Allowances {
  spectators: boolean;
  spectator_chat: boolean;
  previews: boolean;
}

export interface ChatLine extends Person {
  seat: Seat | null;
  text: string;
  at: number;
  earlier: boolean;
}

export interface GameRequest {
  game: string;
  options: Options;
  clock?: TimeControl | null;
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
  players: string[] | null;
  /** The position that the moves begin from, if it is not the game's own. Only the server reads it. */
  start?: Start;
  /** How many of the moves were there before anyone played. */
  given_moves?: number;
  clock: TimeControl | null;
  host: string;
  allows: Allowances;
  muted: string[];
  spectators: number;
  watchers: Person[];
  offers: Offer[];
  declined?: { what: OfferKind; seat: Seat } | null;
  series: { games: number; wins: number[]; draws: number; records?: string[] };
}

export interface ListedRoom {
  room: string;
  game: string;
  options: Options;
  status: Status;
  seats: (string | null)[];
  bots?: (number | null)[];
  clock: TimeControl | null;
  board: Board;
  state: State;
}

export interface LiveRooms {
  open: ListedRoom[];
  playing: (ListedRoom & { spectators: number })[];
}

export interface MyGame extends ListedRoom {
  your_seats: Seat[];
  your_turn: boolean;
}

export interface TransferCode {
  code: string;
  /** In seconds. */
  expires_in: number;
}

export interface Hint {
  move: Move | null;
  /** `null` when the board is too large to tell. */
  winnable: boolean | null;
}

export interface GameRecord {
  id: string;
  game: string;
  options: Options;
  revision: number;
  start?: Start;
  moves: Move[];
  players: (string | null)[];
  bots?: (number | null)[];
  resigned?: Seat[];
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
  | ({
      type: "state";
      seq: number;
      state: State;
      last?: LastMove;
      moves?: Move[];
      abortable?: true;
    } & ClockFaces)
  | ({ type: "chat" } & ChatLine)
  | ({ type: "preview"; seq: number } & Preview)
  | ({ type: "error" } & Refusal)
  | ({ type: "pong" } & ClockFaces);

export type ClientMessage =
  | { type: "join"; name?: string; token?: string; seat?: Seat | "any" }
  | { type: "move" | "preview"; move: Move; seq: number }
  | { type: "sit" | "stand" | "free"; seat?: Seat }
  | { type: "name"; name: string }
  | { type: "offer" | "decline"; what: OfferKind; seq?: number }
  | { type: "chat"; text: string }
  | { type: "bot"; seat: Seat; level: number }
  | { type: "remove" | "host" | "mute"; id: string; muted?: boolean }
  | ({ type: "configure" } & GameRequest)
  | ({ type: "settings"; public?: boolean } & Partial<Allowances>)
  | { type: "resign" | "claim" | "shuffle" | "ping" };
