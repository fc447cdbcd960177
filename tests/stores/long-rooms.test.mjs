import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { get, metric, myGames } from "../support/asking.mjs";
import { Client, createRoom } from "../support/client.mjs";
import { Folder, testEachStore } from "./support/stores.mjs";

const longGame = JSON.parse(gunzipSync(readFileSync(new URL("support/long-game.json.gz", import.meta.url))));

testEachStore(
  "lists replay nothing of a room with a long past, and a join only its end",
  async (t, store) => {
    let server = await store.serve(t);
    const { game, options, moves } = longGame;
    const { room, token } = await createRoom(server, {
      game,
      options,
      moves: moves.slice(0, 12_000),
      public: true,
    });
    const host = await Client.join(server, room, { token, seat: 0, name: "Ama" });
    const shuffles = store instanceof Folder ? 2000 : 600;
    // Each is answered with all the moves, and a client that falls far behind is dropped.
    for (let sent = 0; sent < shuffles; sent += 4) {
      for (let shuffle = 0; shuffle < 4; shuffle++) host.send({ type: "shuffle" });
      assert.deepEqual(
        (await host.sync()).filter(({ type }) => type === "error"),
        [],
      );
    }
    await server.stop();
    assert.ok(Number(store.sql("SELECT count(*) FROM entries")) > shuffles);

    server = await store.serve(t);
    const [mine] = await myGames(server, token);
    assert.deepEqual([mine.room, mine.state], [room, host.latest.state.state]);
    assert.equal((await get(server, "/api/rooms")).rooms[0].room, room);
    assert.equal(await metric(server, "entries_replayed_total"), 0);

    const { latest } = await Client.join(server, room, { token });
    const replayed = await metric(server, "entries_replayed_total");
    assert.ok(replayed < 400, `${replayed} entries were replayed`);
    assert.deepEqual(latest.room, host.latest.room);
    assert.deepEqual(
      [latest.state.seq, latest.state.state],
      [host.latest.state.seq, host.latest.state.state],
    );
    assert.deepEqual(latest.state.moves, moves.slice(0, 12_000));
  },
);
