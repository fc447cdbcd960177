// Impostors, blocks and lost seats in a room, and what an operator does about a report.
import assert from "node:assert/strict";
import { get, post, tokenOf } from "../support/asking.mjs";
import { Client } from "../support/client.mjs";
import { assertAccessible } from "./support/accessibility.mjs";
import { field, newAccount, newOperator, visitWith } from "./support/accounts.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { onPage, say, seatPeople } from "./support/company.mjs";
import { button, plate, play, sees } from "./support/players.mjs";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Presses an operator's button, and agrees in the dialog that it opens. */
async function order(card, action, reason) {
  await button(card, `${action}…`).click();
  const dialog = card.getByRole("dialog");
  if (reason) await dialog.getByLabel("Reason").fill(reason);
  await button(dialog, action).click();
  await dialog.waitFor({ state: "detached" });
}

browserTest(
  "an impostor is told apart, reported and blocked, and an operator deals with them",
  async (site) => {
    const { code, clients } = await seatPeople(site, { game: "kalah-ring" }, ["Ama", "Kofi", "АМА"]);
    const [kofi, impostor] = [await onPage(site, code, clients[1]), await onPage(site, code, clients[2])];
    const tagged = `АМА #${clients[2].latest.welcome.id.slice(0, 4)}`;
    const chat = kofi.getByRole("log");
    clients[0].send({ type: "chat", text: "Good luck" });
    await say(impostor, "<b>Resign</b> or else");
    await sees(plate(kofi, 2), tagged);
    assert.match(await chat.locator("li", { hasText: "Good luck" }).innerText(), /^Ama host/);

    await button(chat, tagged).click();
    await button(kofi, "Report…").click();
    await kofi.getByLabel("What happened?").fill("Poses as\nthe host");
    await kofi.getByLabel("Block them too").check();
    await assertAccessible(kofi, "reporting someone");
    await button(kofi, "Send report").click();
    await sees(kofi, "An operator will look at it.");
    await button(kofi, "Close").click();
    assert.doesNotMatch(await chat.innerText(), /or else/);
    await button(kofi, `More about ${tagged}`).click();
    await button(kofi, "Unblock").click();
    await sees(chat, "or else");

    const desk = await visitWith(site, "/admin", await newOperator(site, "Yaa"), PHONE);
    const report = desk.getByRole("article", { name: "Report 1" });
    await sees(report, "Poses as the host");
    assert.match(await report.locator(".accused").innerText(), /<b>Resign<\/b> or else$/);
    await order(report, "Mute", "Threats");
    await sees(report, "Muted until");
    await assertAccessible(desk, "a report, with the person that it is about");
    await say(impostor, "Again");
    await sees(impostor, "An operator has muted you until");
    await order(report, "Close room", "Spoilt");
    await sees(kofi, "This room is closed");
    await button(report, "Close report").click();
    await sees(report, /^Closed /);

    await choose(desk, "People");
    await choose(desk, "Under a sanction");
    const card = desk.getByRole("article");
    await button(card, "Unmute").click();
    await button(card, "Mute…").waitFor();
    await order(card, "Ban", "Threats again");
    await sees(card, "Their address is kept out until");
    const refused = await post(site.server, "/api/rooms", { game: "kalah" }, tokenOf(clients[2]));
    assert.equal(refused.json.error.code, "banned");

    await choose(desk, "Log");
    await sees(desk, "Threats again");
    const logged = await desk.locator(".logged b").allInnerTexts();
    assert.deepEqual(logged, [
      "Banned",
      "Unmuted",
      "Closed report",
      "Closed room",
      "Muted",
      "Made an operator",
    ]);
  },
);

browserTest("an operator finds a room, posts a notice, and lets people in", async (site) => {
  const outsider = await visitWith(site, "/admin", await newAccount(site, "Kofi"));
  await sees(outsider, "mancala admin grant Kofi --data DIR");
  const { code } = await seatPeople(site, { game: "oware" }, ["Esi"]);
  const desk = await visitWith(site, "/admin#rooms", await newOperator(site, "Yaa"));
  await button(desk.getByRole("article", { name: code }), "Esi").click();
  await order(desk.getByRole("article", { name: "Esi" }), "Hide name", "Rude");
  await sees(desk, "Name hidden");

  await choose(desk, "Notice");
  await field(desk, "Text").fill("Down at noon");
  await button(desk, "Post notice").click();
  await sees(desk, "Shown until");
  assert.equal((await get(site.server, "/api/notice")).notice.text, "Down at noon");
  await button(desk, "Take down").click();
  await button(desk, "Take down").waitFor({ state: "detached" });

  await choose(desk, "Invitations");
  await button(desk, "Make an invitation").click();
  assert.match(await field(desk, "Invitation link").inputValue(), /\/account\?invitation=\S+$/);
  await field(desk, "Their username").fill("Әсел");
  await button(desk, "Add account").click();
  const link = new URL(await field(desk, "Link for setting a password").inputValue());
  await assertAccessible(desk, "invitations");
  const recovery = await desk.locator(".handover code").innerText();
  const login = { username: link.searchParams.get("recover"), password: "a new password", recovery };
  assert.equal((await post(site.server, "/api/sessions", login)).status, 201);

  await choose(desk, "People");
  await desk.getByRole("searchbox").fill("kof");
  await button(desk, "Find").click();
  const kofi = desk.getByRole("article", { name: "Kofi" });
  await order(kofi, "Mark as a program");
  await order(kofi, "Undo ratings", "An engine");
  await order(kofi, "Issue a recovery code");
  await sees(kofi, "Give Kofi this link and code");
  assert.equal((await get(site.server, "/api/people/Kofi")).program, true);
});

browserTest(
  "a guest on a new phone is given their seat back, and an account is sent to sign in",
  async (site) => {
    const { code, clients } = await seatPeople(site, { game: "kalah-ring" }, ["Ama", "Kofi"]);
    const { token } = await newAccount(site, "Esi");
    const esi = await Client.join(site.server, code, { token, seat: "any" });
    const kofi = await onPage(site, code, clients[1]);
    await Promise.all([clients[0].close(), esi.close()]);

    const phone = await site.visit(`/r/${code}`, PHONE);
    const toSignIn = phone.getByRole("link", { name: "Sign in to play on" });
    assert.equal(await toSignIn.getAttribute("href"), `/account?next=%2Fr%2F${code}`);
    assert.equal(await button(phone, "I am Esi").count(), 0);
    await button(phone, "I am Ama").click();
    await sees(phone, "You have asked for the seat of Ama.");
    await sees(kofi, "Someone says: “I am Ama, on another device.”");
    await assertAccessible(kofi, "a request for a seat");
    await button(kofi, "Give the seat").click();
    await sees(phone, "Your turn");
    await sees(plate(kofi, 0), "Ama");
    await play([phone, kofi], 0, await phone.locator(".pit.legal").nth(1).getAttribute("data-place"));
    await sees(kofi, "Your turn");
  },
);
