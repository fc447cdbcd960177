import assert from "node:assert/strict";
import { post, tokenOf } from "../support/asking.mjs";
import { Client, createRoom } from "../support/client.mjs";
import { stopAll, testEachStore } from "./support/stores.mjs";

/** A room whose host has kept seat 0 for a friend, who is elsewhere. */
async function reserveForAFriend(server) {
  const { room: code, token } = await createRoom(server);
  const host = await Client.join(server, code, { token });
  const friend = (await Client.join(server, (await createRoom(server)).room)).latest.welcome;
  host.send({ type: "reserve", seat: 0, id: friend.id });
  assert.deepEqual((await host.next("room")).reserved, [friend.id, null]);
  return { code, host, friend };
}

testEachStore("a reserved seat goes to nobody but its person, who has it by joining", async (t, store) => {
  const [near, far] = await store.serveTwo(t);
  const { code, host, friend } = await reserveForAFriend(near);

  const stranger = await Client.connect(far, code);
  assert.equal((await stranger.refusal({ type: "join", seat: 0 })).code, "seat_taken");
  assert.equal((await host.refusal({ type: "sit", seat: 0 })).code, "seat_taken");
  assert.equal((await host.refusal({ type: "bot", seat: 0, level: 1 })).code, "seat_taken");
  assert.equal((await Client.join(far, code, { seat: "any" })).latest.welcome.seat, 1);
  const late = await Client.join(far, code, { seat: "any" });
  assert.deepEqual([late.latest.welcome.seat, late.latest.room.reserved], [null, [friend.id, null]]);
  assert.equal((await late.refusal({ type: "sit" })).code, "seat_taken");

  const { latest } = await Client.join(far, code, { token: friend.token });
  assert.deepEqual([latest.welcome.seats, latest.room.status], [[0], "playing"]);
});

testEachStore("asking for any seat gives the one that is reserved for you", async (t, store) => {
  const [near, far] = await store.serveTwo(t);
  const { code, host, friend } = await reserveForAFriend(near);
  host.send({ type: "reserve", seat: 0 });
  host.send({ type: "reserve", seat: 1, id: friend.id });
  await host.next("room", ({ reserved }) => reserved?.[1] === friend.id);
  assert.deepEqual(
    (await Client.join(far, code, { token: friend.token, seat: "any" })).latest.welcome.seats,
    [1],
  );
});

testEachStore("only the host reserves, only a free seat, and can end it", async (t, store) => {
  const [near, far] = await store.serveTwo(t);
  const { code, host, friend } = await reserveForAFriend(near);
  const guest = await Client.join(far, code, { seat: 1 });
  const { id } = guest.latest.welcome;
  assert.equal((await guest.refusal({ type: "reserve", seat: 0, id })).code, "not_host");
  assert.equal((await guest.refusal({ type: "reserve", seat: 0 })).code, "not_host");
  assert.equal((await host.refusal({ type: "reserve", seat: 1, id: friend.id })).code, "seat_taken");
  assert.equal((await host.refusal({ type: "reserve", id })).code, "bad_message");

  for (const [fields, reserved] of [
    [{ id: null }, undefined],
    [{ id: friend.id }, [friend.id, null]],
    [{}, undefined],
  ]) {
    host.send({ type: "reserve", seat: 0, ...fields });
    await host.sync();
    assert.deepEqual(host.latest.room.reserved, reserved);
  }
  assert.equal((await Client.join(far, code, { token: friend.token })).latest.welcome.seat, null);
  assert.equal((await Client.join(far, code, { seat: "any" })).latest.welcome.seat, 0);
});

testEachStore("a room can be made with seats reserved", async (t, store) => {
  const server = await store.serve(t);
  const { room } = await createRoom(server, { game: "kalah", reserved: [null, "someone"] });
  assert.deepEqual((await Client.join(server, room)).latest.room.reserved, [null, "someone"]);
  for (const [reserved, cause] of [
    [["a", "b", "c"], /no seat 2/],
    [[1], /"reserved" must be a list/],
  ]) {
    assert.match((await post(server, "/api/rooms", { game: "kalah", reserved })).json.error.message, cause);
  }
});

testEachStore("a reservation survives a restart", async (t, store) => {
  const servers = await store.serveTwo(t);
  const { code, host, friend } = await reserveForAFriend(servers[0]);
  await stopAll(servers);

  const [near, far] = await store.serveTwo(t);
  const { latest } = await Client.join(near, code, { token: tokenOf(host), seat: "any" });
  assert.deepEqual([latest.welcome.seat, latest.room.reserved], [1, [friend.id, null]]);
  assert.equal((await Client.join(far, code, { token: friend.token })).latest.welcome.seat, 0);
});
