import type { Scene } from "../board/playback";
import type { State } from "../protocol";

/** For each seat, the seeds in all of its team's stores. */
function pooled(stores: number[], teams?: number[]): number[] {
  if (!teams) return stores;
  return teams.map((team) =>
    stores.reduce((sum, seeds, seat) => sum + (teams[seat] === team ? seeds : 0), 0),
  );
}

/** Scores must not run ahead of the seeds. Events do not carry them, so some wait for the move's end. */
export function shownScores({ snapshot: { state, before }, frame }: Scene, teams?: number[]): number[] {
  if (!frame || frame.between || !before) return state.scores;
  const scoresAreStores = ({ scores, stores }: State): boolean => {
    const stored = pooled(stores, teams);
    return scores.every((score, seat) => score === stored[seat]);
  };
  return scoresAreStores(before) && scoresAreStores(state)
    ? pooled(frame.position.stores, teams)
    : before.scores;
}
