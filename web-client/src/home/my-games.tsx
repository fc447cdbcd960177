import type { JSX } from "preact";
import { fetchMyGames } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { ListedGame, MyGame } from "../protocol";
import { text } from "../text";
import { RoomList, type Row, seatsTaken } from "./room-list";

const REFRESH_MS = 15_000;

function rowOf(room: MyGame): Row {
  const waitingFor = room.status === "waiting" ? seatsTaken(room) : text.lists.theirTurn;
  return {
    room,
    note: room.your_turn ? text.status.yourTurn : waitingFor,
    action: room.your_turn ? text.lists.play : text.lists.visit,
    urgent: room.your_turn,
  };
}

/** The server puts first those where it is the reader's turn. */
export function MyGames({ games }: { games: ListedGame[] }): JSX.Element {
  const { value: mine = [] } = useFetched(fetchMyGames, REFRESH_MS);
  return <RoomList title={text.lists.mine} rows={mine.map(rowOf)} games={games} />;
}
