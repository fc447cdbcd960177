// A throwaway PostgreSQL on loopback, from Debian's package.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { chownSync, readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import { temporaryFolder } from "./server.mjs";
import { freePort } from "./services.mjs";

// PostgreSQL leaves our process group, so only the `exit` handlers end it.
for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

/** The path of one of the newest PostgreSQL's programs. */
export function postgresProgram(name) {
  const newest = Math.max(...readdirSync("/usr/lib/postgresql").map(Number));
  return join("/usr/lib/postgresql", String(newest), "bin", name);
}

/** `psql`'s arguments for bare rows, and for stopping at the first error. */
export const psqlArguments = (url) => ["-XAtq", "-v", "ON_ERROR_STOP=1", url];

/** Runs a script, and gives its rows, one a line. */
export function psql(url, script) {
  const options = { input: script, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
  return execFileSync(postgresProgram("psql"), psqlArguments(url), options).trim();
}

/** It refuses to run as root. */
function ownerOf(folder) {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((kind) => Number(execFileSync("id", [kind, "postgres"])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/** Signals the postmaster, and then each of its children. */
function signalAll(dataFolder, signal) {
  const [postmaster] = readFileSync(join(dataFolder, "postmaster.pid"), "utf8").split("\n");
  process.kill(Number(postmaster), signal);
  const children = readFileSync(`/proc/${postmaster}/task/${postmaster}/children`, "utf8");
  for (const child of children.match(/\d+/g)) {
    try {
      process.kill(Number(child), signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  }
}

/** A new PostgreSQL, which lasts until this process exits. Gives `{url, port, stop, start, pause, resume}`. */
export async function startPostgres() {
  const folder = temporaryFolder();
  const data = join(folder, "data");
  const options = { ...ownerOf(folder), cwd: folder };
  const port = await freePort();
  const tool = (name, ...args) => promisify(execFile)(postgresProgram(name), ["-D", data, ...args], options);
  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off`;
  let isPaused = false;
  const setPaused = (paused) => {
    if (paused !== isPaused) signalAll(data, paused ? "SIGSTOP" : "SIGCONT");
    isPaused = paused;
  };
  const postgres = {
    url: `postgres://mancala@127.0.0.1:${port}/postgres`,
    port,
    start: () => tool("pg_ctl", "start", "-l", join(folder, "log"), "-o", settings),
    stop: () => tool("pg_ctl", "stop", "-m", "fast"),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
  };

  // Before its folder is removed.
  process.prependListener("exit", () => {
    postgres.resume();
    spawnSync(postgresProgram("pg_ctl"), ["-D", data, "stop", "-m", "immediate"], options);
  });
  await tool("initdb", "-U", "mancala", "-E", "UTF8", "--no-locale", "--no-sync");
  await postgres.start();
  return postgres;
}

let shared;
let databases = 0;

/** The one PostgreSQL of this test file, whose tests run one at a time. */
export const sharedPostgres = () => (shared ??= startPostgres());

/** An empty database in the shared PostgreSQL. Gives `{url}`. */
export async function newDatabase({ encoding = "UTF8" } = {}) {
  const { url } = await sharedPostgres();
  const name = `games_${++databases}`;
  psql(url, `CREATE DATABASE ${name} TEMPLATE template0 ENCODING '${encoding}'`);
  return { url: url.replace(/postgres$/, name) };
}
