import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, playMove, request, startGame } from "../support/client.mjs";
import { newDatabase } from "../support/postgres.mjs";
import { eventually, run, serveFor, startServer, temporaryFolder } from "../support/server.mjs";
import { freePort } from "../support/services.mjs";

test("a game goes from a folder to PostgreSQL, through a backup, and on", async (t) => {
  const { url } = await newDatabase();
  let server = await startServer();
  t.after(() => server.stop());
  const game = await startGame(server, { game: "oware", clock: { initial: 600 } });
  const moveTo = async (options) => {
    const { state } = game.players[0].latest.state;
    server = await startServer(options);
    game.players = await Promise.all(
      game.players.map(({ latest }) => Client.join(server, game.code, { token: latest.welcome.token })),
    );
    assert.deepEqual(game.players[0].latest.state.state, state);
    for (let move = 0; move < 3; move++) await playMove(game.players);
  };
  await playMove(game.players);
  await server.stop();
  assert.equal((await run(["migrate", "--from", server.dataDir, "--to", url])).stdout, "Copied 1 room.\n");
  await moveTo({ args: ["--database", url] });

  const dataDir = temporaryFolder();
  assert.match((await run(["migrate", "--from", url, "--to", dataDir])).stderr, /A server is running/);
  assert.equal((await run(["backup", "--database", url, dataDir])).code, 0);
  await server.stop();
  await moveTo({ dataDir });
});

test("a database that cannot be reached is refused without showing its password", async () => {
  for (const url of [
    `postgres://me:hunter2@127.0.0.1:${await freePort()}/games`,
    "postgres://me:hunter2@[::1/games",
  ]) {
    const { code, stderr } = await run(["serve", "--port=0", "--database", url]);
    assert.equal(code, 1);
    assert.match(stderr, /Cannot use the database/);
    assert.doesNotMatch(stderr, /hunter2/);
  }
});

test("a flag falls in a room that nobody is in, after its server has died", async (t) => {
  const { url } = await newDatabase();
  const [doomed, heir] = [await serveFor(t, "--database", url), await serveFor(t, "--database", url)];
  const { code, players } = await startGame(doomed, { game: "oware", clock: { initial: 2 } });
  for (let move = 0; move < 2; move++) await playMove(players);
  await doomed.kill();
  const result = await eventually(async () => (await request(heir, `/api/rooms/${code}/record`)).json.result);
  assert.equal(result.reason, "timeout");
});
