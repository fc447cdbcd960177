import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameEvent } from "../../web-client/src/protocol";
import { describeMove, describeResult, seatNames } from "../../web-client/src/text/describe";

const names = seatNames(["Ama", "", "Chidi"]);

test("a result is told from the reader's seat, winner's score first", () => {
  const result = { winners: [1], scores: [20, 28], reason: "empty-side", draw: false };
  assert.equal(describeResult(result, names, [1]).headline, "You win, 28–20");
  assert.deepEqual(describeResult(result, names, [0]), {
    headline: "Player 2 wins, 28–20",
    detail: "One side of the board ran out of seeds.",
  });
});

test("draws, ties, resignations and aborts each have their words", () => {
  const told = (winners: number[], scores: number[], reason: string): string =>
    Object.values(
      describeResult({ winners, scores, reason, draw: winners.length > 1 }, names, [], ["Ama"]),
    ).join(" | ");
  assert.match(told([0, 1], [24, 24], "repetition"), /^A draw, 24–24/);
  assert.match(told([0, 2], [9, 1, 9], "no-seeds"), /^Ama and Chidi tie \|/);
  assert.equal(told([1], [30, 2], "resign"), "Player 2 wins | Ama resigned.");
  assert.match(told([], [0, 0], "abort"), /^Game called off \|/);
  assert.equal(told([1], [30, 2], "timeout"), "Player 2 wins | A player ran out of time.");
  assert.match(told([0, 1], [24, 2], "timeout"), /^A draw \| .*half the seeds/);
  assert.equal(told([0], [2, 1], "a-newer-reason"), "Ama wins, 2–1 | ");
});

test("partners win together, by their team's score", () => {
  const four = ["Ama", "Kofi", "Esi", "Yaw"];
  const won = { winners: [1, 3], scores: [24, 40, 24, 40], reason: "no-seeds", draw: false };
  assert.equal(describeResult(won, four, [0]).headline, "Kofi and Yaw win, 40–24");
  assert.equal(describeResult(won, four, [3]).headline, "Your team wins, 40–24");
  assert.deepEqual(describeResult({ ...won, scores: [9, 2, 9, 2], reason: "timeout" }, four), {
    headline: "Kofi and Yaw win",
    detail: "A player ran out of time.",
  });
  assert.equal(describeResult({ ...won, draw: true }, four).headline, "Kofi and Yaw tie");
});

test("captures are totalled for whoever won them, and extra turns and passes announced", () => {
  const events: GameEvent[] = [
    { type: "lap", seat: 0, from: "c2", seeds: 1, path: ["d3"] },
    { type: "capture", from: "a1", to: "store0", seeds: 2 },
    { type: "capture", from: "b1", to: "store2", seeds: 1 },
    { type: "capture", from: "c1", to: "store0", seeds: 3 },
    { type: "pass", seat: 1 },
    { type: "again", seat: 0 },
  ];
  assert.deepEqual(describeMove({ seat: 0, move: "ne", events }, names), {
    played: "Ama sowed c2.",
    highlights: [
      "Ama captured 5 seeds",
      "Chidi captured 1 seed",
      "Player 2 cannot move and passes",
      "Extra turn",
    ],
  });
});

test("a result says why a seat with enough seeds did not win", () => {
  const why = (scores: number[], reason: string, resigners = ["Ama"]): string | undefined =>
    describeResult({ winners: [1], scores, reason, draw: false }, names, [], resigners).detail;
  const barred = "Ama had enough seeds, but a player who is out of the game cannot win.";
  assert.equal(why([30, 9, 5], "majority"), barred);
  assert.equal(why([9, 9, 5], "no-seeds"), `No seeds were left in play. ${barred}`);
  assert.equal(why([9, 30, 5], "majority"), "The lead was too big to be caught.");
  assert.equal(why([0, 0, 0], "resign", ["Ama", "Chidi"]), "Ama and Chidi are out of the game.");
});

test("a win by position is not given a losing score", () => {
  assert.equal(
    describeResult({ winners: [0], scores: [20, 44], reason: "front-row", draw: false }, names).headline,
    "Ama wins",
  );
});
