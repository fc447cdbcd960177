// Plays known games on a phone, with a click for each kind of decision in them.
import assert from "node:assert/strict";
import { PHONE } from "./browser.mjs";
import { kindOf, knownGames, tourOf } from "./known-games.mjs";
import { OneScreen } from "./one-screen.mjs";
import { boardOf, scoresOf } from "./players.mjs";

/** Otherwise the page would race the socket to each forced move. */
const playForcedMovesByHand = () => localStorage.setItem("mancala.auto-play", "off");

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

async function playThrough(screen, { moves, states, clicked }) {
  for (const [index, move] of moves.slice(0, Math.max(...clicked) + 1).entries()) {
    if (!clicked.has(index)) {
      await screen.send(move);
      continue;
    }
    // Of each race's two choices, the first is secret.
    const choices = states.slice(0, index + 1).filter(({ prompt }) => prompt === "race").length;
    const secret = screen.state.prompt === "race" && choices % 2 === 1;
    assert.equal(await screen.click(move), secret ? "?" : move);
    await assertShown(screen);
  }
  if (screen.state.result)
    assert.match(await screen.page.locator(".status.result .detail").innerText(), /\w/);
  await screen.client.close();
}

/** Plays each game to its end in a subtest of its own, and gives the prompts that were answered by a click. */
export async function tourGames(site, context, ids) {
  const page = await site.newPerson({ ...PHONE, prepare: playForcedMovesByHand });
  const known = knownGames(ids);
  const kindsClicked = new Set();
  for (const id of ids) {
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
  return [...new Set([...kindsClicked].map((kind) => kind.split(" ")[0]))].sort();
}
