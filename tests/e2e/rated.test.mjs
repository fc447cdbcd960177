// Rated games and challenges, as a room shows them.
import assert from "node:assert/strict";
import { bearer, myHistory, post } from "../support/asking.mjs";
import { Client, request } from "../support/client.mjs";
import { eventually } from "../support/server.mjs";
import { assertAccessible } from "./support/accessibility.mjs";
import { newAccount, signIn, visitWith } from "./support/accounts.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { confirm } from "./support/company.mjs";
import { button, plate, play, sees } from "./support/players.mjs";

const isSeen = async (site, { token }) => (await myHistory(site.server, token))[0]?.seen;

browserTest(
  "a guest signs in to play a rated game, and both see what it did to their ratings",
  async (site) => {
    const accounts = [await newAccount(site, "Ama"), await newAccount(site, "Kofi")];
    const ama = await visitWith(site, "/", accounts[0]);
    await button(ama, "Kalah").click();
    await sees(ama, "You play as");
    await ama.locator('dialog [name="seeds"]').fill("3");
    await ama.getByLabel("Rated game").check();
    assert.equal(await ama.getByRole("radio", { name: "None" }).count(), 0);
    assert.equal(await ama.locator('dialog [name="seeds"]').count(), 0);
    await ama.getByLabel("Public room").check();
    await button(ama, "Create room").click();
    await sees(plate(ama, 0), "1500?");
    for (const name of ["Add computer", "Sit here too"]) assert.equal(await button(ama, name).count(), 0);

    const kofi = await site.visit("/", PHONE);
    const row = kofi.locator(".room-list li", { hasText: "Rated" });
    await row.getByRole("img", { name: "Has an account" }).waitFor();
    await row.getByRole("link").click();
    await sees(kofi, "You can watch as a guest.");
    await assertAccessible(kofi, "a guest in a rated room");
    await kofi.getByRole("link", { name: "Sign in or sign up" }).click();
    await signIn(kofi, "Kofi");
    await button(kofi, "Sit down and play").click();
    await sees(ama, "Your turn");
    assert.equal(await button(ama, "Take back").count(), 0);
    await button(ama, "Manage Kofi").click();
    await button(ama, "Block").waitFor();
    assert.equal(await button(ama, "Remove from the room").count(), 0);
    await button(ama, "Close").click();

    await play([ama, kofi], 0, "a1");
    await play([ama, kofi], 1, "a2");
    await confirm(kofi, "Resign");
    await sees(plate(kofi, 0), "1662? +162");
    await sees(ama, "1500 → 1338 −162");
    await assertAccessible(ama, "the end of a rated game");
    for (const account of accounts) await eventually(() => isSeen(site, account));

    await kofi.getByRole("link", { name: "Lasting link to this game" }).click();
    await sees(kofi.locator(".study"), "1500 → 1662 +162");
    await sees(kofi.locator(".occasion"), "Rated");
    assert.equal(await kofi.locator(".occasion a").first().getAttribute("href"), "/u/Ama");
  },
);

browserTest(
  "a host makes a room rated, takes back a challenge, and is a guest once their session ends",
  async (site) => {
    const account = await newAccount(site, "Ama");
    const { json } = await post(site.server, "/api/rooms", { game: "kalah" }, account.token);
    const guest = await Client.join(site.server, json.room, { name: "Esi", seat: 1 });
    const page = await visitWith(site, `/r/${json.room}`, account);
    await button(page, "Change game or clock").click();
    await page.getByRole("combobox", { name: "Game", exact: true }).selectOption("avalanche");
    await page.getByLabel("Rated game").check();
    await sees(page, "Every seat must hold a different account.");
    assert.ok(await button(page, "Change").isDisabled());
    guest.send({ type: "stand" });
    await button(page, "Change").click();
    const { game, clock } = await guest.next("room", ({ rated }) => rated);
    assert.deepEqual([game, clock], ["avalanche", { initial: 600, increment: 5 }]);

    await newAccount(site, "Kofi");
    const challenge = await post(
      site.server,
      "/api/challenges",
      { game: "kalah", username: "Kofi" },
      account.token,
    );
    const address = `${site.server.url}/r/${challenge.json.room}`;
    await page.goto(address);
    await sees(page, "Waiting for your opponent");
    assert.equal(await page.getByLabel("Invite link").count(), 0);
    await button(page, "Take back the challenge").click();
    await page.waitForURL(`${site.server.url}/`);
    await page.goto(address);
    await sees(page, "This challenge is off");

    await page.goto(`${site.server.url}/r/${json.room}`);
    await sees(page, "There is a seat for you");
    await request(site.server, "/api/sessions/current", { method: "DELETE", headers: bearer(account.token) });
    await sees(page, "You can watch as a guest.");
    await sees(page.locator(".banner"), "signed out");
  },
);
