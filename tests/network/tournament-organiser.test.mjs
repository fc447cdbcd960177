// What the organiser and deputies can do, and the log of it.
import assert from "node:assert/strict";
import { legalMove } from "../support/asking.mjs";
import { playMove } from "../support/client.mjs";
import { newGuest, signUp } from "../support/people.mjs";
import { eventually } from "../support/server.mjs";
import { pointsByName, testTogether, Tournament } from "../support/tournaments.mjs";

const STAFF_ACTIONS =
  "start pause entrants admit remove mute deputies swap results time extend end again".split(" ");

const linesOf = async (event) =>
  (await event.log()).map(({ action, names, numbers }) => [action, ...names, ...numbers].join(" "));
const resultAt = async (player) => (await player.next("state", ({ state }) => state.result)).state.result;

testTogether("the organiser", {
  async "nobody else can run an event, or speak for another entrant"(server) {
    const event = await Tournament.hold(server, {}, 2);
    const body = { id: event.people[1].id };
    for (const who of [
      event.people[0],
      await newGuest(server),
      (await Tournament.hold(server, {})).organiser,
    ]) {
      for (const action of [...STAFF_ACTIONS, "rest", "withdraw"])
        assert.equal(await event.attempt(action, body, who), "403 not_organiser", action);
    }
    assert.deepEqual(await event.log(), []);
  },

  async "a deputy can do all but name deputies, until they are dropped"(server) {
    const deputy = await signUp(server, "Nana");
    const event = await Tournament.hold(server, {}, 2);
    await event.order("deputies", { username: "nana" });
    await event.as(deputy, "start");
    assert.equal(await event.attempt("deputies", { id: event.people[0].id }, deputy), "403 not_organiser");
    await event.order("deputies", { id: deputy.id, deputy: false });
    assert.equal(await event.attempt("pause", {}, deputy), "403 not_organiser");
    assert.deepEqual(await linesOf(event), ["deputy Nana", "start", "undeputy Nana"]);
    assert.equal((await event.log())[1].by, "Nana");
  },

  async "a pause stops clocks and moves, and time can be added"(server) {
    const event = await Tournament.begin(server, {}, 4);
    const [pairing] = (await event.read()).pairings;
    const players = await event.sit(pairing);
    while (!players[0].latest.state.running) await playMove(players);
    const mover = players[players[0].latest.state.state.turn];
    const boardsWhen = (isSo) =>
      eventually(async () => {
        const { boards } = await event.read("/boards");
        return isSo(boards) && boards;
      });
    await boardsWhen(([first]) => first.running === mover.latest.welcome.seat);

    await event.order("pause");
    const { clocks } = await mover.next("state", ({ running }) => !running);
    assert.equal((await mover.refusal(legalMove(mover))).code, "paused");
    assert.equal(mover.latest.room.paused, true);
    await event.order("time", { seconds: 60 });
    await event.order("time", { seconds: 5, id: pairing.players[1] });
    await event.order("time", { seconds: 1, pairing: 2 });
    const boards = await boardsWhen(
      ([first, second]) => first.clocks[1] === clocks[1] + 65_000 && second.clocks[0] > 660_000,
    );
    assert.deepEqual(
      boards.map((board) => [board.names, board.clocks, board.running]),
      [
        [["Ama", "Esi"], [clocks[0] + 60_000, clocks[1] + 65_000], null],
        [["Yaw", "Kofi"], [661_000, 661_000], null],
      ],
    );
    assert.deepEqual(boards[0].state, mover.latest.state.state);

    await event.order("pause", { paused: false });
    for (const player of players)
      await player.next("state", (next) => next.running && next.clocks[1] > 600_000);
    await playMove(players);
    assert.deepEqual(await linesOf(event), [
      "start",
      "pause",
      "time 60",
      "time Esi 5",
      "time Yaw Kofi 1 1",
      "resume",
    ]);
  },

  async "nobody forfeits during a pause"(server) {
    const event = await Tournament.begin(server, { show_up: 4 }, 2);
    await event.order("pause");
    const witness = await Tournament.begin(server, { show_up: 5, rounds: 1 }, 2);
    await witness.until(({ status }) => status === "over");
    assert.equal((await event.read()).pairings[0].winners, null);
    await event.order("pause", { paused: false });
    await event.until(({ pairings }) => pairings[0].how === "forfeit");
  },

  async "a result ends a game in play, and a correction changes the table and the next round"(server) {
    const event = await Tournament.begin(server, {}, 4);
    const [first, second] = (await event.read()).pairings;
    const [player] = await event.sit(first);
    await event.order("results", { pairing: first.id, winners: [first.players[1]] });
    const { reason, winners } = await resultAt(player);
    assert.deepEqual([reason, winners], ["adjudicated", [1]]);
    await event.play(second, [0]);
    const nextOf = ({ upcoming }) =>
      upcoming.map((board) =>
        board
          .map(({ name }) => name)
          .sort()
          .join(),
      );
    assert.deepEqual(nextOf(await event.until((page) => page.next_round_at)), ["Esi,Yaw", "Ama,Kofi"]);
    await event.order("results", { pairing: second.id, places: [2, 1] });
    const page = await event.read();
    assert.deepEqual(
      [pointsByName(page), nextOf(page)],
      [{ Ama: 0, Kofi: 1, Esi: 1, Yaw: 0 }, ["Esi,Kofi", "Ama,Yaw"]],
    );
    assert.deepEqual(await linesOf(event), ["start", "result Ama Esi 0 1", "result Yaw Kofi 0 1"]);

    assert.equal(await event.attempt("results", { pairing: 9, winners: [] }), "404 no_such_pairing");
    for (const body of [{}, { winners: second.players }, { places: [1] }, { winners: [], scores: [-1, 2] }])
      assert.equal(await event.attempt("results", { pairing: first.id, ...body }), "400 bad_message");
  },

  async "a correction that settles a knockout's pairing cancels its tie-break"(server) {
    const event = await Tournament.begin(server, { system: "knockout", pause: 2 }, 2);
    await event.order("results", { pairing: 1, places: [1, 1] });
    const [player] = await event.sit(
      (await event.until(({ pairings }) => pairings.length === 2)).pairings[1],
    );
    await event.order("results", { pairing: 1, winners: [event.people[1].id] });
    const page = await event.read();
    assert.deepEqual(
      [page.status, page.pairings[1].how, page.standings[0].name],
      ["over", "cancelled", "Kofi"],
    );
    assert.equal((await resultAt(player)).reason, "abort");
  },

  async "a result that names one partner counts for both"(server) {
    const event = await Tournament.begin(
      server,
      { game: "kalah-ring", options: { seats: 4, teams: true } },
      4,
    );
    for (const [body, points] of [
      [{ winners: [event.people[1].id] }, [0, 1, 0, 1]],
      [{ places: [3, 2, 1, 4] }, [1, 0, 1, 0]],
      [{ winners: [] }, [0, 0, 0, 0]],
    ]) {
      await event.order("results", { pairing: 1, ...body });
      assert.deepEqual((await event.read()).pairings[0].points, points);
    }
  },

  async "a pairing can be changed before it starts, and the change outlasts a latecomer"(server) {
    const event = await Tournament.begin(server, {}, 4);
    const swap = { id: event.people[0].id, with: event.people[2].id };
    assert.equal(await event.attempt("swap", swap), "409 too_late");
    await event.settleRound();
    await event.order("swap", swap);
    await event.join();
    await event.order("start");
    const { pairings } = await event.read("?round=latest");
    assert.deepEqual(
      pairings.map(({ names }) => [...names].sort().join()),
      ["Esi,Yaw", "Ama,Kofi", "Abena"],
    );
    assert.ok((await linesOf(event)).includes("swap Ama Esi"));
  },

  async "whoever is removed forfeits, and stays out until admitted"(server) {
    const event = await Tournament.begin(server, {}, 3);
    const [ama, kofi, esi] = event.people;
    const [player] = await event.sit((await event.read()).pairings[0]);
    await event.order("remove", { id: ama.id });
    const { reason, winners } = await resultAt(player);
    assert.deepEqual([reason, winners], ["forfeit", [1]]);
    await event.as(ama, "withdraw");
    assert.equal(await event.attempt("join", {}, ama), "403 removed");
    assert.equal(await event.attempt("remove", { id: "nobody" }), "404 no_such_entrant");
    for (const [action, { id }] of [
      ["admit", ama],
      ["rest", kofi],
      ["withdraw", esi],
    ])
      await event.order(action, { id });
    assert.deepEqual(await Promise.all(event.people.map(event.statusOf)), ["active", "resting", "withdrawn"]);
    assert.deepEqual(await linesOf(event), ["start", "remove Ama", "admit Ama", "rest Kofi", "withdraw Esi"]);
  },

  async "real boards and entrants with no device have no room, and their results are entered"(server) {
    const mixed = await Tournament.hold(server, { rounds: 1, tie_breaks: ["seeds"] }, 1);
    await mixed.order("entrants", { name: "Maame" });
    await mixed.order("start");
    await mixed.order("results", { pairing: 1, places: [1, 1], scores: [5, 7] });
    const { status, standings, pairings } = await mixed.read();
    assert.deepEqual(
      [status, pairings[0].room, standings[0].name, standings[0].offline],
      ["over", null, "Maame", true],
    );
    assert.deepEqual(await linesOf(mixed), ["add Maame", "start", "result Ama Maame 0.5 0.5"]);

    const real = await Tournament.begin(server, { system: "knockout", real_boards: true }, 4);
    assert.deepEqual(
      (await real.settleRound()).pairings.map(({ room }) => room),
      [null, null],
    );
    await real.order("start");
    assert.equal(await real.attempt("results", { pairing: 1, winners: [] }), "409 too_late");
  },

  async "an event can be ended early, and held again with its deputies"(server) {
    const event = await Tournament.begin(server, { rounds: 7, games: 2 }, 2);
    const [player] = await event.sit((await event.read()).pairings[0]);
    await event.order("deputies", { id: event.people[0].id });
    await event.order("end");
    assert.equal((await resultAt(player)).reason, "abort");
    for (const action of ["start", "pause", "join"])
      assert.equal(await event.attempt(action, { name: "Late" }), "409 too_late");
    const next = await new Tournament(server, await event.order("again")).read("", event.people[0]);
    const old = await event.read();
    assert.deepEqual(
      [old.status, old.pairings.map(({ how }) => how), old.again],
      ["over", ["cancelled"], next.tournament],
    );
    assert.deepEqual(
      [next.status, next.rounds, next.games, next.standings, next.you.role],
      ["waiting", 7, 2, [], "deputy"],
    );
    assert.deepEqual(await linesOf(event), ["start", "deputy Ama", "end", "again"]);
  },
});
