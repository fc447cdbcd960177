import assert from "node:assert/strict";
import { assertAccessible } from "./support/accessibility.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { confirm, say } from "./support/company.mjs";
import { button, createRoom, headline, plate, play, scoresOf, sees, sitDown } from "./support/players.mjs";

const teamOf = (page, name) => page.getByRole("group", { name }).locator(".person bdi").allInnerTexts();
const pointsOf = (page) => page.locator(".series dl div").allTextContents();
const markOf = (page, seat) =>
  plate(page, seat)
    .locator(".seat-mark")
    .evaluate((mark) => {
      const { backgroundColor, borderRadius } = getComputedStyle(mark);
      return { backgroundColor, borderRadius };
    });

browserTest("a family of four plays a match, two against two", async (site, context) => {
  const ama = await site.visit("/");
  const address = await createRoom(ama, "Ring Kalah", "Ama", { seats: 4, teams: true }, ["Best of 3"]);
  const esi = await site.visit(address, PHONE);
  const kofi = await site.visit(address);
  const yaw = await site.visit(address);
  const pages = [ama, kofi, esi, yaw];

  await context.test("they choose their partners", async () => {
    await esi.getByRole("radio", { name: "Blue team, with Ama" }).check();
    await assertAccessible(esi, "an invitation to a game of teams");
    await sitDown(esi, "Esi");
    await sitDown(kofi, "Kofi");
    await sitDown(yaw, "Yaw");
    await sees(ama, "Your turn");
    assert.deepEqual(await teamOf(ama, "Blue team"), ["Ama", "Esi"]);
    assert.deepEqual(await teamOf(ama, "Red team"), ["Kofi", "Yaw"]);
  });

  await context.test("partners share a score, a colour and an outline", async () => {
    for (const [seat, move] of ["d1", "d2", "d3", "d4"].entries()) await play(pages, seat, move);
    assert.deepEqual(await scoresOf(yaw), [2, 2, 2, 2]);
    const [blue, red, ...partners] = await Promise.all([0, 1, 2, 3].map((seat) => markOf(ama, seat)));
    assert.deepEqual(partners, [blue, red]);
    for (const key of Object.keys(blue)) assert.notEqual(blue[key], red[key]);
  });

  await context.test("a line for the team is seen only by the team", async () => {
    await ama.getByRole("checkbox", { name: "Team", exact: true }).check();
    await say(ama, "Keep c3 empty");
    await sees(esi, "Keep c3 empty");
    const bar = esi.locator(".chat-bar");
    await bar.tap();
    await esi.getByRole("checkbox", { name: "Team", exact: true }).check();
    await bar.tap();
    await bar.tap();
    await say(esi, "I will");
    await sees(ama, "I will");
    await bar.tap();
    await say(yaw, "Good luck");
    await sees(kofi, "Good luck");
    assert.deepEqual(await kofi.getByRole("log").getByRole("listitem").allInnerTexts(), ["Yaw Good luck"]);
    await assertAccessible(ama, "a game of teams");
  });

  await context.test("a team wins a set together, and the other starts the next", async () => {
    await confirm(kofi, "Resign");
    await button(yaw, "Resign").click();
    await sees(yaw, "Your team loses");
    await button(yaw.getByRole("dialog"), "Resign").click();
    await sees(esi, "Your team wins");
    await sees(kofi, "1 of 3 sets played");
    assert.equal(await headline(kofi), "Ama and Esi win");
    assert.deepEqual(await pointsOf(kofi), ["Ama and Esi1", "Kofi and Yaw0"]);

    await button(ama, "Next set").click();
    for (const page of [kofi, esi, yaw]) await button(page, "Accept").click();
    await sees(kofi, "Your turn");
    assert.deepEqual(await pointsOf(kofi), ["Kofi and Yaw0", "Esi and Ama1"]);
  });
});
