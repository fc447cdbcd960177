// An operator's game goes on being what it was, whatever becomes of its file.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { get, myGames, myHistory, post, rejoin, tokenOf } from "../support/asking.mjs";
import { playMove, playToEnd, request, startGame } from "../support/client.mjs";
import { run, serveFor, startServer, temporaryFolder } from "../support/server.mjs";

const fileWith = (seeds) => `id = "ours"\nname = "Our Kalah"\nextends = "kalah"\n[rules]\nseeds = ${seeds}\n`;

for (const [fate, befall] of [
  ["edited", (file) => writeFileSync(file, fileWith(6))],
  ["removed", (file) => rmSync(file)],
]) {
  test(`rooms and records keep their rules once the game's file is ${fate}`, async (t) => {
    const [folder, dataDir] = [temporaryFolder(), temporaryFolder()];
    const serve = async () => {
      const started = await startServer({ args: ["--games", folder, "--no-rate-limits"], dataDir });
      t.after(() => started.stop());
      return started;
    };
    writeFileSync(join(folder, "ours.toml"), fileWith(2));
    const old = await serve();
    const game = await startGame(old, { game: "ours", public: true });
    const opening = game.players[0].latest.state.state;
    const { recipe } = game.players[0].latest.room;
    assert.deepEqual([recipe.name, opening.pits[0][0]], ["Our Kalah", 2]);
    const { state } = await playMove(game.players);
    await old.stop();
    befall(join(folder, "ours.toml"));

    const server = await serve();
    const token = tokenOf(game.players[0]);
    const rows = [(await get(server, "/api/rooms")).rooms[0], (await myGames(server, token))[0]];
    const players = await rejoin(server, game);
    assert.deepEqual(players[0].latest.state.state, state);
    const end = await playToEnd(players);
    const [past] = await myHistory(server, token);
    const record = await get(server, `/api/records/${past.id}`);
    for (const each of [...rows, past, record]) assert.deepEqual(each.recipe, recipe);

    assert.deepEqual((await post(server, "/api/position", record)).json.state, end.state);
    assert.deepEqual((await post(server, "/api/replay", record)).json.positions[0].state, opening);
    assert.deepEqual((await post(server, "/api/export", record)).json.recipe, recipe);
    assert.equal((await post(server, "/api/review", { id: past.id })).json.total, record.moves.length + 1);
    assert.match((await run(["replay", "-"], JSON.stringify(record))).stdout, /Our Kalah/);
    const fromHere = await startGame(server, { ...record, moves: record.moves.slice(0, 1) });
    assert.deepEqual(fromHere.players[0].latest.state.state, state);

    for (const player of players) player.send({ type: "offer", what: "rematch" });
    assert.deepEqual((await players[0].next("state", (next) => !next.state.result)).state, opening);
    assert.equal((await run(["verify", "--data", dataDir])).code, 0);
  });
}

test("a recipe cannot pass for a built-in game", async (t) => {
  const server = await serveFor(t);
  const recipe = { name: "Not Togyz", rules: {} };
  const body = { game: "togyz-kumalak", recipe };
  const refusalOf = async (path) => (await request(server, path, { method: "POST", body })).json.error;
  assert.match((await refusalOf("/api/rooms")).message, /built in/);
  assert.equal((await refusalOf("/api/export?as=pgn")).code, "bad_option");
});

test("a random layout is drawn afresh in a room whose game has no file", async (t) => {
  const server = await serveFor(t, "--no-rate-limits");
  const recipe = { name: "Scatter", rules: { layout: "random" } };
  const { players } = await startGame(server, { game: "scatter", recipe });
  const layouts = [];
  for (let game = 0; game < 3; game++) {
    layouts.push(players[0].latest.state.state.pits);
    players[0].send({ type: "resign" });
    await players[0].sync();
    for (const player of players) player.send({ type: "offer", what: "rematch" });
    await players[0].next("room", ({ status }) => status === "playing");
    await players[0].sync();
  }
  assert.deepEqual(layouts[1], layouts[0]);
  assert.notDeepEqual(layouts[2], layouts[0]);
});
