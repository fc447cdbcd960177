import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 100_000;

test("the client and its largest translation are under 100 KB gzipped, without the rules pages", (context) => {
  const built = mkdtempSync(join(tmpdir(), "mancala-client-"));
  context.after(() => rmSync(built, { recursive: true }));
  execFileSync(process.execPath, ["web-client/build.mjs", built]);
  const sizesOf = (pattern: RegExp): number[] =>
    readdirSync(built)
      .filter((name) => pattern.test(name))
      .map((name) => gzipSync(readFileSync(join(built, name))).length);

  const total =
    sizesOf(/^(?!rules-|text-)/).reduce((sum, size) => sum + size) + Math.max(0, ...sizesOf(/^text-/));
  context.diagnostic(`${total} bytes`);
  assert.ok(total < MOST_BYTES, `${total} bytes`);
});
