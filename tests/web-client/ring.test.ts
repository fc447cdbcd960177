import assert from "node:assert/strict";
import { test } from "node:test";
import { fitBoard } from "../../web-client/src/board/fit";
import type { Board } from "../../web-client/src/protocol";
import { boardOf } from "./support";

const SCREENS = [
  { width: 344, height: 400, smallestPx: 40 },
  { width: 1000, height: 570, smallestPx: 34 },
];

function ringOf(seats: number, columns: number): Board {
  const owners = Array.from({ length: seats }, (_, seat) => Array<number>(columns).fill(seat));
  return boardOf(seats, columns, { shape: "ring", seats, owners });
}

const rings = [3, 4, 5, 6].flatMap((seats) => [2, 3, 4, 6, 9, 12].map((columns) => ringOf(seats, columns)));

test("any ring fits any screen's width, with pits big enough to hit that do not overlap", () => {
  for (const [board, screen] of rings.flatMap((ring) => SCREENS.map((each) => [ring, each] as const))) {
    const { layout, pitPx } = fitBoard(board, 1, screen);
    assert.ok(pitPx >= screen.smallestPx && layout.width * pitPx <= screen.width + 1e-9);
    const all = [...layout.pits, ...layout.stores];
    for (const [index, a] of all.entries()) {
      for (const b of all.slice(index + 1)) {
        assert.ok(Math.hypot(a.x - b.x, a.y - b.y) >= (a.width + b.width) / 2, `${a.place} and ${b.place}`);
      }
    }
  }
});

test("a ring is sown anticlockwise, through each store in turn", () => {
  for (const board of rings) {
    const { pits, stores, width, height } = fitBoard(board, 2, { width: 344, height: 400 }).layout;
    const track = stores.flatMap((store) => [...pits.filter(({ owner }) => owner === store.owner), store]);
    for (const [index, to] of track.entries()) {
      const from = track.at(index - 1) ?? to;
      assert.ok(Math.hypot(to.x - from.x, to.y - from.y) < 1.4, `${to.place} is next to ${from.place}`);
      assert.ok((from.x - width / 2) * (to.y - height / 2) < (from.y - height / 2) * (to.x - width / 2));
    }
  }
});
