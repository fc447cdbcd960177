import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf, LONGEST_MOVE_MS } from "../../web-client/src/board/frames";
import { moveIsShown, Playback, type Scene } from "../../web-client/src/board/playback";
import type { GameEvent, Lap } from "../../web-client/src/protocol";
import type { Snapshot } from "../../web-client/src/room/session";
import { FakeClock, stateOf } from "./support";

const lap = (from: string, seeds: number, path: string[]): Lap => ({
  type: "lap",
  seat: 0,
  from,
  seeds,
  path,
});

test("seeds fall one at a time, and none is ever lost from view", () => {
  const before = stateOf([
    [3, 0],
    [0, 5],
  ]);
  const frames = framesOf(before, [
    lap("a1", 3, ["b1", "store0", "b2"]),
    { type: "capture", from: "b2", to: "store0", seeds: 6 },
  ]);
  const sowing = frames.flatMap(({ hand }) => (hand?.sowing ? [`${hand.seeds} to ${hand.to}`] : []));
  assert.deepEqual(sowing, ["3 to a1", "3 to b1", "2 to store0", "1 to b2"]);
  for (const { position, hand } of frames) {
    assert.equal(
      [...position.pits.flat(), ...position.stores].reduce((a, b) => a + b, hand?.seeds ?? 0),
      8,
    );
  }
  assert.deepEqual(frames.at(-1)?.position, {
    pits: [
      [0, 1],
      [0, 0],
    ],
    stores: [7, 0],
    traps: {},
  });
  assert.deepEqual(before.pits[0], [3, 0]);
});

test("the last place of a lap gets all that remain, and traps come and go", () => {
  const frames = framesOf(stateOf([[5, 0, 1]], { traps: { a1: 0 } }), [
    { type: "trap", pit: "a1", seat: null },
    lap("a1", 5, ["b1", "c1"]),
    { type: "trap", pit: "c1", seat: 1 },
  ]);
  assert.deepEqual(frames.at(-1)?.position, { pits: [[0, 1, 5]], stores: [0, 0], traps: { c1: 1 } });
});

test("a capture in passing is shown once, as its seed falls", () => {
  const frames = framesOf(stateOf([[2, 3, 0]]), [
    lap("a1", 2, ["b1", "c1"]),
    { type: "capture", from: "b1", to: "store1", seeds: 4, during: 1 },
    lap("c1", 1, ["a1"]),
  ]);
  const stops = frames.flatMap(({ hand }) => (hand && hand.from !== hand.to ? [hand.to] : []));
  assert.deepEqual(stops, ["b1", "store1", "c1", "a1"]);
});

test("a board event replaces the board, and an unknown event is ignored", () => {
  const unknown = { type: "fanfare" } as unknown as GameEvent;
  const frames = framesOf(stateOf([[1, 2]]), [
    unknown,
    { type: "board", why: "swap", pits: [[2, 1]], stores: [0, 3] },
  ]);
  assert.deepEqual(frames.at(-1)?.position, { pits: [[2, 1]], stores: [0, 3], traps: {} });
});

function sowingOf(seeds: number, seq: number): Snapshot {
  const events = [lap("a1", seeds, Array<string>(seeds).fill("b1"))];
  return {
    seq,
    before: stateOf([[seeds, 0]]),
    state: stateOf([[0, seeds]]),
    last: { seat: 0, move: "a1", events },
  };
}

const chainOf = (moves: number): Snapshot[] => Array.from({ length: moves }, (_, at) => sowingOf(4, at + 1));

function watch(snapshots: Snapshot[], speed = 1, restMs = 0): { scenes: Scene[]; ms: number } {
  const clock = new FakeClock();
  const scenes: Scene[] = [];
  const playback = new Playback(clock.timer, (scene) => scenes.push(scene));
  for (const snapshot of snapshots) playback.add(snapshot, speed, restMs);
  clock.runOut();
  assert.deepEqual(scenes.at(-1), { snapshot: snapshots.at(-1) }, "it comes to rest on the latest state");
  return { scenes, ms: clock.now };
}

test("a huge sowing keeps to its time, in frames that a screen can show", () => {
  const { scenes, ms } = watch([sowingOf(5000, 1)]);
  assert.ok(ms > LONGEST_MOVE_MS / 2 && ms <= LONGEST_MOVE_MS + 1);
  assert.ok(scenes.length < ms / 15);
});

