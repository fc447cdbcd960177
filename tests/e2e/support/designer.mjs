import assert from "node:assert/strict";
import { request } from "../../support/client.mjs";
import { button } from "./players.mjs";

export const field = (page, option) => page.locator(`[name="${option}"]`);
export const upToDate = (page) => page.locator('.design:not(.refused) .outcome[aria-busy="false"]').waitFor();

/** Picks these presets in turn. Each must give its game's board, and be shown as the one in use. */
export async function startFromEach(site, page, ids) {
  const { games } = (await request(site.server, "/api/games")).json;
  await upToDate(page);
  for (const id of ids) {
    const { name, start } = games.find((game) => game.id === id);
    if (await button(page, name).count()) await button(page, name).click();
    else await page.getByLabel("Another game").selectOption(id);
    await upToDate(page);
    assert.equal(await page.locator(".pit").count(), start.pits.flat().length, id);
    const inUse = page.locator('.presets [aria-pressed="true"], .presets :checked:enabled');
    assert.equal(await inUse.innerText(), name);
  }
}
