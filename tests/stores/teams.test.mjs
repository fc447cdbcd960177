// Teams and matches, with the players spread over the servers of a store.
import assert from "node:assert/strict";
import { get, myHistory, post, rejoin, tokenOf } from "../support/asking.mjs";
import { Client, createRoom, playToEnd } from "../support/client.mjs";
import { run } from "../support/server.mjs";
import { stopAll, testEachStore } from "./support/stores.mjs";

const RING = { game: "kalah-ring", options: { seats: 4, columns: 3, seeds: 2, teams: true } };

const syncAll = (clients) => Promise.all(clients.map((client) => client.sync()));

async function heardBy(client) {
  await client.sync();
  return client.log
    .filter(({ type }) => type === "chat")
    .map(({ text, team }) => (team ? `(${text})` : text));
}

async function seatFour(servers, code) {
  const players = [];
  for (const seat of [0, 1, 2, 3]) players.push(await Client.join(servers[seat >> 1], code, { seat }));
  await syncAll(players);
  return players;
}

testEachStore("a team's chat reaches neither opponents nor spectators, then or later", async (t, store) => {
  const servers = await store.serveTwo(t);
  const { room: code } = await createRoom(servers[0], RING);
  const players = await seatFour(servers, code);
  const watcher = await Client.join(servers[1], code);
  players[0].send({ type: "chat", text: "plan", team: true });
  players[0].send({ type: "chat", text: "hello" });
  await players[0].sync();
  assert.equal((await watcher.refusal({ type: "chat", text: "me too", team: true })).code, "not_seated");

  const [partners, others] = [["(plan)", "hello"], ["hello"]];
  const expected = [partners, others, partners, others, others];
  assert.deepEqual(await Promise.all([...players, watcher].map(heardBy)), expected);
  const returned = await rejoin(servers[1], { code, players: [...players, watcher] });
  assert.deepEqual(await Promise.all(returned.map(heardBy)), expected);

  players[1].send({ type: "resign" });
  await players[1].sync();
  players[2].send({ type: "stand" });
  await players[2].sync();
  assert.deepEqual(await heardBy(await Client.join(servers[0], code, { seat: 2 })), others);
});

testEachStore("a line for the team is refused where there are no teams", async (t, store) => {
  const server = await store.serve(t);
  const player = await Client.join(server, (await createRoom(server)).room, { seat: 0 });
  assert.match((await player.refusal({ type: "chat", text: "plan", team: true })).message, /no teams/);
  assert.deepEqual(await heardBy(player), []);
});

testEachStore(
  "a match of teams is set up by commands to any server, and outlives a restart",
  async (t, store) => {
    const servers = await store.serveTwo(t);
    const { room: code, token } = await createRoom(servers[0], { game: "kalah", public: true });
    const host = await Client.join(servers[0], code, { token, seat: 0 });
    for (const message of [
      { type: "configure", ...RING, sets: 3 },
      { type: "swap", seat: 0, with: 1 },
    ]) {
      assert.equal((await post(servers[1], `/api/rooms/${code}/commands`, message, token)).status, 200);
    }
    await host.next("seat", ({ seat }) => seat === 1);
    assert.equal((await get(servers[1], "/api/rooms")).rooms[0].sets, 3);
    host.send({ type: "stand" });
    await host.sync();

    const players = await seatFour(servers, code);
    assert.deepEqual(players[0].latest.room.board.teams, [0, 1, 0, 1]);
    const { result } = (await playToEnd(players)).state;
    assert.deepEqual([result.winners.length, result.draw], [2, false]);
    const points = [0, 1, 2, 3].map((seat) => Number(result.winners.includes(seat)));
    await stopAll([...new Set(servers)]);
    assert.equal((await run(["verify", ...store.flags])).code, 0);

    const server = await store.serve(t);
    const back = await rejoin(server, { code, players });
    const { match, series } = back[0].latest.room;
    assert.deepEqual(match, { sets: 3, played: 1, points, result: null });
    assert.deepEqual([series.wins, series.draws], [points, 0]);
    assert.deepEqual((await myHistory(server, tokenOf(back[2])))[0].result, result);

    for (const player of back) player.send({ type: "offer", what: "rematch" });
    const next = await back[1].next("room", ({ status }) => status === "playing");
    assert.equal(next.seats[0].id, back[1].latest.welcome.id);
    assert.deepEqual(next.match.points, [...points.slice(1), points[0]]);
  },
);
