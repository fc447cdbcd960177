// What a beginner needs in order to follow a game against the computer.
import assert from "node:assert/strict";
import { assertAccessible } from "./support/accessibility.mjs";
import { browserTest, DESKTOP, PHONE } from "./support/browser.mjs";
import { confirm } from "./support/company.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { boardOf, button, headline, pit, sees } from "./support/players.mjs";

/** After b1 captures, either move that the computer has earns it another. */
const CHAIN = {
  game: "custom",
  level: 1,
  options: {
    columns: 4,
    pits: [
      [3, 1, 0, 1],
      [1, 2, 2, 0],
    ],
  },
};

browserTest("with reduced motion, each move waits its turn and the box keeps them all", async (site) => {
  const page = await site.newPerson(PHONE);
  await page.clock.install();
  const screen = await OneScreen.open(site.server, page, CHAIN);
  await screen.settled();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await pit(page, "b1").tap();
  const states = [];
  do states.push(await screen.client.next("state"));
  while (states.at(-1).state.turn === 1);
  await page
    .locator(".move-list li")
    .nth(states.length - 1)
    .waitFor({ state: "attached" });
  assert.ok(states.length >= 3);

  for (const { seq, state } of states) {
    await page.locator(`.table[data-seq="${seq}"]`).waitFor();
    assert.deepEqual(Object.values(await boardOf(page)), [...state.pits.flat(), ...state.stores]);
    await page.clock.runFor(1400);
  }
  await page.clock.resume();
  const [mine, theirs] = await page.locator(".news").allInnerTexts();
  assert.match(mine, /sowed b1\.\s+.* captured 3 seeds/);
  assert.equal(theirs.match(/sowed|Then/g).length, states.length - 1);
  await assertAccessible(page, "the box of recent moves");
});

browserTest("the rules are at hand, and a rematch leaves the keyboard on the board", async (site) => {
  for (const device of [PHONE, DESKTOP]) {
    const page = await site.newPerson(device);
    await (await OneScreen.open(site.server, page, { game: "kalah", level: 1 })).settled();
    const rules = await button(page, "How to play").boundingBox();
    assert.ok(rules.y + rules.height < (await page.locator(".chat").boundingBox()).y, "above the chat");

    await pit(page, "a1").click();
    await page.locator(".my-turn .news").nth(1).waitFor();
    await confirm(page, "Resign");
    await button(page, "Rematch").press("Enter");
    await page.locator(".pit:focus").waitFor();
    await sees(page, "Your turn");
    assert.equal(await page.locator(".pit:focus").count(), 1);
  }
});

browserTest("a solitaire tried again leaves the keyboard on the board", async (site) => {
  const page = await site.newPerson();
  const screen = await OneScreen.open(site.server, page, { game: "tchuka-ruma" });
  for (const name of ["Take back", "Start again"]) {
    await screen.client.sync();
    await screen.click("c1");
    await button(page, name).and(page.locator(":enabled")).press("Enter");
    await page.locator(".pit.legal:focus").waitFor();
    assert.equal(await headline(page), "Your turn");
  }
});
