// How the board sits on the screen, and what it calls things.
import assert from "node:assert/strict";
import { browserTest, DESKTOP, PHONE } from "./support/browser.mjs";
import { knownGames } from "./support/known-games.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { button, pit, sees } from "./support/players.mjs";

const hasTrap = ({ traps }) => Object.keys(traps).length > 0;

/** The pits that a press at their middle, or well towards any side, would miss. */
const coveredPits = (page, selector) =>
  page.locator(selector).evaluateAll((pits) =>
    pits
      .filter((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return [
          [0.5, 0.5],
          [0.1, 0.5],
          [0.9, 0.5],
          [0.5, 0.1],
          [0.5, 0.9],
        ].some(
          ([across, down]) =>
            !each.contains(document.elementFromPoint(x + across * width, y + down * height)),
        );
      })
      .map(({ dataset }) => dataset.place),
  );

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  browserTest(`the board on a ${name}`, async (site, context) => {
    const page = await site.newPerson(device);
    const open = async (game, options, level) => {
      const screen = await OneScreen.open(site.server, page, { game, options, level });
      await screen.settled();
      return screen;
    };

    await context.test("no arrow covers another pit", async () => {
      for (const [game, from] of [["bao", "f2"], ["redu", "c1"], ["torus"]]) {
        const { state } = await open(game);
        await pit(page, from ?? state.legal[0].split(":")[0]).click();
        await page.locator("[data-move]").first().waitFor();
        await page.evaluate(() => scrollTo(0, 0));
        assert.deepEqual(await coveredPits(page, ".pit:not(.selected)"), [], game);
      }
    });

    await context.test("a ring opens with the reader's pits in view, and every name whole", async () => {
      for (const options of [{ seats: 4 }, { seats: 5 }, { seats: 6 }, { seats: 6, columns: 6 }]) {
        await open("kalah-ring", options, 1);
        assert.deepEqual(await coveredPits(page, ".pit.legal"), [], JSON.stringify(options));
        const clipped = await page
          .locator(".plate .name")
          .evaluateAll(
            (names) =>
              names.filter(
                (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2,
              ).length,
          );
        assert.equal(clipped, 0, JSON.stringify(options));
      }
    });

    if (device !== DESKTOP) return;

    await context.test("it grows with the window", async () => {
      await open("kalah");
      for (const viewport of [{ width: 1920, height: 1000 }, DESKTOP.viewport]) {
        await page.setViewportSize(viewport);
        await page.waitForFunction(
          () =>
            document.querySelector(".board").clientHeight > 0.43 * innerHeight &&
            document.querySelector(".status").getBoundingClientRect().bottom < innerHeight,
        );
      }
    });

    await context.test("Togyz Kumalak numbers each side's pits, and has tuzdyks", async () => {
      const screen = await open("togyz-kumalak");
      await button(page, "pit 1, 9 seeds, Player 2’s side").and(pit(page, "i2")).waitFor();
      await pit(page, "a1").focus();
      for (const key of ["7", "Enter"]) await page.keyboard.press(key);
      assert.equal((await screen.client.next("state")).last.move, "g1");
      await sees(page, "sowed pit 7.");
      assert.deepEqual(await page.locator(".move-list li").allTextContents(), ["7"]);
      const [{ moves, states }] = knownGames(["togyz-kumalak"]).filter(({ states }) => states.some(hasTrap));
      await (await open("togyz-kumalak")).send(...moves.slice(0, states.findIndex(hasTrap)));
      await page.locator(".news strong", { hasText: /^Pit \d is now .*’s tuzdyk$/ }).waitFor();
      assert.match(await page.locator(".legend").innerText(), /^Tuzdyk\./);
    });
  });
}
