import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, Refused } from "../../web-client/src/net/api";
import { describeRetry, retryDelay } from "../../web-client/src/net/retry";

function failureOf(body: string, init: ResponseInit): Promise<unknown> {
  globalThis.fetch = () => Promise.resolve(new Response(body, init));
  return answered("/api/live", {}, "").catch((error: unknown) => error);
}

test("a 429 gives the server's reason, and is asked again less and less often", async () => {
  const body = JSON.stringify({ error: { code: "rate_limited", message: "Too many rooms." } });
  const error = await failureOf(body, { status: 429 });
  assert.ok(error instanceof Refused && error.isTemporary);
  assert.match(describeRetry(error.refusal), /^Too many rooms\. .*try again/);
  assert.deepEqual(
    [0, 1, 2, 9].map((failures) => retryDelay(error, failures)),
    [3000, 6000, 12_000, 30_000],
  );
});

test("a proxy's 429 is understood without JSON, and its Retry-After is obeyed", async () => {
  const error = await failureOf("<h1>Slow down</h1>", { status: 429, headers: { "Retry-After": "45" } });
  assert.ok(error instanceof Refused);
  assert.match(describeRetry(error.refusal), /^That was too fast/);
  assert.equal(retryDelay(error, 0), 45_000);
});

test("a proxy's other failures mean that the server was not reached", async () => {
  const error = await failureOf("Bad Gateway", { status: 502 });
  assert.ok(error instanceof Error && !(error instanceof Refused));
  assert.equal(retryDelay(error, 9), 3000);
});
