// The page's time stands still here, so an animation ends only if something cuts it short.
import assert from "node:assert/strict";
import { browserTest } from "./support/browser.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { boardOf, button, pit } from "./support/players.mjs";

/** No shorter than the page's first wait to reconnect, and shorter than any sowing here. */
const RECONNECT_MS = 400;

function keepSocket() {
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      window.socket = this;
    }
  };
}

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

browserTest(
  "however an animation is cut short, the board ends on the server's state",
  async (site, context) => {
    const page = await site.newPerson({ reducedMotion: "no-preference", prepare: keepSocket });
    await page.clock.install();
    const screen = await OneScreen.open(site.server, page, { game: "kalah", options: { seeds: 6 } });
    await screen.settled();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);

    // The socket holds the same seats as the page, as another tab would.
    const moveElsewhere = () => screen.send(screen.state.legal.at(-2));
    const startAnimation = async () => {
      await moveElsewhere();
      await page.locator('.table[aria-busy="true"] .hand').waitFor({ state: "attached" });
    };
    const assertAtRest = async () => {
      await screen.settled();
      const { pits, stores } = screen.state;
      assert.deepEqual(Object.values(await boardOf(page)), [...pits.flat(), ...stores]);
    };

    for (const [name, interrupt] of Object.entries({
      "the Skip button": () => button(page, "Skip").click(),
      Escape: () => page.keyboard.press("Escape"),
      "a click on a playable pit, which does not play it": () => pit(page, screen.state.legal[0]).click(),
      "a hidden tab": async () => {
        await page.evaluate(setHidden, true);
        await moveElsewhere();
        await assertAtRest();
        await page.evaluate(setHidden, false);
      },
      "a dropped link": async () => {
        await page.evaluate(() => window.socket.close());
        await page.getByRole("alert").filter({ hasText: "offline" }).waitFor();
        await moveElsewhere();
        await page.clock.runFor(RECONNECT_MS);
      },
    })) {
      await context.test(name, async () => {
        await startAnimation();
        await interrupt();
        await assertAtRest();
      });
    }

    await context.test("left alone, queued moves play out", async () => {
      await startAnimation();
      await moveElsewhere();
      await page.clock.resume();
      await assertAtRest();
    });
  },
);
