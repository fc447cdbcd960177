import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_PLAN, settled } from "../../web-client/src/organising/plan";

test("a tournament's waits and tie-breaks follow its system until they are set", () => {
  const arena = settled({ ...FIRST_PLAN, system: "arena" }, 2, true);
  assert.deepEqual([arena.showUp, arena.pause, arena.tieBreaks], [30, 5, ["seeds"]]);
  const set = settled({ ...FIRST_PLAN, system: "arena", pause: 20, tieBreaks: [] }, 2, true);
  assert.deepEqual([set.showUp, set.pause, set.tieBreaks], [30, 20, []]);
});

test("a choice that the form no longer shows is not asked for", () => {
  const chosen = { ...FIRST_PLAN, twoGames: true, twoCycles: true, rated: true };
  const atTables = settled({ ...chosen, system: "round-robin" }, 4, false);
  assert.deepEqual(
    [atTables.system, atTables.twoGames, atTables.twoCycles, atTables.rated],
    ["swiss", false, false, false],
  );
  assert.equal(settled({ ...chosen, realBoards: true }, 2, true).rated, false);
  assert.equal(settled(chosen, 2, true).accountsOnly, true);
});
