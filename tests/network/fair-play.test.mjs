// What a game in play keeps from whom.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Client, createRoom, playMove, playToEnd, request, startGame } from "../support/client.mjs";
import { eventually, run, serveFor, startServer } from "../support/server.mjs";

const post = (server, path, body) => request(server, path, { method: "POST", body });
const unzipped = (path) => JSON.parse(gunzipSync(readFileSync(new URL(path, import.meta.url))));

/** A game whose first player is its host. */
async function hostGame(server, body = { game: "oware" }) {
  const { room: code, token } = await createRoom(server, body);
  const players = [
    await Client.join(server, code, { token, seat: 0 }),
    await Client.join(server, code, { seat: 1 }),
  ];
  await players[0].next("state");
  return { code, players };
}

test("with spectators off or the room locked, only those let in can read a game in play", async (t) => {
  const server = await serveFor(t);
  for (const [settings, refusal] of [
    [{ spectators: false }, "no_spectators"],
    [{ locked: true }, "locked"],
  ]) {
    const { code, players } = await hostGame(server);
    players[0].send({ type: "settings", ...settings });
    await players[0].sync();
    const paths = [`/api/rooms/${code}/record`, `/api/records/${players[0].latest.room.record}`];
    const headers = { Authorization: `Bearer ${players[1].latest.welcome.token}` };
    for (const path of paths) {
      const { status, json } = await request(server, path);
      assert.deepEqual([status, json.error.code], [403, refusal]);
      assert.equal((await request(server, path, { headers })).status, 200);
    }
    await playToEnd(players);
    assert.equal((await request(server, paths[1])).status, 200);
  }
});

test("a game in play is not reviewed, whatever its record says of a result", async (t) => {
  const server = await serveFor(t);
  const { code, players } = await startGame(server);
  await playMove(players);
  const { json: live } = await request(server, `/api/rooms/${code}/record`);
  const won = { winners: [0], scores: [0, 0], reason: "resign" };
  for (const body of [
    { ...live, result: false },
    { ...live, result: won },
    { ...live, id: null, result: 0 },
  ])
    assert.equal((await post(server, "/api/review", body)).json.error.code, "still_playing");
  assert.equal(
    (await post(server, "/api/review", { ...live, id: "from elsewhere", result: won })).status,
    200,
  );
});

test("what spectators said during a game never reaches its players", async (t) => {
  const server = await serveFor(t);
  const { code, players } = await startGame(server);
  const watcher = await Client.join(server, code);
  watcher.send({ type: "chat", text: "Play c1" });
  await watcher.next("chat");
  await playToEnd(players);
  const linesFor = async (token) =>
    (await (await Client.join(server, code, { token })).sync()).filter(({ type }) => type === "chat");
  assert.deepEqual(await linesFor(players[0].latest.welcome.token), []);
  assert.equal((await linesFor()).length, 1);
});

test("someone muted brings no new name by joining again", async (t) => {
  const server = await serveFor(t);
  const { code, players } = await hostGame(server);
  const watcher = await Client.join(server, code, { name: "Esi" });
  const { id, token } = watcher.latest.welcome;
  players[0].send({ type: "mute", id });
  await players[0].sync();
  assert.equal((await watcher.refusal({ type: "name", name: "Play c1" })).code, "muted");
  await watcher.close();
  const { latest } = await Client.join(server, code, { token, name: "Play c1" });
  assert.deepEqual(latest.room.watchers, [{ id, name: "Esi" }]);
});

test("a game that its players have left is not offered to watch", async (t) => {
  const server = await serveFor(t);
  const { code, players } = await startGame(server, { game: "kalah", public: true });
  await Client.join(server, code);
  const playing = async () => (await request(server, "/api/live")).json.playing.length;
  await players[0].close();
  assert.equal(await playing(), 1);
  await players[1].close();
  await eventually(async () => (await playing()) === 0);
});

test("a secret move is in the record once the game is over, with its dates", async (t) => {
  const server = await serveFor(t);
  const before = Date.now();
  const { code, players } = await startGame(server, { game: "sulus-aidi" });
  await playMove(players, () => "e2");
  players[1].send({ type: "resign" });
  assert.deepEqual((await players[1].next("state")).moves, ["e2"]);
  const { json } = await request(server, `/api/rooms/${code}/record`);
  assert.ok(before <= json.started_at && json.started_at <= json.ended_at && json.ended_at <= Date.now());
  assert.equal((await run(["replay", "--json"], JSON.stringify(json))).code, 0);
});

test("the longest games can be replayed and exported", async (t) => {
  const server = await serveFor(t);
  const game = unzipped("../stores/support/long-game.json.gz");
  assert.equal((await post(server, "/api/replay?from=17100", game)).json.written.length, 17_108);
  assert.deepEqual((await post(server, "/api/export", game)).json.moves, game.moves);
});

test("dear previews run out for their address, and its moves go on", async (t) => {
  const server = await serveFor(t);
  const { game, options, moves } = unzipped("../support/dear-game.json.gz");
  const { code, players } = await startGame(server, { game, options, moves: moves.slice(0, 3) });
  const { seq, state } = players[0].latest.state;
  await eventually(async () => {
    const watcher = await Client.join(server, code);
    const refusals = [];
    for (let round = 0; round < 25; round++) {
      for (let asked = 0; asked < 4; asked++) watcher.send({ type: "preview", move: moves[3], seq });
      refusals.push(...(await watcher.sync()).filter(({ type }) => type === "error"));
    }
    return refusals.some(({ message }) => message.includes("slow game"));
  });
  assert.ok((await playMove(players, () => state.legal[0])).seq > seq);
});

test("after a restart a clock waits for its player, and runs once they are back", async (t) => {
  let server = await startServer();
  t.after(() => server.stop());
  const { code, players } = await startGame(server, { game: "oware", clock: { initial: 600 } });
  for (let move = 0; move < 2; move++) await playMove(players);
  await server.kill();
  server = await startServer({ dataDir: server.dataDir });
  const rejoin = async (seat) =>
    (await Client.join(server, code, { token: players[seat].latest.welcome.token, name: "Back" })).latest
      .state;
  const waiting = await rejoin(1);
  assert.equal((await run(["verify", "--data", server.dataDir])).code, 0);
  const running = await rejoin(0);
  assert.ok(waiting.running.delay > 1000 && running.running.delay <= 250);
  assert.deepEqual([running.seq, running.clocks], [waiting.seq, [600_000, 600_000]]);
});
