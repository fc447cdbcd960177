import type { JSX } from "preact";
import { titleOf } from "../design/designable";
import { fetchRooms } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { Game, ListedRoom } from "../protocol";
import { roomPath } from "../router";
import { text } from "../text";
import { seatNames } from "../text/describe";
import { Link } from "../ui/link";

const REFRESH_MS = 5000;

function RoomRow({ room, game }: { room: ListedRoom; game?: Game }): JSX.Element {
  const seated = seatNames(room.seats).filter((_, seat) => room.seats[seat] !== null);
  const open = room.status === "waiting";
  return (
    <li>
      <span>
        <strong>
          <bdi>{titleOf(room, game)}</bdi>
        </strong>{" "}
        {text.home.players(seated)}
        <small>
          {open ? text.home.seatsTaken(seated.length, room.seats.length) : text.home.status[room.status]}
        </small>
      </span>
      <Link href={roomPath(room.room)} class={open ? "button primary" : "button"}>
        {open ? text.home.join : text.home.watch}
      </Link>
    </li>
  );
}

export function PublicRooms({ games }: { games: Game[] }): JSX.Element {
  const { value: rooms, failure } = useFetched(fetchRooms, REFRESH_MS);
  return (
    <section class={rooms?.length ? "card" : "card no-rooms"}>
      <h2>{text.home.rooms}</h2>
      {failure && <p class="problem">{text.unreachable}</p>}
      {rooms?.length === 0 && <p class="muted">{text.home.noRooms}</p>}
      <ul class="room-list">
        {rooms?.map((room) => (
          <RoomRow key={room.room} room={room} game={games.find(({ id }) => id === room.game)} />
        ))}
      </ul>
    </section>
  );
}
