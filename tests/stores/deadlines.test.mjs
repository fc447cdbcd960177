import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { get, leave, metric, myGames, rejoin, startClock, tokenOf } from "../support/asking.mjs";
import { eventually } from "../support/server.mjs";
import { testEachStore } from "./support/stores.mjs";

testEachStore("start-up loads none of the timed games, and a join loads one", async (t, store) => {
  let server = await store.serve(t);
  const games = [];
  while (games.length < 200) {
    const more = await Promise.all(Array.from({ length: 25 }, () => startClock(server, 600)));
    await leave(more.flatMap(({ players }) => players));
    games.push(...more);
  }
  await server.stop();

  server = await store.serve(t);
  await sleep(1200); // Time for a server to load them in the background.
  assert.equal(await metric(server, "rooms"), 0);
  assert.equal(await metric(server, "entries_replayed_total"), 0);

  const [{ latest }] = await rejoin(server, games[100]);
  assert.equal(latest.state.running.seat, 0);
  assert.equal(await metric(server, "rooms"), 1);
  const replayed = await metric(server, "entries_replayed_total");
  assert.ok(replayed > 0 && replayed < 20, `${replayed} entries were replayed`);
});

testEachStore("a deadline wakes its room, which leaves memory once the flag has fallen", async (t, store) => {
  let server = await store.serve(t);
  await startClock(server, 600);
  const { players } = await startClock(server, 2);
  await server.stop();

  server = await store.serve(t);
  const token = tokenOf(players[0]);
  await eventually(async () => (await myGames(server, token)).length === 0);
  // Half of the time for which a room that someone has left is kept.
  await eventually(async () => (await metric(server, "rooms")) === 0, 15_000);
  const { result } = await get(server, `/api/records/${players[0].latest.room.record}`);
  assert.deepEqual([result.reason, result.winners], ["timeout", [1]]);
});
