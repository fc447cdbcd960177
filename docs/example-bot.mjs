// A whole bot, as an ordinary client. It needs Node 18 and `npm install ws`.
// Usage: node example-bot.mjs INVITE_LINK
import process from "node:process";
import WebSocket from "ws";

const invite = new URL(process.argv[2]);
const address = invite.href.replace(/^http/, "ws").replace("/r/", "/ws/");
let token; // It gets our seat back after a lost link.
let seats = [];

// Your ideas go here. `state.pits` has the seeds, and `state.legal` lists the moves.
function choose(state) {
  return state.legal[Math.floor(Math.random() * state.legal.length)];
}

function answer(message) {
  if (message.type === "welcome") token = message.token;
  if (message.type === "welcome" || message.type === "seat") seats = message.seats;
  if (message.type === "error") console.error(message.message);
  if (message.code === "no_such_room") process.exit(1);
  if (message.type === "room" && message.offers.some(({ what }) => what === "rematch")) {
    return { type: "offer", what: "rematch" };
  }
  if (message.type === "state" && seats.includes(message.state.turn)) {
    return { type: "move", move: choose(message.state), seq: message.seq };
  }
}

function connect() {
  const socket = new WebSocket(address);
  socket.on("open", () => socket.send(JSON.stringify({ type: "join", name: "Dice", token, seat: "any" })));
  socket.on("message", (data) => {
    const reply = answer(JSON.parse(data));
    if (reply) socket.send(JSON.stringify(reply));
  });
  socket.on("error", (error) => console.error(error.message));
  socket.on("close", () => setTimeout(connect, 1000));
}

connect();
