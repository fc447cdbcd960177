// Rooms for tests whose subject is not how a room is made.
import { Client, createRoom } from "../../support/client.mjs";
import { button } from "./players.mjs";

/** Opens the room as the person with that token. */
export async function visitAs(site, code, token, device) {
  const prepare = `localStorage.setItem("mancala.token", "${token}"); (${device?.prepare ?? (() => {})})()`;
  const page = await site.visit(`/r/${code}`, { ...device, prepare });
  await page.locator(".table").waitFor();
  return page;
}

/** Seats these people through sockets, the first as host. Gives `{code, clients}`. */
export async function seatPeople(site, request, names) {
  const { room: code, token } = await createRoom(site.server, request);
  const clients = [];
  for (const name of names) {
    clients.push(
      await Client.join(site.server, code, { name, seat: "any", token: clients[0] ? null : token }),
    );
  }
  await Promise.all(clients.map((client) => client.sync()));
  return { code, clients };
}

/** Moves a person from their socket to a page. */
export async function onPage(site, code, client, device) {
  const page = await visitAs(site, code, client.latest.welcome.token, device);
  await client.close();
  return page;
}

export async function say(page, words) {
  await page.getByLabel("Your message").fill(words);
  await page.keyboard.press("Enter");
}

/** Presses a button, and then the one of the same name in the dialog that asks whether to. */
export async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole("dialog"), name).click();
}
