import type { JSX } from "preact";
import { fetchGames } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { Game, Room } from "../protocol";
import { Table } from "../table/table";
import { text } from "../text";
import { describeRefusal } from "../text/describe";
import { MoveList, OptionList } from "../ui/game-facts";
import { NotFound, Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";
import { AfterGame } from "./after-game";
import { Invite } from "./invite";
import { Resign } from "./resign";
import { SeatOffer } from "./seat-offer";
import type { Snapshot } from "./session";
import { type LiveRoom, useRoom } from "./use-room";

export function RoomPage({ code, sit }: { code: string; sit: boolean }): JSX.Element {
  const live = useRoom(code, sit);
  const { value: games } = useFetched(fetchGames);
  const { link, room, snapshot, refusal } = live.session;
  if (link === "no-room") return <NotFound title={text.room.missing} help={text.room.missingHelp} />;
  if (!room || !snapshot || !games) {
    const progress = link === "offline" ? text.unreachable : text.room.connecting;
    return <Waiting message={refusal ? describeRefusal(refusal) : progress} />;
  }
  return (
    <JoinedRoom {...live} room={room} snapshot={snapshot} game={games.find(({ id }) => id === room.game)} />
  );
}

interface Props extends LiveRoom {
  room: Room;
  snapshot: Snapshot;
  game?: Game;
}

function JoinedRoom({ session, send, play, room, snapshot, game }: Props): JSX.Element {
  const { mySeats, moves, refusal } = session;
  const online = session.link === "online";
  const seated = mySeats.length > 0;
  const waiting = room.status === "waiting";
  const stillIn = room.status === "playing" ? mySeats.filter((seat) => !room.seats[seat]?.resigned) : [];
  const myTurn = stillIn.some((seat) => seat === snapshot.state.turn);
  const gameName = game?.name ?? room.game;
  const alert = online ? refusal && describeRefusal(refusal) : text.room.offline;
  useTitle(text.room.title(gameName, myTurn));

  return (
    <main class={`room ${room.status}`}>
      {alert && (
        <p class="toast" role="alert">
          {alert}
        </p>
      )}
      <Table
        room={room}
        snapshot={snapshot}
        moves={moves}
        mySeats={mySeats}
        canMove={myTurn && online && !session.moveSent}
        onMove={play}
      />
      <div class="next-step">
        {!seated && room.seats.includes(null) && <SeatOffer online={online} send={send} />}
        {waiting && seated && <Invite code={room.room} toPlay />}
        {room.status === "over" && game && <AfterGame room={room} game={game} />}
      </div>
      <div class="about">
        <section class="card">
          <h1>{gameName}</h1>
          <small>
            {room.public ? text.room.public : text.room.private} · {text.room.spectators(room.spectators)}
          </small>
          {game && <p>{game.summary}</p>}
          {game && <OptionList game={game} options={room.options} />}
          {waiting && seated && (
            <button type="button" class="button" disabled={!online} onClick={() => send({ type: "stand" })}>
              {text.room.stand}
            </button>
          )}
          {stillIn.length > 0 && (
            <Resign
              online={online}
              othersGoOn={room.seats.filter((player) => !player?.resigned).length > 2}
              onResign={() => send({ type: "resign" })}
            />
          )}
        </section>
        {moves.length > 0 && <MoveList moves={moves} />}
        {(room.status === "playing" || (waiting && !seated)) && <Invite code={room.room} toPlay={false} />}
      </div>
    </main>
  );
}
