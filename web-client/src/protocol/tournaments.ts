// The JSON of the routes for tournaments. Times are in Unix milliseconds.
import type { CarriedRecipe, Options, Seat, Setup, State } from "./game";
import type { AccountMarks, Person, TimeControl } from "./messages";

export type System = "swiss" | "round-robin" | "arena" | "knockout";
export type TieBreak = "head-to-head" | "buchholz" | "sonneborn-berger" | "seeds";
export type TournamentStatus = "waiting" | "playing" | "over";

export interface TournamentSettings {
  name: string;
  game: string;
  options: Options;
  recipe?: CarriedRecipe;
  clock: TimeControl;
  system: System;
  /** For a Swiss, as asked. For a round robin or a knockout it follows from the entry, once it has begun. */
  rounds: number | null;
  /** An arena's length. */
  minutes: number | null;
  /** 2 for a double round robin. */
  cycles: number;
  /** In each pairing: 1, or 2 with the start swapped. */
  games: number;
  /** In seconds. */
  show_up: number;
  pause: number;
  tie_breaks: TieBreak[];
  rated: boolean;
  public: boolean;
  accounts_only: boolean;
  /** The organiser admits each entrant. */
  approval: boolean;
  /** No rooms are made: the organiser enters every result. */
  real_boards: boolean;
  starts_at: number | null;
}

export interface TournamentRow extends TournamentSettings {
  tournament: string;
  status: TournamentStatus;
  round: number;
  entrants: number;
  ended_at: number | null;
}

/** `resting` sits out the next round, and `paused` is not paired until they join again. */
export type EntryStatus = "pending" | "active" | "resting" | "paused" | "withdrawn" | "removed";

export interface Entrant extends Person, AccountMarks {
  status: EntryStatus;
  /** They have no device, and play on a real board. */
  offline?: true;
}

export interface StandingRow extends Entrant {
  rank: number;
  points: number;
  games: number;
  /** A value for each of the event's, in order. */
  tie_breaks: number[];
}

export interface Pairing {
  /** Names it in the organiser's routes. */
  id: number;
  round: number;
  /** From 1. In a knockout, the winners of boards 1 and 2 meet on board 1. */
  board: number;
  /** Which of the pairing's games it is, from 1. */
  game: number;
  tie_break?: true;
  /** `null` for a bye, a real board, and a forfeit that needed no game. */
  room: string | null;
  /** In seat order. */
  players: string[];
  names: string[];
  winners: string[] | null;
  /** For each player, once it is decided. */
  points: number[] | null;
  how: "played" | "forfeit" | "bye" | "entered" | "cancelled" | null;
  record: string | null;
  /** The seeds that each took, if it was played here. */
  scores: number[] | null;
}

export interface EventChatLine extends Person, AccountMarks {
  text: string;
  at: number;
  staff: boolean;
}

export interface Tournament extends TournamentRow {
  /** The server's time, to count down by. */
  now: number;
  /** How many sit at a full board. */
  seats: number;
  organiser: Person;
  deputies: Person[];
  paused: boolean;
  /** While there is a break. */
  next_round_at: number | null;
  /** Of an arena. */
  ends_at: number | null;
  /** The code of the same event, held again. */
  again: string | null;
  standings: StandingRow[];
  pairings: Pairing[];
  /** The next round's boards, during the break before it. One player alone has a bye. */
  upcoming: Person[][];
  chat: EventChatLine[];
  /** How many files `games.pgn` comes in. */
  game_files: number;
  next: string | null;
  /** With a token. */
  you?: {
    id: string;
    role: "organiser" | "deputy" | null;
    /** `null` unless they have entered. It has no rank while it is pending. */
    entry: Entrant | StandingRow | null;
    /** The game that they should be playing now. */
    pairing: Pairing | null;
  };
  /** For the organiser and deputies. */
  pending?: Entrant[];
  muted?: string[];
}

export interface LiveBoard extends Setup {
  pairing: number;
  number: number;
  room: string;
  names: string[];
  state: State;
  /** In milliseconds, as of `now`. */
  clocks: number[];
  running: Seat | null;
}

export interface TournamentChange {
  at: number;
  /** Of whoever made it. */
  by: string;
  action:
    | "start"
    | "pause"
    | "resume"
    | "admit"
    | "remove"
    | "add"
    | "rest"
    | "withdraw"
    | "deputy"
    | "undeputy"
    | "mute"
    | "unmute"
    | "swap"
    | "result"
    | "time"
    | "extend"
    | "end"
    | "last_round"
    | "again";
  /** Whom it was about; for a result or added time, the board's players. */
  names: string[];
  round: number;
  /** For a result, each player's points; for added time, each player's seconds; for an extension, the minutes. */
  numbers: number[];
}

export interface OwnTournament extends TournamentRow {
  role: "organiser" | "deputy" | null;
  entry: EntryStatus | null;
  /** Where they should be playing now. */
  room: string | null;
}

export interface TournamentAnswers {
  "POST /api/tournaments": { tournament: string; token: string };
  "GET /api/tournaments": { open: TournamentRow[]; finished: TournamentRow[] };
  "GET /api/tournaments/*": Tournament;
  "POST /api/tournaments/*/join": { token: string; id: string };
  "POST /api/tournaments/*/start": { status: TournamentStatus };
  "POST /api/tournaments/*/entrants": { id: string };
  "POST /api/tournaments/*/again": { tournament: string; token: string };
  "GET /api/tournaments/*/boards": { now: number; boards: LiveBoard[]; playing: number };
  "GET /api/tournaments/*/log": { changes: TournamentChange[]; next: string | null };
  "GET /api/me/tournaments": { tournaments: OwnTournament[]; tag: string };
  "GET /api/people/*/tournaments": { tournaments: (TournamentRow & { rank: number; points: number })[] };
}
