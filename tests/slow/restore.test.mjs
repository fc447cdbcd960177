// Runs the manual's own commands for restoring, in a scratch folder, with stand-ins for systemd and Docker.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createRoom, request } from "../support/client.mjs";
import { binary, run, startServer, temporaryFolder } from "../support/server.mjs";

const standIns = `
  sudo() { "$@"; }
  systemctl() { :; }
  mancala() { "${binary}" "$@"; }
  docker() { if [[ $2 == run ]]; then sh -c "\${@: -1}"; fi; }
`;

function commandsThatBegin(start) {
  const block = readFileSync("docs/hosting.md", "utf8")
    .split("```")
    .find((text) => text.startsWith(`sh\n${start}`));
  return block.slice("sh\n".length);
}

/** The server is killed, so that it leaves a log which must not be applied to the backup. */
async function restores(t, root, dataDir, backup, start) {
  const first = await startServer({ dataDir });
  t.after(() => first.stop());
  const kept = await createRoom(first);
  assert.equal((await run(["backup", "--data", dataDir, join(root, backup)])).code, 0);
  const later = await createRoom(first);
  await first.kill();

  const commands = commandsThatBegin(start).replaceAll(" /", ` ${root}/`);
  execFileSync("bash", ["-ec", standIns + commands], { cwd: root });

  const second = await startServer({ dataDir });
  t.after(() => second.stop());
  assert.equal((await request(second, `/api/rooms/${kept.room}/record`)).status, 200);
  assert.equal((await request(second, `/api/rooms/${later.room}/record`)).status, 404);
}

test("the package's store is restored, and systemd's link is left as it was", async (t) => {
  const root = temporaryFolder();
  const link = join(root, "var/lib/mancala");
  mkdirSync(join(root, "var/lib/private/mancala"), { recursive: true });
  symlinkSync("private/mancala", link);
  await restores(t, root, link, "backups/monday", "sudo systemctl stop");
  assert.equal(readlinkSync(link), "private/mancala");
});

test("Compose's store is restored", async (t) => {
  const root = temporaryFolder();
  await restores(t, root, join(root, "data"), "monday", "docker compose stop");
});
