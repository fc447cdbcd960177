import { Client, playMove } from "../support/client.mjs";
import { browserTest, PHONE } from "./support/browser.mjs";
import { seatPeople } from "./support/company.mjs";
import { button, sees } from "./support/players.mjs";

const publicGame = (site, names) => seatPeople(site, { game: "kalah", public: true }, names);

browserTest("Watch leaves a game that is deserted or shut, and returns when it is not", async (site) => {
  const { code, clients } = await publicGame(site, ["Ama", "Kofi"]);
  const page = await site.visit("/watch", PHONE);
  await sees(page, "Ama to move");

  clients[0].send({ type: "settings", spectators: false });
  await sees(page, "The last game was closed to you by its host.");
  clients[0].send({ type: "settings", spectators: true });
  await sees(page, "Ama to move");

  await Promise.all(clients.map((client) => client.close()));
  await sees(page, "The players left the last game.");
  await Client.join(site.server, code, { token: clients[0].latest.welcome.token });
  await sees(page, "Ama to move");
});

browserTest("Watch waits for someone who is looking back, and says who won", async (site) => {
  const { clients } = await publicGame(site, ["Ama", "Kofi"]);
  for (let played = 0; played < 4; played++) await playMove(clients);
  const page = await site.visit("/watch", PHONE);
  await button(page, "Step back").tap();
  await sees(page, "Move 3 of 4");
  await publicGame(site, ["Esi", "Yaw"]);
  clients[0].send({ type: "resign" });
  await sees(page, /The game is over: Kofi wins/);
  // Each refresh of the list is two seconds after the last, so these outlast the stay at a finished game.
  for (let refresh = 0; refresh < 4; refresh++) await page.waitForResponse("**/api/live");
  await button(page, "Back to live").tap();
  await sees(page, "Esi to move");
  await page.getByRole("link", { name: /Last result: Kofi wins/ }).waitFor();
});
