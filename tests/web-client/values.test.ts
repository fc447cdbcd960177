import assert from "node:assert/strict";
import { test } from "node:test";
import { changesIn, suggestedIn } from "../../web-client/src/options/values";
import type { OptionSpec } from "../../web-client/src/protocol";

test("a form sends a suggested value, since the server would take the default", () => {
  const flag = { type: "boolean", label: "", help: "", default: false } as const;
  const specs: OptionSpec[] = [
    { ...flag, name: "race", suggested: true },
    { ...flag, name: "pie" },
    { ...flag, name: "late-swap", suggested: true, needs: { pie: [true] } },
  ];
  assert.deepEqual(changesIn(specs, suggestedIn(specs)), { race: true });
  assert.deepEqual(changesIn(specs, { ...suggestedIn(specs), race: false }), {});
});
