// Accounts and finished games for tests whose subject is what a page then shows.
import assert from "node:assert/strict";
import { text as readText } from "node:stream/consumers";
import { leave, post } from "../../support/asking.mjs";
import { Client, playMove } from "../../support/client.mjs";
import { run } from "../../support/server.mjs";
import { button } from "./players.mjs";

export const PASSWORD = "seeds in every pit";

/** Gives `{token, id, recovery}`. */
export async function newAccount({ server }, username) {
  const { status, json } = await post(server, "/api/accounts", { username, password: PASSWORD });
  assert.equal(status, 201, JSON.stringify(json));
  return json;
}

export async function newOperator(site, username) {
  const account = await newAccount(site, username);
  await run(["admin", "grant", username, "--data", site.server.dataDir]);
  return account;
}

/** Unlike `visitAs`, it gives the token only once, so that the page can lose it. */
export function visitWith(site, address, { token }, device) {
  const origins = [{ origin: site.server.url, localStorage: [{ name: "mancala.token", value: token }] }];
  return site.visit(address, { ...device, storageState: { cookies: [], origins } });
}

/** Each is `{token?, name?}`, and the second resigns. Gives both as `{token, id}`. */
export async function finishGame({ server }, people, wanted = { game: "kalah" }) {
  const { json } = await post(server, "/api/rooms", wanted, people[0].token);
  const players = [];
  for (const { token, name } of [{ ...people[0], token: json.token }, people[1]])
    players.push(await Client.join(server, json.room, { token, name, seat: "any" }));
  await players[0].sync();
  while (players[0].latest.state.abortable) await playMove(players);
  players[1].send({ type: "resign" });
  await players[1].next("state", ({ state }) => state.result);
  await leave(players);
  return players.map(({ latest }) => latest.welcome);
}

export const field = (page, label) => page.getByLabel(label, { exact: true });

export async function signIn(page, username, password = PASSWORD) {
  await field(page, "Username").fill(username);
  await field(page, "Password").fill(password);
  await button(page, "Sign in").click();
}

/** Presses the button, and gives the text of the file that it saves. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readText(await download.createReadStream());
}
