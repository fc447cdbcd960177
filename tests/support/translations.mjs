// The client's translations, read from their source. Paths are from the project's root, where the tests are run.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const FOLDER = "web-client/src/text/translations";

// Required and not imported: esbuild cannot be bundled into the client's unit tests.
const { buildSync } = createRequire(resolve("package.json"))("esbuild");

/** @returns {Promise<Record<string, import("../../web-client/src/text").Text>>} by language tag */
export async function loadTranslations() {
  const translations = {};
  for (const name of readdirSync(FOLDER)) {
    const { outputFiles } = buildSync({
      entryPoints: [resolve(FOLDER, name, "index.ts")],
      bundle: true,
      format: "esm",
      write: false,
    });
    const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
    translations[name] = module.default;
  }
  return translations;
}
