import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf } from "../../web-client/src/board/frames";
import { mandarinsAt } from "../../web-client/src/board/places";
import { trailOf } from "../../web-client/src/board/trail";
import type { GameEvent } from "../../web-client/src/protocol";
import { describeMove, describeResult } from "../../web-client/src/text/describe";
import { describePreview } from "../../web-client/src/text/narrate";
import { termsOf } from "../../web-client/src/text/terms";
import { stateOf } from "./support";

const names = ["Lan", "Minh"];
const terms = termsOf({ board: { columns: 2 } });
const before = stateOf(
  [
    [1, 0],
    [0, 0],
  ],
  { stores: [0, 1], ends: [0, 3], mandarins: [null, null] },
);
const events: GameEvent[] = [
  { type: "lap", seat: 0, from: "a1", seeds: 1, path: ["west"] },
  { type: "capture", from: "east", to: "store0", seeds: 3 },
  { type: "mandarin", end: "east", seat: 0 },
  { type: "carry", from: "store0", to: "store1", seeds: 1 },
  { type: "carry", from: "store1", to: "a2", seeds: 1 },
  { type: "carry", from: "store1", to: "b2", seeds: 1 },
];
const last = { seat: 0, move: "a1:cw", events };

test("seeds enter and leave the end squares, and a mandarin is always in just one place", () => {
  const frames = framesOf(before, events);
  const whereabouts = frames.map(({ position, hand }) => {
    const lying = ["east", "store0", "store1"].filter((place) => mandarinsAt(position, place) > 0);
    return [...lying, ...(hand?.piece === "mandarin" ? ["air"] : [])].join();
  });
  assert.deepEqual([...new Set(whereabouts)], ["east", "air", "store0"]);
  assert.deepEqual(frames.at(-1)?.position, {
    pits: [
      [0, 0],
      [1, 1],
    ],
    stores: [2, 0],
    traps: {},
    ends: [1, 0],
    mandarins: [null, 0],
  });
  assert.equal(trailOf(last).tallies.get("east"), -3);
});

test("a mandarin, a loan and a refilled row are each told once", () => {
  assert.deepEqual(describeMove(last, names, { terms }).highlights, [
    "Lan captured 3 seeds",
    "Lan captured a mandarin",
    "Minh borrowed 1 seed",
    "Minh refilled an empty row",
  ]);
  assert.equal(
    describePreview({ ...last, again: false }, names, terms),
    "The last seed lands in the end square beside a1. You capture 3 seeds. You capture a mandarin.",
  );
});

test("a score below zero is not run together with a dash", () => {
  assert.deepEqual(
    describeResult({ winners: [1], scores: [-3, 73], reason: "ends-empty", draw: false }, names),
    {
      headline: "Minh wins, 73 to -3",
      detail: "Both end squares were emptied.",
    },
  );
});
