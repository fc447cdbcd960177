import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { legalMove } from "../support/asking.mjs";
import { Client, createRoom } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

/** Plays at once against a bot in seat 1, for that many of its moves. Gives the result, if there is one by then. */
async function playABot(server, botMoves) {
  const { room, token } = await createRoom(server, { game: "oware", clock: { initial: 3 } });
  const player = await Client.join(server, room, { token, seat: 0 });
  player.send({ type: "bot", seat: 1, level: 5 });
  for (let moves = 0; ; moves++) {
    const { state } = await player.next("state", ({ state }) => state.turn !== 1);
    if (state.result || moves === botMoves) return state.result;
    player.send(legalMove(player));
  }
}

test("bots move in time on a processor that another program keeps busy", async (t) => {
  const [, processor] = /^Cpus_allowed_list:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"));
  const server = await startServer({ args: ["--threads=2"], wrapper: ["taskset", "-c", processor] });
  const spin = "for (const end = Date.now() + 60_000; Date.now() < end; );";
  const busy = spawn("taskset", ["-c", processor, process.execPath, "-e", spin], { stdio: "ignore" });
  t.after(() => {
    busy.kill("SIGKILL");
    return server.stop();
  });

  const results = await Promise.all(Array.from({ length: 20 }, () => playABot(server, 6)));
  assert.equal(busy.exitCode, null, "The other program was not busy throughout");
  assert.deepEqual(
    results.filter((result) => result?.reason === "timeout"),
    [],
  );
});
