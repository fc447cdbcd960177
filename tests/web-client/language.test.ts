import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLanguage } from "../../web-client/src/settings/best-language";

test("the browser's first language that is offered is chosen, whatever its region or case", () => {
  const offered = ["en", "fr", "pt", "pt-BR"];
  assert.equal(bestLanguage(["de", "fr-CA", "en"], offered), "fr");
  assert.equal(bestLanguage(["en-US", "fr"], offered), "en");
  assert.equal(bestLanguage(["PT-br"], offered), "pt-BR");
  assert.equal(bestLanguage(["fry", "kk"], offered), undefined);
});
