// Starts the real program for a test, on loopback and with a data folder of its own.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const binary = resolve(
  process.env.MANCALA_BIN ?? fileURLToPath(new URL("../../build/mancala", import.meta.url)),
);

const sanitizerReport = /Sanitizer|runtime error:/;
const children = new Set();
const folders = [];

process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new empty folder, which is removed when the tests exit. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mancala-test-"));
  folders.push(folder);
  return folder;
}

/**
 * Starts the program. `exited` gives `{code, signal, stdout, stderr}`, and rejects on a sanitizer's
 * report. `wrapper` is a command to run it under, and `program` a copy of it to run instead.
 */
export function launch(args, { env = {}, wrapper = [], program = binary } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("MANCALA_"));
  const [command, ...rest] = [...wrapper, program, ...args];
  const child = spawn(command, rest, { env: { ...Object.fromEntries(inherited), ...env } });
  children.add(child);

  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));

  const exited = new Promise((done, fail) => {
    child.on("error", fail);
    child.on("close", (code, signal) => {
      children.delete(child);
      if (sanitizerReport.test(output.stderr)) fail(new Error(`Sanitizer report:\n${output.stderr}`));
      else done({ code, signal, ...output });
    });
  });
  return { child, output, exited };
}

/**
 * Starts `mancala serve` and waits until it listens. `stop()` sends SIGTERM and rejects unless the
 * server exits cleanly; `kill()` sends SIGKILL. Pass the old `dataDir` and `port` to restart one.
 */
export async function startServer({ args = [], dataDir = temporaryFolder(), port = 0, env, wrapper } = {}) {
  const { child, output, exited } = launch(["serve", "--port", String(port), "--data", dataDir, ...args], {
    env,
    wrapper,
  });

  const boundPort = await new Promise((done, fail) => {
    child.stdout.on("data", () => {
      const match = /listening on http:\/\/\S+:(\d+)\n/.exec(output.stdout);
      if (match) done(Number(match[1]));
    });
    exited.then(() => fail(new Error(`The server did not start:\n${output.stderr}`)), fail);
  });

  let killed = false;
  return {
    url: `http://127.0.0.1:${boundPort}`,
    port: boundPort,
    pid: child.pid,
    dataDir,
    output,
    async stop() {
      child.kill("SIGTERM");
      const { code, signal, stderr } = await exited;
      if (code !== 0 && !killed) throw new Error(`The server ended with ${signal ?? code}:\n${stderr}`);
    },
    async kill() {
      killed = true;
      child.kill("SIGKILL");
      const { code, signal, stderr } = await exited;
      if (signal !== "SIGKILL") throw new Error(`The server had ended with ${signal ?? code}:\n${stderr}`);
    },
  };
}

/** A server that stops when the test ends. */
export async function serveFor(context, ...args) {
  const server = await startServer({ args });
  context.after(() => server.stop());
  return server;
}

/** Runs a command of the program to its end. */
export function run(args, input = "") {
  const { child, exited } = launch(args);
  child.stdin.on("error", () => {}).end(input);
  return exited;
}

/** Gives the first truthy answer. It gives up only so that a fault fails a test instead of hanging it. */
export async function eventually(ask, patienceMs = 60_000) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`This never came true: ${ask}`);
}
