import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "../../support/server.mjs";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const PATIENCE_MS = 30_000;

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

/** One test's server, and the people who visit it. */
class Site {
  faults = [];

  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
  }

  /** A page in a browser profile of its own: a new person. `prepare` runs before the page's scripts. */
  async visit(address = "/", { prepare, ...device } = {}) {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...DESKTOP, ...device });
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
    await page.goto(new URL(address, this.server.url).href);
    return page;
  }

  async restartServer() {
    const { dataDir, port } = this.server;
    this.server = await startServer({ args: ["--no-rate-limits"], dataDir, port });
  }
}

/**
 * A test with a server and a browser of its own. It also fails on any page error or breach of the
 * Content-Security-Policy.
 */
export function browserTest(name, body, serverArgs = []) {
  test(name, { timeout: 240_000 }, async (context) => {
    const browser = await launchBrowser();
    context.after(() => browser.close());
    const site = new Site(browser, await startServer({ args: ["--no-rate-limits", ...serverArgs] }));
    try {
      await body(site, context);
    } finally {
      await site.server.stop();
      assert.deepEqual(site.faults, []);
    }
  });
}
