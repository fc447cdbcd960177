import assert from "node:assert/strict";
import { test } from "node:test";
import { fitBoard } from "../../web-client/src/board/fit";
import type { Hollow } from "../../web-client/src/board/layout";
import { ringLayouts } from "../../web-client/src/board/ring";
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

/** A hollow is a circle, stretched sideways if it is wider than it is high. */
function gapBetween(a: Hollow, b: Hollow): number {
  const stretch = (a.width - a.height + b.width - b.height) / 2;
  return Math.hypot(Math.max(0, Math.abs(a.x - b.x) - stretch), a.y - b.y) - (a.height + b.height) / 2;
}

const rings = [3, 4, 5, 6].flatMap((seats) => [2, 3, 4, 6, 9, 12].map((columns) => ringOf(seats, columns)));

test("any ring fits any screen's width, with pits big enough to hit that do not overlap", () => {
  for (const [board, screen] of rings.flatMap((ring) => SCREENS.map((each) => [ring, each] as const))) {
    const { layout, pitPx } = fitBoard(board, 1, screen);
    assert.ok(pitPx >= screen.smallestPx && layout.width * pitPx <= screen.width + 1e-9);
    const all = [...layout.pits, ...layout.stores];
    for (const [index, a] of all.entries()) {
      for (const b of all.slice(index + 1)) {
        assert.ok(gapBetween(a, b) > -1e-9, `${a.place} and ${b.place}`);
      }
    }
  }
});

test("a ring is sown anticlockwise, through each store in turn", () => {
  for (const { pits, stores, width, height } of rings.flatMap((board) => ringLayouts(board, 2))) {
    const track = stores.flatMap((store) => [...pits.filter(({ owner }) => owner === store.owner), store]);
    for (const [index, to] of track.entries()) {
      const from = track.at(index - 1) ?? to;
      assert.ok(Math.hypot(to.x - from.x, to.y - from.y) < 1.4, `${to.place} is next to ${from.place}`);
      assert.ok((from.x - width / 2) * (to.y - height / 2) < (from.y - height / 2) * (to.x - width / 2));
    }
  }
});

test("on a phone a long ring is folded, with each place beside the one sown before it", () => {
  const phone = { width: 344, height: 400 };
  for (const board of rings) {
    const { layout, pitPx } = fitBoard(board, 1, phone);
    assert.ok(layout.height * pitPx <= 800, `${board.seats} x ${board.columns}`);
  }
  const { form, pits, stores } = fitBoard(ringOf(6, 12), 1, phone).layout;
  assert.equal(form, "folded");
  const fromNearest = [...stores.slice(1), ...stores.slice(0, 1)];
  const track = fromNearest.flatMap((store) => [...pits.filter(({ owner }) => owner === store.owner), store]);
  for (const [index, to] of track.slice(1).entries()) {
    const from = track[index] ?? to;
    assert.ok(gapBetween(from, to) < 0.2 && to.y <= from.y, `${to.place} follows ${from.place}`);
  }
});
