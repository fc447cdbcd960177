// What to make of the computer's numbers.
import type { Move, Seat, Verdict } from "../protocol";

/** The server gives a win that it can see as a lead of this or more. */
const SEEN_WIN = 100;
const LEAST_TELLING_LEAD = 4;
/** As falls in `standing`, which runs from -1 to 1. */
const MISTAKE = 0.25;
const GRAVE_MISTAKE = 0.7;

export interface Mistake {
  /** How many moves came before it. */
  index: number;
  seat: Seat;
  best: Move;
  seeds: number;
  cost: "seeds" | "win" | "game";
  grave: boolean;
  harm: number;
}

export function isSeenWin(lead: number): boolean {
  return lead >= SEEN_WIN;
}

/** Turns a lead into a standing from -1 to 1. What is a large lead depends on the game, so this game says. */
export function scaleOf(verdicts: Verdict[]): (lead: number) => number {
  const largest = verdicts
    .flatMap(({ leads }) => leads.map(Math.abs))
    .reduce((most, lead) => (isSeenWin(lead) ? most : Math.max(most, lead)), 0);
  const telling = Math.max(LEAST_TELLING_LEAD, largest / 2);
  return (lead) => (isSeenWin(Math.abs(lead)) ? Math.sign(lead) : Math.tanh(lead / telling));
}

/**
 * Worst first. Seeds that change nothing, as when a won game is won by less, make no mistake. Nor do the first
 * `given` moves, which the players did not choose.
 */
export function mistakesIn(verdicts: Verdict[], given = 0): Mistake[] {
  const standing = scaleOf(verdicts);
  return verdicts
    .flatMap(({ index, leads, seat, best, loss }): Mistake[] => {
      if (index < given || seat === null || best === null || !loss) return [];
      const before = leads[seat] ?? 0;
      const after = before - loss;
      const harm = standing(before) - standing(after);
      if (harm < MISTAKE) return [];
      const cost = isSeenWin(-after) ? "game" : isSeenWin(before) ? "win" : "seeds";
      return [{ index, seat, best, seeds: Math.round(loss), cost, grave: harm >= GRAVE_MISTAKE, harm }];
    })
    .sort((one, other) => other.harm - one.harm);
}
