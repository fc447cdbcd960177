// What a room is set up with: a form's suggestions, and all that a record carries.
import assert from "node:assert/strict";
import { get, post } from "../support/asking.mjs";
import { playMove } from "../support/client.mjs";
import { browserTest } from "./support/browser.mjs";
import { onPage, seatPeople } from "./support/company.mjs";
import { button, createRoom, sees } from "./support/players.mjs";

const recordOf = (site, page) => get(site.server, `/api/rooms/${page.url().split("/").at(-1)}/record`);

/** Gives the record of the room that is made from the position after a record's first move. */
async function playFromFirstMove(site, id) {
  const page = await site.visit(`/g/${id}`);
  await button(page, "One move forward").click();
  await sees(page, "Move 1 of");
  await button(page, "Play from here").click();
  await button(page, "Create room").click();
  await button(page, "Leave my seat").waitFor();
  return recordOf(site, page);
}

browserTest("a form starts with what its game suggests, and a bare request does not", async (site) => {
  const page = await site.visit("/");
  for (const [name, option, suggested] of [
    ["Sungka", "opening", "race"],
    ["Avalanche", "layout", "random"],
  ]) {
    await createRoom(page, name, "Ama");
    const { game, options } = await recordOf(site, page);
    assert.equal(options[option], suggested);
    assert.notEqual((await post(site.server, "/api/position", { game })).json.options[option], suggested);
    await page.goto(site.server.url);
  }
  await createRoom(page, "Mangala", "Ama");
  await page.getByRole("heading", { name: "Best of 5" }).waitFor();
});

browserTest("a game whose file has gone is studied, played on from and given a clock", async (site) => {
  const recipe = { name: "Our <b>game</b>", rules: { seeds: 2 } };
  const { code, clients } = await seatPeople(site, { game: "ours", recipe }, ["Ama", "Kofi"]);
  await playMove(clients);
  clients[1].send({ type: "resign" });
  await clients[1].sync();
  const made = await playFromFirstMove(site, clients[1].latest.room.record);
  assert.deepEqual([made.recipe, made.moves.length], [recipe, 1]);

  const host = await onPage(site, code, clients[0]);
  await host.getByRole("heading", { name: recipe.name, exact: true }).waitFor();
  await button(host, "Change game or clock").click();
  await host.getByRole("radio", { name: "3+2" }).check();
  await button(host, "Change").click();
  const room = await clients[1].next("room", ({ clock }) => clock);
  assert.deepEqual([room.recipe, room.status], [recipe, "waiting"]);
});

browserTest("playing from a position keeps the keys that only its game's start has", async (site) => {
  const { state } = (await post(site.server, "/api/position", { game: "bao" })).json;
  const start = { pits: state.pits, reserve: [3, 5] };
  const { clients } = await seatPeople(site, { game: "bao", start }, ["Ama", "Kofi"]);
  await playMove(clients);
  const made = await playFromFirstMove(site, clients[0].latest.room.record);
  assert.deepEqual([made.start.reserve, made.moves.length], [[3, 5], 1]);
});
