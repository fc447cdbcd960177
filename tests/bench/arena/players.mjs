// The load: people who play random Kalah at a blitz's pace. Nothing is checked against the schema, which is slow.
import { once } from "node:events";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const MEAN_THOUGHT_MS = 1000;
const USUAL_MOVES = 44;

export class Crowd {
  isOver = false;
  latencies = [];
  games = 0;
  #agent = new http.Agent({ keepAlive: true, maxFreeSockets: Infinity });

  constructor(server) {
    this.server = server;
  }

  /** The answer's bytes. With a `body` it is a POST. */
  async fetch(path, token, body) {
    const headers = { "Accept-Encoding": "gzip", ...(token && { Authorization: `Bearer ${token}` }) };
    const where = { host: "127.0.0.1", port: this.server.port, path, agent: this.#agent };
    const request = http.request({ ...where, method: body ? "POST" : "GET", headers });
    const [response] = await once(request.end(body && JSON.stringify(body)), "response");
    const chunks = [];
    for await (const chunk of response) chunks.push(chunk);
    if (response.statusCode >= 300) throw new Error(`${path}: ${Buffer.concat(chunks)}`);
    return Buffer.concat(chunks);
  }

  ask = async (...request) => JSON.parse(await this.fetch(...request));

  /** Repeats `step` until the run is over. Failing before then ends the benchmark. */
  async keep(step) {
    try {
      while (!this.isOver) await step();
    } catch (error) {
      if (!this.isOver) throw error;
    }
  }

  /** One side of a game. First games are resigned at random, so that endings are spread out from the start. */
  async play(room, token, isFirst) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.server.port}/ws/${room}`, {
      perMessageDeflate: false,
    });
    const send = (message) => socket.send(JSON.stringify(message));
    const resignsAt = isFirst ? 6 + Math.random() * USUAL_MOVES : Infinity;
    let [seat, sentAt, moves, hasBegun] = [null, null, 0, false];
    socket.on("open", () => send({ type: "join", token, seat: "any" }));
    socket.on("message", async (data) => {
      const message = JSON.parse(data);
      if (message.type === "error") throw new Error(message.message);
      if (message.type === "welcome") seat = message.seat;
      if (message.type === "room") hasBegun = message.status !== "waiting";
      if (message.type !== "state" || !hasBegun) return;
      if (sentAt) this.latencies.push(performance.now() - sentAt);
      sentAt = null;
      ++moves;
      const { result, turn, legal } = message.state;
      if (result) return socket.close();
      if (turn !== seat) return;
      await sleep(MEAN_THOUGHT_MS * (0.5 + Math.random()));
      if (seat === 0 && moves > resignsAt) return send({ type: "resign" });
      sentAt = performance.now();
      send({ type: "move", move: legal[Math.floor(Math.random() * legal.length)], seq: message.seq });
    });
    await once(socket, "close");
    if (seat === 0) ++this.games;
  }
}
