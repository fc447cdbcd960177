import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Client, createRoom, playMove, playToEnd, startGame } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

describe("playing", () => {
  let server;
  before(async () => (server = await startServer({ args: ["--threads", "3", "--no-rate-limits"] })));
  after(() => server.stop());

  test("a join is answered with welcome, room and the start position", async () => {
    const { room: code } = await createRoom(server, { game: "kalah", options: { seeds: 3 } });
    const spoken = encodeURIComponent(`${code.slice(0, 5)} - ${code.slice(5)}`.toLowerCase());
    const { log } = await Client.join(server, spoken, { seat: 1, name: "<b>Åsa</b> 🌱" });

    const [welcome, room, state] = log;
    assert.deepEqual([welcome.type, welcome.protocol, welcome.seat, welcome.seats], ["welcome", 1, 1, [1]]);
    assert.deepEqual([room.room, room.status, room.record, room.public], [code, "waiting", null, false]);
    assert.deepEqual([room.options.columns, room.board.columns], [6, 6]);
    assert.deepEqual(room.seats, [
      null,
      {
        id: welcome.id,
        name: "<b>Åsa</b> 🌱",
        connected: true,
        claimable: false,
        bot: null,
        resigned: false,
      },
    ]);
    assert.deepEqual([state.seq, state.moves, state.state.pits[0][0]], [0, [], 3]);
  });

  test("a browser's long header does not spoil the handshake", async () => {
    const { room } = await createRoom(server);
    const client = await Client.connect(server, room, { headers: { Cookie: `other=${"x".repeat(4000)}` } });
    assert.deepEqual(await client.sync(), []);
  });

  for (const body of [{ game: "kalah" }, { game: "oware" }, { game: "torus", options: { seats: 4 } }]) {
    test(`${body.game} is played to its end before a spectator who came late`, async () => {
      const { code, players } = await startGame(server, body);
      const opening = [await playMove(players), await playMove(players)];
      assert.equal(opening[0].last.events[0].type, "lap");

      const spectator = await Client.join(server, code, { seat: "any" });
      assert.equal(spectator.latest.welcome.seat, null);
      assert.deepEqual(spectator.latest.state.moves, [opening[0].last.move, opening[1].last.move]);

      const end = await playToEnd(players);
      assert.deepEqual(await spectator.next("state", ({ seq }) => seq === end.seq), end);
      const roomThen = spectator.log
        .slice(
          0,
          spectator.log.findLastIndex(({ type }) => type === "state"),
        )
        .at(-1);
      assert.deepEqual([roomThen.status, roomThen.spectators], ["over", 1]);
    });
  }

  test("of many who ask at once for the last seat, one gets it", async () => {
    const { room } = await createRoom(server);
    const first = await Client.join(server, room, { seat: 0 });
    const rivals = await Promise.all(Array.from({ length: 8 }, () => Client.connect(server, room)));
    for (const rival of rivals) rival.send({ type: "join", seat: 1 });

    const answers = await Promise.all(rivals.map(async (rival) => (await rival.sync())[0]));
    assert.deepEqual(answers.map(({ type, code }) => code ?? type).sort(), [
      ...Array(7).fill("seat_taken"),
      "welcome",
    ]);
    assert.equal((await first.sync()).filter(({ type }) => type === "state").length, 1);
  });

  test("sitting, standing and renaming reach every tab of a person", async () => {
    const { room, token } = await createRoom(server);
    const tab = await Client.join(server, room, { token });
    const otherTab = await Client.join(server, room, { token });
    const seatsBecome = (names) =>
      otherTab.next("room", ({ seats }) => JSON.stringify(seats.map((seat) => seat && seat.name)) === names);

    tab.send({ type: "name", name: "Ama" });
    tab.send({ type: "sit", seat: 1 });
    assert.deepEqual(await otherTab.next("seat"), { type: "seat", seat: 1, seats: [1] });
    await seatsBecome('[null,"Ama"]');
    tab.send({ type: "name", name: "" });
    await seatsBecome('[null,""]');
    tab.send({ type: "stand" });
    assert.deepEqual(await otherTab.next("seat"), { type: "seat", seat: null, seats: [] });
    assert.equal((await seatsBecome("[null,null]")).spectators, 1);
  });

  test("a token gets its seat back, and the old socket's close changes nothing", async () => {
    const { code, players } = await startGame(server);
    const [old, opponent] = players;
    const { token } = old.latest.welcome;
    const reloaded = await Client.join(server, code, { token, seat: "any" });
    assert.deepEqual(reloaded.latest.welcome, old.latest.welcome);

    await old.close();
    await playMove([reloaded, opponent]);
    assert.ok(opponent.log.every(({ type, seats }) => type !== "room" || seats[0].connected));

    await reloaded.close();
    await opponent.next("room", ({ seats }) => !seats[0].connected);
    await Client.join(server, code, { token });
    const { seats } = await opponent.next("room", (room) => room.seats[0].connected);
    assert.equal(seats[0].name, "Player 0");
    assert.ok(!JSON.stringify(opponent.log).includes(token));
  });

  test("an id, a name or an empty token does not open an absent player's seat", async () => {
    const { code, players } = await startGame(server);
    await players[0].close();
    for (const fields of [{ token: players[0].latest.welcome.id }, { name: "Player 0" }, { token: "" }]) {
      const stranger = await Client.join(server, code, { seat: "any", ...fields });
      assert.equal(stranger.latest.welcome.seat, null);
    }
  });

  test("the spectator count follows those who come and go", async () => {
    const { code, players } = await startGame(server);
    const spectators = await Promise.all([Client.join(server, code), Client.join(server, code)]);
    await players[0].next("room", (room) => room.spectators === 2);
    await spectators[0].close();
    await players[0].next("room", (room) => room.spectators === 1);
  });

  test("with three seats the server plays for one who resigns, and the last one left wins", async () => {
    const pits = Array(4).fill(Array(8).fill(2));
    const { players } = await startGame(server, { game: "torus", options: { seats: 3, pits } });
    for (const seat of [0, 1, 2]) {
      while (players[0].latest.state.state.turn === seat) await playMove(players);
    }

    players[0].send({ type: "resign" });
    const { last } = await players[1].next("state", ({ state }) => state.turn === 1);
    assert.equal(last.seat, 0);
    assert.deepEqual(
      players[1].latest.room.seats.map(({ resigned }) => resigned),
      [true, false, false],
    );

    players[1].send({ type: "resign" });
    const { state, moves } = await players[1].next("state");
    assert.deepEqual([state.result.winners, state.result.reason, moves.at(-1)], [[2], "resign", last.move]);
  });
});
