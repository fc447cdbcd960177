import assert from "node:assert/strict";
import { leave, myGames } from "../support/asking.mjs";
import { playMove } from "../support/client.mjs";
import * as people from "../support/people.mjs";
import { eventually } from "../support/server.mjs";
import { assertSound, settled, tablesWith } from "./support/people.mjs";
import { testEachStore } from "./support/stores.mjs";

const {
  PASSWORD,
  ask,
  beat,
  enter,
  historyOf,
  idsOf,
  newGuest,
  outcome,
  signIn,
  signUp,
  sitDown,
  turnedOut,
} = people;

testEachStore("accounts", async (t, store) => {
  const servers = await store.serveTwo(t);
  const [one, two] = servers;
  const whoIs = async (who) =>
    (await people.call(two, who, "GET /api/me")).json.id ?? outcome(two, who, "GET /api/me");
  const signingIn = (body) => outcome(two, null, "POST /api/sessions", { password: PASSWORD, ...body });

  await t.test("signing up keeps a guest's id, games and seats, open or not", async () => {
    const [guest, other] = [{ ...(await newGuest(one)), name: "A" }, await newGuest(one)];
    const past = await beat(servers, [guest, other]);
    const [open, left] = [await sitDown(servers, [guest, other]), await sitDown(servers, [guest, other])];
    await left.players[0].close();
    const ama = await signUp(two, "Ama", guest);
    assert.equal(ama.id, guest.id);
    for (const { players } of [open, left])
      await players[1].next("room", ({ seats }) => seats[0].account && seats[0].name === "Ama");
    // An account can come back by itself, so its seat is nobody's to give away.
    const stranger = await enter(two, left.code, {});
    assert.equal((await stranger.refusal({ type: "ask_seat", seat: 0 })).code, "seat_taken");
    await open.players[0].sync();
    await playMove(open.players);

    const phone = await signIn(one, { username: "AMA" });
    assert.deepEqual(idsOf(await historyOf(two, phone)), [past.record]);
    const onPhone = await enter(two, left.code, phone);
    assert.deepEqual([onPhone.latest.welcome.id, onPhone.latest.welcome.seats], [guest.id, [0]]);
    assert.deepEqual([tablesWith(store, PASSWORD), tablesWith(store, phone.token)], [[], []]);
    assert.deepEqual(tablesWith(store, "$argon2id$"), ["accounts"]);
    await leave([stranger, onPhone, left.players[1], ...open.players]);
  });

  await t.test("of two who want a name at once, one gets it", async () => {
    const wanting = (server, username) =>
      outcome(server, null, "POST /api/accounts", { username, password: PASSWORD });
    assert.deepEqual((await Promise.all([wanting(one, "Coco"), wanting(two, "Сосо")])).sort(), [
      "201",
      "409 name_taken",
    ]);
  });

  await t.test(
    "a session that ends takes its sockets with it, on any server, and never comes back",
    async () => {
      const kofi = await signUp(one, "Kofi");
      const { code } = await ask(one, kofi, "POST /api/me/code");
      const tablet = await ask(two, null, "POST /api/me/redeem", { code }, { "User-Agent": "Tablet" });
      const phone = await signIn(two, kofi);
      const { code: room, players } = await sitDown(one, [kofi]);
      const [onTablet, onPhone] = [await enter(one, room, tablet), await enter(two, room, phone)];

      const { sessions } = await ask(two, kofi, "GET /api/sessions");
      assert.deepEqual(sessions.map(({ current }) => current).sort(), [false, false, true]);
      const ending = `DELETE /api/sessions/${sessions.find(({ device }) => device === "Tablet").id}`;
      assert.equal(await outcome(two, await signUp(two, "Mallory"), ending), "404 no_such_session");
      await ask(two, kofi, ending);
      assert.equal(await turnedOut(onTablet), "signed_out");
      assert.deepEqual([await whoIs(tablet), await whoIs(phone)], ["401 signed_out", kofi.id]);

      await ask(two, phone, "DELETE /api/sessions/others");
      assert.equal(await turnedOut(players[0]), "signed_out");
      const anew = await enter(one, room, kofi);
      assert.deepEqual([anew.latest.welcome.signed_out, anew.latest.welcome.seats], [true, []]);
      assert.notEqual((await signUp(one, "Kofi II", kofi)).id, kofi.id);
      await ask(one, phone, "DELETE /api/sessions/current");
      assert.equal(await turnedOut(onPhone), "signed_out");
      await anew.close();
    },
  );

  await t.test(
    "a new password, or recovery, ends the other sessions; a recovery code works once",
    async () => {
      const esi = await signUp(one, "Esi");
      const [phone, password] = [await signIn(one, esi), "another password"];
      const changing = (old) =>
        outcome(one, phone, "POST /api/me/password", { password: old, new_password: password });
      assert.deepEqual(
        [await changing("a wrong one"), await changing(PASSWORD)],
        ["403 wrong_password", "204"],
      );
      assert.deepEqual([await whoIs(esi), await whoIs(phone)], ["401 signed_out", esi.id]);
      assert.equal(await signingIn({ username: "Esi" }), "401 bad_login");

      const { recovery } = await ask(one, phone, "POST /api/me/recovery", { password });
      assert.equal(await signingIn({ username: "Esi", recovery: esi.recovery }), "401 bad_login");
      assert.equal(await signingIn({ username: "Esi", recovery, password: "short" }), "400 bad_password");
      const recovered = await signIn(two, esi, { recovery: recovery.toLowerCase() });
      assert.deepEqual([await whoIs(phone), await whoIs(recovered)], ["401 signed_out", esi.id]);
      assert.equal(await signingIn({ username: "Esi", recovery }), "401 bad_login");
      assert.equal(await signingIn({ username: "Esi" }), "201");
      assert.equal(await signingIn({ username: "Esi", recovery: recovered.recovery }), "201");
    },
  );

  await t.test("a guest who is brought along gives the account their seats, games and blocks", async () => {
    const [yaw, guest, other] = [await signUp(one, "Yaw"), await newGuest(one), await newGuest(one)];
    const past = [await beat(servers, [guest, other]), await beat(servers, [yaw, guest])];
    const { code, players } = await sitDown(servers, [guest, other]);
    await ask(one, guest, "POST /api/me/blocks", { id: other.id });
    const bringing = ({ token }) => outcome(two, yaw, "POST /api/me/guests", { token });
    assert.deepEqual(
      [await bringing(yaw), await bringing({ token: "x" })],
      ["400 bad_message", "400 bad_message"],
    );
    assert.deepEqual([await bringing(guest), await bringing(guest)], ["204", "400 bad_message"]);
    assert.equal(await turnedOut(players[0]), "signed_out");
    await settled(store);

    const history = await historyOf(two, yaw);
    assert.deepEqual(idsOf(history), [past[1].record, past[0].record]);
    assert.deepEqual(history[0].your_seats, [0, 1]);
    assert.deepEqual(idsOf(await historyOf(two, other, "?opponent=Yaw")), [past[0].record]);
    assert.equal((await myGames(two, yaw.token))[0].room, code);
    players[0] = await enter(two, code, yaw);
    assert.equal(players[0].latest.room.host, yaw.id);
    await players[1].sync();
    await playMove(players);
    const data = await ask(two, yaw, "GET /api/me/data");
    assert.deepEqual([data.former_guests, idsOf(data.blocked)], [[guest.id], [other.id]]);
    await leave(players);
  });

  await t.test(
    "deleting an account leaves its opponents' games whole, and no trace of its name",
    async () => {
      const [guest, former] = [await newGuest(one), { ...(await newGuest(one)), name: "Zanzibar by phone" }];
      const abena = await signUp(one, "Abena");
      const games = [
        await beat(servers, [{ ...guest, name: "Zanzibar jr" }, abena]),
        await beat(servers, [former, abena]),
      ];
      const leaver = await signUp(one, "Zanzibar", guest);
      await ask(one, leaver, "POST /api/me/guests", { token: former.token });
      games.push(await beat(servers, [leaver, abena], people.RATED));
      const waiting = await sitDown(servers, [leaver], { game: "kalah", public: true });
      const playing = await sitDown(servers, [leaver, abena]);
      await people.getUnderWay(playing.players);
      await ask(one, leaver, "POST /api/challenges", { game: "kalah", username: "Abena" });
      await ask(one, abena, "POST /api/me/blocks", { id: leaver.id, name: "Zanzibar" });
      const recordsNow = () =>
        Promise.all(games.map(({ record }) => ask(two, null, `GET /api/records/${record}`)));
      const before = await recordsNow();
      assert.ok(tablesWith(store, "Zanzibar").length >= 5);

      assert.equal(
        await outcome(two, leaver, "POST /api/me/delete", { password: "a wrong one" }),
        "403 wrong_password",
      );
      await ask(two, leaver, "POST /api/me/delete", { password: PASSWORD });
      for (const { players } of [waiting, playing]) assert.equal(await turnedOut(players[0]), "signed_out");
      const { state } = await playing.players[1].next("state", ({ state }) => state.result);
      assert.deepEqual(state.result.winners, [1]);
      await settled(store);
      // A lease has its server's public rooms as they were at its last renewal.
      await eventually(() => !tablesWith(store, "Zanzibar").includes("leases"));
      assert.deepEqual(tablesWith(store, "Zanzibar"), []);
      assert.deepEqual(
        await recordsNow(),
        before.map((record) => ({ ...record, players: ["", "Abena"], usernames: [null, "Abena"] })),
      );
      assert.equal((await historyOf(two, abena)).length, 4);
      assert.equal((await people.profileOf(two, abena)).ratings.kalah.games, 1);
      await eventually(
        async () => !JSON.stringify(await ask(one, null, "GET /api/live")).includes("Zanzibar"),
      );
      assert.equal(await outcome(two, null, "GET /api/people/Zanzibar"), "404 no_such_person");
      assert.deepEqual(
        [await whoIs(leaver), await signingIn({ username: "Zanzibar" })],
        ["401 signed_out", "401 bad_login"],
      );
      assert.deepEqual(await historyOf(two, await signUp(two, "Zanzibar", leaver)), []);
      await playing.players[1].close();
    },
  );

  await t.test("a history is narrowed by game, opponent and what is unseen, and comes in pages", async () => {
    const [me, kwame, other] = [await newGuest(one), await signUp(one, "Kwame"), await newGuest(one)];
    const oware = (await beat(servers, [me, kwame], { game: "oware" })).record;
    const lost = (await beat(servers, [{ ...other, name: "Afia" }, me])).record;
    const { players } = await sitDown(one, [me, kwame]);
    const aborted = [];
    while (aborted.length < 101) {
      aborted.unshift(players[0].latest.room.record);
      await people.resign(players, 0);
      for (const player of players) player.send({ type: "offer", what: "rematch" });
      await players[0].next("room", ({ status }) => status === "playing");
      await players[1].sync();
    }
    const pagesOf = async (path, key = "games") => {
      const pages = [await ask(two, me, `GET /api/me/${path}`)];
      while (pages.at(-1).next)
        pages.push(await ask(two, me, `GET /api/me/${path}&after=${pages.at(-1).next}`));
      return pages.flatMap((page) => idsOf(page[key]));
    };
    assert.equal((await historyOf(two, me)).length, 50);
    assert.deepEqual(await pagesOf("history?"), [...aborted, lost, oware]);
    assert.deepEqual(await pagesOf("records?", "records"), [...aborted, lost, oware]);
    assert.deepEqual(await pagesOf("history?game=kalah"), [...aborted, lost]);
    assert.deepEqual(await pagesOf("history?opponent=kwame"), [...aborted, oware]);
    assert.deepEqual(await pagesOf(`history?opponent=${other.id}`), [lost]);
    assert.deepEqual(await pagesOf(`history?opponent=${kwame.id}&game=oware`), [oware]);
    assert.deepEqual(await pagesOf("history?opponent=Nobody"), []);
    assert.deepEqual(await ask(two, me, "GET /api/me/history/filters"), {
      games: ["kalah", "oware"],
      opponents: [
        { id: kwame.id, name: "Kwame", username: "Kwame", wins: 1, draws: 0, losses: 0 },
        { id: other.id, name: "Afia", username: null, wins: 0, draws: 0, losses: 1 },
      ],
    });

    await ask(one, me, "POST /api/me/seen", { games: aborted.slice(1) });
    assert.deepEqual(await pagesOf("history?unseen=1"), [aborted[0], lost, oware]);
    await ask(one, me, "POST /api/me/seen", { all: true });
    assert.deepEqual(await pagesOf("history?unseen=1"), []);
    assert.equal((await historyOf(two, other))[0].seen, false);
    await leave(players);
  });

  await settled(store);
  await assertSound(store);
});
