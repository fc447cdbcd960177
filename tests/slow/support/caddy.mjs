import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import https from "node:https";
import { join, resolve } from "node:path";
import { eventually, temporaryFolder } from "../../support/server.mjs";
import { freePort, startService } from "../../support/services.mjs";

/** Caddy with our Caddyfile and its internal certificate, once it has passed on a request. */
export async function startCaddy(t, upstreamPort) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const staysOnLoopback =
    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}";
  writeFileSync(join(folder, "Caddyfile"), `${staysOnLoopback}\nimport ${resolve("docker/Caddyfile")}\n`);
  await startService(t, port, "caddy", ["run", "--config", join(folder, "Caddyfile")], {
    MANCALA_DOMAIN: `localhost:${port}`,
    MANCALA_UPSTREAM: `127.0.0.1:${upstreamPort}`,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  });

  const authority = join(folder, "caddy/pki/authorities/local/root.crt");
  await eventually(() => existsSync(authority));
  const tls = { ca: readFileSync(authority), family: 4 };
  const statusOf = async (path) =>
    (await once(https.get(`https://localhost:${port}${path}`, tls), "response"))[0].resume().statusCode;
  await eventually(async () => (await statusOf("/").catch(() => 0)) === 200);
  return { port, tls, statusOf };
}
