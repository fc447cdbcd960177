// Usage: node run.mjs [moves] [crowd] [latency] [rooms]
import process from "node:process";
import { boardgame, colyseus, mancala } from "./drivers.mjs";
import { cpuAMove, crowd, latency } from "./scenarios.mjs";

const LONGEST_RUN_MS = 10 * 60_000;
const seconds = Number(process.env.MANCALA_BENCH_SECONDS ?? 8);

async function measure(drivers, scenario, settings) {
  const results = [];
  for (const driver of drivers) results.push(await scenario(driver, { seconds, ...settings }));
  return results;
}

const rounded = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(2 + (value >= 10)));

/** Ours first; each rival's figure is followed by the ratio of ours to it. */
function report(what, [ours, ...rivals], key) {
  const cells = rivals.map((rival) => `${rounded(rival[key])} (${(ours[key] / rival[key]).toFixed(2)})`);
  console.log(`| ${what} | ${rounded(ours[key])} | ${cells[0] ?? ""} | ${cells[1] ?? ""} |`);
}

const parts = {
  async moves() {
    const results = await measure([mancala, colyseus, boardgame], cpuAMove, { rooms: 200 });
    report("CPU a move, 200 rooms flat out, µs", results, "microseconds");
    report("moves a second meanwhile", results, "movesASecond");
  },
  async crowd() {
    const results = await measure([mancala, colyseus], crowd, { spectators: 5000 });
    report("memory an idle spectator, KB", results, "kilobytesEach");
    report("CPU a message to 5,000 spectators, µs", results, "microseconds");
    report("median latency for that room's players, ms", results, "playersWait");
    report("and for another room's, ms", results, "neighboursWait");
  },
  async latency() {
    const results = await measure([mancala, colyseus], latency, { connections: 15_000, movesASecond: 2000 });
    report("memory an idle player, with half a room, KB", results, "kilobytesEach");
    report("p50 latency, 15,000 connections, 2,000 moves a second, ms", results, "p50");
    report("p99 latency, ms", results, "p99");
    report("the mean commit meanwhile, ms", results.slice(0, 1), "commit");
  },
  async rooms() {
    for (const rooms of [100, 1000, 7000]) {
      report(
        `CPU a move, 100 in flight among ${rooms} rooms, µs`,
        await measure([mancala], cpuAMove, { rooms, inFlight: 100 }),
        "microseconds",
      );
    }
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts))
  throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);
setTimeout(() => {
  throw new Error("The benchmark has run for too long.");
}, LONGEST_RUN_MS);

console.log("| | Mancala | Colyseus (ratio) | boardgame.io (ratio) |\n| --- | --- | --- | --- |");
for (const name of chosen) await parts[name]();
process.exit(0);
