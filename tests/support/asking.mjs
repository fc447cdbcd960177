// Short ways to ask a server, and to come back to it.
import assert from "node:assert/strict";
import { Client, ConnectionClosed, createRoom, playMove, request, startGame } from "./client.mjs";
import { eventually } from "./server.mjs";

export const bearer = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

export const tokenOf = (client) => client.latest.welcome.token;

export const post = (server, path, body, token) =>
  request(server, path, { method: "POST", body, headers: bearer(token) });

/** The document at a path, which must be there. */
export async function get(server, path, token) {
  const { status, json } = await request(server, path, { headers: bearer(token) });
  assert.equal(status, 200, `${path}: ${JSON.stringify(json)}`);
  return json;
}

export const myGames = async (server, token) => (await get(server, "/api/me/games", token)).games;

export const myHistory = async (server, token) => (await get(server, "/api/me/history", token)).games;

export const health = async (server) => (await request(server, "/healthz")).status;

/** The value of `mancala_NAME`, which must be there. */
export async function metric(server, name) {
  const { bytes } = await request(server, "/metrics");
  const match = new RegExp(`^mancala_${name} (\\S+)$`, "m").exec(String(bytes));
  assert.ok(match, `/metrics has no mancala_${name}`);
  return Number(match[1]);
}

/** Joins, and tries again while the room is still with a server that has died. */
export function joinWhenBack(server, code, fields) {
  return eventually(async () => {
    const client = await Client.connect(server, code);
    try {
      client.send({ type: "join", ...fields });
      await client.sync();
    } catch (error) {
      if (!(error instanceof ConnectionClosed)) throw error;
    }
    if (client.latest.state) return client;
    assert.equal(client.latest.error?.code ?? "unavailable", "unavailable");
    await client.close();
  });
}

/** The players of a game from `startGame`, connected anew. */
export function rejoin(server, { code, players }) {
  return Promise.all(players.map((player) => joinWhenBack(server, code, { token: tokenOf(player) })));
}

/** As `startGame` for two seats, with each seat's player on the server of that index. */
export async function startGameAcross(servers, body = { game: "kalah" }) {
  const { room: code, token } = await createRoom(servers[0], body);
  const host = await Client.join(servers[0], code, { token, seat: 0, name: "Ama" });
  const guest = await Client.join(servers[1], code, { seat: 1, name: "Kofi" });
  await host.next("state");
  return { code, players: [host, guest] };
}

/** A game in which seat 0's clock has begun to run. */
export async function startClock(server, initial) {
  const game = await startGame(server, { game: "oware", clock: { initial } });
  await playMove(game.players);
  assert.equal((await playMove(game.players)).running.seat, 0);
  return game;
}

/** A message with a legal move in the latest state that a client was told of. */
export function legalMove({ latest }) {
  return { type: "move", move: latest.state.state.legal[0], seq: latest.state.seq };
}

export const leave = (clients) => Promise.all(clients.map((client) => client.close()));
