// Playwright cannot drive a stock Firefox, so this uses Puppeteer, over WebDriver BiDi.
import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { Client, createRoom } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

const PATIENCE_MS = 120_000;

// Loopback is never proxied, so whatever else Firefox asks for gets no further than our server.
const onlyLoopback = (port) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
});

test("in Firefox, an invited player plays a friend, and plays on after the server restarts", async (t) => {
  let server = await startServer();
  t.after(() => server.stop());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.MANCALA_FIREFOX || "/usr/bin/firefox-esr",
    extraPrefsFirefox: { ...onlyLoopback(server.port), "ui.prefersReducedMotion": 1 },
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));

  const { room, token } = await createRoom(server);
  let friend = await Client.join(server, room, { token, seat: 0, name: "Ama" });
  await page.goto(`${server.url}/r/${room}?utm=a|b&a[0]=1`);
  await page.locator('[autocomplete="nickname"]').fill("Kofi");
  await page.locator("button::-p-text(Sit down and play)").click();
  await friend.next("state");

  async function exchange(friendsMove, ownMove) {
    const { seq } = friend.latest.state;
    friend.send({ type: "move", move: friendsMove, seq });
    await page
      .locator(`.table[data-seq="${seq + 1}"]:not([aria-busy="true"]) .legal[data-place="${ownMove}"]`)
      .click();
    const { last } = await friend.next("state", (state) => state.seq === seq + 2);
    assert.equal(last.move, ownMove);
    await page.waitForSelector(`.table[data-seq="${seq + 2}"]:not([aria-busy="true"])`);
    assert.equal(
      await page.$eval(`[data-place="${ownMove}"] .count`, (count) => Number(count.textContent)),
      0,
    );
  }
  await exchange("a1", "f2");
  await exchange("f1", "a2");

  await server.kill();
  await page.waitForSelector('[role="alert"]::-p-text(offline)');
  server = await startServer({ dataDir: server.dataDir, port: server.port });
  friend = await Client.join(server, room, { token });
  await exchange("e1", "f2");
  assert.deepEqual(faults, []);
});
