import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "../support/client.mjs";
import { startPostgres } from "../support/postgres.mjs";
import { eventually, startServer } from "../support/server.mjs";
import { freePort, startLink, startService } from "../support/services.mjs";
import { StubbornGame } from "./support/stubborn-game.mjs";

const LEASE_MS = 4000;

async function startCluster(t) {
  const servers = [];
  t.after(() => Promise.all(servers.map((server) => server.stop())));
  const postgres = await startPostgres();
  const links = await Promise.all([0, 1, 2].map(() => startLink(t, postgres.port)));
  const start = (index) => {
    const url = postgres.url.replace(/:\d+\//, `:${links[index].port}/`);
    return startServer({
      port: servers[index]?.port,
      args: ["--database", url, "--threads=2", "--trusted-proxy=127.0.0.1"],
    });
  };
  servers.push(...(await Promise.all([0, 1, 2].map(start))));

  const balancer = { port: await freePort() };
  const addresses = servers.map(({ port }, index) => [`MANCALA_SERVER_${index + 1}`, `127.0.0.1:${port}`]);
  await startService(t, balancer.port, "/usr/sbin/haproxy", ["-db", "-f", "docker/haproxy.cfg"], {
    ...Object.fromEntries(addresses),
    BALANCER_ADDRESS: `127.0.0.1:${balancer.port}`,
  });
  return {
    postgres,
    links,
    servers,
    balancer,
    restart: async (index) => (servers[index] = await start(index)),
  };
}

test("games behind a balancer outlive a kill, a hang, a cut link, a rolling restart and the database's restart", async (t) => {
  const { postgres, links, servers, balancer, restart } = await startCluster(t);
  const starts = Array.from({ length: 24 }, () => StubbornGame.start(balancer));
  t.after(async () => (await Promise.allSettled(starts)).forEach(({ value }) => value?.leave()));
  const games = await Promise.all(starts);
  const allPlayOn = async (what) => {
    const before = games.map(({ seq }) => seq);
    await eventually(() => games.every(({ seq }, index) => seq > before[index] + 5));
    const most = (key) => Math.round(Math.max(...games.map((game) => game[key])));
    t.diagnostic(
      `${what}: longest pause ${most("longestPauseMs")} ms, most charged for a move ${most("largestChargeMs")} ms`,
    );
    assert.ok(most("largestChargeMs") < LEASE_MS, "A clock paid for the outage");
    for (const game of games) game.longestPauseMs = game.largestChargeMs = 0;
  };

  await allPlayOn("at first");
  for (const server of servers) {
    assert.doesNotMatch(String((await request(server, "/metrics")).bytes), /^mancala_(relays|rooms) 0$/m);
    await eventually(async () => (await request(server, "/api/live")).json.playing.length === games.length);
    await eventually(async () => (await request(server, "/api/rooms")).json.rooms.length === games.length);
    const headers = { Authorization: `Bearer ${games[0].players[0].token}` };
    await eventually(
      async () => (await request(server, "/api/me/games", { headers })).json.games.length === 1,
    );
  }

  await servers[0].kill();
  await allPlayOn("SIGKILL");
  await restart(0);

  process.kill(servers[1].pid, "SIGSTOP");
  await allPlayOn("SIGSTOP").finally(() => process.kill(servers[1].pid, "SIGCONT"));
  await eventually(() => servers[1].output.stderr.includes("gives up its rooms"));
  await allPlayOn("SIGCONT");

  links[2].cut();
  await allPlayOn("a server cut off from PostgreSQL").finally(links[2].mend);
  await eventually(() => servers[2].output.stderr.includes("gives up its rooms"));

  for (const [index, server] of servers.entries()) {
    await server.stop();
    await restart(index);
    await allPlayOn(`restart of server ${index}`);
  }

  for (const game of games) game.refusals.clear();
  await postgres.stop();
  await eventually(() => games.every(({ refusals }) => refusals.has("unavailable")));
  await sleep(1.5 * LEASE_MS);
  await postgres.start();
  await allPlayOn("restart of PostgreSQL");

  for (const game of games) game.wantsRematches = false;
  await eventually(() => games.every(({ finished }) => finished));
  for (const { faults, moves } of games) {
    assert.deepEqual(faults, []);
    for (const [id, seen] of moves) {
      const { json } = await request(balancer, `/api/records/${id}`);
      assert.deepEqual(json.moves, seen);
      assert.notEqual(json.result.reason, "timeout");
    }
  }
  t.diagnostic(`${games.reduce((sum, { moves }) => sum + moves.size, 0)} games finished`);
});
