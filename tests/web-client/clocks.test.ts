import assert from "node:assert/strict";
import { test } from "node:test";
import { faceOf, readClocks } from "../../web-client/src/room/clocks";

test("a clock shows hours only when it has them, and tenths only when it is nearly out", () => {
  const shown = [0, 9999, 10_000, 180_000, 3_599_999, 3_600_000, 86_400_000].map(
    (ms) => faceOf({ left: [ms] }, 0, 0).digits,
  );
  assert.deepEqual(shown, ["0:00.0", "0:09.9", "0:10", "3:00", "59:59", "1:00:00", "24:00:00"]);
});

test("only the running clock counts, after its delay, and it stops at nought", () => {
  const clocks = readClocks({ clocks: [30_500, 60_000], running: { seat: 0, delay: 700 } }, 1000);
  assert.ok(clocks);
  assert.deepEqual(faceOf(clocks, 0, 1000), { digits: "0:30", low: false, changesIn: 1201 });
  assert.deepEqual(faceOf(clocks, 0, 27_150), { digits: "0:05.0", low: true, changesIn: 51 });
  assert.deepEqual(faceOf(clocks, 0, 99_000), { digits: "0:00.0", low: true });
  assert.deepEqual(faceOf(clocks, 1, 99_000), { digits: "1:00", low: false });
});
