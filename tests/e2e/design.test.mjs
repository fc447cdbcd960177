import assert from "node:assert/strict";
import { browserTest, PHONE } from "./support/browser.mjs";
import { field, upToDate } from "./support/designer.mjs";
import { boardOf, button, headline, pit, play, playOn, sees, sitDown } from "./support/players.mjs";

const rulesOn = (page) => page.locator(".generated-rules li").allTextContents();

browserTest("a game is designed, tried alone, reloaded from its link, and finished by two", async (site) => {
  const title = "<b>Zoë’s</b> & co";
  const ama = await site.visit("/");
  await button(ama, "Your own game").click();
  await button(ama, "Oware").click();
  await button(ama.getByRole("group", { name: "Counts" }), "4").click();
  await button(ama, "Set each pit").click();
  assert.equal(await field(ama, "seeds").count(), 0, "a layout leaves no use for the number of seeds");
  await ama.getByLabel("Seeds in a1").fill("1");
  await field(ama, "columns").fill("3");
  await ama.getByLabel("Seeds in d1").waitFor({ state: "detached" });
  await field(ama, "name").fill(title);
  await upToDate(ama);
  const start = { a1: 1, b1: 4, c1: 4, a2: 4, b2: 4, c2: 4, store0: 0, store1: 0 };
  assert.deepEqual(await boardOf(ama), start);
  await sees(ama, /A typical game took \d+ moves/);

  await play([ama], 0, "a1");
  const afterOne = await boardOf(ama);
  assert.deepEqual(afterOne, { ...start, a1: 0, b1: 5 });
  await play([ama], 0, "a2");
  await button(ama, "Undo").click();
  await sees(ama, "Your turn, as Player 2");
  assert.deepEqual(await boardOf(ama), afterOne);
  await button(ama, "Restart").click();
  await sees(ama, "Your turn, as Player 1");
  assert.deepEqual(await boardOf(ama), start);

  const [link, rules] = [ama.url(), await rulesOn(ama)];
  assert.match(link, /columns=3&pits=1,4,4\/4,4,4&.*capture-counts=2,3,4/);
  assert.equal(await ama.getByLabel("Link to this design").inputValue(), link);
  await ama.reload();
  await upToDate(ama);
  assert.deepEqual([await boardOf(ama), await rulesOn(ama)], [start, rules]);

  await ama.getByLabel("Your name").fill("Ama");
  await ama.getByLabel("Public room").check();
  await button(ama, "Open a room").click();
  await button(ama, "Leave my seat").waitFor();
  const kofi = await site.visit("/", PHONE);
  await kofi.locator(".room-list li", { hasText: title }).getByRole("link").click();
  await kofi.getByRole("heading", { level: 1, name: title }).waitFor();
  assert.deepEqual(await rulesOn(kofi), rules);
  await sitDown(kofi, "Kofi");
  await sees(ama, "Your turn");
  await playOn([ama, kofi]);
  assert.match(await headline(kofi), /win|draw/);

  await kofi.getByRole("link", { name: "Open in the designer" }).click();
  await upToDate(kofi);
  assert.equal(kofi.url(), link);
});

browserTest("the designer says what is wrong with a link, a recipe or a game", async (site) => {
  const page = await site.visit("/design#pie=true&columns=99", PHONE);
  await sees(page, /This link is damaged: “columns=99”/);
  assert.ok(await field(page, "pie").isChecked());

  await field(page, "board").selectOption("ring-4");
  await page.getByRole("alert").getByText("“Board” and “Pie rule” clash").waitFor();
  assert.deepEqual(await page.locator(".clashing label").allTextContents(), ["Board", "Pie rule"]);
  assert.ok(await button(page, "Open a room").isDisabled());
  await button(page, "Go to Pie rule").tap();
  await page.keyboard.press("Space");
  await pit(page, "a4").waitFor();
  assert.equal(await page.locator(".clashing").count(), 0);

  await page.evaluate(() => (location.hash = "columns=2&seeds=1"));
  await sees(page, "Games are over almost at once");
});

browserTest("a slow answer about an earlier recipe is dropped", async (site) => {
  const page = await site.visit("/design");
  await upToDate(page);
  const held = new Promise((resolve) => {
    void page.route("**/api/trial", (route) =>
      route.request().postDataJSON().options.board === "ring-3" ? resolve(route) : route.continue(),
    );
  });
  await field(page, "board").selectOption("ring-3");
  const route = await held;
  await field(page, "board").selectOption("ring-5");
  await sees(page, "Player 5 wins");

  await Promise.all([page.waitForEvent("requestfinished"), route.continue()]);
  // A move takes a later trip to the server, so by its end the slow answer has been dealt with.
  await play([page], 0, "a1");
  assert.equal(await page.locator('.trial[aria-busy="false"] .shares .seat-mark').count(), 5);
});

browserTest("a number out of range opens no room, and a replaced design comes back", async (site) => {
  const page = await site.visit("/design#seeds=5&pie=true", PHONE);
  await upToDate(page);
  const link = page.url();
  await field(page, "seeds").focus();
  await page.keyboard.type("15");
  await page.getByRole("alert").getByText("takes whole numbers from 1 to 12").waitFor();
  assert.ok(await button(page, "Open a room").isDisabled());
  assert.deepEqual([await field(page, "seeds").inputValue(), page.url()], ["15", link]);

  await button(page, "Oware").tap();
  await button(page, "Kalah").tap();
  await upToDate(page);
  await button(page, "Bring back my design").tap();
  assert.equal(page.url(), link);
  await button(page, "Oware").tap();
  await page.goBack();
  await page.locator('[name="pie"]:checked').waitFor();

  await button(page, "Set each pit").tap();
  await page.getByLabel("Seeds in a1").focus();
  await page.keyboard.type("25");
  await page.getByRole("alert").getByText("takes whole numbers from 0 to 20").waitFor();
  await page.keyboard.press("Backspace");
  await upToDate(page);
  assert.equal((await boardOf(page)).a1, 2);
});

browserTest("a clash is told wholly in the reader's language", async (site) => {
  const page = await site.visit("/design#board=ring-4&pie=true", { ...PHONE, locale: "ru" });
  assert.match(await page.getByRole("alert").innerText(), /^[^a-z]+ несовместимы: [^a-z]+$/i);
});
