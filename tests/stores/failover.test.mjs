import assert from "node:assert/strict";
import { test } from "node:test";
import { get, rejoin, startGameAcross } from "../support/asking.mjs";
import { playMove, playToEnd } from "../support/client.mjs";
import { Database } from "./support/stores.mjs";

test("players on two servers finish a game, and another goes on when its server is killed", async (t) => {
  const [doomed, heir] = await (await Database.create()).serveTwo(t);
  const finished = await startGameAcross([doomed, heir]);
  const { result } = (await playToEnd(finished.players)).state;
  assert.deepEqual(finished.players[1].latest.state.state.result, result);

  const game = await startGameAcross([doomed, heir]);
  for (let move = 0; move < 4; move++) await playMove(game.players);
  const before = game.players[1].latest.state;
  await doomed.kill();
  await game.players[1].closed;

  const players = await rejoin(heir, game);
  assert.deepEqual(
    players.map(({ latest }) => latest.welcome.seat),
    [0, 1],
  );
  assert.deepEqual([players[0].latest.state.seq, players[0].latest.state.state], [before.seq, before.state]);
  await playToEnd(players);
  assert.deepEqual(
    (await get(heir, `/api/records/${finished.players[0].latest.room.record}`)).result,
    result,
  );
});
