// Under Compose HAProxy may start before its servers have addresses, and must then learn them by DNS.
import dgram from "node:dgram";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { request } from "../support/client.mjs";
import { eventually, temporaryFolder } from "../support/server.mjs";
import { freePort, startService } from "../support/services.mjs";

/** Says that `mancala-N` is 127.0.0.N, and gives its port. */
async function startNameServer(t) {
  const [HEADER_BYTES, TYPE_A] = [12, 1];
  const socket = dgram.createSocket("udp4").bind(0, "127.0.0.1");
  t.after(() => socket.close());
  socket.on("message", (query, { port, address }) => {
    const nameEnd = query.indexOf(0, HEADER_BYTES);
    const number = Number(String.fromCharCode(query[nameEnd - 1]));
    const answers = query.readUInt16BE(nameEnd + 1) === TYPE_A ? 1 : 0;
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, answers, 0, 0, 0, 0];
    const record = answers ? [0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 60, 0, 4, 127, 0, 0, number] : [];
    socket.send(
      Buffer.from([...header, ...query.subarray(HEADER_BYTES, nameEnd + 5), ...record]),
      port,
      address,
    );
  });
  await once(socket, "listening");
  return socket.address().port;
}

test("servers that HAProxy finds by name are all reached, even when none is healthy", async (t) => {
  const balancer = { port: await freePort() };
  const env = { BALANCER_ADDRESS: `127.0.0.1:${balancer.port}` };
  let health = 200;
  const failedChecks = [0, 0, 0];
  for (const number of [1, 2, 3]) {
    const standIn = http.createServer(({ url }, response) => {
      if (url === "/healthz" && health !== 200) failedChecks[number - 1]++;
      response.writeHead(url === "/healthz" ? health : 200).end(String(number));
    });
    t.after(() => standIn.close());
    await once(standIn.listen(0, `127.0.0.${number}`), "listening");
    env[`MANCALA_SERVER_${number}`] = `mancala-${number}:${standIn.address().port}`;
  }
  const config = join(temporaryFolder(), "haproxy.cfg");
  writeFileSync(
    config,
    readFileSync("docker/haproxy.cfg", "utf8")
      .replace("parse-resolv-conf", `nameserver ours 127.0.0.1:${await startNameServer(t)}`)
      .replace("init-addr libc,none", "init-addr none"),
  );
  await startService(t, balancer.port, "/usr/sbin/haproxy", ["-db", "-f", config], env);

  async function allAnswer() {
    const answered = new Set();
    await eventually(async () => {
      const answer = await request(balancer, "/").catch(() => undefined);
      if (answer?.status === 200) answered.add(String(answer.bytes));
      return answered.size === 3;
    });
  }
  await allAnswer();
  health = 503;
  await eventually(() => failedChecks.every((count) => count > 2));
  await allAnswer();
});
