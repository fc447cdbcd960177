// What particular games put on the table.
import assert from "node:assert/strict";
import { browserTest, PHONE } from "./support/browser.mjs";
import { knownGames } from "./support/known-games.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import {
  afterwards,
  boardOf,
  button,
  centreOf,
  headline,
  pit,
  plate,
  play,
  sees,
  startGame,
} from "./support/players.mjs";

browserTest("a secret move is seen by its maker alone, even after a reload", async (site) => {
  const pages = await startGame(site, "Sulus Aidi", [["Ama"], ["Kofi"]]);
  const [ama, kofi] = pages;
  await play(pages, 0, "c1");
  await sees(kofi, "Ama has chosen a pit in secret.");
  assert.equal(await kofi.locator(".selected, .last-start").count(), 0);
  await ama.reload();
  await sees(ama, "You chose c1.");
  assert.equal(await ama.locator(".selected").getAttribute("data-place"), "c1");

  await play(pages, 1, "b3");
  assert.deepEqual(await kofi.locator(".move-list li").allTextContents(), ["c1", "b3"]);
  assert.equal(await ama.locator(".selected").count(), 0);
});

browserTest("a solitaire starts at once, invites nobody, and can be tried again", async (site) => {
  const page = await site.visit("/", PHONE);
  await button(page, "Tchuka Ruma").click();
  await button(page, "Start").click();
  await sees(page, "Your turn");
  const start = await boardOf(page);
  assert.equal(await page.locator(".invite").count(), 0);

  for (const [move, outcome, again] of [
    ["c1", "Your turn", "Start again"],
    ["b1", "Not this time", "Try again"],
  ]) {
    await play([page], 0, move);
    assert.equal(await headline(page), outcome);
    await button(page, again).click();
    await page.locator(".table:has(.to-move):not(:has(.last-start))").waitFor();
    assert.deepEqual(await boardOf(page), start);
  }
  for (const move of ["c1", "d1", "c1", "d1", "b1", "d1"]) await play([page], 0, move);
  assert.equal(await headline(page), "Solved!");
});

browserTest("the table's arrows, marks and forced moves", async (site, context) => {
  const page = await site.newPerson();
  const open = (game, options) => OneScreen.open(site.server, page, { game, options });

  await context.test("an arrow points at the pit that gets the first seed", async () => {
    for (const [game, from, way] of [
      ["redu", "c1", "cw"],
      ["redu", "f1", "ccw"],
      ["bao", "f2", "cw"],
    ]) {
      const { client } = await open(game);
      await pit(page, from).click();
      const arrow = page.locator(`[data-way="${way}"]`);
      const [origin, tip] = [await centreOf(pit(page, from)), await centreOf(arrow)];
      await arrow.click();
      const [next] = (await client.next("state")).last.events.find(({ type }) => type === "lap").path;
      const landing = await centreOf(pit(page, next));
      const towards = ({ x, y }) =>
        [x - origin.x, y - origin.y].map((px) => Math.sign(Math.round(px / 10)) + 0);
      assert.deepEqual(towards(tip), towards(landing), `${game} ${from}:${way}`);
    }
  });

  await context.test("an extra turn, a pass and the result are called out over the board", async () => {
    const recipe = {
      columns: 2,
      stuck: "pass",
      ending: "no-move",
      capture: "none",
      pits: [
        [1, 1],
        [1, 0],
      ],
    };
    const screen = await open("custom", { ...recipe, "again-store": false });
    const callout = (words) => page.locator(`.callout[data-words="${words}"]`).waitFor({ state: "attached" });
    for (const move of ["b1", "a2", "a1"]) await screen.click(move);
    await callout("Player 2 cannot move and passes");
    await screen.click("b1");
    await callout("Player 1 wins, 2–1");
    await (await open("kalah")).click("c1");
    await callout("Extra turn");
  });

  await context.test("houses, reserves and cowries are shown and explained", async () => {
    await open("bao");
    await button(page, "e2, 6 seeds, Player 1’s side, house").waitFor();
    assert.equal(await pit(page, "reserve1").locator("b").innerText(), "22");
    assert.match(await page.locator(".legend").innerText(), /House\.[^]*Reserve\./);

    const screen = await open("kauri");
    await screen.click("a1");
    await screen.settled();
    assert.equal(await pit(page, "a1").locator(".cowrie").count(), 0);
    assert.equal(await pit(page, "f2").locator(".cowrie").count(), 2);
  });

  await context.test("forced moves play themselves, until that is turned off", async () => {
    const [{ options, moves, states }] = knownGames(["lab-madjnuni"]);
    const screen = await open("lab-madjnuni", options);
    const firstForced = states.findIndex(({ prompt }) => prompt === "forced");
    await screen.send(...moves.slice(0, firstForced));
    for (const move of moves.slice(firstForced, firstForced + 2)) {
      assert.equal((await screen.client.next("state")).last.move, move);
    }
    await page.getByLabel("Play forced moves for me").uncheck();
    await page.clock.install();
    await page.reload();
    await page.locator(".pit.legal").waitFor();
    await screen.client.sync();
    await page.clock.runFor(5000);
    await page.locator(".pit.legal").waitFor();
    assert.deepEqual(
      (await screen.client.sync()).filter(({ type }) => type === "state"),
      [],
    );
  });
});

browserTest("each player on a ring has their own side nearest", async (site) => {
  const pages = await startGame(site, "Ring Kalah", [["Ama"], ["Kofi", PHONE], ["Esi"]], { seats: 3 });
  for (const [seat, page] of pages.entries()) {
    const depths = await Promise.all([1, 2, 3].map(async (row) => (await centreOf(pit(page, `c${row}`))).y));
    assert.equal(depths.indexOf(Math.max(...depths)), seat);
  }
  await afterwards(pages, () => pit(pages[0], "d1").click());
  await plate(pages[1], 1).getByText("to move").waitFor();
});
