// Whoever sends requests must be the one to close an idle connection, or one may cross the close and get 502.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { test } from "node:test";
import { serveFor } from "../support/server.mjs";
import { freePort, startService } from "../support/services.mjs";
import { startCaddy } from "./support/caddy.mjs";

async function whoClosesCaddysConnection(t, port) {
  const tap = net.createServer().listen(0, "127.0.0.1");
  t.after(() => tap.close());
  await once(tap, "listening");
  const closer = new Promise((done) => {
    tap.on("connection", (near) => {
      const far = net.connect(port, "127.0.0.1");
      near.on("end", () => done("Caddy"));
      far.on("end", () => done("its upstream"));
      near.pipe(far).pipe(near);
    });
  });
  await startCaddy(t, tap.address().port);
  return closer;
}

test(
  "Caddy drops an idle connection before the server or HAProxy does, and the server does in the end",
  { timeout: 600_000 },
  async (t) => {
    const server = await serveFor(t, "--trusted-proxy=127.0.0.1");
    const balancer = await freePort();
    await startService(t, balancer, "/usr/sbin/haproxy", ["-db", "-f", "docker/haproxy.cfg"], {
      ...Object.fromEntries([1, 2, 3].map((each) => [`MANCALA_SERVER_${each}`, `127.0.0.1:${server.port}`])),
      BALANCER_ADDRESS: `127.0.0.1:${balancer}`,
    });
    const idler = net.connect(server.port, "127.0.0.1").resume();
    idler.write("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n");
    const dropped = once(idler, "close");

    const closers = [server.port, balancer].map((port) => whoClosesCaddysConnection(t, port));
    assert.deepEqual(await Promise.all(closers), ["Caddy", "Caddy"]);
    await dropped;
  },
);
