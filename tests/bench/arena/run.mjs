// Compares a move's latency in an arena with that of as many games in ordinary rooms, by turns.
import { setTimeout as sleep } from "node:timers/promises";
import { metric } from "../../support/asking.mjs";
import { startServer } from "../../support/server.mjs";
import { Crowd } from "./players.mjs";

const PLAYERS = 2000;
const SPECTATORS = 200;
const PAGE_REFRESH_MS = 6000;
const PAUSE_MS = 5000;
const WARM_UP_MS = 15_000;
const MEASURED_MS = 1000 * Number(process.env.MANCALA_BENCH_SECONDS ?? 20);
const TURNS = Number(process.env.MANCALA_BENCH_TURNS ?? 3);
const GAME = { game: "kalah", clock: { initial: 180, increment: 2 } };

async function fillEvent(crowd, settings, players) {
  const { tournament, token } = await crowd.ask("/api/tournaments", null, {
    name: "Bench",
    ...GAME,
    ...settings,
  });
  const path = `/api/tournaments/${tournament}`;
  const tokens = [];
  const join = async (number) =>
    tokens.push((await crowd.ask(`${path}/join`, null, { name: `Player ${number}` })).token);
  for (let first = 0; first < players; first += 50)
    await Promise.all(Array.from({ length: 50 }, (_, step) => join(first + step)));
  return { path, tokens, start: () => crowd.ask(`${path}/start`, token, {}) };
}

/** As the client does: each player always holds a request, and has the event's page between games. */
async function inAnArena(crowd) {
  const { path, tokens, start } = await fillEvent(crowd, { system: "arena" }, PLAYERS);
  const page = (token) => crowd.fetch(`${path}?round=latest`, token);
  await start();
  for (const token of tokens) {
    let [tag, latest] = ["", null];
    const play = async (room, isFirst) => {
      try {
        await crowd.play(room, token, isFirst);
        for (; latest === room && !crowd.isOver; await sleep(PAGE_REFRESH_MS)) await page(token);
      } catch (error) {
        if (!crowd.isOver) throw error;
      }
    };
    crowd.keep(async () => {
      const answer = await crowd.ask(`/api/me/tournaments?wait=${tag}`, token);
      const [{ room }] = answer.tournaments;
      if (room && room !== latest) play(room, latest === null);
      [tag, latest] = [answer.tag, room ?? latest];
    });
    await sleep(3);
  }
  for (let count = 0; count < SPECTATORS; ++count)
    crowd.keep(() => sleep(2 * PAGE_REFRESH_MS * Math.random()).then(() => page()));
  crowd.keep(() => sleep(1000).then(() => crowd.fetch(`${path}/boards`)));
}

async function outside(crowd) {
  for (let board = 0; board < PLAYERS / 2; ++board) {
    let isFirst = true;
    crowd.keep(async () => {
      const { room, token } = await crowd.ask("/api/rooms", null, GAME);
      await Promise.all([token, undefined].map((each) => crowd.play(room, each, isFirst)));
      isFirst = false;
      await sleep(PAUSE_MS);
    });
    await sleep(6);
  }
}

async function withCrowd(work) {
  const crowd = new Crowd(await startServer({ args: ["--no-rate-limits"] }));
  await work(crowd);
  crowd.isOver = true;
  await crowd.server.kill();
}

/** Unlike a player's latency, this leaves out the load generator's own queue. */
const timeInServer = (server) =>
  Promise.all(["sum", "count"].map((part) => metric(server, `move_seconds_${part}`)));

function report(name, latencies) {
  latencies.sort((one, other) => one - other);
  const figures = [0.5, 0.9, 0.99].map((share) => latencies[Math.floor(share * latencies.length)]);
  console.log(
    `${name}: ${latencies.length} moves; p50, p90 and p99 in ms: ${figures.map((ms) => ms.toFixed(2)).join(" ")}`,
  );
  return figures;
}

for (const players of [500, 1000]) {
  await withCrowd(async (crowd) => {
    const { start } = await fillEvent(crowd, { system: "swiss" }, players);
    const began = performance.now();
    await start();
    console.log(
      `Starting a Swiss of ${players}, with its rooms stored: ${Math.round(performance.now() - began)} ms`,
    );
  });
}

const samples = new Map([inAnArena, outside].map((scenario) => [scenario, []]));
for (let turn = 0; turn < TURNS; ++turn) {
  for (const [scenario, latencies] of samples) {
    await withCrowd(async (crowd) => {
      await scenario(crowd);
      await sleep(WARM_UP_MS);
      Object.assign(crowd, { latencies: [], games: 0 });
      const before = await timeInServer(crowd.server);
      await sleep(MEASURED_MS);
      const [seconds, moves] = (await timeInServer(crowd.server)).map(
        (total, index) => total - before[index],
      );
      const mean = ((1000 * seconds) / moves).toFixed(2);
      report(
        `  ${scenario.name}, ${crowd.games} games ended, a mean of ${mean} ms in the server`,
        crowd.latencies,
      );
      latencies.push([...crowd.latencies]);
    });
  }
}
const [arena, plain] = [...samples].map(([{ name }, latencies]) => report(name, latencies.flat()));
console.log(`Ratios: ${arena.map((ms, index) => (ms / plain[index]).toFixed(2)).join(" ")}`);
