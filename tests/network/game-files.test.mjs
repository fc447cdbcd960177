import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run, serveFor, temporaryFolder } from "../support/server.mjs";

const OUR_KALAH = 'id = "our-kalah"\nname = "Our Kalah"\nextends = "kalah"\n[rules]\nseeds = 5\n';

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test("check passes a sound file beside a faulty one, and names each fault's file and line", async () => {
  const folder = folderWith({
    "good.toml": OUR_KALAH,
    "child.toml": 'id = "child"\nname = "Child"\nextends = "our-kalah"',
    "bad.toml": OUR_KALAH.replace("seeds", "seds"),
  });
  assert.equal((await run(["check", join(folder, "child.toml")])).code, 0);
  mkdirSync(join(folder, "empty"));
  for (const [name, told] of [
    ["bad.toml", /bad\.toml:5: "seds" is not a rule/],
    ["", /bad\.toml:5: /],
    ["absent.toml", /absent\.toml: No such file/],
    ["empty", /no \.toml file/],
  ]) {
    const { code, stderr } = await run(["check", join(folder, name)]);
    assert.equal(code, 1);
    assert.match(stderr, told);
  }
});

test("every tool takes --games, and skips hidden files", async () => {
  const games = ["--games", folderWith({ "ours.toml": OUR_KALAH, "._ours.toml": "\0\0" })];
  const record = JSON.stringify({ game: "our-kalah", moves: ["a1"] });
  assert.match((await run(["games", ...games])).stdout, /^our-kalah +Our Kalah/m);
  assert.match((await run(["perft", "our-kalah", "1", ...games])).stdout, /6/);
  assert.match((await run(["replay", "--json", ...games], record)).stdout, /\[0,6,6,6,6,6\]/);
  assert.match((await run(["best", "--json", "--ms", "10", ...games], record)).stdout, /"[a-f]2"/);
  const match = ["match", "our-kalah", "greedy", "random", "--json", "--games", "3", ...games];
  const { wins, draws, losses } = JSON.parse((await run(match)).stdout);
  assert.equal(wins + draws + losses, 3);
});

test("a server will not start on a faulty or missing folder", async () => {
  const folder = folderWith({ "bad.toml": "id = 5" });
  for (const [games, told] of [
    [folder, /bad\.toml:1: "id" takes/],
    [join(folder, "absent"), /absent cannot be used: No such file/],
  ]) {
    const { code, stderr } = await run([
      "serve",
      "--port",
      "0",
      "--data",
      join(folder, "data"),
      "--games",
      games,
    ]);
    assert.equal(code, 1);
    assert.match(stderr, told);
  }
});

test("a design becomes a file that check passes, and that opens as the same design", async (t) => {
  const server = await serveFor(t);
  const send = async (route, body) => {
    const response = await fetch(`${server.url}/api/recipes/${route}`, { method: "POST", body });
    return { status: response.status, ...(await response.json()) };
  };
  const options = { name: 'Gran\'s "game"', laps: "relay", "capture-side": "either" };
  const { file, text } = await send("write", JSON.stringify({ options }));
  assert.equal((await run(["check", join(folderWith({ [file]: text }), file)])).code, 0);
  assert.deepEqual((await send("read", Buffer.from(`\uFEFF${text}`, "utf16le"))).options, options);

  const refused = await send("read", text.replace("relay", "rally"));
  assert.deepEqual([refused.status, refused.error.code], [400, "bad_recipe"]);
  assert.match(refused.error.message, /^Line 5: "laps" takes/);
  assert.equal((await send("write", '{"options":{"seeds":99}}')).error.code, "bad_option");
});
