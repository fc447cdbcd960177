// Limits on wrong passwords. The server believes the addresses that these tests forward to it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PASSWORD, ask, outcome } from "../support/people.mjs";
import { startServer } from "../support/server.mjs";

const server = await startServer({ args: ["--trusted-proxy=127.0.0.1"] });
after(() => server.stop());

const from = (host) => ({ "X-Forwarded-For": `192.0.2.${host}` });
// Too long to be anyone's, so it costs no hash.
const WRONG = "x".repeat(1100);
const signUp = (host, username) =>
  ask(server, null, "POST /api/accounts", { username, password: PASSWORD }, from(host));
const attempt = (host, username, password, more) =>
  outcome(server, null, "POST /api/sessions", { username, password, ...more }, from(host));

/** How many were answered before the limit. A slow machine earns a few more meanwhile. */
async function guessesAllowed(guess, refusal = "401 bad_login") {
  for (let count = 0; count < 200; ++count) {
    const answer = await guess(count);
    if (answer === "429 rate_limited") return count;
    assert.equal(answer, refusal);
  }
  assert.fail("Guessing is not limited");
}

test("a stranger's guesses stop, even right ones, while the owner signs in elsewhere or by a known device", async () => {
  const { token } = await signUp(1, "Ama");
  const allowed = await guessesAllowed((count) => attempt(2, count % 2 ? "Ama" : "AMA", WRONG));
  assert.ok(allowed >= 10 && allowed < 20, String(allowed));
  assert.equal(await attempt(2, "Ama", PASSWORD), "429 rate_limited");
  assert.equal(await attempt(3, "Ama", PASSWORD), "201");
  const other = await signUp(2, "Mallory");
  assert.equal(await attempt(2, "Ama", PASSWORD, { device: other.token }), "429 rate_limited");
  assert.equal(await attempt(2, "Ama", PASSWORD, { device: token }), "201");
});

test("guesses at one name from many addresses stop, and leave its owner three ways in", async () => {
  const { token, recovery } = await signUp(10, "Kofi");
  const allowed = await guessesAllowed((count) => attempt(20 + count, "Kofi", WRONG));
  assert.ok(allowed >= 40 && allowed < 60, String(allowed));
  assert.equal(await attempt(10, "Kofi", PASSWORD), "201");
  assert.equal(await attempt(11, "Kofi", PASSWORD, { device: token }), "201");
  assert.equal(await attempt(12, "Kofi", "a new password", { recovery }), "201");
});

test("guesses at many names from one address stop", async () => {
  const allowed = await guessesAllowed((count) => attempt(250, `Nobody ${count}`, WRONG));
  assert.ok(allowed >= 60 && allowed < 90, String(allowed));
  assert.equal(await attempt(251, "Nobody 0", WRONG), "401 bad_login");
});

test("recovery codes, and the password asked of an open session, cannot be guessed either", async () => {
  const esi = await signUp(240, "Esi");
  const recovery = "AAAA-AAAA-AAAA-AAAA";
  assert.ok((await guessesAllowed(() => attempt(241, "Esi", PASSWORD, { recovery }))) < 20);
  const deleting = () => outcome(server, esi, "POST /api/me/delete", { password: WRONG }, from(242));
  assert.ok((await guessesAllowed(deleting, "403 wrong_password")) < 30);
});

test("a session gains no guesses by making others, and cannot lock out the owner's devices", async () => {
  const owner = await signUp(230, "Yaw");
  const guess = async () => {
    const { code } = await ask(server, owner, "POST /api/me/code");
    const copy = await ask(server, null, "POST /api/me/redeem", { code }, from(231));
    return outcome(server, copy, "POST /api/me/delete", { password: WRONG }, from(231));
  };
  assert.ok((await guessesAllowed(guess, "403 wrong_password")) < 70);
  assert.equal(await attempt(232, "Yaw", PASSWORD, { device: owner.token }), "201");
});
