import assert from "node:assert/strict";
import { test } from "node:test";
import type { Game, OptionSpec } from "../../web-client/src/protocol";
import { writeGain, writeRating } from "../../web-client/src/rated/figures";
import { ratedOptions, withFreeOptions } from "../../web-client/src/rated/standard-options";

const words = { label: "", help: "" };
const options: OptionSpec[] = [
  { ...words, name: "seeds", type: "integer", default: 4, min: 1, max: 9 },
  { ...words, name: "race", type: "boolean", default: false, suggested: true },
  { ...words, name: "seats", type: "integer", default: 2, min: 2, max: 6 },
  { ...words, name: "teams", type: "boolean", default: false, needs: { seats: [4, 6] } },
];
const game = { options } as Game;

test("a rated game has the standard options, but for its seats and teams", () => {
  const chosen = { seeds: 6, race: false, seats: 4, teams: true };
  assert.deepEqual(ratedOptions(game, chosen), { race: true, seats: 4, teams: true });
  assert.deepEqual(ratedOptions(game, { ...chosen, seats: 3 }), { race: true, seats: 3 });
  assert.deepEqual(
    withFreeOptions(game).options.map(({ name }) => name),
    ["seats", "teams"],
  );
});

test("a provisional rating is marked, and a gain is the difference of the ratings as shown", () => {
  assert.equal(writeRating({ rating: 1499.6, provisional: true }), "1500?");
  assert.equal(writeRating({ rating: 1662.3, provisional: false }), "1662");
  const gains = [1500.6, 1500.1, 1490].map((after) => writeGain({ before: 1500.4, after }));
  assert.deepEqual(gains, ["+1", "±0", "−10"]);
});
