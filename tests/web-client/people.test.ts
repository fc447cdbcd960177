import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceName } from "../../web-client/src/account/device-name";
import { onwardPath } from "../../web-client/src/account/onward-path";
import { outcomeFor } from "../../web-client/src/history/outcome";
import type { Result } from "../../web-client/src/protocol";
import { plotOf } from "../../web-client/src/ratings/plot";
import { profilePath, routeAt } from "../../web-client/src/router";

test("signing in leads on only to another page of this site", () => {
  for (const path of ["/", "/r/AB12CD", "/design#name=Go", "/history?game=oware"])
    assert.equal(onwardPath(path), path);
  for (const path of [
    null,
    "",
    "https://example.com",
    "//example.com",
    "/\\example.com",
    "/\t/example.com",
    "javascript:1",
    "/account?next=/",
  ])
    assert.equal(onwardPath(path), undefined, String(path));
});

test("a profile's address keeps a name in any script, and a damaged one is still looked for", () => {
  for (const username of ["Әсел", "a.b_c d", "小明"])
    assert.deepEqual(routeAt(profilePath(username)), { page: "profile", username });
  assert.deepEqual(routeAt("/u/Ama)."), { page: "profile", username: "Ama" });
  assert.deepEqual(routeAt("/u/%E0%A4"), { page: "profile", username: "%E0%A4" });
});

test("a device is named by its own browser, and not by those that it mentions", () => {
  const webkit = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0";
  const iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_2 like Mac OS X) AppleWebKit/605.1.15";
  for (const [userAgent, name] of [
    [`Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${webkit} Safari/537.36 Edg/120.0.0.0`, "Edge · Windows"],
    [`Mozilla/5.0 (Linux; Android 10; K) ${webkit} Mobile Safari/537.36`, "Chrome · Android"],
    [`${iphone} Version/17.2 Mobile/15E148 Safari/604.1`, "Safari · iPhone"],
    [`${iphone} FxiOS/121.0 Mobile/15E148 Safari/605.1.15`, "Firefox · iPhone"],
    ["curl/8.5.0", "curl/8.5.0"],
  ] as const)
    assert.equal(deviceName(userAgent), name);
});

test("a result is told from the side of the reader's seats", () => {
  const ended = (winners: number[], seats: number, rest: Partial<Result> = {}): Result => ({
    winners,
    scores: Array<number>(seats).fill(0),
    reason: "majority",
    draw: false,
    ...rest,
  });
  for (const [result, seats, outcome] of [
    [ended([0], 2), [0], "won"],
    [ended([0], 2), [1], "lost"],
    [ended([0], 2), [0, 1], "played"],
    [ended([1, 3], 4), [3], "won"],
    [ended([0, 1], 3, { draw: true }), [1], "drawn"],
    [ended([0, 1], 3, { draw: true }), [2], "lost"],
    [ended([], 2, { reason: "abort" }), [0], "aborted"],
    [ended([0], 1), [0], "solved"],
    [ended([], 1), [0], "unsolved"],
  ] as const)
    assert.equal(outcomeFor(result, [...seats]), outcome);
});

test("a graph of ratings lies between round figures, even if it is level or of one game", () => {
  assert.deepEqual(plotOf([1450, 1600, 1525]), {
    ticks: [1600, 1550, 1500, 1450],
    line: "0,100 50,0 100,50",
  });
  assert.deepEqual(plotOf([1662]), { ticks: [1670, 1660], line: "0,80 100,80" });
  assert.deepEqual(plotOf([1500, 1500]), { ticks: [1510, 1500], line: "0,100 100,100" });
});
