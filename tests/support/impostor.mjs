// A server that says what a test tells it to, for tests of the test client itself.
import { once } from "node:events";
import http from "node:http";
import { WebSocketServer } from "ws";

/** Answers every request with `body`, and every WebSocket message with `body` and a `pong`. */
export async function impostorFor(context, body, status = 200) {
  const text = JSON.stringify(body);
  const server = http.createServer((_, response) =>
    response.writeHead(status, { "Content-Type": "application/json" }).end(text),
  );
  const sockets = new WebSocketServer({ server }).on("connection", (socket) =>
    socket.on("message", () => {
      socket.send(text);
      socket.send('{"type":"pong"}');
    }),
  );
  context.after(() => {
    for (const socket of sockets.clients) socket.terminate();
    server.close();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port };
}
