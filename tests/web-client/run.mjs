// Node 18 cannot run TypeScript, so the tests are bundled first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const filesIn = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const outdir = mkdtempSync(join(tmpdir(), "mancala-client-tests-"));
try {
  buildSync({
    entryPoints: filesIn(here, ".test.ts"),
    outdir,
    bundle: true,
    platform: "node",
    sourcemap: "inline",
  });
  const args = ["--enable-source-maps", "--test", ...filesIn(outdir, ".js")];
  process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
