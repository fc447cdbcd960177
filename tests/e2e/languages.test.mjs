import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";
import { loadTranslations } from "../support/translations.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { button, pit, sees } from "./support/players.mjs";

const translationsLoaded = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/text-.*/) ?? []),
  );

async function assertFits(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
}

browserTest(
  "the language is the browser's until another is chosen, and is loaded only if used",
  async (site) => {
    const page = await site.visit("/", { ...PHONE, locale: "ru-KZ" });
    for (const typed of ["togyz", "казахстан"]) {
      await page.getByRole("searchbox").fill(typed);
      await sees(page, "Найдено игр: 1");
      await button(page, "Тогыз кумалак").waitFor();
    }
    assert.equal(await page.getAttribute("html", "lang"), "ru");
    await assertFits(page);
    await page.getByRole("button", { name: "Игра с компьютером" }).tap();
    await sees(page, "Ваш ход");
    assert.match(await pit(page, "a1").getAttribute("aria-label"), /^a1, 4 зерна/);
    await assertFits(page);
    assert.deepEqual(await translationsLoaded(page), ["text-ru.js"]);

    await button(page, "Настройки").tap();
    await page.getByRole("radio", { name: "Français" }).check();
    await sees(page, "À vous de jouer");
    await sees(page, "Graines par trou");
    await page.getByRole("radio", { name: "English" }).check();
    await page.reload();
    await sees(page, "Your turn");
    assert.equal(await page.getAttribute("html", "lang"), "en");
    assert.deepEqual(await translationsLoaded(page), []);
  },
);

test("every translation has the words of the server's catalogue, and no stale ones", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  const { games } = (await request(server, "/api/games")).json;
  const options = games.flatMap((game) => game.options);
  const phrases = [
    ...games.flatMap(({ name, origin, summary }) => [name, origin, summary]),
    ...options.flatMap(({ label, help, choices = [] }) => [
      label,
      help,
      ...choices.map((each) => each.label),
    ]),
  ].filter((phrase) => /\D/.test(phrase));
  const sorted = (words) => [...new Set(words)].sort();
  for (const { catalogue, optionGroups } of Object.values(await loadTranslations())) {
    assert.deepEqual(sorted(Object.keys(catalogue)), sorted(phrases));
    assert.deepEqual(sorted(Object.keys(optionGroups)), sorted(options.flatMap(({ group }) => group ?? [])));
  }
});
