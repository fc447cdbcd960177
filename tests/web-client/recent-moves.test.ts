import assert from "node:assert/strict";
import { test } from "node:test";
import type { Snapshot } from "../../web-client/src/room/session";
import { withMove } from "../../web-client/src/table/recent-moves";
import { stateOf } from "./support";

const state = stateOf([[1]]);
const movesBy = (...seats: number[]): Snapshot[] =>
  seats.map((seat, seq) => ({ seq, state, before: state, last: { seat, move: "a1" } }));
const kept = (snapshots: Snapshot[], mySeats = [0]): number[] =>
  snapshots.reduce<Snapshot[]>((recent, each) => withMove(recent, each, mySeats), []).map(({ seq }) => seq);

test("the box keeps the reader's whole turn and all since, until their next turn begins", () => {
  assert.deepEqual(kept(movesBy(1, 0, 0, 1, 1, 2)), [1, 2, 3, 4, 5]);
  assert.deepEqual(kept(movesBy(0, 1, 1, 0)), [3]);
  assert.deepEqual(kept(movesBy(0, 1, 1), []), [2]);
});

test("a takeback empties the box, and a repeated state does not", () => {
  assert.deepEqual(kept([...movesBy(0, 1), { seq: 2, state }]), []);
  assert.deepEqual(kept([...movesBy(0, 1), { seq: 1, state }]), [0, 1]);
});
