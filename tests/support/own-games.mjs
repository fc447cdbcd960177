// Folders of an operator's own games, for `--games`.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "./server.mjs";

/** `files` has each file's text by its path. */
export function gamesFolder(files) {
  const folder = temporaryFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The file of a game that plays as Kalah does, with five seeds a pit. */
export function kalahVariant(facts) {
  const lines = Object.entries(facts).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `${lines.join("")}extends = "kalah"\n[rules]\nseeds = 5\n`;
}

/** `club-1`, called "Club 1", and so on. Their summaries do not compress. */
export function manyGames(count, facts = {}) {
  const files = Array.from({ length: count }, (_, index) => {
    const id = `club-${index + 1}`;
    const summary = createHash("sha512").update(id).digest("base64");
    return [`${id}.toml`, kalahVariant({ id, name: `Club ${index + 1}`, summary, ...facts })];
  });
  return gamesFolder(Object.fromEntries(files));
}
