import assert from "node:assert/strict";
import { after, test } from "node:test";
import glicko2 from "glicko2";
import { leave } from "../support/asking.mjs";
import { playMove, playToEnd } from "../support/client.mjs";
import * as people from "../support/people.mjs";
import { startServer } from "../support/server.mjs";

const { RATED, ask, beat, counted, enter, getUnderWay, newGuest, outcome, profileOf, resign, sitDown } =
  people;

const server = await startServer({ args: ["--no-rate-limits"] });
const accounts = await people.signUpAll(server, "Ama", "Kofi", "Esi", "Yaw");
after(() => server.stop());
const [ama, kofi, esi] = accounts;

const FIRST = { rating: 1500, deviation: 350, volatility: 0.06 };

/** One rating period, by the npm package. `results` has `[opponent, score]`. */
function period(own, results) {
  const ranking = new glicko2.Glicko2({ tau: 0.5 });
  const playerOf = ({ rating, deviation, volatility }) => ranking.makePlayer(rating, deviation, volatility);
  const player = playerOf(own);
  ranking.updateRatings(results.map(([opponent, score]) => [player, playerOf(opponent), score]));
  return { rating: player.getRating(), deviation: player.getRd(), volatility: player.getVol() };
}

function assertNear(value, expected) {
  assert.ok(Math.abs(value - expected) <= 0.011, `${value} is not ${expected}`);
}

async function assertRated(account, game, expected) {
  const { rating, deviation } = (await profileOf(server, account)).ratings[game];
  assertNear(rating, expected.rating);
  assertNear(deviation, expected.deviation);
}

test("wins, losses and a draw move ratings as the npm package glicko2 does, a game a period", async () => {
  const expected = new Map([ama, kofi, esi].map((account) => [account, FIRST]));
  const graph = [];
  for (const [one, other, score] of [
    [ama, kofi, 1],
    [ama, esi, 1],
    [kofi, ama, 1],
    [esi, ama, 0.5],
    [ama, kofi, 1],
  ]) {
    const { players } = await sitDown(server, [one, other], { game: "oware", rated: true });
    await getUnderWay(players);
    if (score === 1) await resign(players, 1);
    else for (const player of players) player.send({ type: "offer", what: "draw" });
    const changes = await counted(server, players[0].latest.room.record);
    await leave(players);

    const [mine, theirs] = [expected.get(one), expected.get(other)];
    expected.set(one, period(mine, [[theirs, score]])).set(other, period(theirs, [[mine, 1 - score]]));
    assertNear(changes[0].before, mine.rating);
    assertNear(changes[1].after, expected.get(other).rating);
    for (const account of [one, other]) await assertRated(account, "oware", expected.get(account));
    graph.push(changes[one === ama ? 0 : 1].after);
  }

  const { ratings, rivals, your_score: score } = await profileOf(server, ama, kofi);
  const { games, wins, draws, losses, provisional } = ratings.oware;
  assert.deepEqual([games, wins, draws, losses, provisional], [5, 3, 1, 1, true]);
  assert.deepEqual(rivals, [
    { username: "Kofi", wins: 2, draws: 0, losses: 1 },
    { username: "Esi", wins: 1, draws: 1, losses: 0 },
  ]);
  assert.deepEqual(score, { wins: 1, draws: 0, losses: 2 });
  const { points } = await ask(server, null, "GET /api/people/Ama/graph?game=oware");
  assert.deepEqual(
    points.map(({ rating }) => rating),
    graph,
  );
  assert.equal((await ask(server, null, `GET /api/ratings/hus?of=${ama.id}`)).ratings[ama.id].rating, 1500);
});

test("more seats count as results between pairs, and teams meet at their means", async () => {
  const ring = (options) => ({ game: "kalah-ring", options, rated: true });
  const three = await sitDown(server, accounts.slice(0, 3), ring({ seats: 3 }));
  const { scores } = (await playToEnd(three.players)).state.result;
  await counted(server, three.players[0].latest.room.record);
  const resultsOf = (seat) =>
    scores.flatMap((score, other) =>
      other === seat ? [] : [[FIRST, (Math.sign(scores[seat] - score) + 1) / 2]],
    );
  const before = [...scores.map((_, seat) => period(FIRST, resultsOf(seat))), FIRST];
  assert.ok(new Set(scores).size > 1);
  for (const seat of scores.keys()) await assertRated(accounts[seat], "kalah-ring", before[seat]);

  const four = await sitDown(server, accounts, ring({ seats: 4, teams: true }));
  const { winners, draw } = (await playToEnd(four.players)).state.result;
  await counted(server, four.players[0].latest.room.record);
  const mean = (seat, key) => (before[seat % 2][key] + before[(seat % 2) + 2][key]) / 2;
  for (const [seat, own] of before.entries()) {
    const rating = own.rating + mean(seat + 1, "rating") - mean(seat, "rating");
    const opponent = { ...FIRST, rating, deviation: mean(seat + 1, "deviation") };
    const score = draw ? 0.5 : Number(winners.includes(seat));
    await assertRated(accounts[seat], "kalah-ring", period(own, [[opponent, score]]));
  }
  await leave([...three.players, ...four.players]);
});

