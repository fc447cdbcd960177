// What a person does and sees, through the page alone.

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const pit = (page, name) => page.locator(`[data-place="${name}"]`);
export const plate = (page, seat) => page.locator(`[data-seat="${seat}"]`);
/** What is said only to screen readers does not count. */
export const sees = (page, words) =>
  page.getByText(words).and(page.locator(":not(.announcer *)")).first().waitFor();
export const hears = (page, words) =>
  page.locator(".announcer").getByText(words).first().waitFor({ state: "attached" });
export const headline = (page) => page.locator(".headline").innerText();

/**
 * Fills in the form on the home page, and gives the room's address. `options` are by their names, and
 * `choices` are the labels of radio buttons.
 */
export async function createRoom(page, game, name, options = {}, choices = []) {
  await button(page, game).click();
  await page.getByLabel("Your name").fill(name);
  for (const choice of choices) await page.getByRole("radio", { name: choice, exact: true }).check();
  for (const [option, value] of Object.entries(options)) {
    const field = page.locator(`dialog [name="${option}"]`);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT"))
      await field.selectOption(String(value));
    else await field.fill(String(value));
  }
  await button(page, "Create room").click();
  await button(page, "Leave my seat").waitFor();
  return page.url();
}

export async function sitDown(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down and play").click();
  await page.locator(".plate", { hasText: name }).waitFor();
}

/** Seats everyone in order, each a `[name, device]`, and gives their pages once the game has begun. */
export async function startGame(site, game, [[hostName, hostDevice], ...guests], options) {
  const pages = [await site.visit("/", hostDevice)];
  const address = await createRoom(pages[0], game, hostName, options);
  for (const [name, device] of guests) {
    pages.push(await site.visit(address, device));
    await sitDown(pages.at(-1), name);
  }
  await Promise.all(pages.map((page) => page.locator(".to-move").waitFor()));
  return pages;
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The counts on show, by place. */
export function boardOf(page) {
  return page
    .locator(".hollow")
    .evaluateAll((hollows) =>
      Object.fromEntries(
        hollows.map((hollow) => [hollow.dataset.place, Number(hollow.querySelector(".count").textContent)]),
      ),
    );
}

export async function scoresOf(page) {
  const scores = await page
    .locator(".plate")
    .evaluateAll((plates) =>
      plates.map((each) => [each.dataset.seat, each.querySelector(".score").textContent]),
    );
  return scores.sort().map(([, score]) => Number(score));
}

/** Does something that changes the game, and waits until every page has finished showing it. */
export async function afterwards(pages, action) {
  const seq = await pages[0].locator(".table").getAttribute("data-seq");
  await action();
  const settled = `.table:not([data-seq="${seq}"]):has(.to-move, .result):not([aria-busy="true"])`;
  await Promise.all(pages.map((page) => page.waitForSelector(settled)));
}

/** Clicks a pit, and then a direction if the move has one. */
export function play(pages, seat, move) {
  return afterwards(pages, async () => {
    const [first] = move.split(":");
    if (/\d/.test(first)) await pit(pages[seat], first).click();
    if (!/\d$/.test(move)) await pages[seat].locator(`[data-move="${move}"]`).click();
  });
}

/** Plays for whoever is to move, always in the first marked pit, for `limit` moves or to the end. */
export async function playOn(pages, limit = Infinity) {
  for (let played = 0; played < limit; played++) {
    const seat = await pages[0].evaluate(() => document.querySelector(".to-move")?.dataset.seat);
    if (seat === undefined) return;
    await afterwards(pages, () => pages[seat].locator(".pit.legal").first().click());
  }
}