test("queued moves are all shown, in order and faster", () => {
  const { scenes, ms } = watch([1, 2, 3].map((seq) => sowingOf(4, seq)));
  assert.deepEqual(
    [...new Set(scenes.filter(({ frame }) => frame).map(({ snapshot }) => snapshot.seq))],
    [1, 2, 3],
  );
  assert.ok(ms < 2.5 * watch([sowingOf(4, 1)]).ms);
});

test("between people, a long queue, a state that is not a move, and reduced motion all jump to the end", () => {
  assert.equal(watch(chainOf(10)).ms, 0);
  assert.equal(watch([sowingOf(4, 1), { seq: 9, state: stateOf([[1, 3]]) }]).ms, 0);
  assert.equal(watch([sowingOf(4, 1)], Infinity).ms, 0);
});

test("seeds pass from a reserve and through the hand", () => {
  const frames = framesOf(stateOf([[1, 0, 2]], { reserve: [5, 5] }), [
    { type: "carry", from: "reserve1", to: "a1", seeds: 1 },
    { type: "capture", from: "c1", to: "hand", seeds: 2 },
    lap("hand", 2, ["a1", "b1"]),
  ]);
  const { pits, reserve, hand } = frames.at(-1)?.position ?? {};
  assert.deepEqual({ pits, reserve, hand }, { pits: [[3, 1, 0]], reserve: [5, 4], hand: 0 });
});

test("cowries are sown apart from seeds", () => {
  const frames = framesOf(stateOf([[4, 4]], { cowries: [[1, 1]] }), [
    { ...lap("a1", 1, ["b1"]), piece: "cowrie" },
  ]);
  assert.equal(frames[0]?.hand?.piece, "cowrie");
  const { pits, cowries } = frames.at(-1)?.position ?? {};
  assert.deepEqual({ pits, cowries }, { pits: [[4, 4]], cowries: [[0, 2]] });
});

test("the speed setting scales a move's time", () => {
  const [usual, fast] = [1, 2].map((speed) => watch([sowingOf(6, 1)], speed).ms);
  assert.ok(Math.abs((usual ?? 0) / (fast ?? 0) - 2) < 0.01);
});

test("a relay starts at the usual pace and gathers speed", () => {
  const laps = (count: number): Lap[] =>
    Array.from({ length: count }, (_, at) => (at % 2 ? lap("b1", 1, ["a1"]) : lap("a1", 1, ["b1"])));
  const dropTimes = (count: number): number[] =>
    framesOf(stateOf([[1, 0]]), laps(count)).flatMap(({ hand, ms }) =>
      hand && hand.from !== hand.to ? [ms] : [],
    );
  const [first = 0, ...later] = dropTimes(14);
  assert.equal(first, dropTimes(1)[0]);
  assert.ok((later.at(-1) ?? first) < first / 2);
});

test("a queued move is seen complete before the next begins", () => {
  const { scenes } = watch([sowingOf(4, 1), sowingOf(4, 2)]);
  const complete = scenes
    .filter(moveIsShown)
    .map(({ snapshot, frame }) => [snapshot.seq, frame?.position.pits]);
  assert.deepEqual(complete, [
    [1, [[0, 4]]],
    [2, undefined],
  ]);
});

test("against the computer no move is hurried or left out, even without animation", () => {
  const chain = chainOf(12);
  for (const speed of [1, Infinity]) {
    const { scenes, ms } = watch(chain, speed, 700);
    const complete = new Set(scenes.filter(moveIsShown).map(({ snapshot }) => snapshot));
    assert.deepEqual([...complete], chain);
    assert.ok(Math.abs(ms - 12 * (watch(chainOf(1), speed).ms + 700)) < 1, `${ms} ms at ${speed}`);
    assert.equal(
      scenes.some(({ frame }) => frame?.hand),
      speed === 1,
    );
  }
});

test("a reply that comes during a move's rest waits for it, and the board is busy meanwhile", () => {
  const clock = new FakeClock();
  const seen: unknown[] = [];
  const playback = new Playback(clock.timer, ({ snapshot, frame }) =>
    seen.push([clock.now, snapshot.seq, Boolean(frame)]),
  );
  for (const snapshot of chainOf(2)) playback.add(snapshot, Infinity, 700);
  clock.next();
  assert.deepEqual(seen, [
    [0, 1, false],
    [0, 1, true],
    [700, 2, false],
  ]);
});
