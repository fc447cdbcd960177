import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { after, before, describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Client, createRoom, playMove, playToEnd, request, startGame } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

describe("HTTP", () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  const get = (path, headers) => request(server, path, { headers });
  const post = (body, headers) => request(server, "/api/rooms", { method: "POST", body, headers });

  async function rawExchange(text) {
    const socket = net.connect(server.port, "127.0.0.1");
    let answer = "";
    socket.on("data", (bytes) => (answer += bytes)).write(text);
    await once(socket, "close");
    return answer;
  }

  test("serves the client's page, and all that it links to, under a strict policy", async () => {
    const home = await get("/");
    assert.equal(home.headers["content-type"], "text/html; charset=utf-8");
    assert.match(home.headers["content-security-policy"], /^default-src 'self';/);
    assert.doesNotMatch(home.headers["content-security-policy"], /unsafe/);
    for (const path of ["/r/ANY", "/r/ANY/", "/g/ANY?x=1"])
      assert.deepEqual((await get(path)).bytes, home.bytes);

    const types = [];
    for (const [path] of String(home.bytes).matchAll(/\/assets\/[\w.-]+/g)) {
      const asset = await get(path);
      assert.equal(asset.status, 200, path);
      types.push(asset.headers["content-type"].split(";")[0]);
    }
    for (const type of ["text/javascript", "text/css", "image/svg+xml"])
      assert.ok(types.includes(type), type);
  });

  test("compresses on request, revalidates and answers HEAD", async () => {
    const path = "/assets/app.js";
    const plain = await get(path);
    assert.deepEqual(
      gunzipSync((await get(path, { "Accept-Encoding": "br, gzip;q=0.5" })).bytes),
      plain.bytes,
    );
    assert.deepEqual((await get(path, { "Accept-Encoding": "gzip;q=0" })).bytes, plain.bytes);
    assert.equal((await get(path, { "If-None-Match": plain.headers.etag })).status, 304);
    assert.equal((await get(path, { "If-None-Match": (await get("/")).headers.etag })).status, 200);

    const head = await rawExchange(`HEAD ${path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
    assert.ok(head.includes(`Content-Length: ${plain.bytes.length}\r\n`));
    assert.ok(head.endsWith("\r\n\r\n"));
  });

  test("answers several requests on one connection, in order", async () => {
    const answer = await rawExchange(
      "GET /api/rooms HTTP/1.1\r\nHost: x\r\n\r\nGET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n",
    );
    assert.match(answer, /"rooms".*"status":"ok"/s);
  });

  test("serves a page whatever is left unescaped in its address", async () => {
    const home = await get("/");
    const marks = [...'|[]{}^`\\"<>%', "%z", "%4", "%zz", "\xe9"];
    const paths = marks.flatMap((mark) => [`/r/A${mark}`, `/r/A?x=${mark}`, `/?${mark}=1`]);
    for (const path of ["/r/A?utm=a|b", "/r/A?a[0]=1", "/?", "/??&&==", ...paths])
      assert.deepEqual((await get(path)).bytes, home.bytes, path);
    assert.equal((await get("/api/rooms?utm=a|b%")).status, 200);
    assert.match((await get("/api/rooms?a[0]=%&%61fter=x")).json.error.message, /after/);
  });

  test("takes a whole address as it takes a path", async () => {
    const home = await get("/");
    for (const address of ["http://x", "http://x?a=/b|", "HTTPS://x:8/r/A", "http://[::1]:8/"])
      assert.deepEqual((await get(address)).bytes, home.bytes, address);
    assert.match((await get("http://x/api/rooms?after=x")).json.error.message, /after/);
  });

  test("asks for a body that is held back, unless it would refuse it or the client is too old", async () => {
    const body = '{"game":"kalah"}';
    const header = (length, version = "1.1") =>
      `POST /api/rooms HTTP/${version}\r\nHost: x\r\nConnection: close\r\n` +
      `Expect: 100-Continue\r\nContent-Length: ${length}\r\n\r\n`;
    const socket = net.connect(server.port, "127.0.0.1").setEncoding("utf8");
    const pieces = socket[Symbol.asyncIterator]();
    socket.write(header(body.length));
    assert.equal((await pieces.next()).value, "HTTP/1.1 100 Continue\r\n\r\n");
    socket.write(body);
    assert.match((await pieces.next()).value, /^HTTP\/1.1 201 /);
    socket.destroy();

    assert.match(await rawExchange(header(300_000)), /^HTTP\/1.1 413 /);
    assert.match(await rawExchange(header(body.length, "1.0") + body), /^HTTP\/1.0 201 /);
  });

  test("opens a WebSocket only for a whole handshake", async () => {
    async function answerTo(lines, target = "/ws/0000000000") {
      const socket = net.connect(server.port, "127.0.0.1").setEncoding("utf8");
      const header = [`GET ${target} HTTP/1.1`, "Connection: upgrade", "Upgrade: websocket", ...lines];
      socket.write(`${header.join("\r\n")}\r\n\r\n`);
      for await (const answer of socket) return answer;
    }
    const keyOf = (text) => `Sec-WebSocket-Key: ${text}`;
    const [host, key, version] = ["Host: x", keyOf(`${"A".repeat(22)}==`), "Sec-WebSocket-Version: 13"];
    for (const target of ["/ws/0000000000", "http://x/ws/0000000000?a|b"])
      assert.match(await answerTo([host, key, version], target), /^HTTP\/1.1 101 /);

    const badKeys = ["", "short", "A".repeat(24), `${"!".repeat(22)}==`, "A".repeat(2000)];
    for (const keys of [[], [key, key], ...badKeys.map((text) => [keyOf(text)])])
      assert.match(await answerTo([host, ...keys, version]), /^HTTP\/1.1 400 .*Sec-WebSocket-Key/s);
    for (const versions of [[], ["Sec-WebSocket-Version: 8"]])
      assert.match(await answerTo([host, key, ...versions]), /^HTTP\/1.1 426 .*Version: 13\r/s);
    assert.match(await answerTo([key, version]), /^HTTP\/1.1 400 .*Host/s);
  });

  test("lists the games", async () => {
    const ids = (await get("/api/games")).json.games.map(({ id }) => id);
    for (const id of ["kalah", "oware", "torus"]) assert.ok(ids.includes(id), id);
  });

  test("makes the caller the host, with the token that they bring or a new one", async () => {
    const first = await createRoom(server);
    const second = (await post({ game: "oware" }, { Authorization: `Bearer ${first.token}` })).json;
    assert.equal(second.token, first.token);
    assert.notEqual(second.room, first.room);

    const host = await Client.join(server, second.room, { token: first.token });
    assert.equal(host.latest.room.host, host.latest.welcome.id);
  });

  test("refuses a bad room and says why", async () => {
    const cases = [
      ["{", "bad_message", /JSON/],
      ["[]", "bad_message", /object/],
      [`{"game":"kalah","x":${"[".repeat(20_000)}${"]".repeat(20_000)}}`, "bad_message", /deep|nest/],
      [{}, "bad_message", /game/],
      [{ game: 5 }, "bad_message", /game/],
      [{ game: "kalah", public: "yes" }, "bad_message", /public/],
      [{ game: "chess" }, "unknown_game", /chess/],
      [{ game: "kalah", options: [] }, "bad_option", /options/i],
      [{ game: "kalah", options: { colour: 1 } }, "bad_option", /colour/],
      [{ game: "kalah", options: { seeds: 4294967300 } }, "bad_option", /seeds/],
      [{ game: "torus", options: { seats: 7 } }, "bad_option", /seats/],
      [{ game: "kalah", clock: { initial: 1 } }, "bad_option", /clock/],
    ];
    for (const [body, code, cause] of cases) {
      const { status, json } = await post(body);
      assert.deepEqual([status, json.error.code], [400, code], json.error.message);
      assert.match(json.error.message, cause);
    }
  });

  test("cuts off what is too large or is not HTTP", async () => {
    const body = { game: "kalah", padding: "x".repeat(300_000) };
    assert.equal((await post(body)).status, 413);
    assert.equal((await post(body, { "Transfer-Encoding": "chunked" })).status, 413);
    assert.equal((await get("/", { "X-Padding": "x".repeat(12_000) })).status, 431);
    assert.match(await rawExchange("\x16\x03\x01 hello\r\n\r\n"), /^HTTP\/1.1 400 .*bad_message/s);
  });

  test("refuses wrong addresses and methods", async () => {
    const cases = [
      ["/nothing", 404, "not_found"],
      ["/api/games/kalah/more", 404, "not_found"],
      ["/assets/..%2Fmancala.db", 404, "not_found"],
      ["/api/rooms/0000000000/record", 404, "no_such_room"],
      ["/api/rooms/%FF/record", 404, "no_such_room"],
      ["/api/records/'%00%FF", 404, "no_such_record"],
      ["/api/rooms?after=x", 400, "bad_message"],
      ["/api/rooms/%zz/record", 404, "no_such_room"],
      ["*", 400, "bad_message"],
      ["ftp://x/", 400, "bad_message"],
      ["http:///healthz", 400, "bad_message"],
      ["http://me@x/healthz", 400, "bad_message"],
      ["/ws/0000000000", 426, "bad_message"],
    ];
    for (const [path, ...expected] of cases) {
      const { status, json } = await get(path);
      assert.deepEqual([status, json.error.code], expected, path);
    }
    const { status, headers } = await request(server, "/api/rooms", { method: "DELETE" });
    assert.deepEqual([status, headers.allow], [405, "GET, HEAD, POST"]);
  });

  test("lists public rooms that are not over, a page at a time", async () => {
    const waiting = await Promise.all(
      Array.from({ length: 55 }, () => createRoom(server, { game: "oware", public: true })),
    );
    await createRoom(server);
    const over = await startGame(server, { game: "kalah", public: true });
    over.players[0].send({ type: "resign" });
    await over.players[0].next("state");
    const playing = await startGame(server, { game: "kalah", public: true });

    const first = (await get("/api/rooms")).json;
    const second = (await get(`/api/rooms?after=${first.next}`)).json;
    assert.equal(second.next, null);
    const [newest, ...rest] = [...first.rooms, ...second.rooms];
    assert.deepEqual(newest, {
      room: playing.code,
      game: "kalah",
      options: playing.players[0].latest.room.options,
      status: "playing",
      clock: null,
      seats: ["Player 0", "Player 1"],
      bots: [null, null],
    });
    assert.deepEqual(rest.map(({ room }) => room).sort(), waiting.map(({ room }) => room).sort());
    assert.deepEqual(rest[0].seats, [null, null]);
  });

  test("keeps a game's record at its id when the room moves on", async () => {
    const { code, players } = await startGame(server);
    const id = players[0].latest.room.record;
    const { last } = await playMove(players);
    const live = (await get(`/api/records/${id}`)).json;
    assert.deepEqual([live.id, live.moves, live.result], [id, [last.move], null]);
    assert.deepEqual((await get(`/api/rooms/${code}/record`)).json, live);

    const end = await playToEnd(players);
    players[1].send({ type: "stand" });
    players[1].send({ type: "sit" });
    await players[1].next("state");

    const finished = await get(`/api/records/${id}`);
    assert.deepEqual(finished.json.result, end.state.result);
    assert.deepEqual(finished.json.players, ["Player 0", "Player 1"]);
    assert.ok(!finished.bytes.includes(code));
    const next = (await get(`/api/rooms/${code}/record`)).json;
    assert.notEqual(next.id, id);
    assert.deepEqual(next.moves, []);
  });
});
