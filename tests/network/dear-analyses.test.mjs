import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { metric, post } from "../support/asking.mjs";
import { eventually, startServer } from "../support/server.mjs";

// Only so that work which never ends fails a test instead of hanging it.
const patience = { timeout: 45_000 };

/** One move, in a game where most moves are hundreds of laps long. */
const dearReview = {
  game: "custom",
  options: {
    board: "ring-6",
    columns: 12,
    seeds: 12,
    stores: "kept",
    "first-seed": "lifted",
    laps: "relay",
    direction: "choice",
  },
  moves: ["a1:cw"],
  result: {},
};
const ordinaryReview = { game: "kalah", moves: ["c1"], result: {} };
/** 1,436 random moves of a game like it. */
const dearReplay = JSON.parse(
  gunzipSync(readFileSync(new URL("../support/dear-game.json.gz", import.meta.url))),
);
const largestSolitaire = { game: "tchuka-ruma", options: { columns: 12, seeds: 12 } };

/** A server that is killed when the test ends, since one that is stuck may not stop. */
async function serveUntilKilled(t) {
  const server = await startServer({ args: ["--no-rate-limits"] });
  t.after(() => server.kill().catch(() => {}));
  return server;
}

async function outcome(server, path, body) {
  const { status, json } = await post(server, path, body);
  return status === 200 ? "200" : `${status} ${json.error.code}`;
}

test("reviews of one dear move are cut short, and the next review is answered", patience, async (t) => {
  const server = await serveUntilKilled(t);
  const asked = Array.from({ length: 8 }, () => outcome(server, "/api/review", dearReview));
  for (const answer of await Promise.all(asked)) assert.match(answer, /^(200|429 rate_limited)$/);
  assert.equal(await outcome(server, "/api/review", ordinaryReview), "200");
  await server.stop();
});

test(
  "a hint is answered however dear its search or its replay, and so is the next review",
  patience,
  async (t) => {
    const server = await serveUntilKilled(t);
    assert.match(await outcome(server, "/api/hint", largestSolitaire), /^(200|429 rate_limited)$/);
    // It is no solitaire, which the server may notice before it runs out of time.
    assert.match(await outcome(server, "/api/hint", dearReplay), /^(400 bad_message|429 rate_limited)$/);
    assert.equal(await outcome(server, "/api/review", ordinaryReview), "200");
    await server.stop();
  },
);

test("SIGTERM stops a server that has many dear analyses waiting", patience, async (t) => {
  const server = await serveUntilKilled(t);
  const asked = Array.from({ length: 60 }, (_, index) =>
    index % 3 === 2 ? post(server, "/api/hint", dearReplay) : post(server, "/api/review", dearReview),
  );
  const settled = Promise.allSettled(asked);
  await eventually(async () => (await metric(server, "connections")) > 20);
  await server.stop();
  await settled;
});
