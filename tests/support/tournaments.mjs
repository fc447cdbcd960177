// A tournament, as its organiser and entrants reach it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { leave } from "./asking.mjs";
import { playMove, playToEnd } from "./client.mjs";
import { ask, call, enter, outcome } from "./people.mjs";
import { eventually, serveFor } from "./server.mjs";

/** Short games, and no forfeit or next round that a test has not asked for. */
export const SETTINGS = {
  name: "Club night",
  game: "kalah",
  options: { columns: 3, seeds: 2 },
  clock: { initial: 600 },
  system: "swiss",
  show_up: 600,
  pause: 600,
};

const NAMES = ["Ama", "Kofi", "Esi", "Yaw", "Abena", "Kwame", "Akua", "Kojo"];

export const inPlay = ({ pairings }) => pairings.filter(({ winners }) => winners === null);
export const pointsByName = ({ standings }) =>
  Object.fromEntries(standings.map((row) => [row.name, row.points]));

export class Tournament {
  people = [];

  /** `entrants` is a number of guests, or a list of people. */
  static async hold(server, settings, entrants = 0, organiser = null) {
    const made = await ask(server, organiser, "POST /api/tournaments", { ...SETTINGS, ...settings });
    const event = new Tournament(server, made);
    for (const who of Array.isArray(entrants) ? entrants : Array(entrants).fill(null)) await event.join(who);
    return event;
  }

  static async begin(...how) {
    const event = await Tournament.hold(...how);
    await event.order("start");
    return event;
  }

  constructor(server, { tournament, token }) {
    this.server = server;
    this.code = tournament;
    this.path = `/api/tournaments/${tournament}`;
    this.organiser = { token };
  }

  async join(who = null, name = NAMES[this.people.length] ?? `Player ${this.people.length}`) {
    const person = await this.as(who, "join", { name });
    if (!this.person(person.id)) this.people.push(person);
    return person;
  }

  person = (id) => this.people.find((each) => each.id === id);
  as = (who, action, body = {}) => ask(this.server, who, `POST ${this.path}/${action}`, body);
  order = (action, body) => this.as(this.organiser, action, body);
  /** Such as `409 too_late`. */
  attempt = (action, body = {}, who = this.organiser) =>
    outcome(this.server, who, `POST ${this.path}/${action}`, body);
  read = (part = "", who = null) => ask(this.server, who, `GET ${this.path}${part}`);
  file = async (name) => String((await call(this.server, null, `GET ${this.path}/${name}`)).bytes);
  statusOf = async (who) => (await this.read("", who)).you.entry.status;
  /** Oldest first. */
  log = async () => (await this.read("/log")).changes.reverse();

  until(isSo) {
    return eventually(async () => {
      const page = await this.read();
      return isSo(page) && page;
    });
  }

  /** Connects a pairing's players, in seat order. */
  sit = ({ room, players }) => Promise.all(players.map((id) => enter(this.server, room, this.person(id))));

  /** Plays a game to its end, or if `winners` has seats, until those have won or drawn. */
  async play(pairing, winners) {
    const players = await this.sit(pairing);
    if (!winners) await playToEnd(players);
    else {
      while (players[0].latest.state.first_move) await playMove(players);
      for (const [seat, player] of players.entries()) {
        if (winners.length === players.length) player.send({ type: "offer", what: "draw" });
        else if (!winners.includes(seat)) player.send({ type: "resign" });
        await player.sync();
      }
    }
    await leave(players);
    await this.until(({ pairings }) => pairings.find(({ id }) => id === pairing.id).winners);
  }

  /** Plays every game and cuts every break short, until the event is over. */
  async playOut(winnersOf = () => undefined) {
    for (;;) {
      const page = await this.until(
        (now) => now.status === "over" || now.next_round_at || inPlay(now).length > 0,
      );
      if (page.status === "over") return page;
      if (page.next_round_at) await this.attempt("start");
      await Promise.all(inPlay(page).map((pairing) => this.play(pairing, winnersOf(pairing))));
    }
  }

  /** The organiser gives each game in play to its first seat, and waits for the break or the end. */
  async settleRound() {
    for (const { id, players } of inPlay(await this.read()))
      await this.order("results", { pairing: id, winners: [players[0]] });
    return this.until((page) => page.next_round_at || page.status === "over");
  }
}

/** Each entrant's points are the sum of their pairings', and each game's result is its record's. */
export async function assertAddsUp(event) {
  const page = await event.read();
  for (const { id, points } of page.standings) {
    const earned = page.pairings.reduce(
      (sum, each) => sum + (each.points?.[each.players.indexOf(id)] ?? 0),
      0,
    );
    assert.equal(points.toFixed(3), earned.toFixed(3));
  }
  for (const { record, players, winners } of page.pairings.filter(({ how }) => how === "played")) {
    const { result } = await ask(event.server, null, `GET /api/records/${record}`);
    assert.deepEqual(
      winners,
      result.winners.map((seat) => players[seat]),
    );
  }
}

/** Who met whom, once for each game. */
export const meetingsIn = ({ pairings }) =>
  pairings.filter(({ names }) => names.length > 1).map(({ names }) => [...names].sort().join());

/** Runs `tests`, by their names, at once and on one server, since most of their time is spent waiting. */
export function testTogether(subject, tests) {
  test(subject, { concurrency: true }, async (t) => {
    const server = await serveFor(t, "--no-rate-limits");
    await Promise.all(Object.entries(tests).map(([name, body]) => t.test(name, () => body(server))));
  });
}
