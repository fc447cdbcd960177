// Previews, and rooms that begin at some point of a record.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Client, createRoom, playMove, playToEnd, request, startGame } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const post = (path, body) => request(server, path, { method: "POST", body });
const asking = (client, move) => ({ type: "preview", move, seq: client.latest.state.seq });

async function preview(client, move) {
  client.send(asking(client, move));
  return client.next("preview");
}

test("a preview tells its asker alone what the move then does", async () => {
  const { players } = await startGame(server);
  const { seq } = players[0].latest.state;
  assert.equal((await preview(players[0], "a1")).again, false);
  const foreseen = await preview(players[0], "c1");
  assert.deepEqual(await players[1].sync(), []);
  assert.equal((await players[0].refusal(asking(players[0], "a2"))).code, "illegal_move");

  const { last } = await playMove(players, () => "c1");
  assert.deepEqual(foreseen, { type: "preview", seq, again: true, ...last });
  assert.equal((await players[0].refusal({ type: "preview", move: "a1", seq })).code, "stale_seq");
});

test("the host can turn previews off", async () => {
  const { room: code, token } = await createRoom(server);
  const host = await Client.join(server, code, { token, seat: 0 });
  assert.equal(host.latest.room.allows.previews, true);
  assert.equal((await host.refusal(asking(host, "a1"))).code, "not_playing");
  host.send({ type: "settings", previews: false });
  assert.equal((await host.next("room")).allows.previews, false);
  const guest = await Client.join(server, code, { seat: 1 });
  assert.equal((await guest.refusal(asking(guest, "a1"))).code, "no_previews");
});

test("there is no preview while a move is secret", async () => {
  const { players } = await startGame(server, { game: "sulus-aidi" });
  const { state } = await playMove(players);
  assert.equal((await players[1].refusal(asking(players[1], state.legal[0]))).code, "no_previews");
  const next = await playMove(players);
  assert.equal((await preview(players[1], next.state.legal[0])).seat, next.state.turn);
});

test("a room begins at a record's point, and so does each game of its series", async () => {
  const start = { pits: JSON.parse("[[0,0,0,1,2,1],[1,0,0,3,0,0]]"), stores: [20, 20], turn: 0, traps: {} };
  const record = { game: "kalah", start, moves: ["f1", "d1"] };
  const { state } = (await post("/api/position", record)).json;
  const { players } = await startGame(server, record);
  const { latest } = players[0];
  assert.deepEqual([latest.state.state, latest.state.moves], [state, record.moves]);
  assert.deepEqual([latest.room.start, latest.room.given_moves], [start, 2]);
  assert.equal((await players[0].refusal({ type: "offer", what: "takeback" })).code, "bad_message");

  const { record: id } = latest.room;
  await playToEnd(players);
  assert.deepEqual(latest.room.series.records, [id]);
  const { json: kept } = await request(server, `/api/records/${id}`);
  assert.deepEqual([kept.start, kept.moves.slice(0, 2)], [start, record.moves]);

  for (const player of players) player.send({ type: "offer", what: "rematch" });
  assert.deepEqual((await players[0].next("state")).state, state);
});

test("a room is refused at a point that cannot be played from", async () => {
  const lastSeeds = { pits: JSON.parse("[[0,0,0,0,0,1],[1,0,0,0,0,0]]") };
  for (const [body, code, cause] of [
    [{ game: "kalah", moves: ["a1", "a1"] }, "illegal_move", /^Move 2: /],
    [{ game: "kalah", start: lastSeeds, moves: ["f1"] }, "bad_option", /already over/],
    [{ game: "kalah", revision: 99 }, "bad_option", /no revision 99/],
    [{ game: "torus", moves: ["a1:n"] }, "bad_option", /layout/],
    [{ game: "bao", start: lastSeeds }, "bad_option", /must be 4 rows of 8/],
  ]) {
    const { status, json } = await post("/api/rooms", body);
    assert.deepEqual([status, json.error.code], [400, code]);
    assert.match(json.error.message, cause);
  }
});
