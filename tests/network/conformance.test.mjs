// The check against the protocol's schema can fail, and says why.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { request } from "../support/client.mjs";
import { checkMessage } from "../support/conformance.mjs";
import { impostorFor } from "../support/impostor.mjs";

test("a message fails with a key too many, too few or of the wrong type, at any depth", () => {
  const state = {
    pits: [[1]],
    stores: [0],
    scores: [0],
    traps: {},
    turn: 0,
    legal: [],
    prompt: "sow",
    result: null,
  };
  const lap = { type: "lap", seat: 0, from: "a1", seeds: 1, path: ["b1"] };
  const good = { type: "state", seq: 1, state, last: { seat: 0, move: "a1", events: [lap] } };
  const withEvent = (event) => ({ last: { ...good.last, events: [event] } });
  checkMessage(good);
  for (const [change, cause] of [
    [{ type: "gossip" }, /'gossip' .* \/type must be equal to one of/],
    [{ mood: 1 }, /'state' .* it has the unknown key 'mood'/],
    [{ seq: undefined }, /it must have required property 'seq'/],
    [{ seq: "1" }, /\/seq must be number: "1"/],
    [{ state: { ...state, mood: 1 } }, /\/state has the unknown key 'mood'/],
    [
      { state: { ...state, result: { winners: [], scores: [], reason: 1, draw: false } } },
      /\/state\/result\/reason must be string/,
    ],
    [withEvent({ ...lap, mood: 1 }), /\/last\/events\/0 has the unknown key 'mood'/],
    [withEvent({ type: "pass" }), /\/last\/events\/0 must have required property 'seat'/],
  ]) {
    assert.throws(() => checkMessage({ ...good, ...change }), cause);
  }
});

test("a request fails if its answer does not fit its route, or the route is not listed", async (context) => {
  for (const [path, status, body, cause] of [
    [
      "/api/rooms?after=1",
      200,
      { rooms: [], next: 2 },
      /GET \/api\/rooms\?after=1 .* \/next must be string,null/,
    ],
    ["/api/records/ID", 200, {}, /must have required property/],
    ["/healthz", 200, { status: "ok", mood: 1 }, /unknown key 'mood'/],
    ["/api/games", 404, { error: { code: "not_found" } }, /\/error must have required property 'message'/],
    ["/api/gossip", 200, {}, /its route is not among the Answers/],
  ]) {
    await context.test(path, async (context) => {
      await assert.rejects(request(await impostorFor(context, body, status), path), cause);
    });
  }
});

test("a wrong message fails the test that was sent it, even unread, and so the whole run", () => {
  const paths = ["../run.mjs", "fixtures/ignores-a-message.mjs"].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  // With this variable, Node would take the run for a part of this one.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  const { status, stdout } = spawnSync(process.execPath, paths, { env, encoding: "utf8" });
  assert.match(stdout, /^ok 1 - before$[^]*^not ok 2 - culprit$[^]*\/seats must be array[^]*^ok 3 - after$/m);
  assert.match(stdout, /^# pass 2\n# fail 1$/m);
  assert.equal(status, 1);
});
