import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, ConnectionClosed, playMove, request, startGame } from "../support/client.mjs";
import { eventually, serveFor, startServer } from "../support/server.mjs";

const args = ["--threads", "2", "--no-rate-limits"];

function rejoin(server, { code, players }) {
  return Promise.all(players.map(({ latest }) => Client.join(server, code, { token: latest.welcome.token })));
}

test("SIGTERM tells clients to reconnect, and tokens get their seats back", async (t) => {
  let server = await startServer({ args });
  t.after(() => server.stop());
  const game = await startGame(server, { game: "torus", options: { seats: 3 } });
  const before = await playMove(game.players);
  await server.stop();
  assert.equal(await game.players[0].closed, 1012);

  const files = readdirSync(server.dataDir).map((name) => readFileSync(join(server.dataDir, name), "latin1"));
  const written = [...files, server.output.stdout, server.output.stderr].join();
  assert.ok(written.includes(game.players[0].latest.welcome.id));
  assert.ok(!written.includes(game.players[0].latest.welcome.token));

  server = await startServer({ args, dataDir: server.dataDir, port: server.port });
  const players = await rejoin(server, game);
  assert.deepEqual(
    players.map(({ latest }) => latest.welcome.seat),
    [0, 1, 2],
  );
  assert.deepEqual(players[0].latest.state.state, before.state);
  assert.equal((await playMove(players)).seq, before.seq + 1);
});

/** Plays every game flat out, and kills the server when they have made `moves` moves between them. */
async function playUntilKilled(server, games, moves) {
  let killing;
  await Promise.all(
    games.map(async ({ players }) => {
      try {
        while (!players[0].latest.state.state.result) {
          await playMove(players, (legal) => legal[Math.floor(Math.random() * legal.length)]);
          if (--moves === 0) killing = sleep(Math.random() * 5).then(server.kill);
        }
      } catch (error) {
        if (!(error instanceof ConnectionClosed && killing)) throw error;
      }
    }),
  );
  assert.ok(killing, "The games ended before the kill");
  await killing;
  await Promise.all(games.flatMap(({ players }) => players.map(({ closed }) => closed)));
}

function assertNothingSeenIsLost(witness, resumed) {
  const firstSeq = 1;
  for (const seen of witness.log.filter(({ type }) => type === "state")) {
    assert.ok(resumed.seq >= seen.seq, `State ${seen.seq} was seen, but the room resumed at ${resumed.seq}`);
    if (seen.last) assert.equal(resumed.moves[seen.seq - firstSeq - 1], seen.last.move);
    if (seen.moves) assert.deepEqual(resumed.moves.slice(0, seen.moves.length), seen.moves);
    if (seen.seq === resumed.seq) assert.deepEqual(resumed.state, seen.state);
  }
}

test("SIGKILL while many rooms play loses no move that anyone saw", async (t) => {
  let server = await startServer({ args });
  t.after(() => server.stop());
  const kinds = [{ game: "kalah" }, { game: "oware" }, { game: "torus", options: { seats: 3 } }];
  const games = [];

  for (let kill = 0; kill < Number(process.env.MANCALA_KILLS ?? 4); kill++) {
    games.splice(0, Infinity, ...games.filter(({ players }) => !players[0].latest.state.state.result));
    while (games.length < 45) games.push(await startGame(server, kinds[games.length % kinds.length]));
    await playUntilKilled(server, games, 1 + Math.floor(Math.random() * 300));
    server = await startServer({ args, dataDir: server.dataDir });
    for (const game of games) {
      const players = await rejoin(server, game);
      for (const witness of game.players) assertNothingSeenIsLost(witness, players[0].latest.state);
      const record = await request(server, `/api/records/${players[0].latest.room.record}`);
      assert.deepEqual(record.json.moves, players[0].latest.state.moves);
      game.players = players;
    }
  }
});

test("a full disk refuses moves and shows in /healthz, and play resumes when it clears", async (t) => {
  const server = await serveFor(t);
  const { code, players } = await startGame(server);
  const { seq, state } = await playMove(players);
  const limitFileSize = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const health = async () => (await request(server, "/healthz")).status;

  limitFileSize(1);
  const refusal = await players[state.turn].refusal({ type: "move", move: state.legal[0], seq });
  assert.equal(refusal.code, "unavailable");
  assert.equal(
    (await request(server, "/api/rooms", { method: "POST", body: { game: "kalah" } })).status,
    503,
  );
  assert.equal(await health(), 503);
  assert.deepEqual((await Client.join(server, code)).latest.state.state, state);

  limitFileSize("unlimited");
  await eventually(async () => (await health()) === 200);
  assert.equal((await playMove(players)).seq, seq + 1);
});
