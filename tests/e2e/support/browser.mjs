import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "../../support/server.mjs";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const PATIENCE_MS = 30_000;
const HANDOVER_MS = 50;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true };

/** The browser maps this name to loopback. Unlike localhost it is not a secure context. */
export const PLAIN_HTTP_HOST = "mancala.test";

function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.MANCALA_BROWSER || candidates.find(existsSync);
  assert.ok(found, "No Chromium or Chrome on PATH. Install one, or set MANCALA_BROWSER to its program.");
  return found;
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

let shared;
let closing;

/** A file's tests take turns with one browser, which closes once none has come for it. */
function borrowBrowser(context) {
  clearTimeout(closing);
  context.after(() => {
    closing = setTimeout(async () => {
      const launched = shared;
      shared = undefined;
      await (await launched).close();
    }, HANDOVER_MS);
  });
  return (shared ??= launchBrowser());
}

/** One test's server, and the people who visit it. */
class Site {
  faults = [];
  profiles = [];

  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
  }

  /** A page in a browser profile of its own: a new person. `prepare` runs before the page's scripts. */
  async visit(address = "/", { prepare, ...device } = {}) {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...DESKTOP, ...device });
    this.profiles.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    await context.exposeFunction("reportFault", (fault) => this.faults.push(fault));
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        window.reportFault(`CSP: ${event.violatedDirective}`),
      ),
    );
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack));
    const { href, host } = new URL(address, this.server.url);
    const mustBeOurs = (url) => {
      const asked = new URL(url).host;
      if (asked && asked !== host) this.faults.push(`Another host was asked for ${url}`);
    };
    page.on("request", (request) => mustBeOurs(request.url()));
    page.on("websocket", (socket) => mustBeOurs(socket.url()));
    await page.goto(href);
    return page;
  }

  /** A new person, for a test that starts elsewhere than the home page, which is the slowest to draw. */
  newPerson(device) {
    return this.visit("/import", device);
  }

  async restartServer() {
    const { dataDir, port } = this.server;
    this.server = await startServer({ args: ["--no-rate-limits"], dataDir, port });
  }
}

/**
 * A test with a server and browser profiles of its own. It also fails on any page error, request to another host or
 * breach of the Content-Security-Policy.
 */
export function browserTest(name, body, serverArgs = []) {
  test(name, { timeout: 240_000 }, async (context) => {
    const [browser, server] = await Promise.all([
      borrowBrowser(context),
      startServer({ args: ["--no-rate-limits", ...serverArgs] }),
    ]);
    const site = new Site(browser, server);
    try {
      await body(site, context);
    } finally {
      await Promise.all(site.profiles.map((profile) => profile.close()));
      await site.server.stop();
      assert.deepEqual(site.faults, []);
    }
  });
}
