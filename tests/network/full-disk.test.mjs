import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { health, legalMove, post, startClock } from "../support/asking.mjs";
import { playMove } from "../support/client.mjs";
import { eventually, serveFor } from "../support/server.mjs";

test("on a full disk, a wrong device code restores neither /healthz nor the clocks", async (t) => {
  const server = await serveFor(t, "--no-rate-limits");
  const { players } = await startClock(server, 600);
  const [mover] = players;
  const limitFileSize = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const readClocks = async () => {
    await mover.sync();
    return mover.latest.pong.clocks;
  };
  await eventually(async () => (await readClocks())[0] < 600_000);

  limitFileSize(1);
  assert.equal((await mover.refusal(legalMove(mover))).code, "unavailable");
  await eventually(async () => (await health(server)) === 503);
  const stopped = await readClocks();
  for (let tries = 0; tries < 30; tries++) {
    const { json } = await post(server, "/api/me/redeem", { code: "0".repeat(16) });
    assert.match(json.error.code, /^(no_such_code|unavailable)$/);
    assert.equal(await health(server), 503);
    await sleep(100);
    assert.deepEqual(await readClocks(), stopped);
  }

  limitFileSize("unlimited");
  await eventually(async () => (await health(server)) === 200);
  await eventually(async () => (await readClocks())[0] < stopped[0]);
  await playMove(players);
});
