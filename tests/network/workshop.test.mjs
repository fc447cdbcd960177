import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Client, createRoom, request } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const post = (path, body) => request(server, path, { method: "POST", body });

test("a position comes with its board and the move that led to it", async () => {
  const { json } = await post("/api/position", { game: "kalah", moves: ["c1", "f1"] });
  assert.deepEqual(json.state.stores, [2, 0]);
  assert.equal(json.board.columns, 6);
  assert.deepEqual([json.last.seat, json.last.move, json.last.events[0].seeds], [0, "f1", 5]);
});

test("a layout is drawn for a start, but never for moves", async () => {
  const start = await post("/api/position", { game: "torus" });
  assert.deepEqual(start.json.state.pits, start.json.options.pits);
  const played = await post("/api/position", { game: "torus", moves: ["a1:n"] });
  assert.equal(played.json.error.code, "bad_option");
});

test("an illegal move and a clash are refused with their causes", async () => {
  const illegal = await post("/api/position", { game: "kalah", moves: ["c1", "c1"] });
  assert.equal(illegal.status, 400);
  assert.match(illegal.json.error.message, /^Move 2: .*empty/);
  for (const path of ["/api/position", "/api/trial", "/api/rooms"]) {
    const { json } = await post(path, { game: "custom", options: { board: "ring-3", pie: true } });
    assert.match(json.error.message, /"board".*"pie"/);
  }
});

test("a trial accounts for each of its games", async () => {
  const { json } = await post("/api/trial", { game: "custom", options: { board: "ring-3" } });
  assert.equal(json.wins.length, 3);
  assert.equal(json.wins[0] + json.wins[1] + json.wins[2] + json.draws, json.games);
});

test("those who join a designed game are sent its name and rules", async () => {
  const { room } = await createRoom(server, {
    game: "custom",
    options: { name: "<i>Ours</i>", direction: "cw" },
  });
  const { latest } = await Client.join(server, room);
  assert.equal(latest.room.options.name, "<i>Ours</i>");
  assert.ok(latest.room.rules.includes("Sowing goes clockwise."));
});

test("nothing gives away the first move of Sulus Aidi until it is answered", async () => {
  const { room } = await createRoom(server, { game: "sulus-aidi", public: true });
  const south = await Client.join(server, room, { seat: 0 });
  const north = await Client.join(server, room, { seat: 1 });
  const start = await south.next("state");
  south.send({ type: "move", move: "e2", seq: start.seq });
  const secret = await north.next("state");
  const watcher = await Client.join(server, room);
  assert.deepEqual(secret.last, { seat: 0, move: "?", events: [] });
  assert.deepEqual(secret.state.pits, start.state.pits);

  const paths = [`/api/rooms/${room}/record`, `/api/records/${north.latest.room.record}`, "/api/rooms"];
  const documents = await Promise.all(paths.map((path) => request(server, path)));
  assert.deepEqual(documents[0].json.moves, ["?"]);
  assert.doesNotMatch(JSON.stringify([secret, watcher.log, documents.map(({ json }) => json)]), /"e2"/);

  north.send({ type: "move", move: "a2", seq: secret.seq });
  assert.deepEqual((await watcher.next("state")).moves, ["e2", "a2"]);
});
