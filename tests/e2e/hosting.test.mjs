import assert from "node:assert/strict";
import { Client } from "../support/client.mjs";
import { assertAccessible } from "./support/accessibility.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { confirm, onPage, say, seatPeople } from "./support/company.mjs";
import { OneScreen } from "./support/one-screen.mjs";
import { afterwards, boardOf, button, headline, play, sees } from "./support/players.mjs";

async function manage(page, name, action) {
  await button(page, `Manage ${name}`).click();
  await button(page, action).click();
}

browserTest("the host runs the room", async (site, context) => {
  const { code, clients } = await seatPeople(site, { game: "kalah" }, ["Ama", "Kofi", "Esi"]);
  const [ama, esi] = [await onPage(site, code, clients[0]), await onPage(site, code, clients[2])];
  const kofi = clients[1];
  const roomWhere = (matches) => kofi.next("room", matches);

  await context.test("chat is muted by person, or for all spectators", async () => {
    assert.equal(await esi.getByText("Room settings").count(), 0);
    await ama.getByText("Room settings").click();
    await ama.getByLabel("Let spectators chat").click();
    await sees(esi, "The host has turned spectators’ chat off.");
    await ama.getByLabel("Let spectators chat").click();
    await ama.getByLabel("Move previews").click();
    await ama.getByLabel("Public room").click();
    const { allows } = await roomWhere((room) => room.public);
    assert.deepEqual(allows, { spectators: true, spectator_chat: true, previews: false });

    await confirm(ama, "Call it off");
    await sees(esi, "Game called off");
    await say(esi, "Again!");
    await sees(ama, "Again!");
    await assertAccessible(ama, "a host's room, with its settings and chat");
    await button(ama.getByRole("log"), "Esi").click();
    await button(ama, "Mute in chat").waitFor();
    await assertAccessible(ama, "managing a person");
    await button(ama, "Mute in chat").click();
    await sees(esi, "The host has muted you.");
  });

  await context.test("the game and clock are changed, and it starts when all are ready", async () => {
    await button(ama, "Change game or clock").click();
    await ama.getByRole("combobox", { name: "Game", exact: true }).selectOption("togyz-kumalak");
    await ama.getByRole("radio", { name: "Other" }).check();
    await ama.getByLabel("Minutes each").fill("7");
    await assertAccessible(ama, "changing the game and clock");
    await button(ama, "Change").click();
    await sees(esi, "Starts when everyone is ready");
    assert.equal(await esi.locator(".pit").count(), 18);
    const { clock } = await roomWhere(({ game }) => game === "togyz-kumalak");
    assert.deepEqual(clock, { initial: 420, increment: 10 });

    const seq = await ama.locator(".table").getAttribute("data-seq");
    await button(ama, "Shuffle seats").click();
    await ama.locator(`.table:not([data-seq="${seq}"])`).waitFor();
    await button(ama, "I’m ready").click();
    await sees(esi, "Ama is ready to start.");
    await assertAccessible(esi, "an offer");
    kofi.send({ type: "offer", what: "rematch" });
    await confirm(ama, "Call it off");
  });

  await context.test("people are turned out, a seat is freed, and hosting is handed over", async () => {
    await ama.getByLabel("Allow spectators").click();
    await sees(esi, "This room is for its players only");
    await manage(ama, "Kofi", "Free their seat");
    await kofi.next("seat", ({ seats }) => seats.length === 0);
    const yaw = await Client.join(site.server, code, { name: "Yaw" });
    await esi.evaluate(() => localStorage.setItem("mancala.name", "Esi"));
    await esi.reload();
    await sees(ama, "3 watching");
    await ama.getByText("3 watching").click();
    await manage(ama, "Esi", "Remove from the room");
    await sees(esi, "The host has removed you.");
    await manage(ama, "Yaw", "Make host");
    await yaw.next("room", ({ host }) => host === yaw.latest.welcome.id);
    await ama.getByText("You are the host").waitFor({ state: "detached" });
  });
});

browserTest("one screen holds every seat, undoes a move, and counts out a circling game", async (site) => {
  const page = await site.visit("/", PHONE);
  await button(page, "Oware").tap();
  await page.getByRole("radio", { name: "One screen" }).check();
  await button(page, "Start").tap();
  await sees(page, "Your turn, as Player 1");
  const start = await boardOf(page);
  await play([page], 0, "a1");
  assert.equal(await headline(page), "Your turn, as Player 2");
  await afterwards([page], () => button(page, "Take back").tap());
  assert.deepEqual(await boardOf(page), start);

  const pits = [
    [5, 10, 0, 4, 0, 6, 3, 0],
    [0, 4, 0, 2, 9, 7, 6, 0],
    [0, 6, 0, 6, 0, 0, 6, 0],
    [2, 6, 0, 2, 5, 0, 5, 0],
  ];
  const table = await OneScreen.open(site.server, page, { game: "torus", options: { pits } });
  await table.send(..."d1:ne g3:se f3:n c3:s h2:ne b4:nw d3:w a1:ne c2:se a4:ne".split(" "));
  await sees(page, "The game ends after 10 more turns without progress.");
  await button(page, "Stop and count").tap();
  await assertAccessible(page, "a confirmation");
  await button(page.getByRole("dialog"), "Stop and count").tap();
  await sees(page, "The players agreed to stop and count the seeds.");
});
