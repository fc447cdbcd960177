#!/usr/bin/env node
// Runs a command with MANCALA_TEST_DATABASE naming a throwaway PostgreSQL, and exits as the command does.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";
import { startPostgres } from "./postgres.mjs";

const [command, ...args] = process.argv.slice(2);
if (!command) {
  console.error("Usage: with-postgres.mjs COMMAND [ARGUMENT]...");
  process.exit(2);
}

const { url } = await startPostgres();
const child = spawn(command, args, { env: { ...process.env, MANCALA_TEST_DATABASE: url }, stdio: "inherit" });
process.prependListener("exit", () => child.kill("SIGKILL"));
child.on("error", (error) => {
  console.error(`Cannot run ${command}: ${error.message}`);
  process.exit(127);
});
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
