// Puts the server's keys and events into sentences.
import { parseMove } from "../board/moves";
import { storeOwner } from "../board/places";
import type { GameEvent, LastMove, Refusal, Result, Seat, State } from "../protocol";
import { text } from ".";

export function seatNames(given: (string | null | undefined)[]): string[] {
  return given.map((name, seat) => name || text.seat.unnamed(seat + 1));
}

export function describePrompt({ prompt }: State): string {
  return text.prompts[prompt ?? ""] ?? text.status.anyPrompt;
}

export function describeWord(word: string | undefined): string {
  return word === undefined ? text.plainMove : (text.words[word] ?? word);
}

export function describeRefusal({ code, message }: Refusal): string {
  return text.refusals[code] ?? message;
}

function verdictOf({ winners, scores, reason }: Result, names: string[], mySeats: Seat[]): string {
  const [winner, ...others] = winners;
  if (winner === undefined) return reason === "abort" ? text.result.aborted : text.result.noWinner;
  if (others.length === 0) {
    return mySeats.includes(winner) ? text.result.youWin : text.result.wins(names[winner] ?? "");
  }
  if (winners.length === scores.length) return text.result.draw;
  return text.result.tie(names.filter((_, seat) => winners.includes(seat)));
}

export function describeResult(
  result: Result,
  names: string[],
  mySeats: Seat[] = [],
  resigners: string[] = [],
): { headline: string; detail?: string } {
  const { winners, scores, reason } = result;
  const verdict = verdictOf(result, names, mySeats);
  // Scores say nothing of a game that was given up, and more than two are better read beside the names.
  const scored = scores.length === 2 && reason !== "resign" && reason !== "abort";
  const winnerFirst = winners[0] === 1 ? [...scores].reverse() : scores;
  return {
    headline: scored ? text.result.withScores(verdict, winnerFirst) : verdict,
    detail:
      reason === "resign" && resigners.length > 0 ? text.result.resigned(resigners) : text.reasons[reason],
  };
}

function highlightsOf(events: GameEvent[], mover: Seat, names: string[]): string[] {
  const captured = names.map(() => 0);
  const others = new Set<string>();
  for (const event of events) {
    if (event.type === "capture") {
      const seat = storeOwner(event.to) ?? mover;
      captured[seat] = (captured[seat] ?? 0) + event.seeds;
    }
    if (event.type === "trap" && event.seat !== null) {
      others.add(text.news.trapped(names[event.seat] ?? "", event.pit));
    }
    if (event.type === "again") others.add(text.news.again);
    if (event.type === "pass") others.add(text.news.passed(names[event.seat] ?? ""));
    if (event.type === "gather") others.add(text.news.gathered);
  }
  const captures = captured.flatMap((seeds, seat) =>
    seeds ? [text.news.captured(names[seat] ?? "", seeds)] : [],
  );
  return [...captures, ...others];
}

export function describeMove(last: LastMove, names: string[]): { played: string; highlights: string[] } {
  const { seat, move, events = [] } = last;
  const name = names[seat] ?? "";
  const { pit = events.find((event) => event.type === "lap")?.from, word } = parseMove(move);
  const swapped = events.some((event) => event.type === "board" && event.why === "swap");
  const unsown = swapped ? text.news.swapped(name) : text.news.chose(name, describeWord(word));
  return { played: pit ? text.news.sowed(name, pit) : unsown, highlights: highlightsOf(events, seat, names) };
}
