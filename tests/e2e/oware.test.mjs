import assert from "node:assert/strict";
import { browserTest } from "./support/browser.mjs";
import { boardOf, button, headline, play, playOn, sees, startGame } from "./support/players.mjs";

browserTest("Oware is played with the options chosen, until someone resigns", async (site) => {
  const options = { columns: 4, seeds: 1, "grand-slam": "forbidden" };
  const pages = await startGame(site, "Oware", [["Ama"], ["Kofi"]], options);
  const [ama, kofi] = pages;
  const start = { a1: 1, b1: 1, c1: 1, d1: 1, a2: 1, b2: 1, c2: 1, d2: 1, store0: 0, store1: 0 };
  assert.deepEqual(await boardOf(kofi), start);
  const record = await fetch(`${ama.url().replace("/r/", "/api/rooms/")}/record`);
  assert.equal((await record.json()).options["grand-slam"], "forbidden");

  await play(pages, 0, "d1");
  await sees(kofi, "Ama captured 2 seeds");
  assert.deepEqual(await boardOf(kofi), { ...start, d1: 0, d2: 0, store0: 2 });

  await button(ama, "Call it off").click();
  await button(ama, "Keep playing").click();
  await playOn(pages, 1);
  assert.equal(await headline(ama), "Your turn");

  await button(ama, "Resign").click();
  await button(ama.getByRole("dialog"), "Resign").click();
  await sees(kofi, "Ama resigned.");
  assert.equal(await headline(kofi), "You win");
});
