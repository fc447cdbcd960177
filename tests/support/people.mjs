// Guests, accounts and operators, and their games. A person is `{token, id}`, and an account also has its
// `username` and `recovery`.
import assert from "node:assert/strict";
import { bearer, leave } from "./asking.mjs";
import { Client, playMove, request } from "./client.mjs";
import { eventually, run } from "./server.mjs";

export const PASSWORD = "seeds in a row";

/** `route` is such as `GET /api/me`, and `who` may be nobody. */
export function call(server, who, route, body, headers) {
  const [method, path] = route.split(" ");
  return request(server, path, { method, body, headers: { ...bearer(who?.token), ...headers } });
}

/** The answer to what must succeed. */
export async function ask(...request) {
  const { status, json } = await call(...request);
  assert.ok(status < 300, `${request[2]}: ${status} ${JSON.stringify(json)}`);
  return json;
}

/** Such as `204` or `403 banned`. */
export async function outcome(...request) {
  const { status, json } = await call(...request);
  return json.error ? `${status} ${json.error.code}` : String(status);
}

export async function newGuest(server) {
  const { token } = await ask(server, null, "POST /api/rooms", { game: "kalah" });
  return { token, id: (await ask(server, { token }, "GET /api/me")).id };
}

export async function signUp(server, username, guest = null, more = {}) {
  const body = { username, password: PASSWORD, ...more };
  return { username, ...(await ask(server, guest, "POST /api/accounts", body)) };
}

export const signUpAll = (server, ...usernames) => Promise.all(usernames.map((name) => signUp(server, name)));

export async function signIn(server, { username }, more = {}) {
  const body = { username, password: PASSWORD, ...more };
  return { username, ...(await ask(server, null, "POST /api/sessions", body)) };
}

/** Runs `mancala admin` on a server's folder or a store, and gives what it prints. */
export async function admin(place, ...args) {
  const { code, stdout, stderr } = await run([
    "admin",
    ...args,
    ...(place.flags ?? ["--data", place.dataDir]),
  ]);
  assert.equal(code, 0, stderr);
  return stdout;
}

export const codeIn = (text) => /\w{4}(-\w{4}){3}/.exec(text)[0];

/** Made on the command line, so it works whoever may sign up. */
export async function newOperator(server, username, place = server) {
  const recovery = codeIn(await admin(place, "add", username));
  await admin(place, "grant", username);
  return signIn(server, { username }, { recovery });
}

export const enter = (server, code, { token, name }, fields) =>
  Client.join(server, code, { token, name, ...fields });

/** The code of the error that a join gets. */
export async function joinRefusal(server, code, fields, options) {
  const client = await Client.connect(server, code, options);
  client.send({ type: "join", ...fields });
  const error = await client.next("error");
  await client.close();
  return error.code;
}

/** Waits for the server to close a connection, and gives the code of its last error. */
export async function turnedOut(client) {
  await eventually(() => client.socket.readyState === client.socket.CLOSED);
  return client.latest.error?.code;
}

/** The first makes a room, and all sit in order, by turns on each of the servers. Gives `{code, players}`. */
export async function sitDown(servers, people, body = { game: "kalah" }) {
  const places = [servers].flat();
  const { room: code } = await ask(places[0], people[0], "POST /api/rooms", body);
  const players = [];
  for (const [seat, person] of people.entries())
    players.push(await enter(places[seat % places.length], code, person, { seat }));
  for (const player of players) await player.sync();
  return { code, players };
}

/** Plays until resigning is no longer an abort. */
export async function getUnderWay(players) {
  while (players[0].latest.state.abortable) await playMove(players);
}

export async function resign(players, seat) {
  players[seat].send({ type: "resign" });
  await players[seat].next("state");
  for (const player of players) await player.sync();
}

/** A whole game, which the last seat resigns. Gives `{code, record}`. */
export async function beat(servers, people, body) {
  const { code, players } = await sitDown(servers, people, body);
  await getUnderWay(players);
  await resign(players, people.length - 1);
  await leave(players);
  return { code, record: players[0].latest.room.record };
}

export const RATED = { game: "kalah", rated: true };

/** Waits for a rated game to be counted, and gives each seat's change. */
export const counted = (server, record) =>
  eventually(async () => (await ask(server, null, `GET /api/records/${record}/ratings`)).changes);

export const profileOf = (server, { username }, asker = null) =>
  ask(server, asker, `GET /api/people/${encodeURIComponent(username)}`);

export const historyOf = async (server, who, query = "") =>
  (await ask(server, who, `GET /api/me/history${query}`)).games;

export const idsOf = (rows) => rows.map(({ id }) => id);
