import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { get, health, legalMove, rejoin, startClock } from "../support/asking.mjs";
import { playMove, startGame } from "../support/client.mjs";
import { sharedPostgres } from "../support/postgres.mjs";
import { eventually } from "../support/server.mjs";
import { Database, Folder } from "./support/stores.mjs";

/** Once the server is well again, the game is as it was, and the same move can be played in it. */
async function assertMoveWasNotPlayed(server, store, game, before) {
  await eventually(async () => (await health(server)) === 200);
  await eventually(() => store.sessions("state = 'active'") === 0);

  // The outage may have cost the server its lease, and so its players their connections.
  const players = await rejoin(server, game);
  const { seq, state } = players[0].latest.state;
  assert.equal(state.result, null);
  assert.equal(seq, before.seq, "The refused move was played");
  assert.deepEqual(state, before.state);
  assert.deepEqual(
    (await get(server, `/api/rooms/${game.code}/record`)).moves,
    players[0].latest.state.moves,
  );
  const { last } = await playMove(players, (legal) => legal[0]);
  assert.equal(last?.move, before.state.legal[0]);
}

test("a paused database costs no time, and the move that it refused is not played later", async (t) => {
  const postgres = await sharedPostgres();
  const store = await Database.create();
  const server = await store.serve(t);
  const game = await startClock(server, 3);
  const [mover] = game.players;
  const before = mover.latest.state;

  postgres.pause();
  try {
    // It stays paused for longer than the mover has, however soon the refusal comes.
    mover.send(legalMove(mover));
    const [refusal] = await Promise.all([mover.next("error"), sleep(4500)]);
    assert.equal(refusal.code, "unavailable");
  } finally {
    postgres.resume();
  }
  await assertMoveWasNotPlayed(server, store, game, before);
});

test("moves that time out on a locked table are cancelled, and leave no connections behind", async (t) => {
  const store = await Database.create();
  const server = await store.serve(t);
  const game = await startGame(server);
  const [mover] = game.players;
  const before = mover.latest.state;
  const atRest = store.sessions("application_name != 'psql'");

  const release = await store.hold(t, "BEGIN; LOCK mancala.entries IN EXCLUSIVE MODE");
  for (let tries = 0; tries < 3; tries++) {
    assert.equal((await mover.refusal(legalMove(mover))).code, "unavailable");
  }
  const [waiting, connections] = [
    store.sessions("wait_event_type = 'Lock'"),
    store.sessions("application_name != 'psql'"),
  ];
  await release();
  assert.ok(waiting <= 1, `${waiting} statements were waiting`);
  // A second loader may have connected, and a probe may be waiting. One left by each move would make three.
  assert.ok(connections <= atRest + 2, `The server went from ${atRest} connections to ${connections}`);
  await assertMoveWasNotPlayed(server, store, game, before);
});

test("another program's brief write lock on the data file only delays a move", async (t) => {
  const store = new Folder();
  const server = await store.serve(t);
  const { players } = await startGame(server);
  const release = await store.hold(t, "BEGIN IMMEDIATE");
  const [{ seq }] = await Promise.all([playMove(players), sleep(300).then(release)]);
  assert.equal(seq, 2);
});

test("a database that is not in UTF-8 is refused at start-up", async (t) => {
  const complaint = await (await Database.create({ encoding: "LATIN1" })).refusal(t);
  assert.match(complaint, /UTF8/);
  assert.match(complaint, /LATIN1/);
});

test("the log has the whole of the reason why the database cannot be reached", async (t) => {
  const postgres = await sharedPostgres();
  const server = await (await Database.create()).serve(t);
  const [mover] = (await startGame(server)).players;
  await postgres.stop();
  try {
    assert.equal((await mover.refusal(legalMove(mover))).code, "unavailable");
    await eventually(() => server.output.stderr.includes("Connection refused"), 15_000).catch(() => {
      assert.fail(`The log lacks the cause:\n${server.output.stderr}`);
    });
  } finally {
    await postgres.start();
  }
});