test("all who give up a game of several seats share its last place", async () => {
  const { players } = await sitDown(server, [ama, kofi, esi], {
    game: "torus",
    options: { seats: 3 },
    rated: true,
  });
  await getUnderWay(players);
  for (const seat of [0, 2]) await resign(players, seat);
  const changes = await counted(server, players[0].latest.room.record);
  const loser = period(FIRST, [[FIRST, 0], [FIRST, 0.5]]); // prettier-ignore
  const winner = period(FIRST, [[FIRST, 1], [FIRST, 1]]); // prettier-ignore
  for (const [seat, { rating }] of [loser, winner, loser].entries()) assertNear(changes[seat].after, rating);
  await leave(players);
});

test("a rated game is under the standard options, and only an account can ask for one", async () => {
  const guest = await newGuest(server);
  for (const who of [null, guest])
    assert.equal(await outcome(server, who, "POST /api/rooms", RATED), "403 account_needed");
  const start = { pits: [[0, 0, 0, 0, 2, 1], [1, 0, 0, 3, 0, 0]], stores: [20, 21] }; // prettier-ignore
  const others = [{ options: { seeds: 5 } }, { moves: ["a1"] }, { start }, { game: "custom" }];
  for (const other of [...others, { game: "tchuka-ruma" }])
    assert.equal(await outcome(server, ama, "POST /api/rooms", { ...RATED, ...other }), "400 bad_option");
  assert.equal(await outcome(server, ama, "POST /api/rooms", { ...RATED, options: { seeds: 4 } }), "201");

  const { players } = await sitDown(server, [ama, guest]);
  await resign(players, 1);
  assert.equal((await players[0].refusal({ type: "configure", ...RATED })).code, "account_needed");
  await leave(players);
});

test("a game whose form suggests other options than its defaults is rated only under those", async () => {
  const body = { game: "avalanche", rated: true };
  const even = { ...body, options: { layout: "even" } };
  assert.equal(await outcome(server, ama, "POST /api/rooms", even), "400 bad_option");
  const { players } = await sitDown(server, [ama], body);
  assert.equal(players[0].latest.room.options.layout, "random");
  await leave(players);
});

test("a rated game has no guests, bots, second seats, previews, takebacks or removals", async () => {
  const { code, players } = await sitDown(server, [ama], RATED);
  const [host, watcher] = [players[0], await enter(server, code, {})];
  assert.equal(await people.joinRefusal(server, code, { seat: "any" }), "account_needed");
  assert.equal((await watcher.refusal({ type: "sit", seat: 1 })).code, "account_needed");
  for (const type of ["sit", "bot"])
    assert.equal((await host.refusal({ type, seat: 1, level: 1 })).code, "rated");

  players.push(await enter(server, code, kofi, { seat: 1 }));
  await host.sync();
  const { room, state } = host.latest;
  assert.deepEqual([room.rated, room.allows.previews], [true, false]);
  assert.equal((await host.refusal({ type: "preview", move: "a1", seq: state.seq })).code, "no_previews");
  await playMove(players);
  assert.equal((await host.refusal({ type: "offer", what: "takeback" })).code, "rated");
  assert.equal((await host.refusal({ type: "remove", id: kofi.id })).code, "rated");
  for (const message of [{ type: "stand" }, { type: "free", seat: 1 }, { type: "configure", game: "kalah" }])
    await host.refusal(message);
  assert.deepEqual([host.latest.room.rated, host.latest.room.status], [true, "playing"]);
  assert.equal((await watcher.refusal({ type: "ask_seat", seat: 1 })).code, "rated");
  await leave([watcher, ...players]);
});

test("an abort and an unrated game do not count, and a profile lists only public and rated games", async () => {
  const [abena, kwame] = await people.signUpAll(server, "Abena", "Kwame");
  const { players } = await sitDown(server, [abena, kwame], RATED);
  await resign(players, 1);
  assert.equal(players[0].latest.state.state.result.reason, "abort");
  await leave(players);
  const hidden = await beat(server, [abena, kwame]);
  const open = await beat(server, [abena, kwame], { game: "kalah", public: true });
  const rated = await beat(server, [abena, kwame], RATED);
  await counted(server, rated.record);
  assert.equal((await profileOf(server, abena)).ratings.kalah.games, 1);

  const { games } = await ask(server, null, "GET /api/people/Abena/games");
  assert.deepEqual(people.idsOf(games), [rated.record, open.record, players[0].latest.room.record]);
  const record = await ask(server, null, `GET /api/records/${rated.record}`);
  const told = JSON.stringify([games, record, await profileOf(server, abena)]);
  for (const secret of [hidden.record, hidden.code, rated.code]) assert.ok(!told.includes(secret));
});

test("an account that is marked as a program is shown so", async () => {
  const engine = await people.signUp(server, "Engine", null, { program: true });
  const { players } = await sitDown(server, [ama, engine]);
  assert.deepEqual(
    players[0].latest.room.seats.map(({ program }) => program),
    [undefined, true],
  );
  await ask(server, ama, "POST /api/me/program");
  await players[1].next("room", ({ seats }) => seats[0].program);
  for (const account of [ama, engine]) assert.equal((await profileOf(server, account)).program, true);
  await leave(players);
});
