import assert from "node:assert/strict";
import { test } from "node:test";
import { routeAt } from "../../web-client/src/router";

const room = (code: string): object => ({ page: "room", code, arrival: {} });

test("what a messenger took into a link after a code or an id is left out", () => {
  for (const tail of [...".,;:!)]'*_-", ").", "...", "%22", "%C2%BB", "%E3%80%82", "%20", "%", ",see"]) {
    assert.deepEqual(routeAt(`/r/AB12CD${tail}`), room("AB12CD"), tail);
    assert.deepEqual(routeAt(`/g/5E3GCJT2${tail}`), { page: "record", id: "5E3GCJT2" }, tail);
  }
});

test("a code keeps its spaces and dashes, and one of only punctuation is still looked for", () => {
  for (const code of ["ab1-2cd", "AB1%202CD", "!"]) assert.deepEqual(routeAt(`/r/${code}`), room(code));
});

test("a game has a page of its own, and the list of them is the home page", () => {
  for (const tail of ["", "/", ")."])
    assert.deepEqual(routeAt(`/games/o-an-quan${tail}`), { page: "game", id: "o-an-quan" });
  assert.deepEqual(routeAt("/games"), { page: "home" });
});

test("a tournament has a page and a projector view, whatever a messenger adds to their links", () => {
  assert.deepEqual(routeAt("/t/AB12CD)."), { page: "tournament", code: "AB12CD" });
  assert.deepEqual(routeAt("/t/AB12CD/projector."), { page: "projector", code: "AB12CD" });
});
