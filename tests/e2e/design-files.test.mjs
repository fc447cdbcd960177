// The designer as an editor of the same recipes as the games' files.
import assert from "node:assert/strict";
import { text as readText } from "node:stream/consumers";
import { assertAccessible } from "./support/accessibility.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { field, startFromEach, upToDate } from "./support/designer.mjs";
import { boardOf, button, play, sees } from "./support/players.mjs";

const openFile = (page, name, content) =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const recipeOf = (page) => new URL(page.url()).hash;

browserTest("a design is downloaded, and opened over another, which can be brought back", async (site) => {
  const page = await site.visit("/design#seeds=5&pie=true", PHONE);
  await field(page, "name").fill('Zoë’s "game"');
  await upToDate(page);
  const designed = recipeOf(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download as a file").tap(),
  ]);
  assert.match(download.suggestedFilename(), /^[a-z-]+\.toml$/);
  const saved = await readText(await download.createReadStream());
  assert.match(saved, /^seeds = 5\b/m);

  const other = await site.visit("/design#columns=3", PHONE);
  await openFile(other, "<b>ours.toml", saved);
  await sees(other, "Opened “<b>ours.toml”. That replaced your design.");
  assert.equal(recipeOf(other), designed);
  await other.locator('[data-place="f1"]').waitFor();
  assert.equal((await boardOf(other)).f1, 5);
  await button(other, "Bring back my design").tap();
  assert.equal(recipeOf(other), "#columns=3");
});

browserTest("a file that cannot be opened says why, and the design stays", async (site) => {
  const page = await site.visit("/design#columns=3", PHONE);
  const recipe = (rule) => `id = "ours"\nname = "Ours"\nextends = "oware"\n[rules]\n${rule}\n`;
  for (const [name, content, why] of [
    ["typo.toml", recipe("seads = 5"), /“typo.toml” was not opened\. Line 5: .*seads/],
    ["photo.png", [0x89, 0x50, 0x4e, 0x47, 0xff], /“photo.png” was not opened\. Line 1: /],
    ["long.toml", "#".repeat(64 * 1024 + 1), /“long.toml” was not opened\. .* at most 64 KB/],
  ]) {
    await openFile(page, name, content);
    await page.getByRole("alert").getByText(why).waitFor();
    assert.equal(recipeOf(page), "#columns=3");
  }
  await openFile(page, "typo.toml", recipe("seeds = 5"));
  await sees(page, "Opened “typo.toml”.");
  assert.match(recipeOf(page), /name=Ours.*seeds=5.*capture=counts/);
  assert.equal(await page.getByRole("alert").count(), 0);
});

// slow/every-preset.test.mjs has the rest.
browserTest(
  "the designer starts from a famous game by its button, and from others by a list",
  async (site) => {
    const page = await site.visit("/design", PHONE);
    await button(page, "Sungka").waitFor();
    await startFromEach(site, page, ["sungka", "o-an-quan", "tsoro"]);
  },
);

browserTest("a random spread is tried on the board that was drawn", async (site) => {
  const page = await site.visit("/design#seeds=5&layout=random");
  await upToDate(page);
  const drawn = await boardOf(page);
  const from = await page.locator(".pit.legal").first().getAttribute("data-place");
  await play([page], 0, from);
  assert.notDeepEqual(await boardOf(page), drawn);
  await button(page, "Undo").click();
  await sees(page, "Your turn, as Player 1");
  assert.deepEqual(await boardOf(page), drawn);
});

browserTest("rare settings are folded away until one is used", async (site) => {
  const page = await site.visit("/design", PHONE);
  await upToDate(page);
  assert.equal(await page.locator(".advanced[open]").count(), 0);
  assert.ok(await field(page, "store-side").isHidden());
  await assertAccessible(page, "the designer, folded");

  await page.evaluate(() => (location.hash = "store-side=left"));
  await sees(page, "More settings (1 changed)");
  assert.equal(await page.locator(".advanced[open]").count(), 1);
  await field(page, "store-side").selectOption("right");
  await upToDate(page);
  assert.ok(await field(page, "store-side").isVisible(), "a field does not vanish under the hand");
});
