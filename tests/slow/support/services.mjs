// Other people's servers, started for a test on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, readdirSync } from "node:fs";
import net from "node:net";
import { join } from "node:path";
import process from "node:process";
import { eventually, temporaryFolder } from "../../support/server.mjs";

export async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function isListening(port) {
  return new Promise((done) => {
    const socket = net.connect(port, "127.0.0.1", () => done(Boolean(socket.destroy())));
    socket.on("error", () => done(false));
  });
}

/** Runs a program until the test ends, and waits for it to listen. */
export async function startService(context, port, command, args, env = {}) {
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  context.after(() => child.kill("SIGKILL"));
  await eventually(() => {
    if (child.exitCode !== null) throw new Error(`${command} did not start:\n${complaints}`);
    return isListening(port);
  });
}

/** A new PostgreSQL, from Debian's package. Gives `{url, stop, start}`. */
export async function startPostgres(context) {
  const programs = join("/usr/lib/postgresql", readdirSync("/usr/lib/postgresql").sort().at(-1), "bin");
  const folder = temporaryFolder();
  // It refuses to run as root.
  const idOf = (kind) => Number(execFileSync("id", [kind, "postgres"]));
  const user = process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const tool = async (name, ...args) => {
    const [code] = await once(
      spawn(join(programs, name), ["-D", join(folder, "data"), ...args], {
        ...user,
        cwd: folder,
        stdio: "ignore",
      }),
      "exit",
    );
    if (code !== 0) throw new Error(`${name} ${args.join(" ")} failed`);
  };
  const start = () =>
    tool("pg_ctl", "start", "-l", join(folder, "log"), "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
  const stop = () => tool("pg_ctl", "stop", "-m", "fast");

  await tool("initdb", "-U", "mancala", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  context.after(stop);
  return { url: `postgres://mancala@127.0.0.1:${port}/postgres`, start, stop };
}

/** A way to a port that the test can cut and mend. */
export async function startLink(context, toPort) {
  const sockets = new Set();
  let isCut = false;
  const listener = net.createServer({ noDelay: true }, (near) => {
    if (isCut) return near.destroy();
    const far = net.connect({ port: toPort, host: "127.0.0.1", noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  context.after(() => listener.close());
  return {
    port: listener.address().port,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => (isCut = false),
  };
}
