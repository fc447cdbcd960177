import assert from "node:assert/strict";
import { eventually, run } from "../../support/server.mjs";
import { Folder } from "./stores.mjs";

/** Waits until nothing is left to follow anyone through their rooms, and no game to count. */
export const settled = (store) =>
  eventually(
    () =>
      store.sql(
        "SELECT kind FROM errands WHERE kind != 'forget-ratings' UNION SELECT consumer FROM outbox",
      ) === "",
  );

export async function assertSound(store) {
  const { code, stdout, stderr } = await run(["verify", ...store.flags]);
  assert.equal(code, 0, stdout + stderr);
}

/** The names of the tables that have this text in any row, in any case. */
export function tablesWith(store, text) {
  const tables = store.sql(
    store instanceof Folder
      ? "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY 1"
      : "SELECT tablename FROM pg_tables WHERE schemaname = 'mancala' ORDER BY 1",
  );
  const script = tables.replace(/.+/g, (table) => `SELECT 'TABLE ${table}'; SELECT * FROM ${table};`);
  const dumps = store.sql(script).split(/^TABLE /m);
  return dumps
    .filter((dump) => dump.toLowerCase().includes(text.toLowerCase()))
    .map((dump) => dump.split("\n")[0]);
}
