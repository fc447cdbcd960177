// What is measured. Each scenario has a fresh server, and reads its CPU time and memory from /proc.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "../../support/client.mjs";
import { mancala, open, post } from "./drivers.mjs";
import { Table } from "./table.mjs";

const MICROSECONDS_A_TICK = 10_000;

function cpuMicroseconds({ child }) {
  const fields = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * MICROSECONDS_A_TICK;
}

const kilobytes = ({ child }) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]);
const percentile = (values, share) => Float64Array.from(values).sort()[Math.floor(values.length * share)];

async function withServer(driver, scenario) {
  const server = await driver.start();
  try {
    return await scenario(server);
  } finally {
    server.child.kill("SIGKILL");
    await once(server.child, "exit");
    await sleep(500); // For our own sockets to close.
  }
}

async function many(count, make) {
  const made = [];
  let begun = 0;
  const maker = async () => {
    while (begun++ < count) made.push(await make());
  };
  await Promise.all(Array.from({ length: 50 }, maker));
  return made;
}

/** Keeps so many moves in flight, going round the tables. Gives how many were made. */
async function playFlatOut(tables, inFlight, seconds) {
  const end = performance.now() + 1000 * seconds;
  let moves = 0;
  const player = async (_, first) => {
    for (
      let next = first;
      performance.now() < end;
      next = next + inFlight < tables.length ? next + inFlight : first
    ) {
      await tables[next].move();
      moves++;
    }
  };
  await Promise.all(Array.from({ length: inFlight }, player));
  return moves;
}

/** Moves are sent on schedule, whether or not earlier ones at other tables have been answered. */
async function playAtRate(tables, movesASecond, seconds) {
  const began = performance.now();
  const latest = new Map();
  const latencies = [];
  while (latencies.length < movesASecond * seconds) {
    await sleep(1);
    while (latencies.length < ((performance.now() - began) * movesASecond) / 1000) {
      const table = tables[latencies.length % tables.length];
      const due = performance.now();
      const move = async () => performance.now() - due + (await table.move());
      latest.set(table, Promise.resolve(latest.get(table)).then(move));
      latencies.push(latest.get(table));
    }
  }
  return Promise.all(latencies);
}

export function cpuAMove(driver, { rooms, inFlight = rooms, seconds }) {
  return withServer(driver, async (server) => {
    const tables = await many(rooms, () => Table.open(driver, server.port));
    await playFlatOut(tables, inFlight, seconds / 2);
    const before = cpuMicroseconds(server);
    const moves = await playFlatOut(tables, inFlight, seconds);
    return { microseconds: (cpuMicroseconds(server) - before) / moves, movesASecond: moves / seconds };
  });
}

export function crowd(driver, { spectators, seconds }) {
  return withServer(driver, async (server) => {
    const [table, neighbour] = await many(2, () => Table.open(driver, server.port));
    const empty = kilobytes(server);
    await many(spectators, () => table.addSpectator());
    await sleep(2000);
    const kilobytesEach = (kilobytes(server) - empty) / spectators;

    const before = { cpu: cpuMicroseconds(server), watched: table.watched };
    const latencies = { own: [], neighbours: [] };
    for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
      const [own, neighbours] = await Promise.all([table.move(), neighbour.move()]);
      latencies.own.push(own);
      latencies.neighbours.push(neighbours);
      while (table.watched < table.dueToSpectators) await sleep(5);
    }
    return {
      kilobytesEach,
      microseconds: (cpuMicroseconds(server) - before.cpu) / (table.watched - before.watched),
      playersWait: percentile(latencies.own, 0.5),
      neighboursWait: percentile(latencies.neighbours, 0.5),
    };
  });
}

async function keepBotsBusy(port) {
  const { room, token } = await post(port, "/api/rooms", { game: "togyz-kumalak" });
  const socket = open(port, `/ws/${room}`, () => {});
  await once(socket, "open");
  const bots = [0, 1].map((seat) => ({ type: "bot", seat, level: 5 }));
  for (const message of [{ type: "join", token }, ...bots]) socket.send(JSON.stringify(message));
}

async function commitTotals(server) {
  const text = String((await request(server, "/metrics")).bytes);
  return ["sum", "count"].map((part) =>
    Number(RegExp(`mancala_commit_seconds_${part} (\\S+)`).exec(text)[1]),
  );
}

export function latency(driver, { connections, movesASecond, seconds }) {
  return withServer(driver, async (server) => {
    const empty = kilobytes(server);
    const tables = await many(connections / 2, () => Table.open(driver, server.port));
    await sleep(2000);
    const kilobytesEach = (kilobytes(server) - empty) / connections;

    if (driver === mancala) await many(8, () => keepBotsBusy(server.port));
    await playAtRate(tables, movesASecond, seconds / 4);
    const before = driver === mancala ? await commitTotals(server) : [0, 0];
    const latencies = await playAtRate(tables, movesASecond, seconds);
    const [time, commits] = driver === mancala ? await commitTotals(server) : [0, 1];
    const commit = (1000 * (time - before[0])) / (commits - before[1]);
    return { kilobytesEach, p50: percentile(latencies, 0.5), p99: percentile(latencies, 0.99), commit };
  });
}
