// Each system, from its start to its sheets.
import assert from "node:assert/strict";
import { ask, call, counted, profileOf, signUpAll } from "../support/people.mjs";
import { run } from "../support/server.mjs";
import {
  assertAddsUp,
  inPlay,
  meetingsIn,
  pointsByName,
  testTogether,
  Tournament,
} from "../support/tournaments.mjs";

const RING = { game: "kalah-ring", options: { seats: 4, columns: 3, seeds: 2 } };

async function assertReadsBack(file) {
  const { code, stdout, stderr } = await run(["replay", "-"], file);
  assert.deepEqual([code, stderr], [0, ""], stdout);
  assert.doesNotMatch(stdout, /warning/i);
}

testTogether("systems", {
  async "a Swiss goes through its rounds by itself, with no repeat and no second bye"(server) {
    const event = await Tournament.begin(server, { rounds: 3, pause: 2 }, 5);
    for (const round of [1, 2, 3]) {
      const page = await event.until((now) => now.round === round);
      await Promise.all(inPlay(page).map((pairing) => event.play(pairing)));
    }
    const page = await event.until(({ status }) => status === "over");
    assert.equal(new Set(meetingsIn(page)).size, 6);
    const byes = page.pairings.filter(({ how }) => how === "bye");
    assert.equal(new Set(byes.map(({ players }) => players[0])).size, 3);
    for (const bye of byes) assert.deepEqual([bye.room, bye.winners, bye.points], [null, bye.players, [1]]);
    assert.equal((await event.read("?round=2")).pairings.length, 3);
    await assertAddsUp(event);
  },

  async "in a double round robin each starts against each, and a bye scores nothing"(server) {
    const event = await Tournament.begin(server, { system: "round-robin", cycles: 2 }, 3);
    const page = await event.playOut(({ names }) =>
      names.includes("Esi") ? [names.indexOf("Esi")] : [0, 1],
    );
    const starts = page.pairings.filter(({ room }) => room).map(({ names }) => names.join());
    assert.deepEqual([page.rounds, starts.length, new Set(starts).size], [6, 6, 6]);
    assert.deepEqual(pointsByName(page), { Esi: 4, Ama: 1, Kofi: 1 });
    assert.deepEqual(
      page.standings.map(({ rank }) => rank),
      [1, 2, 2],
    );
  },

  async "a knockout's two games swap the start, and a level pairing has a tie-break"(server) {
    const event = await Tournament.begin(server, { system: "knockout", games: 2, pause: 2 }, 3);
    const page = await event.playOut(({ round, names }) => [round === 1 ? 0 : names.indexOf("Esi")]);
    assert.deepEqual(
      page.pairings.map(({ round, names, tie_break }) => `${round} ${names}${tie_break ? " tie-break" : ""}`),
      ["1 Ama", "1 Esi,Kofi", "1 Kofi,Esi", "1 Esi,Kofi tie-break", "2 Ama,Esi", "2 Esi,Ama"],
    );
    assert.deepEqual(
      page.standings.map(({ name }) => name),
      ["Esi", "Ama", "Kofi"],
    );
    await assertReadsBack(await event.file("games.pgn"));
  },

  async "an arena pairs people again as they finish, and its last games count"(server) {
    const event = await Tournament.begin(server, { system: "arena", pause: 2 }, 2);
    await event.play((await event.read()).pairings[0], [0]);
    const [second, first] = (await event.until(({ pairings }) => pairings.length === 2)).pairings;
    assert.deepEqual(second.players, [...first.players].reverse());
    const { ends_at } = await event.read();
    await event.order("extend", { minutes: 5 });
    assert.equal((await event.read()).ends_at, ends_at + 300_000);
    await event.order("end", { after_round: true });
    assert.deepEqual(pointsByName(await event.playOut(() => [1])), { Ama: 2, Kofi: 0 });
    assert.deepEqual(
      (await event.log()).map(({ action }) => action),
      ["start", "extend", "last_round"],
    );
  },

  async "an event starts at its time, and an arena ends at its own"(server) {
    const starts_at = Date.now() + 1500;
    const event = await Tournament.hold(server, { system: "arena", minutes: 0.05, starts_at }, 2);
    const page = await event.playOut();
    assert.equal(page.pairings.length, 1);
    assert.ok(page.ends_at >= starts_at + 3000 && page.ended_at >= page.ends_at);
  },

  async "a game for four plays at tables that seat everyone, with points by place"(server) {
    const event = await Tournament.begin(server, { ...RING, rounds: 2 }, 7);
    const page = await event.playOut();
    assert.deepEqual(
      page.pairings.map(({ players }) => players.length),
      [4, 3, 4, 3],
    );
    for (const { points, scores } of page.pairings) {
      const share = (own) =>
        scores.reduce((sum, other) => sum + (Math.sign(own - other) + 1) / 2, -0.5) / (scores.length - 1);
      assert.deepEqual(
        points.map((each) => each.toFixed(3)),
        scores.map((own) => share(own).toFixed(3)),
      );
    }
    await assertAddsUp(event);
    await assertReadsBack(await event.file("games.pgn"));
  },

  async "partners score together, and whoever is left over has a bye"(server) {
    const event = await Tournament.begin(
      server,
      { ...RING, options: { ...RING.options, teams: true }, rounds: 1 },
      5,
    );
    const [{ points }, bye] = (await event.playOut()).pairings;
    assert.deepEqual([points[0] + points[1], points.slice(2), bye.how], [1, points.slice(0, 2), "bye"]);
  },

  async "games that were played are rated and go on profiles, and forfeits and rulings are not rated"(
    server,
  ) {
    const people = await signUpAll(server, "Adwoa", "Kwesi");
    const settings = { rated: true, options: {}, rounds: 3 };
    const event = await Tournament.begin(server, settings, people, people[0]);
    assert.equal(await event.attempt("join", { name: "Guest" }, null), "403 account_needed");
    const [quitter] = await event.sit((await event.read()).pairings[0]);
    quitter.send({ type: "resign" });
    assert.equal((await quitter.next("state", ({ state }) => state.result)).state.result.reason, "forfeit");
    await event.until((page) => page.next_round_at);
    await event.order("start");
    await event.settleRound();
    const page = await event.playOut(({ names }) => [names.indexOf("Kwesi")]);
    assert.deepEqual(
      page.pairings.map(({ how }) => how),
      ["forfeit", "entered", "played"],
    );
    await counted(server, page.pairings[2].record);
    assert.equal((await profileOf(server, people[1])).ratings.kalah.games, 1);

    const listed = async (who) => (await ask(server, who, "GET /api/people/Kwesi/tournaments")).tournaments;
    assert.deepEqual(await listed(null), []);
    assert.deepEqual(
      (await listed(people[1])).map(({ rank, points }) => [rank, points]),
      [[1, 3]],
    );
    for (const pairing of [1, 2]) await event.order("results", { pairing, winners: [people[0].id] });
    assert.deepEqual(
      (await listed(people[1])).map(({ rank, points }) => [rank, points]),
      [[2, 1]],
    );
    await assertReadsBack(await event.file("games.pgn"));
  },

  async "the sheets keep names as text, and the games read back with their tags"(server) {
    const event = await Tournament.hold(server, { name: 'The "Cup"', game: "oware", options: {}, rounds: 1 });
    for (const name of ['=SUM(1,"2")', "Åsa", "Ama", "Ama", "Esi", "Yaw"]) await event.join(null, name);
    await event.order("start");
    const [played, left, ruled] = (await event.read()).pairings;
    await event.play(played, [0]);
    const [quitter] = await event.sit(left);
    quitter.send({ type: "resign" });
    const [witness] = await event.sit(ruled);
    await event.order("results", { pairing: ruled.id, winners: ruled.players });
    await witness.next("state", ({ state }) => state.result);
    await event.until(({ status }) => status === "over");

    assert.deepEqual((await event.file("standings.csv")).split("\r\n"), [
      "\uFEFFRank,Name,Points,Games,Buchholz,Sonneborn-Berger,Status",
      `1,"'=SUM(1,""2"")",1,1,0,0,active`,
      `1,"Åsa",1,1,0,0,active`,
      `3,"Ama",0.5,1,0.5,0.25,active`,
      `3,"Yaw",0.5,1,0.5,0.25,active`,
      `5,"Ama 2",0,1,1,0,active`,
      `5,"Esi",0,1,1,0,active`,
      "",
    ]);
    const file = await event.file("games.pgn");
    const { games } = await ask(server, null, "POST /api/import", file);
    assert.ok(games.length >= 2);
    for (const { tags } of games) {
      assert.deepEqual([tags.Event, tags.Round], ['The "Cup"', "1"]);
      assert.match(tags.Date, /^\d{4}\.\d\d\.\d\d$/);
    }
    await assertReadsBack(file);
    assert.equal((await call(server, null, `GET ${event.path}/games.pgn?part=2`)).status, 404);
  },

  async "only public events are listed"(server) {
    const [shown, hidden] = [
      await Tournament.hold(server, { public: true }),
      await Tournament.hold(server, {}),
    ];
    const codes = (await ask(server, null, "GET /api/tournaments")).open.map(({ tournament }) => tournament);
    assert.deepEqual([codes.includes(shown.code), codes.includes(hidden.code)], [true, false]);
  },
});
