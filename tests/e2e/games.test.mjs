import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";
import { browserTest } from "./support/browser.mjs";
import { builtInGames } from "./support/known-games.mjs";
import { tourGames } from "./support/tour.mjs";

// Four rows and questions in mid-turn; a ring of seats; a secret move. slow/every-game.test.mjs has the rest.
browserTest("three unlike games are played to their ends on a phone", async (site, context) => {
  const prompts = await tourGames(site, context, ["bao", "kalah-ring", "sulus-aidi"]);
  for (const prompt of ["safari", "sow", "race"]) assert.ok(prompts.includes(prompt), prompt);
});

test("every game has a rules page that names each option and choice by its label", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  for (const { id, options } of await builtInGames(server)) {
    const { status, bytes } = await request(server, `/assets/rules-${id}.html`);
    assert.equal(status, 200, id);
    const page = bytes.toString().replaceAll("’", "'");
    for (const { label, choices = [] } of options) {
      assert.ok(page.includes(`<td>${label}</td>`), `${id}: ${label}`);
      for (const choice of choices) assert.ok(page.includes(choice.label), `${id}: ${choice.label}`);
    }
    assert.doesNotMatch(page, /<code>/, `${id} shows a key`);
  }
});
