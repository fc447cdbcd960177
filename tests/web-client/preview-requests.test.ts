import assert from "node:assert/strict";
import { test } from "node:test";
import { PreviewRequests } from "../../web-client/src/net/preview-requests";

const STALE = { type: "error", code: "stale_seq", message: "" } as const;

test("a refused preview is silent, and other refusals still reach the player", async () => {
  const previews = new PreviewRequests();
  const [first, second] = ["a1", "b1"].map((move) => previews.ask(move, 1, () => true));
  assert.equal(previews.take({ ...STALE, code: "muted" }), false);
  assert.equal(previews.take(STALE), true);
  assert.equal(previews.take({ type: "preview", seq: 1, move: "b1", seat: 0, again: false }), true);
  assert.equal(previews.take(STALE), false);
  assert.deepEqual([await first, (await second)?.move], [undefined, "b1"]);
});

test("a preview refused for coming too fast is silent too", async () => {
  const previews = new PreviewRequests();
  const asked = previews.ask("a1", 1, () => true);
  assert.equal(previews.take({ ...STALE, code: "rate_limited" }), true);
  assert.equal(await asked, undefined);
});

test("no preview waits on a link that is down", async () => {
  const previews = new PreviewRequests();
  const asked = [true, false].map((sent) => previews.ask("a1", 1, () => sent));
  previews.giveUp();
  assert.deepEqual(await Promise.all(asked), [undefined, undefined]);
  assert.equal(previews.take(STALE), false);
});
