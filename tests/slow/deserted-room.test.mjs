import assert from "node:assert/strict";
import { test } from "node:test";
import { get, leave, metric, rejoin, startClock } from "../support/asking.mjs";
import { playMove } from "../support/client.mjs";
import { eventually, serveFor } from "../support/server.mjs";

test("deserted rooms leave memory, while their clocks run on and a flag falls", async (t) => {
  const server = await serveFor(t, "--no-rate-limits");
  const [short, long] = [await startClock(server, 40), await startClock(server, 600)];
  await leave([...short.players, ...long.players]);
  const leftAt = Date.now();
  await eventually(async () => (await metric(server, "rooms")) === 0);

  const record = `/api/records/${short.players[0].latest.room.record}`;
  assert.equal((await eventually(async () => (await get(server, record)).result)).reason, "timeout");

  const away = Date.now() - leftAt;
  const players = await rejoin(server, long);
  const { delay } = long.players[0].latest.state.running;
  assert.ok(600_000 - players[0].latest.state.clocks[0] >= away - delay - 10, "The clock stood still");
  await playMove(players);
});
