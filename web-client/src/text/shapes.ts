// The shapes of what a language has to say.
import type { Place, State } from "../protocol";

/** Keyed by what the server sends, which may be newer than this client. */
export type Phrases = Record<string, string>;

export interface PitFacts {
  pit: string;
  seeds: number;
  cowries?: number;
  owner?: string;
  trapper?: string;
  /** The game's own word, if it has one. */
  trap?: string;
  features: string[];
}

/** One kind of decision, from every side. What is left out is said as for an ordinary sowing. */
export interface PromptWords {
  ask: (state: State) => string;
  /** For everyone but the mover. */
  waiting?: (name: string) => string;
  /** Asked once a pit with several moves has been picked. */
  whichWay?: (pit: Place) => string;
  answers?: Phrases;
  /** Reports the choice of a pit. */
  played?: (name: string, pit: Place) => string;
  /** Reports each answer, after the player's name. */
  answered?: Phrases;
}
