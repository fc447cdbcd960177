// What a move leaves behind: marks, words and a sound.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trailOf } from "../../web-client/src/board/trail";
import type { GameEvent, LastMove } from "../../web-client/src/protocol";
import { closingSound } from "../../web-client/src/table/use-sounds";
import { describePreview, narrate } from "../../web-client/src/text/narrate";
import { stateOf } from "./support";

const names = ["Ama", "Kofi"];
const capture: LastMove = {
  seat: 0,
  move: "b1",
  events: [
    { type: "lap", seat: 0, from: "b1", seeds: 3, path: ["store0", "b2", "a2"] },
    { type: "capture", from: "a2", to: "store0", seeds: 3 },
    { type: "capture", from: "b2", to: "store1", seeds: 2 },
  ],
};

test("a trail has the start, the landing, and what each pit lost and each store gained", () => {
  const { start, end, tallies } = trailOf(capture);
  assert.deepEqual([start, end], ["b1", "a2"]);
  assert.deepEqual(Object.fromEntries(tallies), { store0: 4, store1: 2, a2: -3, b2: -2 });
});

test("a preview tells the mover's gains from gifts to others", () => {
  assert.equal(
    describePreview({ ...capture, again: true }, names),
    "The last seed lands in a2. You capture 3 seeds. Kofi gets 2 seeds. You move again.",
  );
});

test("a move is announced with its landing, its captures and the score, if that changed", () => {
  const [before, state] = [stateOf([[0]]), stateOf([[0]], { scores: [4, 2] })];
  const played = "Ama sowed b1. The last seed fell in a2. Ama captured 3 seeds. Kofi captured 2 seeds.";
  const told = (from: typeof state): string =>
    narrate({ seq: 1, state, before: from, last: capture }, names, ["Your turn"]);
  assert.equal(told(before), `${played} Score: Ama 4, Kofi 2. Your turn.`);
  assert.equal(told(state), `${played} Your turn.`);
});

test("the turn chimes only when it comes from someone else, and a pass or an extra turn has its own sound", () => {
  const heard = (mover: number, turn: number, ...events: GameEvent[]): string | undefined =>
    closingSound({ seq: 1, state: stateOf([[1]], { turn }), last: { seat: mover, move: "a1", events } }, [0]);
  assert.deepEqual([heard(1, 0), heard(0, 0), heard(0, 1)], ["turn", undefined, undefined]);
  assert.equal(heard(1, 1, { type: "again", seat: 1 }), "again");
  assert.equal(heard(1, 1, { type: "pass", seat: 0 }), "pass");
});
