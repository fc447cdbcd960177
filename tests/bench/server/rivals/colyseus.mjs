// Kalah on Colyseus, as lean as it allows: one broadcast a move, and no timer for patches.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { legal, play, start } from "../kalah.mjs";

class KalahRoom extends Room {
  onCreate() {
    this.setPatchRate(null);
    this.setSeatReservationTime(120);
    this.game = start();
    this.seq = 0;
    this.onMessage("move", (client, { pit, seq }) => {
      const mayMove =
        seq === this.seq && client.userData === this.game.turn && legal(this.game).includes(pit);
      if (mayMove) this.announce(play(this.game, pit), { seat: client.userData, pit });
    });
    this.onMessage("again", () => this.game.turn === null && this.announce(start()));
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.send("state", { seq: this.seq, ...this.game });
  }

  announce(game, last) {
    this.game = game;
    this.broadcast("state", { seq: ++this.seq, ...game, legal: legal(game), last });
  }
}

const transport = new WebSocketTransport({ pingInterval: 30_000 });
const server = new Server({ transport, greet: false });
server.define("kalah", KalahRoom);
await server.listen(0, "127.0.0.1");
console.log(`listening on http://127.0.0.1:${transport.server.address().port}`);
