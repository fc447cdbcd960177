// Chat, presence, lists and identity.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Client, createRoom, playMove, request, startGame } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const chatIn = (messages) => messages.filter(({ type }) => type === "chat").map(({ text }) => text);
const bearer = (token) => ({ authorization: `Bearer ${token}` });

async function say(client, text) {
  client.send({ type: "chat", text });
  return client.next("chat", (line) => line.text === text);
}

/** A game whose seat 0 is the host. */
async function hostedGame(body = { game: "kalah" }) {
  const { room: code, token } = await createRoom(server, body);
  const host = await Client.join(server, code, { token, seat: 0 });
  const guest = await Client.join(server, code, { seat: 1 });
  await host.next("state");
  return { code, host, guest };
}

test("spectators hear the players, who do not hear them during a game", async () => {
  const { code, players } = await startGame(server);
  const watcher = await Client.join(server, code, { name: "Ama" });
  const text = "<b>привет</b> 🌱\n\"'";
  assert.equal((await say(players[0], text)).seat, 0);
  await say(watcher, "play c1");
  assert.deepEqual(chatIn(watcher.log), [text, "play c1"]);
  assert.deepEqual(chatIn(await players[1].sync()), [text]);

  const reloaded = await Client.join(server, code, { token: players[1].latest.welcome.token });
  assert.deepEqual(chatIn(await reloaded.sync()), [text]);
  const latecomer = await Client.join(server, code);
  assert.deepEqual(chatIn(await latecomer.sync()), [text, "play c1"]);

  players[0].send({ type: "resign" });
  await watcher.next("state");
  await say(watcher, "well played");
  assert.deepEqual(chatIn(await players[1].sync()), ["well played"]);
});

test("chat counts characters, and a flood is refused without closing the link", async () => {
  const { players } = await startGame(server);
  await say(players[0], "🌱".repeat(300));
  for (const text of ["x".repeat(301), "  ", 7, undefined]) {
    assert.equal((await players[0].refusal({ type: "chat", text })).code, "bad_message");
  }
  for (let line = 0; line < 40; line++) players[0].send({ type: "chat", text: "spam" });
  assert.ok((await players[0].sync()).some(({ code }) => code === "rate_limited"));
  await playMove(players);
});

test("the host mutes and removes, and turns spectators out", async () => {
  const { code, host } = await hostedGame();
  const [pest, quiet] = [await Client.join(server, code), await Client.join(server, code)];
  const { id, token } = pest.latest.welcome;
  host.send({ type: "mute", id });
  await pest.next("room", ({ muted }) => muted.includes(id));
  assert.equal((await pest.refusal({ type: "chat", text: "hi" })).code, "muted");

  host.send({ type: "remove", id });
  assert.equal((await pest.next("error")).code, "removed");
  assert.equal((await pest.refusal({ type: "join", token })).code, "removed");

  host.send({ type: "settings", spectators: false });
  assert.equal((await quiet.next("error")).code, "no_spectators");
  host.send({ type: "resign" });
  await host.next("state");
  assert.deepEqual([await pest.sync(), await quiet.sync()], [[], []]);
});

test("a reload while the old socket is open keeps the seat, and its later close changes nothing", async () => {
  const { code, players } = await startGame(server);
  const reloaded = await Client.join(server, code, { token: players[0].latest.welcome.token });
  await players[0].close();
  await playMove([reloaded, players[1]]);
  const rooms = players[1].log.filter(({ type }) => type === "room");
  assert.ok(rooms.every(({ seats }) => seats[0].connected));
});

test("a public id, a name or an empty token does not take an absent player's seat", async () => {
  const { code, players } = await startGame(server);
  await players[0].close();
  const { id, name } = (await players[1].next("room", ({ seats }) => !seats[0].connected)).seats[0];
  for (const fields of [{ token: id }, { id }, { name }, { token: name }, { token: "" }]) {
    const impostor = await Client.join(server, code, { ...fields, seat: "any" });
    assert.deepEqual(impostor.latest.welcome.seats, []);
  }
});

test("a rematch takes along a player who reloaded, and the spectators", async () => {
  const { code, players } = await startGame(server);
  const watcher = await Client.join(server, code);
  players[0].send({ type: "resign" });
  players[0].send({ type: "offer", what: "rematch" });
  await players[0].sync();
  await players[0].close();
  const reloaded = await Client.join(server, code, { token: players[0].latest.welcome.token });
  assert.deepEqual(reloaded.latest.room.offers, [{ what: "rematch", seats: [0] }]);

  players[1].send({ type: "offer", what: "rematch" });
  assert.equal((await reloaded.next("seat")).seat, 1);
  await Promise.all([reloaded.sync(), players[1].sync(), watcher.sync()]);
  await playMove([players[1], reloaded, watcher]);
  assert.equal(
    (await request(server, `/api/records/${players[0].latest.room.record}`)).json.result.reason,
    "abort",
  );
});

test("live games are listed most watched first, and private ones never", async () => {
  const quiet = await hostedGame({ game: "oware", public: true });
  const busy = await hostedGame({ game: "kalah", public: true });
  const secret = await hostedGame();
  const { room: waiting } = await createRoom(server, { game: "bao", public: true });
  await Client.join(server, waiting, { seat: 0 });
  await Promise.all([busy, secret].map(({ code }) => Client.join(server, code)));
  await busy.host.next("room", ({ spectators }) => spectators === 1);
  await busy.host.sync();

  const live = async () => (await request(server, "/api/live")).json;
  const { open, playing } = await live();
  assert.deepEqual(
    [open, playing].map((rows) => rows.map(({ room }) => room)),
    [[waiting], [busy.code, quiet.code]],
  );
  assert.deepEqual(playing[0].state.stores, [0, 0]);

  busy.host.send({ type: "settings", public: false });
  await busy.host.sync();
  assert.doesNotMatch(
    JSON.stringify([await live(), (await request(server, "/api/rooms")).json]),
    RegExp(busy.code),
  );
});

test("my games has those where it is my turn first, and drops finished ones", async () => {
  const { code: older, host } = await hostedGame();
  const { token } = host.latest.welcome;
  const { room: newer } = await createRoom(server);
  await Client.join(server, newer, { seat: 0 });
  await Client.join(server, newer, { seat: 1, token });

  const mine = async () => (await request(server, "/api/me/games", { headers: bearer(token) })).json.games;
  assert.deepEqual(
    (await mine()).map((row) => [row.room, row.your_turn]),
    [
      [older, true],
      [newer, false],
    ],
  );
  host.send({ type: "resign" });
  await host.next("state");
  assert.deepEqual(
    (await mine()).map(({ room }) => room),
    [newer],
  );
  assert.equal((await request(server, "/api/me/games")).status, 401);
});

test("a code carries an identity once, across a restart, and the store holds neither", async (context) => {
  let own = await startServer();
  context.after(() => own.stop());
  const { token } = await createRoom(own);
  const { code } = (await request(own, "/api/me/code", { method: "POST", headers: bearer(token) })).json;
  await own.kill();
  for (const file of readdirSync(own.dataDir)) {
    assert.doesNotMatch(readFileSync(join(own.dataDir, file), "latin1"), RegExp(`${token}|${code}`));
  }

  own = await startServer({ dataDir: own.dataDir });
  const typed = code.toLowerCase().replace(/(....)/g, "$1 ");
  const redeem = () => request(own, "/api/me/redeem", { method: "POST", body: { code: typed } });
  assert.equal((await redeem()).json.token, token);
  assert.equal((await redeem()).json.error.code, "no_such_code");
});
