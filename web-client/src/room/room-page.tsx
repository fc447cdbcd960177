import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../design/designable";
import { fetchGames } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { Game, Move, Room } from "../protocol";
import { GeneratedRules } from "../rules/generated-rules";
import { RulesPanel } from "../rules/rules-panel";
import { Table } from "../table/table";
import { text } from "../text";
import { describeRefusal } from "../text/describe";
import { classes } from "../ui/classes";
import { MoveList } from "../ui/game-facts";
import { NotFound, Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";
import { AboutRoom } from "./about-room";
import { AfterGame } from "./after-game";
import { Invite } from "./invite";
import { SeatOffer } from "./seat-offer";
import { secretOf } from "./secret";
import type { Snapshot } from "./session";
import { TryAgain } from "./try-again";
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
  const [reading, setReading] = useState(false);
  const online = session.link === "online";
  const seated = mySeats.length > 0;
  const alone = room.seats.length === 1;
  const waiting = room.status === "waiting";
  const invited = !seated && room.seats.includes(null);
  const over = room.status === "over";
  const { turn, prompt } = snapshot.state;
  const myTurn =
    room.status === "playing" && mySeats.some((seat) => seat === turn && !room.seats[seat]?.resigned);
  const title = titleOf(room, game);
  const alert = online ? refusal && describeRefusal(refusal) : text.room.offline;
  useTitle(text.room.title(title, myTurn && !alone));

  const secret = secretOf(room.record, moves);
  const move = (chosen: Move): void => {
    if (prompt === "race") secret.keep(chosen);
    play(chosen);
  };

  return (
    <main class={classes("room", room.status, { reading })}>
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
        // Round one screen, the next player must not see it.
        secret={myTurn ? undefined : secret.own}
        canMove={myTurn && online && !session.moveSent}
        onMove={move}
      />
      <div class="next-step">
        {invited && <SeatOffer online={online} send={send} />}
        {invited && room.rules && <GeneratedRules title={title} sentences={room.rules} />}
        {waiting && seated && <Invite code={room.room} toPlay />}
        {alone && seated
          ? moves.length > 0 && <TryAgain over={over} online={online} send={send} />
          : over && game && <AfterGame room={room} game={game} />}
      </div>
      {reading && game && <RulesPanel game={game} onClose={() => setReading(false)} />}
      <div class="about">
        <AboutRoom {...{ room, game, title, mySeats, online, send }} onRules={() => setReading(!reading)} />
        {!invited && room.rules && <GeneratedRules sentences={room.rules} />}
        {moves.length > 0 && <MoveList moves={moves} />}
        {!alone && !over && !(waiting && seated) && <Invite code={room.room} toPlay={false} />}
      </div>
    </main>
  );
}
