import type { JSX } from "preact";
import { DesignLink } from "../design/design-link";
import { isDesignable } from "../design/designable";
import type { ClientMessage, Game, Room, Seat } from "../protocol";
import { text } from "../text";
import { OptionList } from "../ui/game-facts";
import { Resign } from "./resign";

interface Props {
  room: Room;
  game?: Game;
  title: string;
  mySeats: Seat[];
  online: boolean;
  send: (message: ClientMessage) => void;
  onRules: () => void;
}

/** What is being played here, and the ways out of it. */
export function AboutRoom({ room, game, title, mySeats, online, send, onRules }: Props): JSX.Element {
  const alone = room.seats.length === 1;
  const stillIn = room.status === "playing" && mySeats.some((seat) => !room.seats[seat]?.resigned);
  return (
    <section class="card">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {!alone && (
        <small>
          {room.public ? text.room.public : text.room.private} · {text.room.spectators(room.spectators)}
        </small>
      )}
      {game && isDesignable(game) && <DesignLink game={game} options={room.options} />}
      {game && !isDesignable(game) && (
        <>
          <p>
            {game.summary} {text.create.provenance[game.provenance]}
          </p>
          <button type="button" class="button" onClick={onRules}>
            {text.rules.open}
          </button>
          <OptionList game={game} options={room.options} />
        </>
      )}
      {room.status === "waiting" && mySeats.length > 0 && (
        <button type="button" class="button" disabled={!online} onClick={() => send({ type: "stand" })}>
          {text.room.stand}
        </button>
      )}
      {stillIn && !alone && (
        <Resign
          online={online}
          othersGoOn={room.seats.filter((player) => !player?.resigned).length > 2}
          onResign={() => send({ type: "resign" })}
        />
      )}
    </section>
  );
}
