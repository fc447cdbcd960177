import assert from "node:assert/strict";
import { bearer, get, myHistory, startGameAcross, tokenOf } from "../support/asking.mjs";
import { Client, createRoom, playToEnd, request } from "../support/client.mjs";
import { Database, Folder, killAll, testEachStore } from "./support/stores.mjs";

const shortGame = { game: "kalah", options: { columns: 3, seeds: 2 } };

const idsOf = (games) => games.map(({ id }) => id);

/** Someone who holds both seats of a new room. */
async function playAlone(server) {
  const { room, token } = await createRoom(server, shortGame);
  const player = await Client.join(server, room, { token, seat: 0, name: "Ama" });
  player.send({ type: "sit" });
  await player.next("state");
  return player;
}

/** Aborts that many games in a row, and gives their ids, newest first. */
async function abortGames(player, count) {
  const ids = [];
  while (ids.length < count) {
    ids.unshift(player.latest.room.record);
    player.send({ type: "resign" });
    player.send({ type: "offer", what: "rematch" });
    await player.next("room", ({ status, record }) => status === "playing" && record !== ids[0]);
  }
  return ids;
}

testEachStore(
  "a game is in its players' history as soon as they are told that it ended",
  async (t, store) => {
    const servers = await store.serveTwo(t);
    const { code, players } = await startGameAcross(servers, shortGame);
    const spectator = await Client.join(servers[1], code);
    assert.deepEqual(await get(servers[0], "/api/me/history", tokenOf(players[0])), {
      games: [],
      next: null,
    });

    const before = Date.now();
    const { result } = (await playToEnd(players)).state;
    const after = Date.now();
    const { record, options } = players[0].latest.room;
    for (const [seat, player] of players.entries()) {
      const [game, ...others] = await myHistory(servers[1 - seat], tokenOf(player));
      const wanted = {
        id: record,
        game: "kalah",
        options,
        players: ["Ama", "Kofi"],
        bots: [null, null],
        result,
      };
      assert.deepEqual([game, others], [{ ...game, ...wanted, your_seats: [seat] }, []]);
      assert.ok(game.ended_at >= before && game.ended_at <= after);
    }
    assert.deepEqual(await myHistory(servers[1], tokenOf(spectator)), []);
  },
);

testEachStore(
  "an aborted game is listed, once for all of one's seats, and with its bots",
  async (t, store) => {
    const [near, far] = await store.serveTwo(t);
    const { room, token } = await createRoom(near, { game: "kalah-ring", options: { seats: 3 } });
    const player = await Client.join(near, room, { token, seat: 0 });
    player.send({ type: "sit", seat: 2 });
    player.send({ type: "bot", seat: 1, level: 2 });
    player.send({ type: "resign" });
    const { state } = await player.next("state", ({ state }) => state.result);
    assert.deepEqual(state.result.winners, []);
    assert.deepEqual(
      (await myHistory(far, token)).map(({ result, bots, your_seats: seats }) => [result, bots, seats]),
      [[state.result, [null, 2, null], [0, 2]]],
    );
  },
);

testEachStore("history comes newest first, 50 a page, and a new game shifts no page", async (t, store) => {
  const [near, far] = await store.serveTwo(t);
  const player = await playAlone(near);
  const ids = await abortGames(player, 103);

  const pages = [await get(far, "/api/me/history", tokenOf(player))];
  await abortGames(player, 1);
  for (const server of [near, far]) {
    const after = encodeURIComponent(pages.at(-1).next);
    pages.push(await get(server, `/api/me/history?after=${after}`, tokenOf(player)));
  }
  assert.deepEqual(
    pages.map(({ games }) => idsOf(games)),
    [ids.slice(0, 50), ids.slice(50, 100), ids.slice(100)],
  );
  assert.equal(pages.at(-1).next, null);
});

testEachStore("history needs a token and a good cursor", async (t, store) => {
  const server = await store.serve(t);
  const headers = bearer((await createRoom(server)).token);
  assert.equal((await request(server, "/api/me/history")).status, 401);
  assert.equal((await request(server, "/api/me/history", { headers: bearer("rubbish") })).status, 401);
  for (const cursor of ["rubbish", "12x", "9".repeat(40)])
    assert.equal((await request(server, `/api/me/history?after=${cursor}`, { headers })).status, 400, cursor);
});

testEachStore("history survives a kill, a backup and a migration", async (t, store) => {
  const servers = await store.serveTwo(t);
  const player = await playAlone(servers[0]);
  const ids = await abortGames(player, 3);
  const history = await myHistory(servers[1], tokenOf(player));
  assert.deepEqual(idsOf(history), ids);
  await killAll(servers);

  const restarted = await store.serve(t);
  assert.deepEqual(await myHistory(restarted, tokenOf(player)), history);
  await restarted.stop();

  const [backup, database, folder] = [new Folder(), await Database.create(), new Folder()];
  await store.copy("backup", backup);
  await backup.copy("migrate", database);
  await database.copy("migrate", folder);
  for (const copy of [backup, database, folder]) {
    const server = await copy.serve(t);
    assert.deepEqual(await myHistory(server, tokenOf(player)), history);
    const returned = await Client.join(server, player.latest.room.room, { token: tokenOf(player) });
    const later = await abortGames(returned, 1);
    assert.deepEqual(idsOf(await myHistory(server, tokenOf(player))), [...later, ...ids]);
  }
});
