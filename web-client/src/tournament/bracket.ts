import type { Pairing, Person, Tournament } from "../protocol";
import { grouped, isDecided, playersOf, pointsOf } from "./pairings";

/** One place in a knockout's bracket. */
export interface Tie {
  /** Two, with `undefined` for someone not yet known; or one, for a bye. */
  sides: (Person | undefined)[];
  games: Pairing[];
  winner?: Person;
}

type Knockout = Pick<Tournament, "rounds" | "games" | "pairings" | "upcoming" | "standings">;

/** Of two sides, the one with more; nobody if they are level. */
function leaderOf(sides: Person[], measure: (side: Person) => number): Person | undefined {
  const best = Math.max(...sides.map(measure));
  const leaders = sides.filter((side) => measure(side) === best);
  return leaders.length === 1 ? leaders[0] : undefined;
}

function winnerOf(event: Knockout, sides: Person[], games: Pairing[]): Person | undefined {
  if (sides.length === 1) return sides[0];
  if (games.length < event.games || !games.every(isDecided)) return undefined;
  const byPoints = leaderOf(sides, ({ id }) =>
    games.reduce((sum, game) => sum + (pointsOf(game, id) ?? 0), 0),
  );
  if (byPoints || !games.some(({ tie_break }) => tie_break)) return byPoints;
  // A drawn tie-break goes to the higher seed, which shows only in the standings.
  return leaderOf(sides, ({ id }) => -(event.standings.find((row) => row.id === id)?.rank ?? Infinity));
}

/** Every round's ties, down to the final. The winners of the first two meet in the next round's first. */
export function bracketOf(event: Knockout): Tie[][] {
  const byRound = grouped(event.pairings, ({ round }) => [round]);
  const count = Math.max(event.rounds ?? 0, ...byRound.keys());
  const rounds: Tie[][] = [];
  for (let round = 1; round <= count; round++) {
    const byBoard = grouped(byRound.get(round) ?? [], ({ board }) => [board]);
    const goingOn = byRound.get(round + 1)?.flatMap(playersOf) ?? event.upcoming.flat();
    const goesOn = ({ id }: Person): boolean => goingOn.some((other) => other.id === id);
    const feeders = rounds.at(-1) ?? [];
    const tieAt = (_: unknown, index: number): Tie => {
      const games = byBoard.get(index + 1) ?? [];
      const fed = [feeders[2 * index]?.winner, feeders[2 * index + 1]?.winner];
      if (!games[0]) return { sides: fed, games };
      const sides = playersOf(games[0]);
      // Each stays on the side of the bracket that they came from, whoever starts.
      if (sides[1] && (sides[1].id === fed[0]?.id || sides[0]?.id === fed[1]?.id)) sides.reverse();
      return { sides, games, winner: sides.find(goesOn) ?? winnerOf(event, sides, games) };
    };
    rounds.push(Array.from({ length: 2 ** (count - round) }, tieAt));
  }
  return rounds;
}
