import type { Scene } from "../board/playback";
import type { State } from "../protocol";

function scoresAreStores({ scores, stores }: State): boolean {
  return scores.every((score, seat) => score === stores[seat]);
}

/** Scores must not run ahead of the seeds. Events do not carry them, so some wait for the move's end. */
export function shownScores({ snapshot: { state, before }, frame }: Scene): number[] {
  if (!frame || frame.between || !before) return state.scores;
  return scoresAreStores(before) && scoresAreStores(state) ? frame.position.stores : before.scores;
}
