import assert from "node:assert/strict";
import { test } from "node:test";
import { bearingOf } from "../../web-client/src/board/compass";
import { fitBoard } from "../../web-client/src/board/fit";
import { foldedRing } from "../../web-client/src/board/folded-ring";
import { facingOf, type Hollow, type Layout, layOut, turn } from "../../web-client/src/board/layout";
import { ringLayouts } from "../../web-client/src/board/ring";
import { headingOf } from "../../web-client/src/board/rotation";
import { nearestToward } from "../../web-client/src/board/steering";
import { boardOf } from "./support";

const FORMS = ["wide", "trays", "upright"] as const;
const PHONE = { width: 344, height: 400 };

const hollowsOf = ({ pits, stores, ends = [] }: Layout): Hollow[] => [...pits, ...stores, ...ends];

function at(layout: Layout, place: string): Hollow {
  const hollow = hollowsOf(layout).find((each) => each.place === place);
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

test("a left-hand store lies beside the pit that is sown before it, and is nearest when upright", () => {
  const board = boardOf(2, 7, { store_side: "left" });
  for (const seat of [0, 1]) {
    const [own, other] = [`store${seat}`, `store${1 - seat}`];
    for (const form of ["wide", "trays"] as const) {
      const layout = layOut(board, seat, form);
      assert.ok(at(layout, own).x < at(layout, other).x);
    }
    const upright = layOut(board, seat, "upright");
    assert.ok(at(upright, own).y > at(upright, other).y);
  }
  for (const form of FORMS) {
    const layout = layOut(board, 0, form);
    const fromStore = (pit: string): number =>
      Math.hypot(at(layout, pit).x - at(layout, "store0").x, at(layout, pit).y - at(layout, "store0").y);
    assert.ok(fromStore("a1") < fromStore("g1"), form);
  }
});

test("end squares close the rows, face outwards, and are where the outer pits' arrows point", () => {
  const board = boardOf(2, 5, { ends: true, stores: "kept" });
  const facings = FORMS.flatMap((form) =>
    [0, 1].map((seat) => {
      const layout = layOut(board, seat, form);
      for (const [pit, way, end] of [
        ["a1", "cw", "west"],
        ["a2", "ccw", "west"],
        ["e1", "ccw", "east"],
        ["e2", "cw", "east"],
      ] as const) {
        const [from, to, step] = [at(layout, pit), at(layout, end), headingOf(board, layout, pit, way)];
        assert.ok(Math.abs(from.x + step.x - to.x) < to.width / 2, `${pit}:${way}`);
        assert.ok(Math.abs(from.y + step.y - to.y) < to.height / 2, `${pit}:${way}`);
      }
      return facingOf("west", layout);
    }),
  );
  assert.deepEqual(facings, ["left", "right", "left", "right", "up", "down"]);
});

test("arrows go the same way round where the pits are nobody's", () => {
  const owned = boardOf(2, 3, { stores: "kept" });
  const shared = { ...owned, owners: owned.owners.map((row) => row.map(() => null)) };
  const layout = layOut(owned, 0, "wide");
  for (const { place } of layout.pits)
    assert.deepEqual(headingOf(shared, layout, place, "cw"), headingOf(owned, layout, place, "cw"));
});

test("a torus is the same way up for every seat", () => {
  const torus = boardOf(4, 8, { shape: "torus" });
  assert.deepEqual(layOut(torus, 1, "wide"), layOut(torus, 0, "wide"));
});

test("on any board, nothing overlaps or leaves the wood", () => {
  const sizes = [1, 2, 3, 4, 8].flatMap((rows) => [1, 2, 6, 22].map((columns) => boardOf(rows, columns)));
  const oddities = [
    boardOf(2, 7, { store_side: "left" }),
    boardOf(2, 5, { ends: true }),
    boardOf(2, 2, { ends: true }),
  ];
  for (const layout of [...sizes, ...oddities].flatMap((board) =>
    FORMS.map((form) => layOut(board, 1, form)),
  )) {
    const all = hollowsOf(layout);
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
