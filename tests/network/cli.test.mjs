import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { launch, run } from "../support/server.mjs";

const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const kalah = (...moves) => JSON.stringify({ game: "kalah", moves });

test("--version prints one, and a missing or unknown command fails", async () => {
  assert.match((await run(["--version"])).stdout, /^mancala \d+\.\d+\.\d+\n$/);
  for (const [args, hint] of [
    [[], /serve/],
    [["dance"], /dance/],
  ]) {
    const { code, stderr } = await run(args);
    assert.ok(code > 0);
    assert.match(stderr, hint);
  }
});

test("games lists the same games for people and for programs", async () => {
  const { games } = JSON.parse((await run(["games", "--json"])).stdout);
  const lines = (await run(["games"])).stdout.trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => line.split(" ")[0]),
    games.map(({ id }) => id),
  );
});

test("replay answers each line before it reads the next", { timeout: 60_000 }, async (t) => {
  const { child, exited } = launch(["replay", "--json"]);
  t.after(() => child.kill());
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const moves of [["c1"], ["c1", "f1"]]) {
    child.stdin.write(`${kalah(...moves)}\n`);
    const { states } = JSON.parse((await answers.next()).value);
    assert.deepEqual(
      states.map(({ stores }) => stores[0]),
      [0, 1, 2].slice(0, moves.length + 1),
    );
  }
  child.stdin.end();
  assert.equal((await exited).code, 0);
});

test("replay takes a byte order mark, CRLF, blank lines and a last line with no end", async () => {
  const { code, stdout } = await run(["replay", "--json"], `\uFEFF${kalah()}\r\n\r\n \n${kalah("a1")}`);
  assert.equal(code, 0);
  assert.deepEqual(
    jsonLines(stdout).map(({ states }) => states.length),
    [1, 2],
  );
});

test("replay reports each bad line, goes on, and exits with 1", async () => {
  const lines = [
    "{",
    '{"game":"chess"}',
    '{"game":"torus"}',
    kalah("a1", "a1"),
    kalah() + " ".repeat(2 ** 21),
    kalah(),
  ];
  const { code, stdout } = await run(["replay", "--json"], lines.join("\n"));
  const answers = jsonLines(stdout);
  assert.equal(code, 1);
  assert.deepEqual(
    answers.map(({ error }) => error?.code),
    ["bad_message", "unknown_game", "bad_option", "illegal_move", "bad_message", undefined],
  );
  assert.match(answers[3].error.message, /Move 2.*a1/);
});

test("perft takes options as JSON or as bare words", async () => {
  assert.equal((await run(["perft", "kalah", "2"])).stdout, "35\n");
  assert.equal((await run(["perft", "-o", "columns=4", "kalah", "1"])).stdout, "4\n");
  const pits = JSON.stringify(Array(4).fill(Array(8).fill(1)));
  assert.equal(
    (await run(["perft", "torus", "1", "-o", `pits=${pits}`, "-o", "traps=weak"])).stdout,
    "256\n",
  );
});

test("perft says what is wrong", async () => {
  const cases = [
    [["chess", "1"], /chess/],
    [["kalah", "-1"], /depth/i],
    [["kalah", "1", "-o", "seeds"], /name=value/],
    [["kalah", "1", "-o", "seeds=many"], /seeds/],
    [["kalah", "1", "-o", `seeds=${"[".repeat(50_000)}${"]".repeat(50_000)}`], /seeds/],
  ];
  for (const [args, cause] of cases) {
    const { code, stdout, stderr } = await run(["perft", ...args]);
    assert.ok(code > 0 && stdout === "", stderr);
    assert.match(stderr, cause);
  }
});
