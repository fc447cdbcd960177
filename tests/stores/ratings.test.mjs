import assert from "node:assert/strict";
import { leave } from "../support/asking.mjs";
import * as people from "../support/people.mjs";
import { settled } from "./support/people.mjs";
import { killAll, testEachStore } from "./support/stores.mjs";

const { RATED, ask, beat, counted, profileOf, signUpAll } = people;

const kalahOf = async (server, account) => (await profileOf(server, account)).ratings.kalah;

testEachStore(
  "each rated game counts once, though games end together and servers are killed",
  async (t, store) => {
    let servers = await store.serveTwo(t);
    const accounts = await signUpAll(servers[0], "Ama", "Kofi", "Esi");
    for (const round of [0, 1, 2]) {
      const games = [];
      for (let game = 0; game < 6; ++game) {
        const pair = [accounts[game % 3], accounts[(game + 1) % 3]];
        games.push(await people.sitDown(servers[game % 2], pair, RATED));
        await people.getUnderWay(games[game].players);
      }
      // One round is sure to be killed before any of it is counted, and another meanwhile.
      if (round === 0) store.sql("ALTER TABLE rivalries RENAME TO out_of_reach");
      await Promise.all(games.map(({ players }) => people.resign(players, 1)));
      if (round === 2) break;
      await killAll(servers);
      if (round === 0) {
        assert.equal(store.sql("SELECT count(*) FROM rated_results"), "0");
        store.sql("ALTER TABLE out_of_reach RENAME TO rivalries");
      }
      servers = await store.serveTwo(t);
    }
    await settled(store);

    for (const account of accounts) {
      const { games, wins, losses, rating } = await kalahOf(servers[1], account);
      assert.deepEqual([games, wins, losses], [12, 6, 6]);
      const changes = (await people.historyOf(servers[0], account)).map((game) => game.rating);
      // No game was counted from a rating that another had already replaced.
      const [befores, afters] = ["before", "after"].map((key) => changes.map((change) => change[key]));
      assert.deepEqual([...befores, rating].sort(), [1500, ...afters].sort());
    }
  },
);

testEachStore("ratings", async (t, store) => {
  const servers = await store.serveTwo(t);
  const [one, two] = servers;
  const operator = await people.newOperator(one, "Nana", store);
  const [ama, kofi, cheat] = await signUpAll(one, "Ama", "Kofi", "Cheat");
  const play = async (pair) => counted(two, (await beat(servers, pair, RATED)).record);
  const leaders = async () =>
    (await ask(two, null, "GET /api/leaderboards/kalah")).people.map(({ username }) => username);

  await t.test("undoing a cheat's games gives back what they took, once", async () => {
    await play([ama, kofi]);
    const before = await kalahOf(two, ama);
    for (let game = 0; game < 2; ++game) await play([cheat, ama]);
    assert.ok((await kalahOf(two, ama)).rating < before.rating);
    for (const server of servers)
      await ask(server, operator, "POST /api/admin/undo-ratings", { id: cheat.id, reason: "Engine" });
    await settled(store);
    const { ratings, rivals } = await profileOf(two, ama);
    assert.deepEqual({ ...ratings.kalah, deviation: 0 }, { ...before, deviation: 0 });
    assert.deepEqual(rivals, [{ username: "Kofi", wins: 1, draws: 0, losses: 0 }]);
    assert.deepEqual((await profileOf(two, cheat)).ratings, {});
    assert.equal((await ask(two, null, "GET /api/people/Ama/graph?game=kalah")).points.length, 1);
    assert.deepEqual(
      (await people.historyOf(two, ama)).map(({ rating }) => rating.undone),
      [true, true, undefined],
    );
  });

  await t.test("a leaderboard leaves out the provisional, the banned and the idle", async () => {
    assert.deepEqual(await leaders(), []);
    store.sql("UPDATE ratings SET deviation = 60000000000");
    await play([ama, kofi]);
    await play([cheat, kofi]);
    assert.deepEqual(await leaders(), ["Ama", "Kofi"]);
    assert.deepEqual(await ask(two, null, "GET /api/leaderboards"), { games: ["kalah"] });
    await ask(one, operator, "POST /api/admin/bans", { id: kofi.id, reason: "Abuse" });
    assert.deepEqual(await leaders(), ["Ama"]);
    await ask(one, operator, `DELETE /api/admin/bans/${kofi.id}`);

    const { deviation } = await kalahOf(two, ama);
    const days = 31 * 86_400_000;
    store.sql(
      `UPDATE ratings SET played_at = played_at - ${days}, ranked_until = ranked_until - ${days} WHERE person = '${ama.id}'`,
    );
    assert.deepEqual(await leaders(), ["Kofi"]);
    const grown = Math.sqrt(deviation ** 2 + 31 * (0.06 * 173.7178) ** 2);
    assert.ok(Math.abs((await kalahOf(two, ama)).deviation - grown) < 0.1);
    await play([ama, kofi]);
    assert.deepEqual(await leaders(), ["Ama", "Kofi"]);
  });

  await t.test("a leaderboard's pages miss nobody among equal ratings", async () => {
    const ids = Array.from({ length: 120 }, (_, index) => String(index).padStart(32, "a"));
    const rows = (row) => ids.map((id) => `('${id}', ${row(id)})`).join();
    store.sql(`INSERT INTO accounts VALUES ${rows((id) => `'${id}', '${id}', '', '', 0, 0, 0`)};
      INSERT INTO ratings VALUES ${rows(() => `'oware', 1500000000000, 1, 1, 1, 0, 0, 0, ${Date.now() * 2}`)}`);
    const listed = [];
    for (let query = ""; query !== "?after=null";) {
      const page = await ask(two, null, `GET /api/leaderboards/oware${query}`);
      listed.push(...page.people.map(({ username }) => username));
      query = `?after=${page.next}`;
    }
    assert.deepEqual(listed.sort(), ids.sort());
  });

  await t.test("a challenge keeps a seat for its two people, until it is accepted or declined", async () => {
    const challenging = (username, more) => [
      one,
      ama,
      "POST /api/challenges",
      { ...RATED, username, ...more },
    ];
    const waiting = async () => (await ask(two, kofi, "GET /api/me/challenges")).challenges;
    assert.equal(await people.outcome(...challenging("Ama")), "400 bad_message");
    assert.equal(await people.outcome(...challenging("Nobody")), "404 no_such_person");
    assert.match(await people.outcome(...challenging("Kofi", { game: "tchuka-ruma", rated: false })), /^400/);

    const declined = await ask(...challenging("Kofi"));
    const challenger = await people.enter(one, declined.room, ama);
    const declining = (who, { room }) => people.outcome(two, who, `DELETE /api/me/challenges/${room}`);
    assert.deepEqual(
      [await declining(cheat, declined), await declining(kofi, declined)],
      ["404 no_such_challenge", "204"],
    );
    assert.equal((await challenger.next("error")).code, "declined");
    assert.deepEqual(await waiting(), []);

    const accepted = await ask(...challenging("kofi"));
    const [{ room, from, rated }] = await waiting();
    assert.deepEqual([room, from.username, rated], [accepted.room, "Ama", true]);
    const [stranger, opponent] = [
      await people.enter(two, room, cheat, { seat: "any" }),
      await people.enter(two, room, kofi),
    ];
    assert.deepEqual([stranger.latest.welcome.seats, opponent.latest.room.status], [[], "playing"]);
    assert.deepEqual(await waiting(), []);
    await declining(kofi, accepted);
    await opponent.sync();
    assert.equal(opponent.latest.room.status, "playing");
    await leave([challenger, stranger, opponent]);
  });
});
