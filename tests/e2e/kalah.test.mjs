import assert from "node:assert/strict";
import { browserTest, PHONE } from "./support/browser.mjs";
import {
  afterwards,
  boardOf,
  button,
  centreOf,
  headline,
  pit,
  plate,
  play,
  playOn,
  scoresOf,
  sees,
  startGame,
} from "./support/players.mjs";

const depthOf = async (page, place) => (await centreOf(pit(page, place))).y;

browserTest("two players finish Kalah, one reloading on the way, while a third watches", async (site) => {
  const [ama, kofi] = await startGame(site, "Kalah", [["Ama"], ["Kofi", PHONE]]);
  assert.ok((await depthOf(ama, "a1")) > (await depthOf(ama, "a2")), "Ama's row is nearest Ama");
  assert.ok((await depthOf(kofi, "a2")) > (await depthOf(kofi, "a1")), "Kofi's row is nearest Kofi");
  assert.equal(await ama.locator(".legal").count(), 6);
  assert.equal(await kofi.locator(".legal").count(), 0);

  await play([ama, kofi], 0, "c1");
  await sees(kofi, "Extra turn");
  assert.deepEqual([await headline(ama), await headline(kofi)], ["Your turn", "Ama to move"]);
  await button(ama, "d1, 5 seeds, Ama’s side").waitFor();

  const watcher = await site.visit(ama.url());
  await sees(ama, "1 watching");
  await plate(watcher, 0).waitFor();
  const pages = [ama, kofi, watcher];
  await playOn(pages, 3);

  const before = await boardOf(kofi);
  await kofi.reload();
  await plate(kofi, 1).getByText("you").waitFor();
  assert.deepEqual(await boardOf(kofi), before);
  assert.equal(await kofi.locator(".last-start").count(), 1);
  assert.equal(await watcher.locator(".legal").count(), 0);

  await playOn(pages);
  const [amas, kofis] = await scoresOf(watcher);
  assert.equal(amas + kofis, 48);
  const [winner, name] = amas > kofis ? [ama, "Ama"] : [kofi, "Kofi"];
  const scores = `${Math.max(amas, kofis)}–${Math.min(amas, kofis)}`;
  assert.equal(await headline(winner), `You win, ${scores}`);
  assert.equal(await headline(watcher), `${name} wins, ${scores}`);
  await sees(watcher, "One side of the board ran out of seeds.");
  for (const page of [ama, kofi]) assert.deepEqual(await boardOf(page), await boardOf(watcher));

  const moves = await ama.locator(".move-list li").allTextContents();
  await watcher.getByRole("link", { name: "Lasting link to this game" }).click();
  await watcher.reload();
  await sees(watcher, `${name} wins, ${scores}`);
  const listed = await watcher.locator(".move-buttons li").allTextContents();
  assert.deepEqual(
    listed,
    moves.map((move, index) => `${index + 1}${move}`),
  );
});

browserTest("under the pie rule the second player can swap", async (site) => {
  const pages = await startGame(site, "Kalah", [["Ama"], ["Kofi"]], { pie: true });
  const [ama, kofi] = pages;
  await play(pages, 0, "f1");
  assert.equal(await button(ama, "Swap sides").count(), 0);
  await afterwards(pages, () => button(kofi, "Swap sides").click());

  await sees(ama, "Kofi swapped sides.");
  const { a1, a2, store0, store1 } = await boardOf(ama);
  assert.deepEqual({ a1, a2, store0, store1 }, { a1: 5, a2: 0, store0: 0, store1: 1 });
  assert.equal(await headline(ama), "Your turn");
});

browserTest("seeds are shown falling in order, over a board whose labels are already right", async (site) => {
  const pages = await startGame(site, "Kalah", [["Ama"], ["Kofi", { reducedMotion: "no-preference" }]]);
  for (const page of pages) {
    await page.evaluate(() => {
      window.seen = new Set();
      const record = () => {
        const pits = ["c1", "d1", "e1", "f1", "store0"].map((place) =>
          document.querySelector(`[data-place=${place}]`),
        );
        const hand = document.querySelector(".hand")?.textContent;
        if (hand)
          window.seen.add(
            `${hand} over ${pits.map((each) => each.textContent).join("")}; ${pits[4].ariaLabel}`,
          );
      };
      new MutationObserver(record).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
  }
  await play(pages, 0, "c1");

  const [still, moving] = await Promise.all(pages.map((page) => page.evaluate(() => [...window.seen])));
  assert.deepEqual(still, [], "reduced motion is honoured");
  const pictures = ["4 over 04440", "3 over 05440", "2 over 05540", "1 over 05550"];
  assert.deepEqual(
    moving,
    pictures.map((picture) => `${picture}; Ama’s store, 1 seed`),
  );
  assert.deepEqual(await boardOf(pages[1]), await boardOf(pages[0]));
});
