import assert from "node:assert/strict";
import { after, test } from "node:test";
import { leave, myGames } from "../support/asking.mjs";
import { Client } from "../support/client.mjs";
import * as people from "../support/people.mjs";
import { run, serveFor, startServer, temporaryFolder } from "../support/server.mjs";

const { PASSWORD, admin, ask, call, codeIn, enter, newGuest, newOperator, outcome, signIn, signUp } = people;

const server = await startServer({ args: ["--no-rate-limits"] });
after(() => server.stop());

const signingUp = (username, more, place = server) =>
  outcome(place, null, "POST /api/accounts", { username, password: PASSWORD, ...more });

test("a name is taken in every case, width and look-alike form, in any script", async () => {
  for (const [name, ...twins] of [
    ["Paco", "PACO", "Ｐａｃｏ", "Расо", "Pac0", " paco "],
    ["Ian Bell", "lan Bell", "ian_bell", "Ian.BeII"],
    ["Émile", "E\u0301MILE"],
    ["Straße", "STRASSE"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
    ["Işık", "IŞIK"],
    ["ナナ", "ﾅﾅ"],
    ["علی‌رضا", "علیرضا"],
  ]) {
    const account = await signUp(server, name);
    for (const twin of twins) assert.equal(await signingUp(twin), "409 name_taken", twin);
    assert.equal((await people.profileOf(server, { username: name.toUpperCase() })).id, account.id);
  }
  assert.equal(await signingUp("Emile"), "201");
});

test("what is no username or password is refused with its cause", async () => {
  const names = [
    "",
    "a",
    "a".repeat(31),
    "a  b",
    "-ab",
    "ab.",
    "a/b",
    "a\0b",
    "a\u202Eb",
    "a\u200Bb",
    "🙂🙂",
  ];
  for (const name of [...names, "\u3164\u3164", `ab${"\u0301".repeat(9)}`])
    assert.equal(await signingUp(name), "400 bad_username", name);
  for (const password of ["short", "x".repeat(257), "LONGUSERNAME"])
    assert.equal(await signingUp("LongUsername", { password }), "400 bad_password");
});

test("a username that looks like mere punctuation cannot claim every guest who has no name", async () => {
  assert.equal(await signingUp("\u02BB\u02BB"), "400 bad_username");
  const { players } = await people.sitDown(server, [await newGuest(server), { name: "🙂" }]);
  assert.deepEqual(players[0].latest.room.players, ["", "🙂"]);
  await leave(players);
});

test("a password is the same however its accents were typed", async () => {
  const account = await signUp(server, "Zoé", null, { password: "crème brûlée" });
  assert.equal((await signIn(server, account, { password: "crème brûlée".normalize("NFD") })).id, account.id);
});

test("a guest cannot pass for an account, by joining, by renaming or by a command", async () => {
  const [adwoa, guest] = [await signUp(server, "Adwoa"), await newGuest(server)];
  const { code, players } = await people.sitDown(server, [adwoa, { ...guest, name: "Аdwoa" }]);
  const shown = async () => {
    for (const player of [players[1], players[0]]) await player.sync();
    return players[0].latest.room.seats.map(({ name, account }) => `${name}${account ? " ✓" : ""}`);
  };
  assert.deepEqual(await shown(), ["Adwoa ✓", "Аdwoa (guest)"]);
  players[1].send({ type: "name", name: "ADWOA!" });
  assert.deepEqual(await shown(), ["Adwoa ✓", "ADWOA! (guest)"]);
  await ask(server, guest, `POST /api/rooms/${code}/commands`, { type: "name", name: "Ad\u200Bwoa" });
  players[0].send({ type: "name", name: "Someone else" });
  assert.deepEqual(await shown(), ["Adwoa ✓", "Ad\u200Bwoa (guest)"]);
  await leave(players);
});

test("the cookie gives a guest their token back, and by itself authorises nothing", async () => {
  const guest = await newGuest(server);
  const { players } = await people.sitDown(server, [{ ...guest, name: "Yaw" }]);
  await ask(server, guest, "POST /api/me/seen", { all: true });
  const cookieFor = async (secure) =>
    (await call(server, guest, "POST /api/me/cookie", { secure })).headers["set-cookie"];
  const attributes = "Max-Age=34560000; Path=/; HttpOnly; SameSite=Strict";
  assert.deepEqual(await cookieFor(false), [`mancala=${guest.token}; ${attributes}`]);
  assert.deepEqual(await cookieFor(true), [`__Host-mancala=${guest.token}; ${attributes}; Secure`]);

  const headers = { Cookie: `other=1; mancala=${guest.token}`, Origin: "http://elsewhere.example" };
  const restore = (secure) => call(server, null, "POST /api/me/restore", { secure }, headers);
  const restored = await restore(false);
  assert.deepEqual(restored.json, { token: guest.token, name: "Yaw" });
  assert.equal(restored.headers["access-control-allow-origin"], undefined);
  assert.equal((await restore(true)).json.token, null);

  for (const route of ["GET /api/me", "POST /api/me/cookie", "DELETE /api/sessions/current"])
    assert.equal(await outcome(server, null, route, undefined, headers), "401 bad_message");
  assert.notEqual(
    (await ask(server, null, "POST /api/rooms", { game: "kalah" }, headers)).token,
    guest.token,
  );
  const visitor = await Client.connect(server, players[0].latest.room.room, { headers });
  visitor.send({ type: "join" });
  assert.notEqual((await visitor.next("welcome")).id, guest.id);

  await ask(server, guest, "DELETE /api/sessions/current");
  assert.equal((await restore(false)).json.token, null);
  await leave([visitor, ...players]);
});

test("a player can give a lost seat to a newcomer, and its holder has it back by returning", async () => {
  const [ama, kofi, anew] = [await newGuest(server), await newGuest(server), await newGuest(server)];
  const { code, players } = await people.sitDown(server, [ama, { ...kofi, name: "Kofi" }]);
  const [host, returner, bystander] = [
    players[0],
    await enter(server, code, anew),
    await enter(server, code, {}),
  ];
  const give = { type: "give_seat", seat: 1, id: anew.id };
  assert.equal((await returner.refusal({ type: "ask_seat", seat: 1 })).code, "seat_taken");
  await players[1].close();
  await host.next("room", ({ seats }) => !seats[1].connected);
  assert.equal((await host.refusal(give)).code, "bad_message");

  returner.send({ type: "ask_seat", seat: 1 });
  const { seat_requests: requests } = await host.next("room", (room) => room.seat_requests);
  assert.deepEqual(requests, [{ id: anew.id, name: "", seat: 1 }]);
  for (const other of [returner, bystander]) assert.equal((await other.refusal(give)).code, "not_seated");
  host.send(give);
  assert.deepEqual((await returner.next("seat")).seats, [1]);
  assert.equal((await returner.next("room")).seats[1].name, "Kofi");
  assert.deepEqual([(await myGames(server, anew.token)).length, await myGames(server, kofi.token)], [1, []]);

  const holder = await enter(server, code, kofi);
  assert.deepEqual([holder.latest.welcome.seats, (await returner.next("seat")).seats], [[1], []]);
  await leave([host, returner, bystander, holder]);
});

test("a wrong method is told each right one once", async () => {
  assert.equal((await call(server, null, "GET /api/sessions/current")).headers.allow, "DELETE");
});

test("with invitations, each is good for so many sign-ups, and one that fails uses none up", async (t) => {
  const club = await serveFor(t, "--registration=invite");
  assert.equal((await ask(club, null, "GET /api/server")).registration, "invite");
  const operator = await newOperator(club, "Nana");
  for (const invitation of [undefined, "AAAA-AAAA-AAAA-AAAA"])
    assert.equal(await signingUp("Ama", { invitation }, club), "403 invitation_needed");
  const { invitation } = await ask(club, operator, "POST /api/admin/invitations", { uses: 2 });
  const outcomes = [];
  for (const name of ["Nana", "Ama", "Kofi", "Esi"])
    outcomes.push(await signingUp(name, { invitation }, club));
  assert.deepEqual(outcomes, ["409 name_taken", "201", "201", "403 invitation_needed"]);
  assert.equal(await signingUp("Esi", { invitation: codeIn(await admin(club, "invite")) }, club), "201");
});

test("with registration closed, only an operator makes accounts, and guests still play", async (t) => {
  const club = await serveFor(t, "--registration=closed");
  const operator = await newOperator(club, "Nana");
  const { invitation } = await ask(club, operator, "POST /api/admin/invitations");
  assert.equal(await signingUp("Ama", { invitation }, club), "403 registration_closed");
  const { id, recovery } = await ask(club, operator, "POST /api/admin/accounts", { username: "Ama" });
  const blank = { username: "Ama", password: "" };
  assert.equal(await outcome(club, null, "POST /api/sessions", blank), "401 bad_login");
  const ama = await signIn(club, blank, { recovery });
  await people.beat(club, [ama, await newGuest(club)]);
  assert.equal(ama.id, id);
});

test("a members-only site takes invitations unless told otherwise, and a wrong mode is named", async (t) => {
  const about = await ask(await serveFor(t, "--members-only"), null, "GET /api/server");
  assert.deepEqual([about.members_only, about.registration], [true, "invite"]);
  const { code, stderr } = await run([
    "serve",
    "--port=0",
    "--data",
    temporaryFolder(),
    "--registration=some",
  ]);
  assert.equal(code, 1);
  assert.match(stderr, /open, invite or closed/);
});
