import assert from "node:assert/strict";
import { browserTest, PHONE } from "./support/browser.mjs";
import { button, headline, pit, play, sees } from "./support/players.mjs";

/** Asks to be shown, and taps what lights up. */
async function followHint(page, relaying) {
  await button(page, "Show me").tap();
  if (!relaying) await page.locator(".pit.suggested").tap();
  const seq = await page.locator(".table").getAttribute("data-seq");
  await page.locator(".directions .suggested").tap();
  await page.locator(`.table:not([data-seq="${seq}"])`).waitFor();
}

browserTest("Torus's four lessons are missed, retried and won on a phone", async (site) => {
  const page = await site.visit("/", PHONE);
  await page.getByRole("link", { name: "Learn Torus" }).tap();
  await pit(page, "b3").waitFor();
  await play([page], 0, "b3:w");
  await sees(page, "Your turn ended without winning");
  await button(page, "Try again").tap();

  for (const [relays, score, onward] of [
    [[false], "5–0", "Next lesson"],
    [[false, true, true], "9–0", "Next lesson"],
    [[false, false], "9–0", "Next lesson"],
    [[false, false], "9–0", "Play Torus"],
  ]) {
    for (const relaying of relays) await followHint(page, relaying);
    assert.equal(await headline(page), `You win, ${score}`);
    await button(page, onward).tap();
  }
  await page.getByRole("dialog", { name: "Torus" }).waitFor();

  // The server judges, so a way that the lesson does not teach wins too.
  await page.reload();
  await button(page, "Lesson 2: Steering, done").tap();
  await sees(page, "Capture the 9 seeds");
  await play([page], 0, "c2:se");
  await sees(page, "it may work");
  for (const move of ["ne", "s", "ne", "ne"]) await play([page], 0, move);
  await sees(page, "Well done!");
});
