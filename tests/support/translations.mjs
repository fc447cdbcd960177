// The client's translations, read from their source. Paths are from the project's root, where the tests are run.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";

const FOLDER = "web-client/src/text/translations";

// Required and not imported: esbuild cannot be bundled into the client's unit tests.
const { buildSync } = createRequire(resolve("package.json"))("esbuild");

async function loadModule(path) {
  const { outputFiles } = buildSync({ entryPoints: [path], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** @returns {Promise<Record<string, import("../../web-client/src/text").Text>>} by language tag */
export async function loadTranslations() {
  const translations = {};
  for (const tag of readdirSync(FOLDER))
    translations[tag] = (await loadModule(resolve(FOLDER, tag, "index.ts"))).default;
  return translations;
}

/**
 * @param {string} tag
 * @returns {Promise<Record<string, object>>} the words that load on demand, by their file's name
 */
export async function loadSections(tag) {
  const folder = resolve(FOLDER, tag === "en" ? "../en" : tag, "sections");
  const sections = {};
  for (const name of readdirSync(folder))
    [sections[basename(name, ".ts")]] = Object.values(await loadModule(resolve(folder, name)));
  return sections;
}
