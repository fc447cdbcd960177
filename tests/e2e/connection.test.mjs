import assert from "node:assert/strict";
import { browserTest } from "./support/browser.mjs";
import { boardOf, plate, play, sees, startGame } from "./support/players.mjs";

function refuseStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

browserTest("players are told when the server is gone, and play on when it is back", async (site) => {
  const pages = await startGame(site, "Kalah", [["Ama"], ["Kofi", { prepare: refuseStorage }]]);
  const [ama, kofi] = pages;
  await play(pages, 0, "a1");
  const before = await boardOf(kofi);

  await site.server.kill();
  const notices = pages.map((page) => page.getByRole("alert").filter({ hasText: "offline" }));
  for (const notice of notices) await notice.waitFor();
  assert.equal(await kofi.locator(".legal").count(), 0);

  await site.restartServer();
  for (const notice of notices) await notice.waitFor({ state: "detached" });
  assert.deepEqual(await boardOf(kofi), before);
  await play(pages, 1, "f2");
  assert.equal((await boardOf(ama)).f2, 0);

  await kofi.close();
  await plate(ama, 1).getByText("disconnected").waitFor();
});

browserTest("a room or a game that does not exist is said not to", async (site) => {
  const page = await site.visit("/");
  await page.getByLabel("Have a room code?").fill("0000 0000");
  await page.keyboard.press("Enter");
  await sees(page, "There is no such room");
  await page.goto(`${site.server.url}/g/nothing`);
  await sees(page, "There is no such game");
});
