// Two players who go on through any outage, as the browser client does, and compare all that they see.
import assert from "node:assert/strict";
import WebSocket from "ws";
import { createRoom } from "../../support/client.mjs";

const THINKING_MS = 120;
const RETRY_MS = 200;

export class StubbornGame {
  /** Each state that anyone saw, by `seq`. */
  seen = new Map();
  /** The moves that were seen in each game, by its record id. */
  moves = new Map();
  faults = [];
  refusals = new Set();
  seq = 0;
  longestPauseMs = 0;
  largestChargeMs = 0;
  wantsRematches = true;
  finished = false;
  #movedAt = performance.now();
  #clocks;

  static async start(server) {
    const { room } = await createRoom(server, { game: "oware", public: true, clock: { initial: 600 } });
    const game = new StubbornGame(room);
    game.players = [];
    for (const seat of [0, 1]) {
      game.players.push({});
      await new Promise((joined) => game.#connect(server.port, game.players[seat], joined));
    }
    return game;
  }

  constructor(code) {
    this.code = code;
  }

  leave() {
    this.gone = true;
    for (const { socket } of this.players) socket.terminate();
  }

  #connect(port, player, joined) {
    if (this.gone) return;
    const socket = (player.socket = new WebSocket(`ws://127.0.0.1:${port}/ws/${this.code}`).on(
      "error",
      () => {},
    ));
    const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
    player.latest = undefined;
    socket.on("open", () => send({ type: "join", token: player.token, seat: "any" }));
    socket.on("close", () => setTimeout(() => this.#connect(port, player, joined), RETRY_MS));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "welcome") joined((player.token = message.token));
      if (message.type === "welcome" || message.type === "seat") player.seat = message.seat;
      if (message.type === "room") player.record = message.record;
      if (message.type === "error") this.refusals.add(message.code);
      if (message.type === "state") this.#witness(player, message);
      if (message.code === "unavailable" && !player.latest) return socket.close();
      if (message.type !== "state" && message.code !== "unavailable") return;
      const { latest } = player;
      setTimeout(() => this.#answer(player, latest, send), message.code ? RETRY_MS : THINKING_MS);
    });
  }

  #answer(player, { seq, state }, send) {
    if (player.latest?.seq !== seq || seq === 0) return;
    if (state.turn === player.seat) send({ type: "move", move: state.legal[seq % state.legal.length], seq });
    if (state.result && this.wantsRematches) send({ type: "offer", what: "rematch", seq });
    this.finished = Boolean(state.result) && !this.wantsRematches;
  }

  #witness(player, message) {
    const { seq, state, last, moves, clocks } = (player.latest = message);
    player.moves = moves ?? [...player.moves, last.move];
    try {
      assert.deepEqual(state, this.seen.get(seq) ?? state, `two states at ${seq}`);
      const known = this.moves.get(player.record) ?? [];
      assert.deepEqual(player.moves.slice(0, known.length), known.slice(0, player.moves.length));
      if (player.record && player.moves.length > known.length) this.moves.set(player.record, player.moves);
    } catch (fault) {
      this.faults.push(fault);
    }
    this.seen.set(seq, state);
    if (seq <= this.seq) return;

    this.seq = seq;
    this.longestPauseMs = Math.max(this.longestPauseMs, performance.now() - this.#movedAt);
    this.#movedAt = performance.now();
    this.largestChargeMs = Math.max(
      this.largestChargeMs,
      ...clocks.map((left, seat) => (this.#clocks?.[seat] ?? left) - left),
    );
    this.#clocks = clocks;
  }
}
