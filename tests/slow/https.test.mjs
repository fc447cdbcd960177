import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import https from "node:https";
import { join, resolve } from "node:path";
import { test } from "node:test";
import WebSocket from "ws";
import { Client, createRoom, playToEnd } from "../support/client.mjs";
import { eventually, serveFor, temporaryFolder } from "../support/server.mjs";
import { freePort, startService } from "../support/services.mjs";

test("through Caddy with our Caddyfile, a game is played over TLS and /metrics is hidden", async (t) => {
  const server = await serveFor(t, "--trusted-proxy=127.0.0.1");
  const [folder, port] = [temporaryFolder(), await freePort()];
  const staysOnLoopback =
    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}";
  writeFileSync(join(folder, "Caddyfile"), `${staysOnLoopback}\nimport ${resolve("docker/Caddyfile")}\n`);
  await startService(t, port, "caddy", ["run", "--config", join(folder, "Caddyfile")], {
    MANCALA_DOMAIN: `localhost:${port}`,
    MANCALA_UPSTREAM: `127.0.0.1:${server.port}`,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  });

  const authority = join(folder, "caddy/pki/authorities/local/root.crt");
  await eventually(() => existsSync(authority));
  const tls = { ca: readFileSync(authority), family: 4 };
  const statusOf = async (path) =>
    (await once(https.get(`https://localhost:${port}${path}`, tls), "response"))[0].resume().statusCode;
  await eventually(async () => (await statusOf("/").catch(() => 0)) === 200);
  for (const path of ["/metrics", "/%6Detrics"]) assert.equal(await statusOf(path), 404);

  const { room } = await createRoom(server);
  const players = [];
  for (const seat of [0, 1]) {
    players.push(new Client(new WebSocket(`wss://localhost:${port}/ws/${room}`, tls)));
    await once(players[seat].socket, "open");
    players[seat].send({ type: "join", seat });
  }
  await Promise.all(players.map((player) => player.next("state", ({ seq }) => seq === 1)));
  assert.ok((await playToEnd(players)).state.result);
  await Promise.all(players.map((player) => player.close()));
});
