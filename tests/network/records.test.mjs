// Games from and to files, over HTTP and on the command line.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { playToEnd, request, startGame } from "../support/client.mjs";
import { launch, startServer, temporaryFolder } from "../support/server.mjs";

let server;
before(async () => (server = await startServer({ args: ["--no-rate-limits"] })));
after(() => server.stop());

const post = (path, body, headers) => request(server, path, { method: "POST", body, headers });
const essence = ({ game, options, moves, players, result }) => ({ game, options, moves, players, result });

async function playedRecord(game) {
  const { players } = await startGame(server, { game });
  await playToEnd(players);
  return (await request(server, `/api/records/${players[0].latest.room.record}`)).json;
}

function replayFile(content, ...flags) {
  const path = join(temporaryFolder(), "games.doc");
  writeFileSync(path, content);
  return launch(["replay", path, ...flags]).exited;
}

test("a game that was played here comes back the same from its file", async () => {
  for (const [game, notation, type] of [
    ["oware", "ogn", /^text\/x-oware-ogn/],
    ["togyz-kumalak", "pgn", /pgn/],
    ["kalah-ring", "json", /json/],
  ]) {
    const record = await playedRecord(game);
    const file = await post(`/api/export?as=${notation}`, record);
    assert.match(file.headers["content-type"], type);
    const { json } = await post("/api/import", file.bytes.toString());
    assert.deepEqual(json.games.map(essence), [essence(record)]);
  }
});

test("pages of a replay hold every position once", async () => {
  const record = await playedRecord("togyz-kumalak");
  const positions = [];
  let pages = 0;
  for (; positions.length <= record.moves.length; pages++) {
    const { json } = await post(`/api/replay?from=${positions.length}`, record);
    assert.deepEqual([json.notation, json.movers.slice(0, 3)], ["pgn", [0, 1, 0]]);
    assert.equal(json.written.length, record.moves.length);
    positions.push(...json.positions);
  }
  assert.ok(pages > 1);
  const { states } = JSON.parse((await replayFile(JSON.stringify(record), "--json")).stdout);
  assert.deepEqual(
    positions.map(({ state, last }) => [state, last?.move]),
    states.map((state, index) => [state, record.moves[index - 1]]),
  );
});

test("only an import may have a body as long as a file", async () => {
  const file = `${"A title\n".repeat(20_000)}1. F f *\n1. F E`;
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    const { games } = (await post("/api/import", file, headers)).json;
    assert.deepEqual([games[0].moves, games[1].error.code], [["f1", "a2"], "illegal_move"]);
    assert.equal((await post("/api/export", file.repeat(2), headers)).status, 413);
    assert.equal((await post("/api/trial", file, headers)).status, 413);
    assert.equal((await post("/api/import", file.repeat(7), headers)).status, 413);
  }
});

test("a bad request about a record names its cause", async () => {
  const kalah = { game: "kalah", moves: ["c1"] };
  for (const [path, body, cause] of [
    ["/api/import", "", /No game was found/],
    ["/api/export?as=sgf", kalah, /json, ogn or pgn/],
    ["/api/export?as=ogn", kalah, /only for Oware/],
    ["/api/export", { ...kalah, result: { winners: [2] } }, /seat/],
    ["/api/replay?from=2", kalah, /at most 1/],
    ["/api/replay?from=-1", kalah, /number of moves/],
    ["/api/replay", { ...kalah, moves: ["c1", "c1"] }, /^Move 2: /],
  ]) {
    const { status, json } = await post(path, body);
    assert.equal(status, 400, path);
    assert.match(json.error.message, cause);
  }
});

test("replay shows a file's sound games, and reports the others", async () => {
  const text = '\uFEFFClub night\r\n[White "Әсел"]\r\n\r\n1. 76 0-1\r\n\r\n1. F f 2. F\r\n';
  const { code, stdout, stderr } = await replayFile(Buffer.from(text, "utf16le"));
  assert.equal(
    stdout,
    `Game 1. Togyz Kumalak: Әсел v North

1. 76(10)

    a   b   c   d   e   f   g   h   i
2   9   9   9   0  10  10  10  10  10
1   9   9   9   9   9   9   1  10  10
Scores: Әсел 10, North 0
Result: North wins (unstated)

Read 1 of 2 games.
`,
  );
  assert.equal(stderr, 'mancala: Game 2, move 2 (South, line 6): "F" is not legal: that pit is empty.\n');
  assert.equal(code, 1);
});

test("replay converts, shows every board, and says when a file cannot be read", async () => {
  const converted = await replayFile("FfB", "--to", "json");
  assert.deepEqual([converted.code, JSON.parse(converted.stdout).moves], [0, ["f1", "a2", "b1"]]);
  assert.equal((await replayFile("FfB", "--boards")).stdout.match(/Scores/g).length, 4);
  for (const [path, cause] of [
    [join(temporaryFolder(), "absent.pgn"), /No such file/],
    [temporaryFolder(), /Is a directory/],
  ]) {
    const { code, stderr } = await launch(["replay", path]).exited;
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
});
