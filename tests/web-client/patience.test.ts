import assert from "node:assert/strict";
import { test } from "node:test";
import { ABSENT_MOVER_MS, JOINING_MS, LINGER_MS, patienceFor } from "../../web-client/src/watch/patience";
import type { Sight } from "../../web-client/src/watch/sight";

/** Listed with another game to go to, listed without, unlisted with, and unlisted without. */
function waits(seen?: Partial<Sight>): (number | undefined)[] {
  const sight = seen && { record: "A", lookingBack: false, ...seen };
  return [true, false].flatMap((listed) =>
    [true, false].map((hasNext) => patienceFor({ sight, listed, hasNext })),
  );
}
const STAYS = undefined;

test("Watch follows a game to its end, and shows the result until there is another", () => {
  assert.deepEqual(waits({}), [STAYS, STAYS, LINGER_MS, STAYS]);
});

test("Watch never leaves someone who is looking back", () => {
  assert.deepEqual(waits({ lookingBack: true, absent: "all" }), [STAYS, STAYS, STAYS, STAYS]);
});

test("Watch leaves a deserted game, and one that waits for an absent player if there is another", () => {
  assert.deepEqual(waits({ absent: "all" }), [LINGER_MS, STAYS, LINGER_MS, LINGER_MS]);
  assert.deepEqual(waits({ absent: "mover" }), [ABSENT_MOVER_MS, STAYS, LINGER_MS, STAYS]);
});

test("Watch gives up on a room that does not let it in", () => {
  assert.deepEqual(waits(), [JOINING_MS, JOINING_MS, 0, 0]);
});
