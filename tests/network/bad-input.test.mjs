import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Client, createRoom, playMove, startGame } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

describe("bad input on a WebSocket", () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  test("gets its code and its cause, changes nothing, and nobody else notices", async () => {
    const { code, players } = await startGame(server);
    const [south, north] = players;
    const witness = await Client.join(server, code, { token: north.latest.welcome.token });
    const cases = [
      [south, "not json", "bad_message", /JSON/],
      [south, '{"type":"move","move":"\\ud800"}', "bad_message", /JSON/],
      [south, "[]", "bad_message", /object/],
      [south, `{"x":${"[".repeat(5000)}${"]".repeat(5000)}}`, "bad_message", /deep|nest/],
      [south, Buffer.from('{"type":"ping"}'), "bad_message", /binary/],
      [south, { type: "é".repeat(2000) }, "bad_message", /^.{0,200}$/],
      [south, { type: "move", move: 3, seq: 1 }, "bad_message", /move/],
      [south, { type: "move", move: "a1", seq: "1" }, "bad_message", /seq/],
      [south, { type: "name", name: "a\nb" }, "bad_message", /control/],
      [south, { type: "join" }, "bad_message", /already/],
      [south, { type: "stand" }, "bad_message", /during a game/],
      [south, { type: "sit", seat: 1 }, "seat_taken", /1/],
      [south, { type: "resign", seat: 1 }, "not_seated", /1/],
      [south, { type: "move", move: "a1", seq: 0 }, "stale_seq", /0.*1/],
      [south, { type: "move", move: "a1", seq: 2 ** 32 + 1 }, "stale_seq", /4294967297/],
      [north, { type: "move", move: "a2", seq: 1 }, "not_your_turn", /seat 0/],
      [south, { type: "move", move: "a2", seq: 1 }, "illegal_move", /a2/],
      [south, { type: "move", move: "🌱".repeat(500), seq: 1 }, "illegal_move", /🌱/],
    ];
    for (const [client, message, expected, cause] of cases) {
      const error = await client.refusal(message);
      assert.equal(error.code, expected, error.message);
      assert.match(error.message, cause);
    }
    assert.deepEqual(await witness.sync(), []);
    assert.equal((await playMove(players)).seq, 2);
  });

  test("a message is read whole, whatever its length and however it is cut into frames", async () => {
    const { players } = await startGame(server);
    const [speaker] = players;
    for (let length = 62; length <= 66; length++) {
      speaker.send('{"type":"ping"}'.padStart(length));
      await speaker.next("pong");
    }
    const text = "🌱".repeat(40);
    const bytes = Buffer.from(JSON.stringify({ type: "chat", text }));
    for (const piece of [bytes.subarray(0, 25), "", bytes.subarray(25)]) {
      speaker.socket.send(piece, { binary: false, fin: false });
      speaker.socket.ping();
    }
    speaker.socket.send("");
    assert.equal((await speaker.next("chat")).text, text);
    assert.equal((await speaker.refusal("")).code, "bad_message");
  });

  test("a refused join may be sent again", async () => {
    const { room } = await createRoom(server);
    const seated = await Client.join(server, room, { seat: 0 });
    const move = { type: "move", move: "a1", seq: 0 };
    assert.equal((await seated.refusal(move)).code, "not_playing");

    const client = await Client.connect(server, room);
    assert.equal((await client.refusal(move)).code, "bad_message");
    assert.equal((await client.refusal({ type: "join", seat: 0 })).code, "seat_taken");
    assert.equal((await client.refusal({ type: "join", seat: 2 })).code, "bad_message");
    client.send({ type: "join" });
    await client.next("welcome");
    assert.equal((await client.refusal(move)).code, "not_seated");
  });

  test("a room that does not exist says so after the upgrade", async () => {
    for (const code of ["0000000000", "short", "%FF%00"]) {
      const client = await Client.connect(server, code);
      assert.equal((await client.refusal({ type: "join" })).code, "no_such_room");
    }
  });

  test("an oversized or garbled frame closes only its own connection", async () => {
    const { code, players } = await startGame(server);
    const [large, garbled] = [await Client.join(server, code), await Client.join(server, code)];
    large.send({ type: "ping", padding: "x".repeat(100_000) });
    garbled.socket.send(Buffer.from([0x22, 0xff, 0x22]), { binary: false });
    assert.deepEqual([await large.closed, await garbled.closed], [1009, 1007]);
    await playMove(players);
  });

  test("a flood is cut off", async () => {
    const client = await Client.join(server, (await createRoom(server)).room);
    for (let sent = 0; sent < 5000; sent++) client.send({ type: "ping" });
    assert.equal((await client.next("error")).code, "rate_limited");
    assert.equal(await client.closed, 1008);
  });
});

describe("with --no-rate-limits", () => {
  let server;
  before(async () => (server = await startServer({ args: ["--no-rate-limits"] })));
  after(() => server.stop());

  test("a flood is answered", async () => {
    const client = await Client.join(server, (await createRoom(server)).room);
    for (let sent = 0; sent < 2000; sent++) client.send({ type: "ping" });
    for (let answered = 0; answered < 2000; answered++) await client.next("pong");
  });

  test("a client that never reads is dropped, and the room goes on", async (t) => {
    // Six long names and a wide board make `room` a large message, so that few are needed.
    const { room } = await createRoom(server, { game: "torus", options: { seats: 6, columns: 12 } });
    const name = "🌱".repeat(39);
    const stalled = await Client.join(server, room, { seat: 0, name });
    const talker = await Client.join(server, room, { seat: 1, name });
    for (const seat of [2, 3, 4, 5]) talker.send({ type: "sit", seat });
    await talker.sync();
    stalled.socket.pause();
    t.after(() => stalled.socket.terminate());

    for (let sent = 0; sent < 5000 && talker.latest.room.seats[0].connected; sent++) {
      talker.send({ type: "name", name: name + (sent % 2) });
      await talker.next("room");
    }
    assert.equal(talker.latest.room.seats[0].connected, false);
  });
});
