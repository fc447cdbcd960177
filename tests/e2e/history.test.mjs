// Past games, profiles, challenges and leaderboards.
import assert from "node:assert/strict";
import { get, myHistory } from "../support/asking.mjs";
import { eventually, run } from "../support/server.mjs";
import { assertAccessible } from "./support/accessibility.mjs";
import { downloaded, field, finishGame, newAccount, visitWith } from "./support/accounts.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { button, sees } from "./support/players.mjs";

const RATED = { game: "oware", rated: true, clock: { initial: 600 } };
const PAGE = 50;

const link = (page, name) => page.getByRole("link", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const hasRows = (page, count) =>
  eventually(async () => (await page.locator(".past-games li").count()) === count);

browserTest(
  "a guest's results are marked until seen, filtered, paged, and saved in a file that is read again",
  async (site) => {
    const [ama, esi] = await finishGame(site, [{ name: "Ama" }, { name: "Esi" }]);
    for (let played = 1; played < PAGE; played++)
      await finishGame(site, [
        { ...ama, name: "Ama" },
        { ...esi, name: "Esi" },
      ]);
    await finishGame(site, [{ name: "Kofi" }, { ...ama, name: "Ama" }], { game: "oware" });

    const page = await visitWith(site, "/", ama, PHONE);
    const news = region(page, "Finished while you were away");
    assert.match(await news.locator("li").first().innerText(), /Oware New\s+with Kofi.*Lost/s);
    await button(page, "Mark all as seen").click();
    await news.waitFor({ state: "detached" });

    await link(page, "Your past games").click();
    await hasRows(page, PAGE);
    await button(page, "Show more").click();
    await hasRows(page, PAGE + 1);
    assert.equal(await page.locator("mark").count(), 0);
    await field(page, "Opponent").selectOption("Kofi (guest)");
    await sees(page, "0 won, 0 drawn, 1 lost");
    await page.reload();
    await hasRows(page, 1);
    await assertAccessible(page, "the history");

    const file = await downloaded(page, "Download all my games");
    await field(page, "Game").selectOption("Kalah");
    await sees(page, "None of your games fits that.");
    const { code, stdout, stderr } = await run(["replay", "--json", "-"], file);
    assert.deepEqual([code, stderr, stdout.trim().split("\n").length], [0, "", PAGE + 1]);
    await page.goto(`${site.server.url}/import`);
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "games.jsonl", mimeType: "text/plain", buffer: Buffer.from(file) });
    await sees(page, `${PAGE + 1} games found`);
    assert.equal(await page.locator(".reader-warnings").count(), 0);
  },
);

browserTest("a leaderboard leads to a profile, whose owner is challenged, and blocked", async (site) => {
  const [asel, kofi] = [await newAccount(site, "Әсел"), await newAccount(site, "Kofi")];
  await finishGame(site, [asel, kofi]);
  for (let round = 0; round < 12; round++) {
    await finishGame(site, [asel, kofi], RATED);
    await finishGame(site, [kofi, asel], RATED);
  }
  await finishGame(site, [asel, kofi], { ...RATED, game: "kalah" });
  await eventually(async () => (await myHistory(site.server, asel.token))[0].rating);

  const page = await visitWith(site, "/leaderboards", kofi, PHONE);
  await link(page, "Әсел").waitFor();
  await assertAccessible(page, "a leaderboard");
  await link(page, "Әсел").click();
  assert.match(
    await region(page, "Ratings").innerText(),
    /Oware\s+1\d{3}\s+12\s+0\s+12\s+Kalah\s+1662\?\s+1\s+0\s+0/,
  );
  assert.match(await region(page, "Rivals").innerText(), /Kofi\s+13\s+0\s+12/);
  await sees(page, "Your score against them: 12 won, 0 drawn, 14 lost.");
  await page.getByRole("img", { name: "went from 1662" }).waitFor();
  await hasRows(page, 25);
  await assertAccessible(page, "a profile");

  const challenge = async () => {
    await button(page, "Challenge").click();
    await button(page, "Send challenge").click();
    await page.locator(".table").waitFor();
  };
  await challenge();
  const other = await visitWith(site, "/", asel);
  assert.match(await region(other, "Challenges to you").innerText(), /Kofi\s+Oware · 10\s?\+\s?5 · Rated/);
  await button(other, "Decline").click();
  await region(other, "Challenges to you").waitFor({ state: "detached" });
  await page.locator(".table").waitFor({ state: "detached" });
  await page.goBack();
  await challenge();
  await other.reload();
  await link(other, "Accept").click();
  await Promise.all([page, other].map((each) => each.locator(".to-move").waitFor()));

  await page.goBack();
  await button(page, "Block").click();
  await sees(page, "You have blocked this person.");
  await page.goto(`${site.server.url}/account`);
  await button(page, "Unblock: Әсел").click();
  await sees(page, "You have blocked nobody.");
  assert.deepEqual((await get(site.server, "/api/me", kofi.token)).blocked, []);
});
