import assert from "node:assert/strict";
import { test } from "node:test";
import { bearingOf } from "../../web-client/src/board/compass";
import { fitBoard } from "../../web-client/src/board/fit";
import { foldedRing } from "../../web-client/src/board/folded-ring";
import { type Hollow, type Layout, layOut, turn } from "../../web-client/src/board/layout";
import { ringLayouts } from "../../web-client/src/board/ring";
import { headingOf } from "../../web-client/src/board/rotation";
import { nearestToward } from "../../web-client/src/board/steering";
import { boardOf } from "./support";

const FORMS = ["wide", "trays", "upright"] as const;
const PHONE = { width: 344, height: 400 };

function at(layout: Layout, place: string): Hollow {
  const hollow = [...layout.pits, ...layout.stores].find((each) => each.place === place);
  assert.ok(hollow, place);
  return hollow;
}

test("each seat sees its own row nearest and its store on the right", () => {
  for (const form of ["wide", "trays"] as const) {
    const south = layOut(boardOf(2, 6), 0, form);
    assert.ok(at(south, "a1").y > at(south, "a2").y);
    assert.ok(at(south, "a1").x < at(south, "f1").x);
    assert.ok(at(south, "store0").x > at(south, "store1").x);
    const north = layOut(boardOf(2, 6), 1, form);
    assert.ok(at(north, "a2").y > at(north, "a1").y);
    assert.ok(at(north, "f2").x < at(north, "a2").x);
    assert.ok(at(north, "store1").x > at(north, "store0").x);
  }
});

test("a torus is the same way up for every seat", () => {
  const torus = boardOf(4, 8, { shape: "torus" });
  assert.deepEqual(layOut(torus, 1, "wide"), layOut(torus, 0, "wide"));
});

test("on any board, nothing overlaps or leaves the wood", () => {
  const sizes = [1, 2, 3, 4, 8].flatMap((rows) => [1, 2, 6, 22].map((columns) => boardOf(rows, columns)));
  for (const layout of sizes.flatMap((board) => FORMS.map((form) => layOut(board, 1, form)))) {
    const all = [...layout.pits, ...layout.stores];
    for (const [index, a] of all.entries()) {
      assert.ok(a.x > a.width / 2 && a.x + a.width / 2 < layout.width);
      assert.ok(a.y > a.height / 2 && a.y + a.height / 2 < layout.height);
      for (const b of all.slice(index + 1)) {
        const gapX = Math.abs(a.x - b.x) - (a.width + b.width) / 2;
        const gapY = Math.abs(a.y - b.y) - (a.height + b.height) / 2;
        assert.ok(Math.max(gapX, gapY) > -1e-9, `${a.place} and ${b.place} overlap when ${layout.form}`);
      }
    }
  }
});

test("on a phone, any board fits the width with pits that a finger can hit", () => {
  for (const rows of [1, 2, 3, 4]) {
    for (let columns = 1; columns <= 22; columns++) {
      const { layout, pitPx } = fitBoard(boardOf(rows, columns), 0, PHONE);
      assert.ok(pitPx >= 40, `${rows} x ${columns}: ${pitPx}`);
      assert.ok(layout.width * pitPx <= PHONE.width + 1e-9);
    }
  }
});

test("a compass arrow points at the pit that it sows next, however the board is turned", () => {
  const neighbours = { n: "c3", ne: "d3", e: "d2", se: "d1", s: "c1", sw: "b1", w: "b2", nw: "b3" };
  for (const form of FORMS) {
    const layout = layOut(boardOf(4, 12, { shape: "torus" }), 0, form);
    for (const [word, pit] of Object.entries(neighbours)) {
      const bearing = bearingOf(word, layout.quarterTurns);
      const x = Math.round(at(layout, pit).x - at(layout, "c2").x);
      const y = Math.round(at(layout, pit).y - at(layout, "c2").y);
      assert.deepEqual(bearing?.step, { x, y });
      assert.equal(bearing.degrees, (Math.round((Math.atan2(x, -y) * 180) / Math.PI) + 360) % 360);
    }
  }
  assert.equal(bearingOf("swap", 0), undefined);
});

test("arrow keys reach every pit and store of any board, and a row is walked in order", () => {
  const headings = [0, 1, 2, 3].map((quarter) => turn({ x: 1, y: 0 }, quarter));
  const ring = boardOf(6, 12, { shape: "ring", seats: 6 });
  const rows = [boardOf(2, 6), boardOf(4, 8)].flatMap((board) => FORMS.map((form) => layOut(board, 1, form)));
  for (const { pits, stores } of [...rows, ringLayouts(ring, 0)[0], foldedRing(ring, 0)]) {
    const spots = [...pits, ...stores].map(({ x, y }) => ({ x: x * 40, y: y * 40 }));
    const reached = new Set(spots.slice(0, 1));
    for (const from of reached) {
      for (const heading of headings) reached.add(nearestToward(from, heading, spots) ?? from);
    }
    assert.equal(reached.size, spots.length);
  }
  const spots = layOut(boardOf(2, 6), 0, "wide").pits.map(({ place, x, y }) => ({
    place,
    x: x * 40,
    y: y * 40,
  }));
  const rightOf = spots.slice(0, 6).map((from) => nearestToward(from, { x: 1, y: 0 }, spots)?.place);
  assert.deepEqual(rightOf, ["b1", "c1", "d1", "e1", "f1", undefined]);
});

test("an arrow is curved just where the sowing leaves a side, since the next pit then depends on the game", () => {
  const threeRows = boardOf(3, 4, {
    owners: [
      [0, 0, 0, 0],
      [1, 1, 0, 0],
      [1, 1, 1, 1],
    ],
  });
  for (const [board, expected] of [
    [threeRows, ["a1:cw", "b2:ccw", "c2:ccw", "d3:cw"]],
    [boardOf(4, 4), ["a1:cw", "a2:ccw", "d3:ccw", "d4:cw"]],
    [boardOf(2, 4), ["a1:cw", "d1:ccw", "a2:ccw", "d2:cw"]],
  ] as const) {
    const layout = layOut(board, 0, "wide");
    const curved = layout.pits.flatMap(({ place }) =>
      (["cw", "ccw"] as const)
        .filter((way) => headingOf(board, layout, place, way).only)
        .map((way) => `${place}:${way}`),
    );
    assert.deepEqual(curved, expected);
  }
});
