import assert from "node:assert/strict";
import { test } from "node:test";
import { matchedNames, searchGames } from "../../web-client/src/home/search";
import { shelve } from "../../web-client/src/home/shelves";

const oware = { name: "Oware", other_names: ["Awalé", "Ayo", "Ayò ọlọ́pọ́n"], origin: "Ghana" };
const games = [
  { name: "Ayo-ayo", other_names: [], origin: "Nigeria" },
  oware,
  { name: "La'b madjnuni", other_names: ["لعب مجنوني"], origin: "Syria" },
  { name: "Togyz Kumalak", other_names: ["Тоғызқұмалақ"], origin: "Kazakhstan" },
  { name: "Ô ăn quan", other_names: ["Đánh ô"], origin: "Vietnam" },
  { name: "Mangala", other_names: ["Kırk taş", "İnce"], origin: "Turkey" },
];
const found = (typed: string): string[] => searchGames(games, typed).map(({ name }) => name);

test("search ignores case, accents and apostrophes", () => {
  for (const typed of ["awale", "AWALÉ", "awale\u0301", "Ayo olopon", "ｏｗａｒｅ"])
    assert.deepEqual(found(typed), ["Oware"], typed);
  for (const typed of ["syria lab", "laʿb", "لَعِب"]) assert.deepEqual(found(typed), ["La'b madjnuni"], typed);
});

test("a letter that a keyboard lacks may be typed as its nearest", () => {
  for (const typed of ["Тоғызқұмалақ", "ТОҒЫЗ", "тогызкумалак"])
    assert.deepEqual(found(typed), ["Togyz Kumalak"], typed);
  assert.deepEqual(found("danh o"), ["Ô ăn quan"]);
  for (const typed of ["KIRK TAS", "ince"]) assert.deepEqual(found(typed), ["Mangala"], typed);
});

test("a name is found wherever its spaces are put", () => {
  for (const typed of ["o an quan", "oanquan", "o-an-quan"]) assert.deepEqual(found(typed), ["Ô ăn quan"]);
  for (const typed of ["togyzkumalak", "тогыз кумалак"]) assert.deepEqual(found(typed), ["Togyz Kumalak"]);
});

test("a whole name comes before part of one, and a game's own name before its others", () => {
  assert.deepEqual(found("ÀYÒ"), ["Oware", "Ayo-ayo"]);
  assert.deepEqual(found("ayo ayo"), ["Ayo-ayo", "Oware"]);
  assert.deepEqual(found("ay"), ["Ayo-ayo", "Oware"]);
  assert.deepEqual(found("k"), ["Togyz Kumalak", "Mangala"]);
});

test("the middle of a word counts only when no word begins so", () => {
  assert.deepEqual(found("ni"), ["Ayo-ayo"]);
  assert.deepEqual(found("gala"), ["Mangala"]);
});

test("with no word typed, every game stays in its place", () => {
  for (const typed of ["", " ", "(*"]) assert.deepEqual(searchGames(games, typed), games);
});

test("a game says by which other names it was found, unless by its own", () => {
  assert.deepEqual(matchedNames(oware, "olopon"), ["Ayò ọlọ́pọ́n"]);
  assert.deepEqual(matchedNames(oware, "wa"), []);
});

test("each run of games goes under its heading", () => {
  const shelves = shelve(["best-known", "best-known", "europe", "local"].map((shelf) => ({ shelf })));
  assert.deepEqual(
    shelves.map(({ title, games: shelved }) => `${title}: ${shelved.length}`),
    ["Best known: 2", "Europe: 1", "Only on this server: 1"],
  );
});
