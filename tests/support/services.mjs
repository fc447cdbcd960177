// Other people's servers, started for a test on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import process from "node:process";
import { protocolSchema } from "./schema.mjs";
import { eventually } from "./server.mjs";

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

/** A way to a port that the test can cut and mend. */
export async function startLink(context, toPort) {
  // Deriving it later would block this process, and so the link, for longer than a transaction may idle.
  protocolSchema();
  const sockets = new Set();
  let isCut = false;
  const listener = net.createServer({ noDelay: true }, (near) => {
    if (isCut) return near.destroy();
    const far = net.connect({ port: toPort, host: "127.0.0.1", noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
    // A refusal must reach the near end too, or a port that is closed looks like one that hangs.
    far.on("error", () => near.destroy());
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
