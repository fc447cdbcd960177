import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf } from "../../web-client/src/board/frames";
import { trailOf } from "../../web-client/src/board/trail";
import type { GameEvent } from "../../web-client/src/protocol";
import { narrate } from "../../web-client/src/text/narrate";
import { stateOf } from "./support";

const before = stateOf(
  [
    [1, 1],
    [1, 1],
  ],
  { prompt: "race" },
);
const laps: GameEvent[] = [
  { type: "lap", seat: 0, from: "a1", seeds: 1, path: ["store0"] },
  { type: "lap", seat: 1, from: "b2", seeds: 1, path: ["store1"] },
];

function heard(events: GameEvent[], prompt: string): string {
  const last = { seat: 1, move: "b2", events };
  return narrate({ seq: 2, before, last, state: { ...before, prompt } }, ["Ama", "Kofi"], []);
}

test("a race reveals the secret choice, and tells where each hand ended", () => {
  assert.equal(
    heard(laps, "sow"),
    "Kofi chose b2, and both sowed at once. Ama had chosen a1. " +
      "Ama: The last seed fell in Ama’s store. Kofi: The last seed fell in Kofi’s store.",
  );
});

test("a race that is run again says so, unlike the race of a new round", () => {
  assert.match(heard(laps, "race"), /Both ended in their stores, and race again\.$/);
  const newRound: GameEvent = { type: "board", why: "round", pits: before.pits, stores: [0, 0] };
  assert.match(heard([...laps, newRound], "race"), /store\. New round\.$/);
});

test("a race marks where each hand began and ended, whichever sowed last", () => {
  const { start, end, rival } = trailOf({ seat: 1, move: "b2", events: [...laps].reverse() });
  assert.deepEqual([start, end, rival], ["b2", "store1", { start: "a1", end: "store0" }]);
});

test("only in a race does a hand show whose it is", () => {
  const seatsIn = (events: GameEvent[]): unknown[] => [
    ...new Set(framesOf(before, events).flatMap(({ hand }) => (hand ? [hand.seat] : []))),
  ];
  assert.deepEqual(seatsIn(laps), [0, 1]);
  assert.deepEqual(seatsIn(laps.slice(1)), [undefined]);
});
