import assert from "node:assert/strict";
import { test } from "node:test";
import { outlineOf, type Someone, tellApart } from "../../web-client/src/room/namesakes";

const SEATED = { connected: true, resigned: false, claimable: false, bot: null };

function namesAmong(crowd: Someone[], host: string, seated: string[]): string[] {
  const seats = crowd.filter(({ id }) => seated.includes(id)).map((person) => ({ ...person, ...SEATED }));
  return crowd.map(tellApart({ host, seats }, crowd));
}

const called = (name: string, ...ids: string[]): Someone[] => ids.map((id) => ({ id, name }));

test("case, accents, spaces, unseen marks and other scripts' twins do not make a name another", () => {
  for (const name of ["AMA LI", "Аmа Li", "Ama\u200b L1", "Ámà-Lí", "Ａｍａ Ｌｉ", "Arna Ll", "Ama Li #3f2a"])
    assert.equal(outlineOf(name), outlineOf("Ama Li"), name);
  const different = ["Ama", "Amy", "Ama 2", "Әсел", "Асем", "明", "朋", "🎲", "🌱"];
  assert.equal(new Set(different.map(outlineOf)).size, different.length);
});

test("a name stays with an account, then the host, then the only player who has it", () => {
  const crowd = called("Ama", "aaaa1", "bbbb2", "cccc3");
  assert.deepEqual(namesAmong(crowd, "cccc3", ["aaaa1"]), ["Ama #aaaa", "Ama #bbbb", "Ama"]);
  assert.deepEqual(namesAmong(crowd, "other", ["bbbb2"]), ["Ama #aaaa", "Ama", "Ama #cccc"]);
  assert.deepEqual(namesAmong(crowd, "other", ["aaaa1", "bbbb2"]), ["Ama #aaaa", "Ama #bbbb", "Ama #cccc"]);
  const withAccount = [...called("Ama", "host"), { id: "mine", name: "ama", account: true as const }];
  assert.deepEqual(namesAmong(withAccount, "host", ["host"]), ["Ama #host", "ama"]);
});

test("someone who appears twice, or once had another name, is not their own namesake", () => {
  const crowd = [...called("Ama", "a", "a"), ...called("AMA", "a"), ...called("Kofi", "b")];
  assert.deepEqual(namesAmong(crowd, "b", []), ["Ama", "Ama", "AMA", "Kofi"]);
});
