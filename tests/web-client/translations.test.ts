import assert from "node:assert/strict";
import { test } from "node:test";
import { setText, type Text } from "../../web-client/src/text";
import { describeRefusal } from "../../web-client/src/text/describe";
import { english } from "../../web-client/src/text/en";
import french from "../../web-client/src/text/translations/fr";
import russian from "../../web-client/src/text/translations/ru";
import { wordsListed } from "../support/contract.mjs";
import { loadSections, loadTranslations } from "../support/translations.mjs";

/** Every phrase's path, with how many values it takes if it is a function. */
function shapeOf(words: unknown, path: string): string[] {
  if (typeof words === "function") return [`${path}(${words.length})`];
  if (typeof words !== "object" || words === null) return [words ? path : `${path} is empty`];
  return Object.entries(words).flatMap(([key, value]) => shapeOf(value, `${path}.${key}`));
}

/** Two tables are keyed by the server's English, so they have none of their own to match. */
async function phrasesOf(tag: string, words: Text): Promise<string[]> {
  const sections = await loadSections(tag);
  const designer = { ...sections.designer, clashReasons: {} };
  return [...shapeOf({ ...words, ownWords: {} }, "text"), ...shapeOf({ ...sections, designer }, "sections")];
}

const without = (all: string[], these: string[]): string[] => all.filter((each) => !these.includes(each));

test("every translation has each phrase that English has, and no other", async () => {
  const translations = Object.entries(await loadTranslations());
  assert.ok(translations.length >= 2);
  const wanted = await phrasesOf("en", english);
  for (const [tag, words] of translations) {
    const given = await phrasesOf(tag, words);
    assert.deepEqual(without(wanted, given), [], `missing from ${tag}`);
    assert.deepEqual(without(given, wanted), [], `only in ${tag}`);
  }
});

test("every error code in the contract has words", () => {
  assert.deepEqual(without(wordsListed("code", "docs/protocol.md"), Object.keys(english.refusals)), []);
});

test("a refusal of many causes keeps the server's account of this one", (context) => {
  context.after(() => setText(english));
  const told = (): string[] =>
    ["bad_option", "not_your_turn", "newer"].map((code) => describeRefusal({ code, message: "Why." }));
  assert.deepEqual(told(), ["Why.", "It is not your turn.", "Why."]);
  setText(french);
  assert.deepEqual(told(), ["Ces réglages ne conviennent pas. (Why.)", "Ce n’est pas votre tour.", "Why."]);
});

test("Russian has three plurals, and French has a singular zero and elides", () => {
  assert.deepEqual(
    [0, 1, 2, 5, 11, 12, 21, 22].map((count) => russian.board.store("Әсел", count).split(", ")[1]),
    ["0 зёрен", "1 зерно", "2 зерна", "5 зёрен", "11 зёрен", "12 зёрен", "21 зерно", "22 зерна"],
  );
  assert.deepEqual(
    [french.board.store("Ama", 0), french.board.store("Kofi", 2)],
    ["Grenier d’Ama, 0 graine", "Grenier de Kofi, 2 graines"],
  );
});
