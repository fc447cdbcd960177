import assert from "node:assert/strict";
import { chmodSync, copyFileSync, existsSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { rejoin } from "../support/asking.mjs";
import { playMove, startGame } from "../support/client.mjs";
import { binary, launch, run, temporaryFolder } from "../support/server.mjs";
import { inflate, withRelease } from "./support/release.mjs";
import { Database, Folder } from "./support/stores.mjs";

/** Plays a few moves on a store, and ends its server by `stop` or `kill`. */
async function storeAGame(t, store, ending = "stop") {
  const server = await store.serve(t);
  const game = await startGame(server);
  for (let move = 0; move < 3; move++) await playMove(game.players);
  await server[ending]();
  if (ending === "kill") assert.ok(existsSync(`${store.file}-wal`));
  return game;
}

async function assertHasGame(t, copy, game) {
  const [{ latest }] = await rejoin(await copy.serve(t), game);
  const { seq, state } = game.players[0].latest.state;
  assert.deepEqual([latest.state.seq, latest.state.state], [seq, state]);
}

/** Root may write anywhere, so it runs the program as nobody, from where nobody can reach it. */
function runUnprivileged(args) {
  if (process.getuid() !== 0) return run(args);
  const folder = temporaryFolder();
  chmodSync(folder, 0o755);
  copyFileSync(binary, join(folder, "mancala"));
  const wrapper = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"];
  return launch(args, { wrapper, program: join(folder, "mancala") }).exited;
}

test("a backup that is killed midway is refused as unfinished, and can be run again", async (t) => {
  const [source, copy] = [withRelease(new Folder()), new Folder()];
  const rooms = inflate(source, 30);
  const { child, exited } = launch(["backup", ...source.flags, copy.place]);
  const partial = `${copy.file}.partial`;
  while (child.exitCode === null && !existsSync(partial)) await nextTurn();
  child.kill("SIGKILL");
  assert.equal((await exited).signal, "SIGKILL", "The backup ended before it was seen to be partial");
  assert.ok(existsSync(partial));

  assert.match(await copy.refusal(t), /unfinished/);
  assert.equal((await source.copy("backup", copy)).stdout, `Copied ${rooms} rooms.\n`);
  assert.deepEqual(
    readdirSync(copy.folder).filter((name) => name.includes("partial")),
    [],
  );
  await (await copy.serve(t)).stop();
  assert.equal(Number(copy.sql("SELECT count(*) FROM rooms")), rooms);
});

for (const [ending, ended] of [
  ["stop", "stopped"],
  ["kill", "killed"],
]) {
  test(`a backup has every move of a ${ended} server, and leaves its files as they were`, async (t) => {
    const [source, copy] = [new Folder(), new Folder()];
    const game = await storeAGame(t, source, ending);
    const before = source.contents();
    await source.copy("backup", copy);
    assert.deepEqual(source.contents(), before);
    await assertHasGame(t, copy, game);
  });

  test(`a ${ended} server's folder is backed up by a user who cannot write to it`, async (t) => {
    const [source, copy] = [new Folder(), new Folder()];
    const game = await storeAGame(t, source, ending);
    for (const name of readdirSync(source.folder)) chmodSync(join(source.folder, name), 0o444);
    chmodSync(source.folder, 0o555);
    t.after(() => chmodSync(source.folder, 0o700));
    chmodSync(copy.folder, 0o777);

    const { code, stderr } = await runUnprivileged(["backup", ...source.flags, copy.place]);
    assert.equal(code, 0, stderr);
    await assertHasGame(t, copy, game);
  });
}

test("a database is backed up by a role that can only read it", async (t) => {
  const [source, copy] = [await Database.create(), new Folder()];
  const game = await storeAGame(t, source);
  source.sql(`CREATE ROLE reader LOGIN;
              GRANT USAGE ON SCHEMA mancala TO reader;
              GRANT SELECT ON ALL TABLES IN SCHEMA mancala TO reader`);
  await new Database(source.place.replace("mancala@", "reader@")).copy("backup", copy);
  await assertHasGame(t, copy, game);
});

test("a backup of a database that has no store fails, and creates nothing", async () => {
  const source = await Database.create();
  const before = source.contents();
  const target = join(temporaryFolder(), "copy");
  const { code, stderr } = await run(["backup", ...source.flags, target]);
  assert.equal(code, 1);
  assert.match(stderr, /no Mancala store/);
  assert.equal(source.contents(), before);
  assert.ok(!existsSync(target));
});

for (const [bytes, size] of [
  [0, "nothing"],
  [1, "one byte"],
]) {
  for (const [ending, log] of [
    ["stop", "alone"],
    ["kill", "with its log"],
  ]) {
    test(`a data file cut to ${size} is refused by name, and left as it is (${log})`, async (t) => {
      const store = new Folder();
      await storeAGame(t, store, ending);
      truncateSync(store.file, bytes);
      const before = store.contents();
      const complaint = await store.refusal(t);
      assert.ok(complaint.includes(store.file), complaint);
      assert.equal((await run(["backup", ...store.flags, temporaryFolder()])).code, 1);
      assert.deepEqual(store.contents(), before);
    });
  }
}
