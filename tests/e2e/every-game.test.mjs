import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../support/client.mjs";
import { wordsListed } from "../support/contract.mjs";
import { startServer } from "../support/server.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { kindOf, knownGames, tourOf } from "./support/known-games.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { boardOf, scoresOf } from "./support/players.mjs";

/** Otherwise the page would race the socket to each forced move. */
const playForcedMovesByHand = () => localStorage.setItem("mancala.auto-play", "off");

async function builtInGames(server) {
  const { json } = await request(server, "/api/games");
  return json.games.filter(({ presets }) => presets.length === 0);
}

async function assertShown(screen) {
  const { page, state } = screen;
  await screen.settled();
  const shown = await boardOf(page);
  const pits = state.pits.map((row, index) =>
    row.map((_, at) => shown[String.fromCharCode(97 + at) + (index + 1)]),
  );
  assert.deepEqual(pits, state.pits);
  assert.deepEqual(await scoresOf(page), state.scores);
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "it fits the screen",
  );
}

async function playThrough(screen, { moves, clicked }) {
  for (const [index, move] of moves.slice(0, Math.max(...clicked) + 1).entries()) {
    if (!clicked.has(index)) {
      await screen.send(move);
      continue;
    }
    const secret = screen.state.prompt === "race" && index === 0;
    assert.equal(await screen.click(move), secret ? "?" : move);
    await assertShown(screen);
  }
  if (screen.state.result)
    assert.match(await screen.page.locator(".status.result .detail").innerText(), /\w/);
  await screen.client.close();
}

browserTest(
  "every game is played to its end on a phone, with a click for each kind of decision",
  async (site, context) => {
    const page = await site.newPerson({ ...PHONE, prepare: playForcedMovesByHand });
    const known = knownGames();
    const kindsClicked = new Set();
    for (const { id } of await builtInGames(site.server)) {
      await context.test(id, async () => {
        const records = known.filter(({ game }) => game === id);
        const offered = records.flatMap(({ states }) =>
          states.flatMap((state) => state.legal.map((move) => kindOf(state, move))),
        );
        assert.deepEqual(
          new Set(records.flatMap(({ kinds }) => kinds)),
          new Set(offered),
          "add to rare-games.jsonl",
        );
        const tour = tourOf(records);
        for (const record of tour) {
          const screen = await OneScreen.open(site.server, page, record);
          await playThrough(screen, record);
          if (record === tour[0]) assert.ok(screen.state.result, "the game was finished");
          for (const index of record.clicked) kindsClicked.add(record.kinds[index]);
        }
      });
    }
    const prompts = new Set([...kindsClicked].map((kind) => kind.split(" ")[0]));
    assert.deepEqual([...prompts].sort(), wordsListed("prompt").sort());
  },
);

test("every game has a rules page that names each of its options", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  for (const { id, options } of await builtInGames(server)) {
    const { status, bytes } = await request(server, `/assets/rules-${id}.html`);
    assert.equal(status, 200, id);
    for (const { name } of options) assert.ok(bytes.includes(`<code>${name}</code>`), `${id}: ${name}`);
  }
});
