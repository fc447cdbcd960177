// Coming, going and staying away.
import assert from "node:assert/strict";
import { playMove } from "../support/client.mjs";
import {
  ask,
  enter,
  joinRefusal,
  newGuest,
  newOperator,
  outcome,
  PASSWORD,
  signUp,
  signUpAll,
} from "../support/people.mjs";
import { inPlay, pointsByName, SETTINGS, testTogether, Tournament } from "../support/tournaments.mjs";

const namesIn = ({ pairings }, round) =>
  pairings
    .filter((each) => each.round === round)
    .flatMap(({ names }) => names)
    .sort();

testTogether("entrants", {
  async "whoever makes no first move forfeits, and if neither comes both do"(server) {
    const event = await Tournament.begin(server, { rounds: 1, show_up: 5 }, 8);
    const [waited, moved, idle] = (await event.read()).pairings;
    await Promise.all([
      enter(server, waited.room, event.person(waited.players[1])),
      event.sit(moved).then(async (players) => {
        while (players[0].latest.state.first_move.seat === 0) await playMove(players);
      }),
      event.sit(idle),
    ]);
    const { pairings } = await event.until(({ status }) => status === "over");
    assert.deepEqual(
      pairings.map(({ how, points }) => `${how} ${points}`),
      ["forfeit 0,1", "forfeit 1,0", "forfeit 0,1", "forfeit 0,0"],
    );
    assert.deepEqual(pairings[3].winners, []);
  },

  async "those who miss two rounds are paused until they join again"(server) {
    const event = await Tournament.begin(server, { show_up: 2 }, 3);
    for (const round of [1, 2, 3]) {
      await event.until((page) => page.round === round && page.next_round_at);
      if (round === 1) assert.equal(await event.statusOf(event.people[0]), "active");
      if (round < 3) await event.order("start");
    }
    for (const person of event.people) assert.equal(await event.statusOf(person), "paused");
    for (const person of event.people.slice(1)) await event.join(person);
    await event.order("start");
    assert.deepEqual(namesIn(await event.read(), 4), ["Esi", "Kofi"]);
  },

  async "an arena pauses whoever misses one game, and a rest there lasts until they return"(server) {
    const event = await Tournament.begin(server, { system: "arena", show_up: 2, pause: 2 }, 2);
    await event.until(({ standings }) => standings.every(({ status }) => status === "paused"));
    await event.as(await event.join(), "rest");
    for (const person of event.people.slice(0, 2)) await event.join(person);
    const page = await event.until(({ pairings }) => pairings.length === 2);
    assert.deepEqual(namesIn(page, 1), ["Ama", "Ama", "Kofi", "Kofi"]);
  },

  async "a table plays on without someone who never came"(server) {
    const game = { game: "kalah-ring", options: { seats: 3, columns: 3, seeds: 2 } };
    const event = await Tournament.begin(server, { ...game, rounds: 1, show_up: 5 }, 3);
    const [{ room, players }] = (await event.read()).pairings;
    const present = await event.sit({ room, players: players.slice(0, 2) });
    while (!present[0].latest.state.state.result) {
      const { seq, state } = present[0].latest.state;
      if (state.turn < 2) await playMove(present);
      else await Promise.all(present.map((player) => player.next("state", (next) => next.seq > seq)));
    }
    const [{ how, points }] = (await event.until(({ status }) => status === "over")).pairings;
    assert.deepEqual([how, points[0] + points[1], points[2]], ["played", 1.5, 0]);
  },

  async "a Swiss takes latecomers, and has no pairing for whoever rests or has left"(server) {
    const event = await Tournament.begin(server, {}, 4);
    const [ama, kofi] = event.people;
    await event.join();
    await event.as(ama, "rest");
    await event.settleRound();
    await event.as(kofi, "withdraw");
    await event.order("start");
    await event.settleRound();
    await event.order("start");
    const page = await event.read();
    assert.deepEqual(namesIn(page, 2), ["Abena", "Esi", "Yaw"]);
    assert.deepEqual(namesIn(page, 3), ["Abena", "Ama", "Esi", "Yaw"]);
    assert.equal(await event.statusOf(kofi), "withdrawn");
  },

  async "a round robin gives its bye to one latecomer, and lists the forfeits of whoever has left"(server) {
    const event = await Tournament.begin(server, { system: "round-robin" }, 3);
    await event.join();
    assert.equal(await event.attempt("join", { name: "Late" }, null), "409 too_late");
    await event.as(event.people[0], "withdraw");
    const { pairings } = await event.playOut();
    const hers = pairings.filter(({ names }) => names.includes("Ama"));
    assert.deepEqual(
      hers.map(({ how, room }) => [how, room]),
      [
        ["bye", null],
        ["forfeit", null],
        ["forfeit", null],
      ],
    );
    assert.equal(pairings.filter(({ names }) => names.includes("Yaw")).length, 2);
  },

  async "a board is its players' alone, for one game with no takebacks"(server) {
    const event = await Tournament.begin(server, {}, 2);
    const [pairing] = (await event.read()).pairings;
    assert.equal(await joinRefusal(server, pairing.room, { seat: 0 }), "seat_taken");
    const organiser = await enter(server, pairing.room, event.organiser, { seat: "any" });
    assert.deepEqual(organiser.latest.welcome.seats, []);
    assert.equal((await organiser.refusal({ type: "sit", seat: 1 })).code, "seat_taken");
    assert.equal((await organiser.refusal({ type: "ask_seat", seat: 1 })).code, "tournament");
    const players = await event.sit(pairing);
    assert.deepEqual(
      players.map(({ latest }) => latest.welcome.seat),
      [0, 1],
    );
    assert.deepEqual(players[0].latest.room.tournament, { code: event.code, name: "Club night", round: 1 });
    await playMove(players);
    for (const message of [
      { type: "offer", what: "takeback" },
      { type: "stand" },
      { type: "name", name: "Kofi" },
    ])
      assert.equal((await players[0].refusal(message)).code, "tournament");
    for (const message of [
      { type: "free", seat: 1 },
      { type: "remove", id: pairing.players[1] },
    ])
      assert.equal((await players[0].refusal(message)).code, "not_host");
    await event.settleRound();
    await players[0].next("state", ({ state }) => state.result);
    assert.equal((await players[0].refusal({ type: "offer", what: "rematch" })).code, "tournament");
  },

  async "a held request tells a player of their board"(server) {
    const event = await Tournament.hold(server, {}, 2);
    const own = (query = "") => ask(server, event.people[0], `GET /api/me/tournaments${query}`);
    const { tournaments, tag } = await own();
    assert.equal(tournaments[0].room, null);
    const held = own(`?wait=${tag}`);
    await event.order("start");
    const { you } = await event.read("", event.people[0]);
    assert.equal((await held).tournaments[0].room, you.pairing.room);
    await event.settleRound();
    assert.equal((await own()).tournaments[0].room, null);
  },

  async "with approval only the admitted play, and accounts only keeps guests out"(server) {
    const people = await signUpAll(server, "Afia", "Fiifi", "Ekow");
    const event = await Tournament.hold(server, { approval: true, accounts_only: true }, people);
    assert.equal(await event.attempt("join", { name: "Guest" }, null), "403 account_needed");
    assert.equal(await event.attempt("start"), "409 too_few");
    assert.equal((await event.read("", people[0])).pending, undefined);
    assert.equal((await event.read("", event.organiser)).pending.length, 3);
    for (const { id } of people.slice(0, 2)) await event.order("admit", { id });
    await event.join(people[2]);
    await event.order("start");
    assert.deepEqual(namesIn(await event.read(), 1), ["Afia", "Fiifi"]);
  },

  async "chat is for entrants and staff who are not muted, at a talking pace"(server) {
    const event = await Tournament.begin(server, {}, 2);
    const [ama, kofi] = event.people;
    const say = (who, text = "Hello") => event.attempt("chat", { text }, who);
    assert.deepEqual([await say(ama), await say(event.organiser, "Welcome")], ["204", "204"]);
    assert.match(await say(await newGuest(server)), /muted/);
    assert.equal(await say(ama, "a".repeat(301)), "400 bad_message");
    const [board] = await event.sit((await event.read()).pairings[0]);
    await event.order("mute", { id: ama.id });
    await board.next("room", ({ muted }) => muted.includes(ama.id));
    assert.match(await say(ama), /muted/);
    assert.equal((await board.refusal({ type: "chat", text: "Hello" })).code, "muted");
    await event.order("mute", { id: ama.id, muted: false });
    assert.equal(await say(ama), "204");
    const { chat } = await event.read();
    assert.deepEqual(
      chat.map(({ text, staff }) => [text, staff]),
      [
        ["Hello", false],
        ["Welcome", true],
        ["Hello", false],
      ],
    );
    const burst = await Promise.all(Array.from({ length: 11 }, () => say(kofi)));
    assert.deepEqual(
      burst.filter((each) => each !== "204"),
      ["429 rate_limited"],
    );
  },

  async "a guest who signs in keeps their points, their board and their event"(server) {
    const event = await Tournament.begin(server, { rounds: 2 }, 2);
    await event.settleRound();
    await event.order("start");
    const [account, organiser] = await signUpAll(server, "Araba", "Nii");
    await ask(server, account, "POST /api/me/guests", { token: event.people[0].token });
    await ask(server, organiser, "POST /api/me/guests", event.organiser);
    await event.until((page) => page.standings[0].id === account.id && page.organiser.id === organiser.id);
    const { you } = await event.read("", account);
    assert.equal(you.entry.points, 1);
    const watcher = await enter(server, you.pairing.room, organiser);
    const isSeated = ({ seats }) => seats[1].id === account.id;
    if (!isSeated(watcher.latest.room)) await watcher.next("room", isSeated);
    event.people.push(account);
    await event.play(you.pairing, [1]);
    await event.until(({ status }) => status === "over");
    assert.equal((await ask(server, account, "GET /api/people/Araba/tournaments")).tournaments[0].points, 2);
  },

  async "a deleted account loses its game and its name, and is not paired again"(server) {
    const leaver = await signUp(server, "Kobina");
    const event = await Tournament.begin(server, {}, [leaver, null, null, null]);
    await event.as(leaver, "chat", { text: "Goodbye" });
    await ask(server, leaver, "POST /api/me/delete", { password: PASSWORD });
    await event.until((page) => inPlay(page).length === 1);
    await event.settleRound();
    await event.order("start");
    const page = await event.read();
    assert.deepEqual([namesIn(page, 2), pointsByName(page)[""], page.chat], [["Esi", "Kofi", "Yaw"], 0, []]);
    assert.doesNotMatch(JSON.stringify(page) + (await event.file("games.pgn")), /Kobina/);
  },

  async "two who have blocked each other can still play their game"(server) {
    const event = await Tournament.hold(server, { rounds: 1 }, await signUpAll(server, "Aba", "Ato"));
    for (const [index, who] of event.people.entries())
      await ask(server, who, "POST /api/me/blocks", { id: event.people[1 - index].id });
    await event.order("start");
    assert.equal((await event.playOut()).pairings[0].how, "played");
  },

  async "a round goes on after an operator closes a board, or bans a player"(server) {
    const operator = await newOperator(server, "Ohene");
    const event = await Tournament.begin(server, { rounds: 1 }, 4);
    const [closed, banned] = (await event.read()).pairings;
    await ask(server, operator, `POST /api/admin/rooms/${closed.room}/close`, { reason: "Abuse" });
    await ask(server, operator, "POST /api/admin/bans", { id: banned.players[0], reason: "Abuse" });
    const { pairings } = await event.until(({ status }) => status === "over");
    assert.deepEqual(
      pairings.map(({ how, points }) => `${how} ${points}`),
      ["cancelled 0,0", "forfeit 0,1"],
    );
  },

  async "bad settings and a full event are refused, with the cause"(server) {
    const make = (change) => outcome(server, null, "POST /api/tournaments", { ...SETTINGS, ...change });
    for (const change of [
      ...[
        { name: " " },
        { name: "a".repeat(81) },
        { name: "a\nb" },
        { system: "ladder" },
        { clock: undefined },
        { clock: null },
      ],
      ...[{ rounds: 0 }, { rounds: 31 }, { rounds: 1.5 }, { games: 3 }, { show_up: 1 }, { pause: "2" }],
      ...[
        { system: "arena", minutes: 361 },
        { system: "arena", games: 2 },
        { starts_at: 5 },
        { starts_at: 9e18 },
      ],
      ...[
        { tie_breaks: ["luck"] },
        { tie_breaks: ["seeds", "seeds"] },
        { tie_breaks: "seeds" },
        { approval: 1 },
      ],
    ])
      assert.equal(await make(change), "400 bad_message", JSON.stringify(change));
    for (const change of [{ sets: 3 }, { game: "tchuka-ruma" }, { game: "kalah-ring", system: "knockout" }])
      assert.equal(await make({ options: {}, ...change }), "400 bad_option", JSON.stringify(change));
    assert.equal(await make({ rated: true, options: {} }), "403 account_needed");
    assert.equal(await outcome(server, null, "GET /api/tournaments/nowhere"), "404 no_such_tournament");

    const event = await Tournament.hold(server, { system: "round-robin" }, 40);
    for (const query of ["after=x", "round=x"])
      assert.equal(await outcome(server, null, `GET ${event.path}?${query}`), "400 bad_message");
    assert.equal(await event.attempt("join", { name: "Late" }, null), "409 full");
    await event.as(event.people[0], "withdraw");
    assert.equal(await event.attempt("join", {}, null), "400 bad_message");
    await event.join();
    assert.equal(await event.attempt("join", {}, event.people[0]), "409 full");
  },

  async "a large event gives pages"(server) {
    const event = await Tournament.hold(server, {});
    for (let batch = 0; batch < 21; ++batch)
      await Promise.all(Array.from({ length: 10 }, () => event.join()));
    const first = await event.read();
    const second = await event.read(`?after=${first.next}`);
    const ids = new Set([...first.standings, ...second.standings].map(({ id }) => id));
    assert.deepEqual([first.standings.length, ids.size, second.next], [200, 210, null]);
  },
});
