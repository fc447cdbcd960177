import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import WebSocket from "ws";
import { Client, createRoom, playToEnd } from "../support/client.mjs";
import { serveFor } from "../support/server.mjs";
import { startCaddy } from "./support/caddy.mjs";

test("through Caddy with our Caddyfile, a game is played over TLS and /metrics is hidden", async (t) => {
  const server = await serveFor(t, "--trusted-proxy=127.0.0.1");
  const { port, tls, statusOf } = await startCaddy(t, server.port);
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
