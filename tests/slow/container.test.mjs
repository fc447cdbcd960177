// Builds the real Dockerfile without Docker or a registry: Buildah, on a Debian made by debootstrap. Needs root.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "../support/server.mjs";
import { playsAGame } from "./support/plays-a-game.mjs";

const sh = (command, ...args) =>
  execFileSync(command, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "pipe"],
  }).trim();

/** It gets its packages from wherever this machine does. */
function bootstrapDebian() {
  const root = temporaryFolder();
  const [mirror] = sh("apt-get", "indextargets", "--format", "$(REPO_URI)", "Codename: bookworm").split("\n");
  sh("debootstrap", "--variant=minbase", "bookworm", root, mirror);
  cpSync("/etc/apt/apt.conf.d", join(root, "etc/apt/apt.conf.d"), { recursive: true });
  cpSync("/usr/local/share/ca-certificates", join(root, "usr/local/share/ca-certificates"), {
    recursive: true,
  });
  writeFileSync(
    join(root, "root/.npmrc"),
    `registry=${sh("npm", "config", "get", "registry")}\ncafile=/etc/ssl/certs/ca-certificates.crt\n`,
  );
  sh("chmod", "755", root);
  return root;
}

test("the image plays a game, not as root, and passes its own health check", async (t) => {
  const storage = ["--storage-driver=vfs", `--root=${temporaryFolder()}`, `--runroot=${temporaryFolder()}`];
  const buildah = (...args) => sh("buildah", ...storage, ...args);
  const base = buildah("from", "scratch");
  buildah("add", base, bootstrapDebian(), "/");
  buildah("commit", "--rm", base, "localhost/debian");
  buildah(
    "bud",
    "--isolation=chroot",
    "--format=docker",
    "--pull-never",
    "--build-arg=BASE=localhost/debian",
    "-f",
    "docker/Dockerfile",
    "-t",
    "localhost/mancala",
    ".",
  );

  const { Entrypoint, Cmd, Healthcheck, Volumes } = JSON.parse(buildah("inspect", "localhost/mancala")).Docker
    .config;
  assert.deepEqual(Object.keys(Volumes), ["/data"]);
  const container = buildah("from", "--pull-never", "localhost/mancala");
  const inside = (port) => [
    "run",
    "--isolation=chroot",
    "--env=MANCALA_HOST=127.0.0.1",
    `--env=MANCALA_PORT=${port}`,
    container,
    "--",
  ];
  // Killing Buildah leaves its child running.
  const forAMinute = ["timeout", "60"];
  const port = await playsAGame(t, (chosen) => [
    "buildah",
    ...storage,
    ...inside(chosen),
    ...forAMinute,
    ...Entrypoint,
    ...Cmd,
  ]);
  assert.notEqual(buildah(...inside(port), "id", "-u"), "0");
  assert.equal(buildah(...inside(port), "sh", "-c", Healthcheck.Test[1]), '{"status":"ok"}');
});
