import assert from "node:assert/strict";
import { get, health, legalMove, myGames } from "../support/asking.mjs";
import { Client, createRoom } from "../support/client.mjs";
import { eventually, run } from "../support/server.mjs";
import { Folder, loseAnEntry, testEachStore } from "./support/stores.mjs";

/** Leaves three public games of one person's in the store, and no server. */
async function storeThreeGames(t, store) {
  const server = await store.serve(t);
  const { token } = await createRoom(server);
  const codes = [];
  while (codes.length < 3) {
    const { room } = await createRoom(server, { game: "oware", public: true });
    const player = await Client.join(server, room, { token, seat: 0 });
    player.send({ type: "sit" });
    await player.next("state");
    for (let move = 0; move < 3; move++) await playBothSeats(player);
    codes.push(room);
  }
  await server.stop();
  return { token, codes, damaged: codes[1], sound: [codes[0], codes[2]] };
}

async function playBothSeats(player) {
  player.send(legalMove(player));
  await player.next("state");
}

/** Those of `codes` that a text or a list has. */
const named = (text, codes) => codes.filter((code) => text.includes(code));

const roomsOf = (rows) => rows.map(({ room }) => room);

async function verify(store, codes) {
  const { code, stdout } = await run(["verify", ...store.flags]);
  return { code, rooms: named(stdout, codes) };
}

testEachStore("a lost entry costs only its own room, which is named", async (t, store) => {
  const { token, damaged, sound } = await storeThreeGames(t, store);
  loseAnEntry(store, damaged);
  const server = await store.serve(t);
  assert.deepEqual(named(roomsOf(await myGames(server, token)), sound), sound);

  const { code, message } = await (await Client.connect(server, damaged)).refusal({ type: "join", token });
  assert.equal(code, "unavailable");
  assert.match(message, /damaged/);
  assert.ok(message.includes(damaged), message);
  await eventually(() => server.output.stderr.includes(damaged));

  assert.equal(await health(server), 200);
  for (const room of sound) await playBothSeats(await Client.join(server, room, { token }));
  assert.deepEqual(named(roomsOf(await myGames(server, token)), sound), sound);
});

testEachStore(
  "a backup copies all that there is, and names the room that has lost an entry",
  async (t, store) => {
    const { token, codes, damaged, sound } = await storeThreeGames(t, store);
    loseAnEntry(store, damaged);
    const copy = new Folder();
    assert.deepEqual(named((await store.copy("backup", copy)).stderr, codes), [damaged]);
    for (const table of ["rooms", "entries"]) {
      const count = `SELECT count(*) FROM ${table}`;
      assert.equal(copy.sql(count), store.sql(count), table);
    }
    const server = await copy.serve(t);
    for (const room of sound) await playBothSeats(await Client.join(server, room, { token }));
  },
);

testEachStore(
  "verify passes a sound store and names a lost entry's room, with a server or none",
  async (t, store) => {
    const { codes, damaged } = await storeThreeGames(t, store);
    assert.deepEqual(await verify(store, codes), { code: 0, rooms: [] });
    const server = await store.serve(t);
    assert.deepEqual(await verify(store, codes), { code: 0, rooms: [] });
    loseAnEntry(store, damaged);
    assert.deepEqual(await verify(store, codes), { code: 1, rooms: [damaged] });
    await server.stop();
    assert.deepEqual(await verify(store, codes), { code: 1, rooms: [damaged] });
  },
);

testEachStore("a damaged listing leaves the lobby its other rooms, and verify names it", async (t, store) => {
  const { codes, damaged, sound } = await storeThreeGames(t, store);
  store.sql(`UPDATE rooms SET listing = '{"room": rubbish' WHERE code = '${damaged}'`);
  assert.deepEqual(named(roomsOf((await get(await store.serve(t), "/api/rooms")).rooms), sound), sound);
  assert.deepEqual(await verify(store, codes), { code: 1, rooms: [damaged] });
});
