import assert from "node:assert/strict";
import { browserTest, PHONE } from "./support/browser.mjs";
import {
  afterwards,
  boardOf,
  button,
  headline,
  pit,
  plate,
  play,
  scoresOf,
  sees,
  startGame,
} from "./support/players.mjs";

/** The text of the layout field, for a board that is empty but for `seeds`. */
function layout(columns, seeds) {
  const letters = [..."abcdefghijkl".slice(0, columns)];
  return [4, 3, 2, 1].map((row) => letters.map((letter) => seeds[letter + row] ?? 0).join(" ")).join("\n");
}

browserTest("four players finish Torus, through a relay, a trap and captures", async (site) => {
  const pits = layout(8, { a1: 1, b1: 1, e1: 2, a2: 2, d2: 3, c3: 1, d4: 3, e3: 2, h3: 20 });
  const people = [["Ama"], ["Kofi", PHONE], ["Esi"], ["Yaw", PHONE]];
  const pages = await startGame(site, "Torus", people, { seats: 4, pits });
  const [ama, kofi, esi, yaw] = pages;

  await pit(ama, "e1").click();
  assert.equal(await ama.locator(".directions button").count(), 8);
  await ama.keyboard.press("Escape");
  await ama.locator(".directions").waitFor({ state: "detached" });

  await play(pages, 0, "a1:e");
  assert.equal(await ama.locator(".directions button").count(), 8);
  assert.equal(await kofi.locator(".directions").count(), 0);
  assert.equal(await kofi.locator(".selected").getAttribute("data-place"), "b1");
  await play(pages, 0, "e");
  await sees(yaw, "Ama captured 2 seeds");

  await play(pages, 1, "c3:ne");
  await button(esi, "d4, 4 seeds, Kofi’s trap").waitFor();
  assert.equal(await pit(esi, "d4").getAttribute("aria-disabled"), "true");
  const shapeIn = (part) => part.locator(".seat-mark path").getAttribute("d");
  assert.equal(await shapeIn(pit(esi, "d4")), await shapeIn(plate(esi, 1)));
  assert.notEqual(await shapeIn(pit(esi, "d4")), await shapeIn(plate(esi, 2)));

  await play(pages, 2, "a2:e");
  await play(pages, 3, "e3:e");
  assert.equal(await headline(yaw), "You win");
  for (const page of [ama, kofi, esi]) assert.equal(await headline(page), "Yaw wins");
  for (const page of pages) assert.deepEqual(await scoresOf(page), [2, 4, 3, 20]);
  await sees(ama, "The lead was too big to be caught.");
});

browserTest("the widest Torus fits a phone, and its arrows point the way the seeds go", async (site) => {
  const options = { columns: 12, pits: layout(12, { f2: 1, a4: 5 }) };
  const pages = await startGame(site, "Torus", [["Ama", PHONE], ["Kofi"]], options);
  const [ama] = pages;
  await pit(ama, "f2").tap();
  await ama.locator(".directions").waitFor();
  for (const target of await ama.locator(".pit, .directions button").all()) {
    const { x, y, width, height } = await target.boundingBox();
    assert.ok(Math.min(width, height) >= 40, "big enough for a finger");
    assert.ok(
      x >= 0 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height,
      "on screen",
    );
  }

  await afterwards(pages, () => button(ama, "Down and left").tap());
  const [landing] = Object.entries(await boardOf(ama)).find(([, seeds]) => seeds === 1);
  const [from, to] = [await pit(ama, "f2").boundingBox(), await pit(ama, landing).boundingBox()];
  assert.deepEqual([Math.sign(to.x - from.x), Math.sign(to.y - from.y)], [-1, 1]);
});
