import assert from "node:assert/strict";
import { browserTest, PHONE } from "./support/browser.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { centreOf, hears, pit, sees } from "./support/players.mjs";

const talliesOf = (page) =>
  page
    .locator(".tally")
    .evaluateAll((all) =>
      Object.fromEntries(all.map((each) => [each.parentElement.dataset.place, each.dataset.words])),
    );

browserTest("a move is previewed without being played", async (site, context) => {
  const page = await site.newPerson(PHONE);
  const screen = await OneScreen.open(site.server, page, { game: "kalah" });
  await screen.send("c1", "f1", "b2");
  await screen.settled();

  await context.test("by hovering, with the same marks that the move will leave", async () => {
    await pit(page, "a1").hover();
    await sees(page, "The last seed lands in f1. You capture 6 seeds.");
    assert.equal(await page.locator(".foreseen.last-end").getAttribute("data-place"), "f1");
    assert.deepEqual(await talliesOf(page), { f1: "−1", f2: "−5", store0: "+6" });
    await page.mouse.move(0, 0);
    await page.locator(".preview").waitFor({ state: "detached" });
  });

  await context.test("by a long press, which outlasts the finger", async () => {
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await centreOf(pit(page, "b1"))],
    });
    await sees(page, "You move again.");
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sees(page, "You move again.");
  });

  await context.test("by the keyboard's focus, aloud", async () => {
    await pit(page, "b1").focus();
    await page.keyboard.press("d");
    await hears(page, "The last seed lands in e2.");
    await page.keyboard.press("a");
    await page.keyboard.press("Enter");
    assert.equal((await screen.client.next("state")).last.move, "a1", "no preview played a move");
    await screen.settled();
    assert.deepEqual(await talliesOf(page), { f1: "−1", f2: "−5", store0: "+6" });
  });

  await context.test("until the host turns previews off", async () => {
    await pit(page, "a2").hover();
    await page.locator(".preview").waitFor();
    screen.client.send({ type: "settings", previews: false });
    await page.locator(".preview").waitFor({ state: "detached" });
  });
});
