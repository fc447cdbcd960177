// What people paste and save, through the real program.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { request } from "../support/client.mjs";
import { launch, startServer, temporaryFolder } from "../support/server.mjs";

let server;
before(async () => (server = await startServer({ args: ["--no-rate-limits"] })));
after(() => server.stop());

const post = (path, body) => request(server, path, { method: "POST", body });

function replayFile(content, ...flags) {
  const path = join(temporaryFolder(), "games.txt");
  writeFileSync(path, content);
  return launch(["replay", path, ...flags]).exited;
}

test("a code page is named on the command line, and a warning says so", async () => {
  const file = Buffer.from('[White "\xC0\xF1\xE5\xEB"]\n1. 76 98', "latin1");
  const named = JSON.parse((await replayFile(file, "--to", "json", "--encoding", "windows-1251")).stdout);
  assert.deepEqual([named.players[0], named.warnings], ["Асел", undefined]);

  const unnamed = JSON.parse((await replayFile(file, "--to", "json")).stdout);
  assert.deepEqual(unnamed.moves, named.moves);
  assert.match(unnamed.warnings[0], /name the file's encoding/);

  const { code, stderr } = await replayFile(file, "--encoding", "klingon");
  assert.equal(code, 1);
  assert.match(stderr, /The encoding "klingon" is not known/);
});

test("a code page is named over HTTP", async () => {
  const file = Buffer.from('[White "\xC0\xF1\xE5\xEB"]\n1. 76 98', "latin1");
  const imported = async (encoding) =>
    (await fetch(`${server.url}/api/import?encoding=${encoding}`, { method: "POST", body: file })).json();
  assert.equal((await imported("windows-1251")).games[0].players[0], "Асел");
  assert.match((await imported("klingon")).error.message, /not known/);
});

test("a warning reaches whoever imports, whatever they ask for", async () => {
  const file = "1. 76 98\n\nAida won";
  const warning = /Line 3: "Aida won" was skipped/;
  assert.match((await post("/api/import", file)).json.games[0].warnings[0], warning);
  assert.match((await replayFile(file)).stdout, warning);
  assert.match((await replayFile(file, "--to", "pgn")).stderr, warning);
  assert.match((await replayFile(file, "--json")).stderr, warning);
});

test("a download has its date, its clock and its bot's name", async () => {
  const record = {
    game: "togyz-kumalak",
    players: ["Ama", ""],
    bots: [null, 3],
    clock: { initial: 600, increment: 0 },
    started_at: Date.UTC(2025, 0, 31, 23, 59),
  };
  const file = (await post("/api/export?as=pgn", record)).bytes.toString();
  for (const tag of ['[Date "2025.01.31"]', '[TimeControl "600"]', '[Black "Computer (level 3)"]'])
    assert.ok(file.includes(tag), file);
});
