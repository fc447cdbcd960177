import assert from "node:assert/strict";
import { test } from "node:test";
import type { Pairing, Person, StandingRow, Tournament } from "../../web-client/src/protocol";
import { bracketOf } from "../../web-client/src/tournament/bracket";
import { crossTable } from "../../web-client/src/tournament/cross-table";
import { pointsOf } from "../../web-client/src/tournament/pairings";
import { tile } from "../../web-client/src/tournament/projector/tiling";
import { prospectOf, takesEntries } from "../../web-client/src/tournament/prospect";

const person = (id: string): Person => ({ id, name: id });

/** Each player is a letter, and a higher rank comes earlier. */
const standingsOf = (players: string): StandingRow[] =>
  [...players].map((id, index) => ({
    ...person(id),
    rank: index + 1,
    points: 0,
    games: 0,
    tie_breaks: [],
    status: "active",
  }));

let gamesMade = 0;

/** Without `winners` it is still in play. */
function game(
  round: number,
  board: number,
  players: string,
  winners?: string,
  more?: Partial<Pairing>,
): Pairing {
  const decided = winners !== undefined;
  return {
    ...{ id: gamesMade++, round, board, game: 1, room: null, record: null, scores: null },
    players: [...players],
    names: [...players],
    winners: decided ? [...winners] : null,
    points: decided ? [...players].map((id) => (winners.includes(id) ? 1 / winners.length : 0)) : null,
    how: decided ? "played" : null,
    ...more,
  };
}

const eventOf = (players: string, facts: Partial<Tournament>): Tournament =>
  ({
    ...{ system: "swiss", status: "playing", rounds: 2, round: 1, games: 1, ends_at: null },
    ...{ standings: standingsOf(players), pairings: [], upcoming: [] },
    ...facts,
  }) as Tournament;

function rowOf(event: Tournament, id: string): string[] {
  return crossTable(event)
    .cellsOf(id)
    .map(
      ({ games, opponents }) =>
        `${opponents.join()}:${games.map((each) => pointsOf(each, id) ?? "?").join()}`,
    );
}

function drawn(event: Tournament): string[][] {
  return bracketOf(event).map((ties) =>
    ties.map(({ sides, winner }) => `${sides.map((side) => side?.id ?? "?").join("")}>${winner?.id ?? "?"}`),
  );
}

function kindFor(id: string, event: Tournament): string | undefined {
  const entry = event.standings.find((row) => row.id === id) ?? null;
  return prospectOf({ ...event, you: { id, role: null, entry, pairing: null } })?.kind;
}

test("a round robin's grid follows the standings, and holds both cycles' games in one cell", () => {
  const pairings = [game(1, 1, "ab", "b"), game(1, 2, "c", ""), game(2, 1, "ca", "ac"), game(4, 1, "ba")];
  const event = eventOf("bac", { system: "round-robin", pairings });
  assert.deepEqual(rowOf(event, "a"), ["1:0,?", ":", "3:0.5"]);
  assert.deepEqual(rowOf(event, "c"), [":", "2:0.5", ":"]);
});

test("a Swiss is crossed by rounds, with a gap for a round sat out and every opponent at a table", () => {
  const pairings = [game(1, 1, "abc", "a"), game(2, 1, "d", "d"), game(3, 1, "da", "", { how: "cancelled" })];
  const event = eventOf("abcd", { pairings });
  assert.deepEqual(rowOf(event, "a"), ["2,3:1", ":", "4:?"]);
  assert.deepEqual(rowOf(event, "d"), [":", ":1", "1:?"]);
});

test("a bracket carries byes and winners forward before the next round is paired", () => {
  const pairings = [game(1, 1, "a", "a"), game(1, 2, "de", "e"), game(1, 3, "b", "b"), game(1, 4, "fc")];
  assert.deepEqual(drawn(eventOf("abcdef", { system: "knockout", rounds: 3, pairings })), [
    ["a>a", "de>e", "b>b", "fc>?"],
    ["ae>?", "b?>?"],
    ["??>?"],
  ]);
});

test("each stays on their own side of a bracket, whoever starts", () => {
  const pairings = [game(1, 1, "ad", "a"), game(1, 2, "cb", "b"), game(2, 1, "ba", "b")];
  assert.deepEqual(drawn(eventOf("bacd", { system: "knockout", pairings }))[1], ["ab>b"]);
});

test("a tie of two games is open until both are played, and a drawn tie-break goes by the standings", () => {
  const games = [game(1, 1, "ab", "a"), game(1, 1, "ba", "b"), game(1, 1, "ab", "ab", { tie_break: true })];
  const after = (count: number): Tournament =>
    eventOf("ba", { system: "knockout", rounds: 1, games: 2, pairings: games.slice(0, count) });
  assert.deepEqual([1, 2, 3].map(after).flatMap(drawn).flat(), ["ab>?", "ab>?", "ab>b"]);
  assert.deepEqual(
    [1, 2, 3].map((count) => kindFor("a", after(count))),
    ["nextGame", "nextGame", "knockedOut"],
  );
});

test("in a knockout the loser is told at once, as are two who both stayed away", () => {
  const event = eventOf("abcd", {
    system: "knockout",
    pairings: [game(1, 1, "ab", "a"), game(1, 2, "cd", "")],
  });
  assert.deepEqual(
    [..."abcd"].map((id) => kindFor(id, event)),
    ["nextRound", "knockedOut", "knockedOut", "knockedOut"],
  );
});

test("a player is told of a bye, of the next pairing, and of having no more games", () => {
  const pairings = [game(1, 1, "ab", "a"), game(1, 2, "c", "c")];
  const kinds = (facts: Partial<Tournament>): unknown[] =>
    [..."abcz"].map((id) => kindFor(id, eventOf("abc", { pairings, ...facts })));
  assert.deepEqual(kinds({}), ["nextRound", "nextRound", "bye", undefined]);
  assert.deepEqual(kinds({ rounds: 1 }), ["finished", "finished", "bye", undefined]);
  const upcoming = [[person("c"), person("a")], [person("b")]];
  assert.deepEqual(kinds({ upcoming }), ["paired", "byeNext", "paired", undefined]);
});

test("a latecomer is offered a place only where there may be one", () => {
  const pairings = [game(1, 1, "ab")];
  const takes = (players: string, facts: Partial<Tournament>): boolean =>
    takesEntries(eventOf(players, { pairings, ...facts }));
  assert.deepEqual([takes("ab", {}), takes("ab", { rounds: 1 })], [true, false]);
  assert.deepEqual(
    ["abc", "abcd"].map((players) => takes(players, { system: "round-robin" })),
    [true, false],
  );
  assert.deepEqual(
    [4, 5].map((now) => takes("ab", { system: "arena", ends_at: 5, now })),
    [true, false],
  );
  assert.equal(takes("abc", { system: "knockout" }), false);
});

test("tiles always fit their space, and take more pages rather than smaller type", () => {
  const [tileEm, space] = [
    { width: 15, height: 8 },
    { width: 1400, height: 900 },
  ];
  for (let count = 0; count <= 60; count++) {
    const { perPage, columns, rows, emPx } = tile(count, tileEm, space, 22);
    assert.ok(emPx >= 22 && columns * rows >= perPage, `${count}`);
    assert.ok(columns * 15 * emPx <= 1400.01 && rows * 8 * emPx <= 900.01, `${count}`);
  }
  assert.deepEqual(
    [12, 20, 30].map((count) => tile(count, tileEm, space, 22).perPage),
    [12, 20, 15],
  );
  assert.equal(tile(5, tileEm, { width: 0, height: 0 }, 22).perPage, 1);
});
