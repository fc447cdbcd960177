// Usage: node tests/run.mjs [--browser] FILE_OR_FOLDER...
// Runs test files two at once, in the order given, and does once what each would otherwise do for itself.
// Node 18's `--test` has no flag for concurrency, and sorts its files.
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "node:test";
import { spec, tap } from "node:test/reporters";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import { shareSchema } from "./support/schema.mjs";

const FILES_AT_ONCE = 2;

function testFilesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith(".test.mjs"));
  if (names.length === 0) throw new Error(`${path} has no *.test.mjs file.`);
  return names.sort().map((name) => join(path, name));
}

const { values, positionals } = parseArgs({
  options: { browser: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length === 0) {
  console.error("usage: node tests/run.mjs [--browser] FILE_OR_FOLDER...");
  process.exit(2);
}
// A slow file can be named before its folder, to start it first.
const files = [...new Set(positionals.flatMap((path) => testFilesAt(resolve(path))))];

shareSchema();
const browser = values.browser && (await (await import("./e2e/support/chromium.mjs")).shareBrowser());
try {
  const events = run({ files, concurrency: FILES_AT_ONCE });
  events.on("test:fail", ({ todo }) => {
    if (!todo) process.exitCode = 1;
  });
  await pipeline(events, process.stdout.isTTY ? new spec() : tap, process.stdout, { end: false });
} finally {
  await browser?.close();
}
