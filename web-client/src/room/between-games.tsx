import type { JSX } from "preact";
import { text } from "../text";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import type { Here } from "./here";

/** The ways on from a game that is over or has yet to start. */
export function BetweenGames({ here }: { here: Here }): JSX.Element | null {
  const { room, snapshot, mySeats, online, send } = here;
  const over = room.status === "over";
  const seated = mySeats.length > 0;
  const full = !room.seats.includes(null);
  const mayStart = full && (seated || here.hostingBots);
  if (room.status === "playing" || !(over || mayStart)) return null;
  return (
    <section class="card between-games">
      <h2>{over ? text.between.over : text.between.ready}</h2>
      {mayStart && (
        <Button
          kind="primary"
          disabled={!online || room.offers.length > 0}
          onClick={() => send({ type: "offer", what: "rematch", seq: snapshot.seq })}
        >
          {over ? text.between.rematch : text.between.start}
        </Button>
      )}
      {over && seated && full && room.spectators > 0 && (
        <Button disabled={!online} onClick={() => send({ type: "stand" })}>
          {text.between.makeWay}
        </Button>
      )}
      {room.record && <Link href={`/g/${room.record}`}>{text.room.record}</Link>}
      {over && !here.hosting && <Link href="/">{text.room.otherGame}</Link>}
    </section>
  );
}
