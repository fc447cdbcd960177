// Kalah on boardgame.io, with its store in memory and undo turned off.
import { Server as NetServer } from "node:net";
import core from "boardgame.io/dist/cjs/core.js";
import framework from "boardgame.io/dist/cjs/server.js";
import { legal, play, start } from "../kalah.mjs";

function handTurnOn({ ctx, events }, game) {
  const next = String(game.turn ?? 0);
  if (next !== ctx.currentPlayer) events.endTurn({ next });
  return game;
}

const kalah = {
  name: "kalah",
  disableUndo: true,
  setup: start,
  moves: {
    sow: (context, pit) =>
      legal(context.G).includes(pit) ? handTurnOn(context, play(context.G, pit)) : core.INVALID_MOVE,
    again: ({ G }) => (G.turn === null ? start() : core.INVALID_MOVE),
  },
};

// It has no setting for the address to listen on, and must stay on loopback.
const { listen } = NetServer.prototype;
NetServer.prototype.listen = function onLoopback(port, ...rest) {
  return listen.call(this, port, "127.0.0.1", ...rest);
};

const { appServer } = await framework.Server({ games: [kalah], origins: [] }).run({ port: 0 });
console.log(`listening on http://127.0.0.1:${appServer.address().port}`);
