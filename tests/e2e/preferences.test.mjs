import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "../support/server.mjs";
import { browserTest } from "./support/browser.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { button } from "./support/players.mjs";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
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
  const page = await site.visit("/design", { locale: "fr-CA", prepare: countNotes });
  // Whichever translations the product has, this page has only the one made for tests.
  const built = temporaryFolder();
  execFileSync(process.execPath, [
    pathOf("../../web-client/build.mjs"),
    built,
    pathOf("../web-client/translations"),
  ]);
  const loaded = [];
  await page.route("**/assets/*.js", (route) => {
    loaded.push(basename(route.request().url()));
    return route.fulfill({ path: join(built, loaded.at(-1)) });
  });
  const screen = await OneScreen.open(site.server, page, { game: "kalah" });

  await context.test(
    "the language is the browser's until another is chosen, and is loaded only if used",
    async () => {
      await button(page, "Préférences").click();
      assert.equal(await page.getAttribute("html", "lang"), "fr");
      await choose(page, "Language", "English");
      await page.getByRole("dialog", { name: "Preferences" }).waitFor();
      assert.equal(await page.getAttribute("html", "lang"), "en");
      await page.reload();
      await button(page, "Preferences").waitFor();
      assert.deepEqual(loaded, ["app.js", "text-fr.js", "app.js"]);
    },
  );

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
