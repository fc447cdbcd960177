// Usage: node run.mjs [pages] [sign-ins]
import process from "node:process";
import { Database, Folder } from "../../stores/support/stores.mjs";
import { comparePages } from "./pages.mjs";
import { compareMoves } from "./sign-ins.mjs";

const parts = { pages: comparePages, "sign-ins": compareMoves };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts))
  throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);

for (const name of chosen) {
  for (const Kind of [Folder, Database]) await parts[name](Kind);
}
process.exit(0);
