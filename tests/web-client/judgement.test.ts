import assert from "node:assert/strict";
import { test } from "node:test";
import type { Verdict } from "../../web-client/src/protocol";
import { mistakesIn } from "../../web-client/src/record/judgement";

/** Each pair is the mover's lead, and what the move then gave up. */
function verdicts(...moves: [lead: number, loss: number][]): Verdict[] {
  return moves.map(([lead, loss], index) => ({ index, seat: 1, leads: [-lead, lead], best: "a2", loss }));
}

test("mistakes come worst first, each with what it cost", () => {
  const found = mistakesIn(verdicts([0, 2], [0, 0], [1, 105], [104, 100], [108, 210]));
  assert.deepEqual(
    found.map(({ index, cost, grave }) => [index, cost, grave]),
    [
      [4, "game", true],
      [2, "game", true],
      [0, "seeds", false],
    ],
  );
  assert.equal(mistakesIn(verdicts([104, 104]))[0]?.cost, "win");
});

test("seeds that do not change the outlook make no mistake", () => {
  assert.deepEqual(mistakesIn(verdicts([120, 15], [-102, 9], [20, 3], [0, 0.5])), []);
});

test("nobody is blamed for a move that was given", () => {
  const blamed = (given: number): number[] =>
    mistakesIn(verdicts([0, 9], [0, 8], [0, 7]), given).map(({ index }) => index);
  assert.deepEqual([blamed(0), blamed(2)], [[0, 1, 2], [2]]);
});
