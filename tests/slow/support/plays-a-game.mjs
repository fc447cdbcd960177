import assert from "node:assert/strict";
import { playToEnd, request, startGame } from "../../support/client.mjs";
import { freePort, startService } from "../../support/services.mjs";

/** Starts the command that `commandFor(port)` gives, checks that it serves the client and a game, and gives the port. */
export async function playsAGame(context, commandFor) {
  const server = { port: await freePort() };
  const [command, ...args] = commandFor(server.port);
  await startService(context, server.port, command, args);
  assert.match(String((await request(server, "/")).bytes), /<script/);
  const { players } = await startGame(server);
  assert.ok((await playToEnd(players)).state.result);
  await Promise.all(players.map((player) => player.close()));
  return server.port;
}
