// That the program runs the clocks. What they should read is tested with a hand-fed clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, playMove, request, startGame } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

async function startClock(server, initial) {
  const game = await startGame(server, { game: "oware", clock: { initial } });
  await playMove(game.players);
  assert.equal((await playMove(game.players)).running.seat, 0);
  return game;
}

test("a flag falls, and both players are told", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  const { players } = await startClock(server, 2);
  for (const player of players) {
    const { state, clocks } = await player.next("state");
    assert.deepEqual([state.result.reason, state.result.winners, clocks], ["timeout", [1], [0, 2000]]);
  }
});

test("a pong reads the clocks afresh, but only for someone who has joined", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  const { code, players } = await startClock(server, 600);
  const [ama] = players;
  while ((ama.latest.pong?.clocks[0] ?? 600_000) === 600_000) {
    await sleep(50); // Within the limit on messages.
    await ama.sync();
  }
  assert.deepEqual([ama.latest.pong.clocks[1], ama.latest.pong.running], [600_000, { seat: 0, delay: 0 }]);

  const stranger = await Client.connect(server, code);
  await stranger.sync();
  assert.deepEqual(stranger.latest.pong, { type: "pong" });
});

test("a game is abortable until every seat has finished a turn", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  const { players } = await startGame(server, { game: "kalah" });
  const states = [players[0].latest.state];
  // The first of each pair earns an extra move.
  for (const move of ["c1", "a1", "d2", "f2"]) states.push(await playMove(players, () => move));
  assert.deepEqual(
    states.map(({ abortable }) => abortable),
    [true, true, true, true, undefined],
  );
});

test("time without a server is charged to no one, and a flag falls though nobody returns", async (context) => {
  let server = await startServer();
  context.after(() => server.stop());
  const short = await startClock(server, 4);
  const long = await startClock(server, 600);
  await server.kill();
  await sleep(1500);

  const restartedAt = Date.now();
  server = await startServer({ dataDir: server.dataDir });
  const { latest } = await Client.join(server, long.code, { token: long.players[0].latest.welcome.token });
  assert.ok(600_000 - latest.state.clocks[0] <= Date.now() - restartedAt);

  // Reading a record does not bring its room into play.
  let result;
  for (let tries = 0; !result && tries < 300; tries++) {
    await sleep(200);
    ({ result } = (await request(server, `/api/rooms/${short.code}/record`)).json);
  }
  assert.equal(result?.reason, "timeout");
});

test("a bad clock is refused by name", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  for (const clock of [
    { initial: 1 },
    {},
    5,
    { initial: "60" },
    { initial: 60, increment: -1 },
    { initial: 1e300 },
  ]) {
    const { json } = await request(server, "/api/rooms", { method: "POST", body: { game: "kalah", clock } });
    assert.equal(json.error.code, "bad_option");
    assert.match(json.error.message, /initial|increment/);
  }
});
