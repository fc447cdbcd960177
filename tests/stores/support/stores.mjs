// The two kinds of store behind one face, for a test to serve from, look into and damage.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newDatabase, postgresProgram, psql, psqlArguments } from "../../support/postgres.mjs";
import { eventually, launch, run, startServer, temporaryFolder } from "../../support/server.mjs";

const hash = (bytes) => createHash("sha256").update(bytes).digest("hex");

class Store {
  /** A server on this store, which stops when the test ends. */
  async serve(context) {
    const server = await startServer({
      args: ["--threads=2", "--no-rate-limits", "--max-body-bytes=131072", ...this.serveFlags],
      dataDir: this.folder,
    });
    context.after(() => server.stop());
    return server;
  }

  /** Starts a server, without waiting for it to listen. */
  launch(context) {
    const launched = launch(["serve", "--port=0", ...this.flags]);
    context.after(() => launched.child.kill("SIGKILL"));
    return launched;
  }

  /** Gives the complaint of a server that must refuse this store. */
  async refusal(context) {
    const { child, output, exited } = this.launch(context);
    await eventually(() => child.exitCode !== null || output.stdout.includes("listening"));
    assert.doesNotMatch(output.stdout, /listening/, "The server accepted the store");
    const { code, stderr } = await exited;
    assert.equal(code, 1, stderr);
    return stderr;
  }

  /** Runs `backup` or `migrate` from this store, which must succeed. */
  async copy(command, target) {
    const args = command === "backup" ? this.flags : ["--from", this.place, "--to"];
    const outcome = await run([command, ...args, target.place]);
    assert.equal(outcome.code, 0, outcome.stderr);
    return outcome;
  }

  /** Leaves a transaction open in another program. Gives the function that ends it. */
  async hold(context, statements) {
    const session = spawn(...this.shell, { stdio: ["pipe", "pipe", "inherit"] });
    context.after(() => session.kill("SIGKILL"));
    const closed = once(session, "close");
    session.stdin.write(`${statements}; SELECT 'held';\n`);
    const [answer] = await Promise.race([once(session.stdout, "data"), closed]);
    assert.equal(String(answer).trim(), "held");
    return () => {
      session.stdin.end();
      return closed;
    };
  }
}

export class Folder extends Store {
  static kind = "SQLite";
  static create = async () => new Folder();

  constructor(folder = temporaryFolder()) {
    super();
    this.place = this.folder = folder;
    this.file = join(folder, "mancala.db");
    this.flags = ["--data", folder];
    this.serveFlags = [];
    this.shell = ["sqlite3", ["-bail", "-cmd", ".timeout 30000", this.file]];
  }

  sql(script) {
    return execFileSync(...this.shell, { input: script, encoding: "utf8", maxBuffer: Infinity }).trim();
  }

  format() {
    return Number(this.sql("PRAGMA user_version"));
  }

  /** Each file's name and the hash of its bytes. */
  contents() {
    const files = readdirSync(this.folder);
    return Object.fromEntries(files.map((name) => [name, hash(readFileSync(join(this.folder, name)))]));
  }

  /** A folder has only one server, so it is given twice. */
  async serveTwo(context) {
    const server = await this.serve(context);
    return [server, server];
  }
}

export class Database extends Store {
  static kind = "PostgreSQL";
  static create = async (options) => new Database((await newDatabase(options)).url);

  constructor(url) {
    super();
    this.place = url;
    this.flags = this.serveFlags = ["--database", url];
    this.shell = [postgresProgram("psql"), psqlArguments(url)];
  }

  sql(script) {
    return psql(this.place, `SET search_path = mancala; ${script}`);
  }

  format() {
    return Number(this.sql("SELECT max(version) FROM formats"));
  }

  /** The hash of a dump, less the lines that differ in every dump. */
  contents() {
    const dump = execFileSync(postgresProgram("pg_dump"), [this.place], {
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    return hash(dump.replace(/^\\(un)?restrict .*$/gm, ""));
  }

  serveTwo(context) {
    return Promise.all([this.serve(context), this.serve(context)]);
  }

  /** How many other sessions are connected to this database and meet the condition. */
  sessions(condition = "true") {
    return Number(
      this.sql(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
                AND backend_type = 'client backend' AND pid != pg_backend_pid() AND ${condition}`),
    );
  }
}

/** Declares a test for each kind of store, and gives it an empty one. */
export function testEachStore(name, body) {
  for (const Kind of [Folder, Database])
    test(`${name} (${Kind.kind})`, async (t) => body(t, await Kind.create()));
}

/** Kills a server, or both of `serveTwo`. */
export const killAll = (servers) => Promise.all([...new Set(servers)].map((server) => server.kill()));

export const stopAll = (servers) => Promise.all(servers.map((server) => server.stop()));

/** Takes a room's last entry but one from its journal. */
export function loseAnEntry(store, code) {
  const room = `(SELECT id FROM rooms WHERE code = '${code}')`;
  const count = () => Number(store.sql("SELECT count(*) FROM entries"));
  const before = count();
  store.sql(
    store instanceof Database && store.format() === 1
      ? `DELETE FROM entries WHERE room = ${room} AND position = (SELECT max(position) - 1 FROM entries WHERE room = ${room})`
      : `DELETE FROM entries WHERE id = (SELECT previous FROM entries JOIN journals ON id = last WHERE room = ${room})`,
  );
  assert.equal(count(), before - 1);
}
