import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ANSWER_MS,
  Connection,
  LONGEST_RETRY_MS,
  QUIET_MS,
  REFUSED_RETRY_MS,
} from "../../web-client/src/net/connection";
import { FakeClock } from "./support";

class FakeSocket {
  readonly sent: string[] = [];
  closed = false;
  onopen: ((event: Event) => void) | null = null;
  onmessage: ((event: MessageEvent) => void) | null = null;
  onclose: ((event: CloseEvent) => void) | null = null;

  send(data: string): void {
    this.sent.push((JSON.parse(data) as { type: string }).type);
  }
  close(): void {
    this.closed = true;
  }
  hear(type: string): void {
    this.onmessage?.({ data: JSON.stringify({ type }) } as MessageEvent);
  }
  accept(): void {
    this.onopen?.({} as Event);
    this.hear("welcome");
  }
  drop(): void {
    this.onclose?.({} as CloseEvent);
  }
}

class Rig {
  readonly clock = new FakeClock();
  socket = new FakeSocket();
  losses = 0;
  serverIsThere = true;
  readonly connection = new Connection({
    open: () => (this.socket = new FakeSocket()),
    probe: (answer) => answer(this.serverIsThere),
    timer: this.clock.timer,
    greeting: () => ({ type: "join" }),
    onMessage: () => undefined,
    onLost: () => this.losses++,
  });

  /** Drops the link and gives the wait until the next attempt. */
  fail(): number {
    const since = this.clock.now;
    this.socket.drop();
    this.clock.next();
    return this.clock.now - since;
  }
}

test("a quiet link is pinged, and given up when no answer comes", () => {
  const rig = new Rig();
  const first = rig.socket;
  first.accept();
  rig.clock.next();
  first.hear("pong");
  rig.clock.next();
  assert.deepEqual([first.sent, rig.losses], [["join", "ping", "ping"], 0]);
  rig.clock.next();
  assert.deepEqual([first.closed, rig.losses, rig.clock.now], [true, 1, 2 * QUIET_MS + ANSWER_MS]);

  rig.clock.next();
  rig.socket.accept();
  first.drop();
  assert.deepEqual([rig.socket.sent, rig.losses], [["join"], 1], "the old socket's late close is ignored");
});

test("retries slow down to a limit, and start afresh after a success", () => {
  const rig = new Rig();
  const waits = Array.from({ length: 12 }, () => rig.fail());
  assert.ok(waits.slice(0, 2).every((wait) => wait < 1000));
  assert.ok(waits.slice(6).every((wait) => wait >= LONGEST_RETRY_MS / 2 && wait <= LONGEST_RETRY_MS));
  rig.socket.accept();
  assert.ok(rig.fail() < 1000);
});

test("a refused join is tried again, but not in a hurry", () => {
  const rig = new Rig();
  const first = rig.socket;
  first.hear("error");
  first.drop();
  rig.clock.next();
  assert.notEqual(rig.socket, first);
  assert.deepEqual([first.closed, rig.losses], [true, 1]);
  assert.ok(rig.clock.now >= REFUSED_RETRY_MS / 2 && rig.clock.now <= REFUSED_RETRY_MS);
});

test("what is sent while offline is dropped, not saved for later", () => {
  const rig = new Rig();
  rig.socket.accept();
  rig.fail();
  assert.equal(rig.connection.send({ type: "resign" }), false);
  rig.socket.accept();
  assert.deepEqual(rig.socket.sent, ["join"]);
});

test("a message that may get no answer is followed by a ping, so the link is not given up", () => {
  const rig = new Rig();
  rig.socket.accept();
  rig.connection.send({ type: "decline", what: "draw" });
  rig.connection.send({ type: "preview", move: "a1", seq: 1 });
  assert.deepEqual(rig.socket.sent, ["join", "decline", "ping", "preview"]);
});

test("a nudge retries at once, and closing ends everything", () => {
  const rig = new Rig();
  const first = rig.socket;
  first.drop();
  rig.connection.nudge();
  assert.notEqual(rig.socket, first);
  rig.connection.close();
  assert.deepEqual([rig.socket.closed, rig.clock.next()], [true, false]);
});

test("no socket is opened again until the server answers over HTTP", () => {
  const rig = new Rig();
  const first = rig.socket;
  first.accept();
  rig.serverIsThere = false;
  first.drop();
  for (let tries = 0; tries < 10; tries++) rig.clock.next();
  assert.equal(rig.socket, first);
  rig.serverIsThere = true;
  rig.clock.next();
  assert.notEqual(rig.socket, first);
});
