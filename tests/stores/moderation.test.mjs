import assert from "node:assert/strict";
import { health, leave } from "../support/asking.mjs";
import { Client, playMove } from "../support/client.mjs";
import * as people from "../support/people.mjs";
import { eventually, run } from "../support/server.mjs";
import { assertSound, settled, tablesWith } from "./support/people.mjs";
import { testEachStore } from "./support/stores.mjs";

const { PASSWORD, ask, enter, idsOf, joinRefusal, newGuest, outcome, signUp, sitDown, turnedOut } = people;

async function say(client, text) {
  client.send({ type: "chat", text });
  return (await client.sync()).find(({ type }) => type === "error")?.code ?? "said";
}

testEachStore("safety", async (t, store) => {
  store.serveFlags = [...store.serveFlags, "--trusted-proxy=127.0.0.1"];
  const servers = await store.serveTwo(t);
  const [one, two] = servers;
  const [nana, ama] = await people.signUpAll(one, "Nana", "Ama");
  const latestAction = async () => {
    const [{ operator, action, subject, detail }] = (await ask(one, nana, "GET /api/admin/log")).actions;
    return [operator, action, subject, detail];
  };
  /** Does it on the second server, and checks the line that it leaves in the log. */
  const act = async (route, body, action, subject = body.id, detail = body?.reason ?? "") => {
    const answer = await ask(two, nana, route.replace(" ", " /api/admin/"), body);
    assert.deepEqual(await latestAction(), ["Nana", action, subject, detail]);
    return answer;
  };

  await t.test("the command line makes and unmakes operators while the servers run", async () => {
    const looking = (who) => outcome(two, who, "GET /api/admin/log");
    assert.equal(await looking(nana), "403 not_operator");
    for (const name of ["nana", "Ama"]) await people.admin(store, "grant", name);
    assert.deepEqual([await looking(ama), await latestAction()], ["200", [null, "grant", ama.id, ""]]);
    for (const route of ["bans", "mutes", "hidden-names", "recovery-codes"])
      assert.equal(await outcome(two, nana, `POST /api/admin/${route}`, { id: ama.id }), "400 bad_message");
    await people.admin(store, "revoke", "Ama");
    assert.deepEqual(
      [await looking(ama), await latestAction()],
      ["403 not_operator", [null, "revoke", ama.id, ""]],
    );
    Object.assign(
      ama,
      await people.signIn(two, ama, {
        recovery: people.codeIn(await people.admin(store, "recovery", "Ama")),
      }),
    );
    const { code, stderr } = await run(["admin", "grant", "Nobody", ...store.flags]);
    assert.deepEqual([code, /No account is named/.test(stderr)], [1, true]);
  });

  await t.test("a block keeps someone out of one's rooms and challenges, until it is lifted", async () => {
    const pest = await newGuest(one);
    const { code, players } = await sitDown(one, [ama]);
    await ask(two, ama, "POST /api/me/blocks", { id: pest.id, name: "Pest" });
    assert.deepEqual((await ask(one, ama, "GET /api/me/blocks")).people, [
      { id: pest.id, name: "Pest", username: null },
    ]);
    assert.deepEqual((await ask(one, ama, "GET /api/me")).blocked, [pest.id]);
    assert.equal(await joinRefusal(two, code, { token: pest.token }), "blocked");
    assert.equal(
      await outcome(two, pest, `POST /api/rooms/${code}/commands`, { type: "sit" }),
      "403 blocked",
    );
    assert.equal(
      await outcome(two, pest, "POST /api/challenges", { game: "kalah", username: "Ama" }),
      "403 blocked",
    );
    await ask(two, ama, `DELETE /api/me/blocks/${pest.id}`);
    assert.equal(await outcome(two, pest, `POST /api/rooms/${code}/commands`, { type: "sit" }), "200");
    await leave(players);
  });

  await t.test(
    "a report carries the chat that its maker could read, from whichever server has the room",
    async () => {
      const pest = { ...(await newGuest(one)), name: "Pest" };
      const { code, players } = await sitDown(one, [ama, pest]);
      const watcher = await enter(one, code, {});
      await say(players[1], "Insult \0");
      await say(watcher, "Unheard by the players");
      const { id } = await ask(two, ama, "POST /api/reports", {
        id: pest.id,
        reason: "Rude",
        room: code,
        chat: ["Made up"],
      });
      const reports = async (query = "") => (await ask(one, nana, `GET /api/admin/reports${query}`)).reports;
      // A guest's name is written behind, by the server that they came to.
      await eventually(async () => (await reports())[0].about.name);
      const [{ by, about, chat, room }] = await reports();
      assert.deepEqual(
        [by.username, about.name, room, chat.map(({ text }) => text)],
        ["Ama", "Pest", code, ["Insult \0"]],
      );
      assert.equal((await ask(one, nana, `GET /api/admin/people/${pest.id}`)).open_reports, 1);
      await act(`POST reports/${id}/close`, { reason: "Warned" }, "close_report", String(id));
      assert.deepEqual([await reports(), idsOf(await reports("?closed=1"))], [[], [id]]);
      await leave([watcher, ...players]);
    },
  );

  await t.test("someone who is muted plays on without a word, and signing in is no way out", async () => {
    const loud = await newGuest(one);
    const { players } = await sitDown(one, [loud, ama]);
    await act("POST mutes", { id: loud.id, reason: "Spam", hours: 1 }, "mute");
    await eventually(async () => (await say(players[0], "Hello")) === "muted");
    assert.equal((await players[0].refusal({ type: "name", name: "Spam" })).code, "muted");
    await playMove(players);
    const account = await signUp(one, "Loud");
    await ask(one, account, "POST /api/me/guests", { token: loud.token });
    const again = await enter(one, players[1].latest.room.room, account);
    assert.equal(await say(again, "Hello"), "muted");
    await act(`DELETE mutes/${account.id}`, undefined, "unmute", account.id);
    await eventually(async () => (await say(again, "Hello")) === "said");
    await leave([again, ...players]);
  });

  await t.test(
    "a ban closes connections, ends games and refuses signing in, until it is lifted",
    async () => {
      const troll = await signUp(one, "Troll");
      const { players } = await sitDown(one, [troll, ama]);
      await people.getUnderWay(players);
      const { sanctions } = await act("POST bans", { id: troll.id, reason: "Abuse" }, "ban");
      assert.deepEqual([sanctions[0].kind, sanctions[0].until], ["ban", null]);
      assert.equal(await turnedOut(players[0]), "banned");
      assert.match(players[0].latest.error.message, /Abuse/);
      assert.deepEqual(
        (await players[1].next("state", ({ state }) => state.result)).state.result.winners,
        [1],
      );
      const credentials = { username: "Troll", password: PASSWORD };
      assert.equal(await outcome(one, null, "POST /api/sessions", credentials), "403 banned");
      assert.equal(
        await outcome(one, troll, "POST /api/accounts", { ...credentials, username: "Troll 2" }),
        "403 banned",
      );
      assert.ok(
        idsOf((await ask(one, nana, "GET /api/admin/people?sanctioned=1")).people).includes(troll.id),
      );
      await act(`DELETE bans/${troll.id}`, undefined, "unban", troll.id);
      assert.equal(await outcome(one, troll, "GET /api/me"), "200");
      await act("POST bans", { id: troll.id, reason: "Again", hours: 1 }, "ban");
      store.sql(`UPDATE sanctions SET ends_at = ends_at - 3600000 WHERE person = '${troll.id}'`);
      assert.equal(await outcome(one, troll, "GET /api/me"), "200");
      await players[1].close();
    },
  );

  await t.test(
    "a barred address keeps out newcomers for a time, but not accounts or those already there",
    async () => {
      const headers = { "X-Forwarded-For": "192.0.2.7" };
      const { code, players } = await sitDown(one, [ama]);
      const arrive = async (fields) => {
        const client = await Client.connect(two, code, { headers });
        client.send({ type: "join", ...fields });
        const { id, token } = await client.next("welcome");
        await client.close();
        return { id, token };
      };
      const [classmate, troll] = [await arrive({ name: "Classmate" }), await arrive({ name: "Vandal" })];
      const found = async () => (await ask(one, nana, "GET /api/admin/people?q=vAnD")).people;
      assert.deepEqual(await eventually(async () => (await found())[0]?.id), troll.id);
      assert.ok(idsOf((await ask(one, nana, "GET /api/admin/people")).people).includes(troll.id));
      const file = await act("POST bans", { id: troll.id, reason: "Abuse", address_hours: 2 }, "ban");
      assert.ok(file.address_barred_until > Date.now() && !JSON.stringify(file).includes("192.0.2.7"));

      const creating = (more) => outcome(one, null, "POST /api/rooms", { game: "kalah" }, more);
      assert.equal(await joinRefusal(two, code, {}, { headers }), "banned");
      assert.deepEqual([await creating(headers), await creating()], ["403 banned", "201"]);
      assert.equal(
        await outcome(one, null, "POST /api/accounts", { username: "Vandal", password: PASSWORD }, headers),
        "403 banned",
      );
      for (const { id, token } of [classmate, ama]) assert.equal((await arrive({ token })).id, id);
      store.sql("UPDATE visits SET barred_until = barred_until - 7200000");
      assert.equal(await creating(headers), "201");
      await leave(players);
    },
  );

  await t.test("barring someone whose address is unknown bars nobody else", async () => {
    const [unseen, other] = [await newGuest(one), await newGuest(one)];
    await act("POST bans", { id: unseen.id, reason: "Abuse", address_hours: 2 }, "ban");
    assert.equal(await outcome(one, ama, "POST /api/me/guests", { token: other.token }), "204");
    assert.equal(await outcome(one, ama, "POST /api/me/guests", { token: unseen.token }), "400 bad_message");
  });

  await t.test(
    "a hidden name leaves every game and stays taken, and its account chooses another",
    async () => {
      const rude = await signUp(one, "Rudeword");
      const { record } = await people.beat(servers, [rude, ama]);
      const { code, players } = await sitDown(one, [rude, ama]);
      for (const player of players) await say(player, "Hello");
      await players[0].close();
      const renaming = (username) => outcome(one, rude, "POST /api/me/username", { username });
      assert.equal(await renaming("Polite"), "400 bad_message");
      await act("POST hidden-names", { id: rude.id, reason: "Slur" }, "hide_name");
      await players[1].next("room", ({ seats }) => seats[0].name === "");
      await settled(store);
      assert.deepEqual((await ask(one, null, `GET /api/records/${record}`)).players, ["", "Ama"]);
      assert.deepEqual(tablesWith(store, "Rudeword"), ["accounts", "taken_names"]);
      const reader = await Client.join(two, code);
      assert.deepEqual(
        (await reader.sync()).filter(({ type }) => type === "chat").map(({ name }) => name),
        ["Ama"],
      );
      await reader.close();
      assert.equal(await outcome(one, null, "GET /api/people/Rudeword"), "404 no_such_person");
      assert.doesNotMatch(JSON.stringify(await ask(one, ama, "GET /api/me/history/filters")), /Rudeword/);

      assert.deepEqual([await renaming("RUDEWORD"), await renaming("Polite")], ["409 name_taken", "204"]);
      await players[1].next("room", ({ seats }) => seats[0].name === "Polite");
      await act("POST hidden-names", { id: rude.id, reason: "Mistake" }, "hide_name");
      await players[1].next("room", ({ seats }) => seats[0].name === "");
      await act(`DELETE hidden-names/${rude.id}`, undefined, "show_name", rude.id);
      await players[1].next("room", ({ seats }) => seats[0].name === "Polite");
      await players[1].close();
    },
  );

  await t.test("a report from a tournament has the event's chat", async () => {
    const event = { name: "Evening", game: "kalah", clock: { initial: 60 }, system: "swiss" };
    const { tournament } = await ask(one, ama, "POST /api/tournaments", event);
    const pest = await ask(one, null, `POST /api/tournaments/${tournament}/join`, { name: "Pest" });
    await ask(one, pest, `POST /api/tournaments/${tournament}/chat`, { text: "Boo" });
    await ask(two, ama, "POST /api/reports", { id: pest.id, reason: "Rude", tournament });
    const [{ about, chat }] = (await ask(one, nana, "GET /api/admin/reports")).reports;
    assert.deepEqual([about.name, chat.map(({ id, text }) => [id, text])], ["Pest", [[pest.id, "Boo"]]]);
  });

  await t.test("closing a room aborts its game and turns everyone out for good", async () => {
    const { code, players } = await sitDown(one, [ama, await newGuest(one)]);
    await people.getUnderWay(players);
    const rooms = async (query = "") => (await ask(two, nana, `GET /api/admin/rooms${query}`)).rooms;
    for (const query of ["", `?code=${code.toLowerCase()}`]) {
      const [listed] = await rooms(query);
      assert.deepEqual([listed.room, listed.public, listed.people[0]], [code, false, ama.id]);
    }
    await act(`POST rooms/${code}/close`, { reason: "Abuse" }, "close_room", code);
    for (const player of players) assert.equal((await player.next("error")).code, "closed");
    await leave(players);
    assert.equal(await joinRefusal(two, code, { token: ama.token }), "closed");
    assert.equal((await people.historyOf(one, ama))[0].result.reason, "abort");
    assert.ok((await rooms()).every(({ room }) => room !== code));
  });

  await t.test("notices, accounts, codes, marks, invitations and undoing are logged too", async () => {
    const notice = async () => (await ask(one, null, "GET /api/notice")).notice;
    await act("POST notice", { text: "Club night" }, "notice", "", "Club night");
    assert.equal((await notice()).text, "Club night");
    await act("DELETE notice", undefined, "clear_notice", "");
    assert.equal(await notice(), null);
    await act("POST invitations", { uses: 3 }, "invite", "", "3");

    const { id } = await ask(two, nana, "POST /api/admin/accounts", { username: "Pupil" });
    assert.deepEqual(await latestAction(), ["Nana", "add_account", id, ""]);
    const { recovery } = await act("POST recovery-codes", { id }, "recovery_code");
    const pupil = await people.signIn(one, { username: "Pupil" }, { recovery });
    for (const program of [true, false]) {
      await act("POST programs", { id, program }, program ? "mark_program" : "unmark_program");
      assert.equal((await people.profileOf(one, pupil)).program, program);
    }
    await act("POST undo-ratings", { id, reason: "Engine" }, "undo_ratings");
    for (const route of ["undo-ratings", "bans", "programs"])
      assert.equal(
        await outcome(two, nana, `POST /api/admin/${route}`, { id: "Pupil", program: true }),
        "400 bad_message",
      );
    assert.equal((await latestAction())[1], "undo_ratings");
  });

  await t.test(
    "bad input gets an answer that is no fault of the server's, and pauses nobody's game",
    async () => {
      const { players } = await sitDown(servers, [await newGuest(one), await newGuest(one)]);
      const answered = async (route, body, headers) =>
        assert.match(
          await outcome(two, nana, route, body, headers),
          /^[24]/,
          `${route} ${JSON.stringify(body)?.slice(0, 200)}`,
        );
      const targets =
        `GET people/*, GET people/*/games, GET people/*/graph?game=kalah, GET people/Ama/graph?game=*,
      GET people/Ama/games?after=*, GET ratings/*, GET ratings/kalah?of=*, GET records/*/ratings, GET leaderboards/*,
      GET leaderboards/kalah?after=*, GET me/history?game=*, GET me/history?opponent=*, GET me/history?after=*,
      GET me/records?after=*, DELETE sessions/*, DELETE me/blocks/*, DELETE me/challenges/*, GET admin/people/*,
      GET admin/people?q=*, GET admin/people?after=*, GET admin/people?sanctioned=1&after=*, GET admin/rooms?code=*,
      GET admin/rooms?after=*, GET admin/reports?after=*, GET admin/log?after=*, DELETE admin/bans/*,
      POST admin/reports/*/close, POST admin/rooms/*/close`.split(/,\s+/);
      const inPaths = [
        "%00",
        "%FF%FE",
        "%ED%A0%80",
        "'%22%25",
        "x".repeat(3000),
        "9".repeat(30),
        "9223372036854775807-1",
        "-9223372036854775808--1",
      ];
      for (const target of targets) {
        const routeWith = (text) => target.replace(" ", " /api/").replace("*", text);
        await Promise.all(
          inPaths.map((text) => answered(routeWith(text), target.startsWith("POST") ? {} : undefined)),
        );
      }

      const id = "0".repeat(32);
      const bodies = {
        accounts: { username: "Ama", password: "short", invitation: "", program: false },
        sessions: { username: "Nobody", password: PASSWORD, recovery: "", device: "" },
        challenges: { game: "kalah", username: "Ama", rated: true },
        reports: { id, reason: "Rude", room: players[0].latest.room.room },
        "me/blocks": { id, name: "Pest" },
        "me/guests": { token: "" },
        "me/seen": { games: [], all: false },
        "me/username": { username: "Ama" },
        "me/restore": { secure: true },
        "admin/bans": { id, reason: "", hours: 1, address_hours: 1 },
        "admin/undo-ratings": { id, reason: "" },
        "admin/programs": { id, program: true },
        "admin/notice": { text: "Hello", hours: 1 },
        "admin/invitations": { uses: 1, hours: 1 },
        "admin/accounts": { username: "Ama" },
      };
      const values = ["a\0b", "\uD800", "é".repeat(30_000), 2 ** 63, -1, null, {}, ["\0"]];
      for (const [path, body] of Object.entries(bodies)) {
        const route = `POST /api/${path}`;
        for (const text of ["[]", "{"])
          assert.equal(await outcome(two, nana, route, text), "400 bad_message");
        for (const key of Object.keys(body))
          await Promise.all(values.map((value) => answered(route, { ...body, [key]: value })));
      }
      const headers = { "User-Agent": "\xFF\xC3".repeat(400) };
      assert.equal(
        await outcome(
          two,
          null,
          "POST /api/accounts",
          { username: "Odd", password: "a\0b".repeat(4) },
          headers,
        ),
        "201",
      );

      assert.deepEqual([await health(one), await health(two)], [200, 200]);
      await playMove(players);
      await leave(players);
    },
  );

  await settled(store);
  await assertSound(store);
  for (const { output } of servers) assert.doesNotMatch(output.stderr, /error|warn/i);
});
