import assert from "node:assert/strict";
import { request } from "../../support/client.mjs";
import { browserTest } from "../support/browser.mjs";
import { startFromEach } from "../support/designer.mjs";

browserTest("the designer starts from every game that is a file", async (site) => {
  const { games } = (await request(site.server, "/api/games")).json;
  const ids = games.flatMap(({ presets }) => presets.map(({ game }) => game));
  assert.ok(ids.length >= 36);
  await startFromEach(site, await site.visit("/design"), ids);
});
