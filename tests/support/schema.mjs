// The protocol's JSON Schema, derived from the client's types so that the two cannot differ.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "./server.mjs";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function derive() {
  // Required here, since it loads all of TypeScript.
  const { createGenerator } = createRequire(import.meta.url)("ts-json-schema-generator");
  return createGenerator({
    path: fromRoot("web-client/src/protocol/*.ts"),
    additionalProperties: false,
    skipTypeCheck: true,
  }).createSchema("*");
}

let schema;

/** Its `definitions` have every exported type by name. */
export function protocolSchema() {
  const shared = process.env.MANCALA_SCHEMA_FILE;
  return (schema ??= shared ? JSON.parse(readFileSync(shared, "utf8")) : derive());
}

/** Spares every process that this one starts from now on the seconds that deriving takes. */
export function shareSchema() {
  const file = join(temporaryFolder(), "schema.json");
  writeFileSync(file, JSON.stringify(protocolSchema()));
  process.env.MANCALA_SCHEMA_FILE = file;
}
