// Usage: node web-client/build.mjs OUT_DIR
// Writes the flat set of files that the server compiles into its binary.
import { cp } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeRulesPages } from "./rules-pages.mjs";
import { writeTranslations } from "./translations.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const [outDir] = process.argv.slice(2);
if (!outDir) {
  console.error("usage: node web-client/build.mjs OUT_DIR");
  process.exit(2);
}

const options = {
  outdir: resolve(outDir),
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome111", "firefox113", "safari16.2"],
  jsx: "automatic",
  jsxImportSource: "preact",
  external: ["/assets/*"],
  logLevel: "warning",
};
const translations = await writeTranslations(resolve(here, "src/text/translations"), options);
await build({
  ...options,
  entryPoints: [
    { in: resolve(here, "src/main.tsx"), out: "app" },
    { in: resolve(here, "styles/app.css"), out: "app" },
  ],
  define: { TRANSLATIONS: JSON.stringify(translations) },
});
await cp(resolve(here, "static"), outDir, { recursive: true });
await writeRulesPages(resolve(here, "../docs/games"), outDir);
