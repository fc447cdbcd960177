// What some games have on their boards and others lack, as it is seen and heard on a phone.
import assert from "node:assert/strict";
import { request } from "../support/client.mjs";
import { assertAccessible } from "./support/accessibility.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { boardOf, button, centreOf, hears, pit, plate, scoresOf, sees } from "./support/players.mjs";

const labelOf = (page, place) => pit(page, place).getAttribute("aria-label");
const legendOf = (page) => page.locator(".legend b").allTextContents();
const placesOf = (page, selector) =>
  page.locator(selector).evaluateAll((hollows) => hollows.map(({ dataset }) => dataset.place).sort());

browserTest("each feature of a board is shown, explained and told", async (site, context) => {
  const page = await site.newPerson(PHONE);
  const open = async (game, options = {}, moves = "") => {
    const screen = await OneScreen.open(site.server, page, { game, options });
    await screen.settled();
    await screen.send(...moves.split(" ").filter(Boolean));
    await screen.settled();
    return screen;
  };

  await context.test("end squares, a mandarin and a loan", async () => {
    const screen = await open("o-an-quan", {}, "d1:ccw c2:cw e1:ccw c2:cw");
    assert.equal(await labelOf(page, "east"), "End square beside e1, 7 seeds, 1 mandarin");
    await screen.click("c1:cw");
    await hears(page, /captured a mandarin\..*borrowed 4 seeds\..*refilled an empty row/);
    await screen.settled();
    const { west, east, store0, store1 } = await boardOf(page);
    assert.deepEqual([west, east, store0, store1], [7, 0, 27, 0]);
    assert.deepEqual(await placesOf(page, ".hollow:has(.mandarin)"), ["store0", "west"]);
    assert.match(await labelOf(page, "store0"), /27 seeds, 1 mandarin$/);
    assert.match(await plate(page, 1).innerText(), /owes 4/);
    assert.deepEqual(await scoresOf(page), [41, -4]);
    assert.deepEqual(await legendOf(page), ["End square.", "Mandarin.", "Owes."]);
    await assertAccessible(page, "end squares");
  });

  await context.test("a store on the left, and burnt pits", async () => {
    const screen = await open("sungka", { rounds: 2 });
    while (screen.state.round === 1) await screen.send(screen.state.legal.at(-1));
    await screen.settled();
    const [own, other] = await Promise.all(["store0", "store1"].map((place) => centreOf(pit(page, place))));
    assert.ok(own.x < other.x && own.y > other.y);
    const burnt = await placesOf(page, ".pit.closed");
    assert.equal(burnt.length, screen.state.closed.flat().filter(Boolean).length);
    assert.match(await labelOf(page, burnt[0]), /0 seeds, .*, closed$/);
    await sees(page, "Round 2");
  });

  await context.test("a race that is run again keeps each first choice secret", async () => {
    const screen = await open("sungka", { opening: "race" }, "g1 a2");
    await sees(page, "Both ended in their stores, and race again");
    await hears(page, "Player 1 had chosen g1.");
    assert.equal(await screen.click("c1"), "?");
    await sees(page, "Player 1 has chosen a pit in secret.");
  });

  await context.test("pits that are nobody's", async () => {
    const screen = await open("eson-xorgol");
    assert.equal(await labelOf(page, "a2"), "a2, 9 seeds");
    assert.deepEqual(await legendOf(page), ["Shared pits."]);
    assert.equal(await screen.click("a2"), "a2");
  });

  await context.test("a head, where the sowing may stop", async () => {
    const screen = await open("tsoro", {}, "c1 sow b4 f1 f4");
    assert.deepEqual(await placesOf(page, ".pit.head"), ["a4", "b4", "g1", "h1"]);
    assert.deepEqual(await placesOf(page, ".pit.selected"), ["a4"]);
    assert.match(await labelOf(page, "a4"), /^a4, 4 seeds, .*, head$/);
    await hears(page, "The sowing has ended in a head.");
    await button(page, "Stop here").waitFor();
    await button(page, "Lift them and sow on").tap();
    assert.equal((await screen.client.next("state")).last.move, "sow");
    await sees(page, "lifted the head and sowed on");
  });

  await context.test("a second move", async () => {
    await open("ali-guli-mane", {}, "a1");
    await sees(page, "your second move");
    await hears(page, "your second move");
  });

  await context.test("an uur", async () => {
    await open("layli-goobalay", {}, "e1 d2 d1 a2");
    assert.deepEqual(await placesOf(page, ".pit:has(.trap.seat-1)"), ["a1", "a2"]);
    assert.match(await labelOf(page, "a1"), /^a1, 2 seeds, .*Player 2’s uur$/);
    assert.deepEqual(await legendOf(page), ["Uur."]);
  });

  await context.test("a capture that is sown again", async () => {
    await open("hus", {}, "d1 a4");
    await hears(page, "Player 2 captured 3 seeds");
    assert.deepEqual(await placesOf(page, ".hollow.last-end"), ["e3"]);
  });

  await context.test("the longest boards keep their pits big enough, and the question in view", async () => {
    for (const [game, columns] of [
      ["tsoro", 21],
      ["tshuba", 22],
    ]) {
      await open(game, { columns });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      await pit(page, "u1").scrollIntoViewIfNeeded();
      assert.ok((await pit(page, "u1").boundingBox()).width >= 40);
      const { y } = await centreOf(page.locator(".headline"));
      assert.ok(y > 0 && y < PHONE.viewport.height, `${game}: ${y}`);
    }
  });

  await context.test("a game's word for a trap is the one on its rules page", async () => {
    const { games } = (await request(site.server, "/api/games")).json;
    for (const { id, board } of games.filter(({ presets }) => presets.length === 0)) {
      const rules = (await request(site.server, `/assets/rules-${id}.html`)).bytes.toString();
      assert.equal(board.terms?.trap, /tuzdyk|wegue|\buur\b/.exec(rules)?.[0], id);
    }
  });
});
