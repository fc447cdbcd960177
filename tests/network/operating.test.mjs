import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, createRoom, playMove, playToEnd, request, startGame } from "../support/client.mjs";
import { eventually, run, serveFor, startServer, temporaryFolder } from "../support/server.mjs";

test("/metrics counts what happens, and is not served through a proxy", async (t) => {
  const server = await serveFor(t);
  const { players } = await startGame(server);
  await playMove(players);
  await players[0].refusal({ type: "move", move: "a1", seq: 0 });

  const lines = String((await request(server, "/metrics")).bytes).split("\n");
  const expected = [
    "rooms 1",
    "moves_total 1",
    'move_seconds_bucket{le="+Inf"} 1',
    "commit_seconds_count 4",
    'refusals_total{code="stale_seq"} 1',
    "bot_queue 0",
  ];
  for (const line of expected) assert.ok(lines.includes(`mancala_${line}`), line);
  assert.ok(lines.some((line) => /^mancala_connections [34]$/.test(line)));
  assert.equal(
    (await request(server, "/metrics", { headers: { "X-Forwarded-For": "192.0.2.1" } })).status,
    404,
  );
});

test("the log can be JSON, and nobody's text reaches it", async () => {
  const server = await startServer({ args: ["--log-format=json"] });
  const forged = 'FORGED"}\n{"level":"error"';
  const client = await Client.join(server, (await createRoom(server)).room);
  for (const message of [{ type: "chat", text: forged }, { type: "name", name: forged }, { type: forged }])
    client.send(message);
  await client.sync();
  await request(server, `/api/records/${encodeURIComponent(forged)}`);
  await server.stop();

  const lines = server.output.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    lines.map(({ level, message }) => [level, message]),
    [["info", "Stopping."]],
  );
  assert.ok(Date.parse(lines[0].time) > 0);
});

test("a backup of a live store restores games, seats and clocks", async (t) => {
  const live = await serveFor(t);
  const finished = await startGame(live);
  await playToEnd(finished.players);
  const { code, players } = await startGame(live, { game: "oware", clock: { initial: 600 } });
  for (let move = 0; move < 3; move++) await playMove(players);
  const before = players[0].latest.state;

  const copy = join(temporaryFolder(), "copy");
  assert.equal((await run(["backup", "--data", live.dataDir, copy])).stdout, "Copied 2 rooms.\n");
  await playMove(players);
  assert.match((await run(["backup", "--data", live.dataDir, copy])).stderr, /already has rooms/);
  assert.match((await run(["backup", "--data", temporaryFolder(), copy])).stderr, /no such file/);
  assert.match((await run(["migrate", "--from", live.dataDir, "--to", temporaryFolder()])).stderr, /in use/);

  const restored = await startServer({ dataDir: copy });
  t.after(() => restored.stop());
  const record = `/api/records/${finished.players[0].latest.room.record}`;
  assert.deepEqual((await request(restored, record)).json, (await request(live, record)).json);
  const returned = await Promise.all(
    players.map(({ latest }) => Client.join(restored, code, { token: latest.welcome.token })),
  );
  assert.deepEqual(returned[0].latest.state.state, before.state);
  assert.equal(returned[0].latest.state.clocks[0], before.clocks[0]);
  await playMove(returned);
});

test("rooms that never started expire, and finished games only if asked to", async (t) => {
  let server = await startServer();
  t.after(() => server.stop());
  const [playing, finished] = [await startGame(server), await startGame(server)];
  await playToEnd(finished.players);
  const unstarted = (await createRoom(server)).room;
  const exists = async (code) => (await request(server, `/api/rooms/${code}/record`)).status === 200;
  const restartWith = async (flag) => {
    await server.stop();
    server = await startServer({ dataDir: server.dataDir, args: [flag, "--no-rate-limits"] });
  };
  await sleep(1100);

  await restartWith("--keep-unstarted-rooms=1s");
  await eventually(async () => !(await exists(unstarted)));
  assert.ok(await exists(finished.code));
  await restartWith("--keep-finished-games=1s");
  await eventually(async () => !(await exists(finished.code)));
  assert.equal((await request(server, `/api/records/${finished.players[0].latest.room.record}`)).status, 404);
  assert.ok(await exists(playing.code));
});
