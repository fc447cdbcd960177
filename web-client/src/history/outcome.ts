import type { Result, Seat } from "../protocol";

export type Outcome = "won" | "lost" | "drawn" | "aborted" | "solved" | "unsolved" | "played";

/** For the holder of `seats`. Someone who held winning and losing ones, as round one screen, merely played. */
export function outcomeFor({ winners, scores, reason, draw }: Result, seats: Seat[]): Outcome {
  if (reason === "abort") return "aborted";
  if (scores.length === 1) return winners.length > 0 ? "solved" : "unsolved";
  const winning = seats.filter((seat) => winners.includes(seat)).length;
  if (winners.length === 0 || (winning > 0 && winning < seats.length)) return "played";
  if (winning === 0) return "lost";
  return draw ? "drawn" : "won";
}
