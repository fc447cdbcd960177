import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { joinWhenBack } from "../support/asking.mjs";
import { eventually } from "../support/server.mjs";
import { assertAddsUp, meetingsIn, Tournament } from "../support/tournaments.mjs";
import { attend } from "./support/attendants.mjs";
import { assertSound } from "./support/people.mjs";
import { Database, Folder, killAll, stopAll } from "./support/stores.mjs";

const KILLS = Number(process.env.MANCALA_KILLS ?? 3);

const serveAll = async (t, store) => [...new Set(await store.serveTwo(t))];

async function assertNothingLostOrDoubled(event, seen) {
  const page = await event.read();
  assert.equal(page.next, null);
  for (const { room, how, players, winners } of page.pairings.filter((each) => each.how !== "bye")) {
    assert.equal(how, "played");
    for (const result of seen.map((rooms) => rooms.get(room)).filter(Boolean))
      assert.deepEqual(
        winners,
        result.winners.map((seat) => players[seat]),
      );
  }
  for (const [index, { id }] of event.people.entries()) {
    const listed = page.pairings.filter(({ room, players }) => room && players.includes(id));
    assert.deepEqual(
      listed
        .map(({ room }) => room)
        .filter((room) => seen[index].has(room))
        .sort(),
      [...seen[index].keys()].sort(),
    );
  }
  await assertAddsUp(event);
  return page;
}

async function killAtRandom(t, store) {
  const servers = await serveAll(t, store);
  const pace = { show_up: 20, pause: 2, options: { columns: 4, seeds: 3 } };
  const rounds = Math.min(KILLS, 30);
  const swiss = await Tournament.begin(servers[0], { ...pace, rounds }, 2 * rounds + 1);
  const arena = await Tournament.begin(servers[0], { ...pace, system: "arena" }, 6);
  const ending = new AbortController();
  setMaxListeners(Infinity, ending.signal);
  t.after(() => ending.abort());
  const crowdOf = ({ people }) => Promise.all(people.map((person) => attend(servers, person, ending.signal)));
  const killing = async () => {
    for (let kill = 0; kill < KILLS; ++kill) {
      await sleep(Math.random() * 4000, null, { signal: ending.signal });
      const doomed = Math.floor(Math.random() * servers.length);
      await servers[doomed].kill();
      servers[doomed] = swiss.server = arena.server = await store.serve(t);
    }
    await arena.order("end", { after_round: true });
  };
  const [inSwiss, inArena] = await Promise.all([crowdOf(swiss), crowdOf(arena), killing()]);

  const page = await assertNothingLostOrDoubled(swiss, inSwiss);
  const everyone = swiss.people.map(({ id }) => id).sort();
  for (let round = 1; round <= rounds; ++round)
    assert.deepEqual(
      page.pairings.flatMap((each) => (each.round === round ? each.players : [])).sort(),
      everyone,
    );
  assert.equal(new Set(meetingsIn(page)).size, rounds * rounds);
  const { pairings } = await assertNothingLostOrDoubled(arena, inArena);
  assert.equal(Number(store.sql("SELECT count(*) FROM rooms")), rounds * rounds + pairings.length);
  await assertSound(store);
}

async function outlastTheWaitToShowUp(t, store) {
  const doomed = await store.serve(t);
  const event = await Tournament.begin(doomed, { rounds: 1, show_up: 6 }, 4);
  const [attended] = (await event.read()).pairings;
  await doomed.kill();
  await sleep(6500);
  event.server = await store.serve(t);
  const player = await joinWhenBack(event.server, attended.room, { token: event.people[0].token });
  assert.ok(player.latest.state.first_move);
  await event.play(attended);
  // The wait is put off, not forgotten.
  const { pairings } = await event.until(({ status }) => status === "over");
  assert.deepEqual(
    pairings.map(({ how }) => how),
    ["played", "forfeit"],
  );
}

async function stayPaused(t, store) {
  const servers = await serveAll(t, store);
  const event = await Tournament.begin(servers[0], { rounds: 1 }, 2);
  event.server = servers.at(-1);
  await event.order("pause");
  await event.order("time", { seconds: 30 });
  await killAll(servers);
  event.server = await store.serve(t);
  const watcher = await joinWhenBack(event.server, (await event.read()).pairings[0].room, {});
  await eventually(() => watcher.latest.room.paused && watcher.latest.state.clocks[0] > 600_000);
  await event.order("pause", { paused: false });
  await eventually(() => watcher.latest.state.first_move);
  assert.deepEqual(watcher.latest.state.clocks, [630_000, 630_000]);
}

async function copyAndPlayOn(t, source, command, target) {
  const servers = await serveAll(t, source);
  const event = await Tournament.begin(servers[0], { rounds: 3 }, 4);
  event.server = servers.at(-1);
  await event.settleRound();
  await event.order("start");
  await event.play((await event.read()).pairings[2]);
  await event.order("chat", { text: "Hello" });
  const contents = async () => [{ ...(await event.read()), now: 0 }, await event.log()];
  const before = await contents();
  if (command === "migrate") await stopAll(servers);
  await source.copy(command, target);

  event.server = await target.serve(t);
  assert.deepEqual(await contents(), before);
  await joinWhenBack(event.server, before[0].pairings[3].room, {});
  await event.order("chat", { text: "Hello again" });
  assert.equal(new Set(meetingsIn(await event.playOut())).size, 6);
  await assertAddsUp(event);
  await event.order("again");
  await assertSound(target);
}

// Together, since most of their time is spent waiting.
test("a tournament is as durable as a move", { concurrency: true }, async (all) => {
  // Making a database blocks this process, so that is done before any clock runs.
  const cases = [];
  for (const [Kind, Other] of [
    [Folder, Database],
    [Database, Folder],
  ]) {
    const add = async (name, body, ...more) =>
      cases.push([`${name} (${Kind.kind})`, body, await Kind.create(), ...more]);
    await add("servers are killed at random through a Swiss and an arena", killAtRandom);
    await add("nobody forfeits for an outage", outlastTheWaitToShowUp);
    await add("a pause and added time outlast a kill, and count once", stayPaused);
    await add("it goes on from a backup", copyAndPlayOn, "backup", new Folder());
    await add("it goes on after a migration", copyAndPlayOn, "migrate", await Other.create());
  }
  await Promise.all(cases.map(([name, body, ...given]) => all.test(name, (t) => body(t, ...given))));
});
