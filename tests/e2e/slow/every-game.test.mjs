import assert from "node:assert/strict";
import { wordsListed } from "../../support/contract.mjs";
import { browserTest } from "../support/browser.mjs";
import { builtInGames } from "../support/known-games.mjs";
import { tourGames } from "../support/tour.mjs";

browserTest(
  "every game is played to its end on a phone, with a click for each kind of decision",
  async (site, context) => {
    const ids = (await builtInGames(site.server)).map(({ id }) => id);
    assert.deepEqual(await tourGames(site, context, ids), wordsListed("prompt").sort());
  },
);
