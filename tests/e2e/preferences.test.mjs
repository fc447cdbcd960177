import assert from "node:assert/strict";
import { browserTest } from "./support/browser.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { button } from "./support/players.mjs";

const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name }).check();
const backgroundOf = (page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

function countNotes() {
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.notes++;
    start.call(this, at);
  };
}

browserTest("preferences take effect at once, and are remembered", async (site, context) => {
  const page = await site.newPerson({ prepare: countNotes });
  const screen = await OneScreen.open(site.server, page, { game: "kalah" });

  await context.test("the theme is the device's until another is chosen", async () => {
    const light = await backgroundOf(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.locator('html[data-theme="dark"]').waitFor();
    assert.notEqual(await backgroundOf(page), light);
    await button(page, "Preferences").click();
    await choose(page, "Theme", "Light");
    await page.reload();
    await screen.settled();
    assert.equal(await backgroundOf(page), light);
  });

  await context.test("moves are silent until sound is turned on", async () => {
    const notesOf = async (move) => {
      await page.evaluate(() => (window.notes = 0));
      await screen.click(move);
      await screen.settled();
      return page.evaluate(() => window.notes);
    };
    assert.equal(await notesOf("a1"), 0);
    await button(page, "Preferences").click();
    await choose(page, "Sound", "On");
    await button(page, "Done").click();
    assert.ok((await notesOf("a2")) > 0);
  });
});
