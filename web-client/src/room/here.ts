import type { ClientMessage, Game, Room, Seat } from "../protocol";
import { seatNames } from "../text/describe";
import { type Levels, withSeatsNamed } from "./seat-names";
import type { Session, Snapshot } from "./session";

/** A joined room as its reader stands in it: what each part of the page is given. */
export interface Here {
  room: Room;
  snapshot: Snapshot;
  game?: Game;
  /** Of those who hold the seats now. */
  names: string[];
  myId: string;
  mySeats: Seat[];
  /** Those of my seats that are still in a game under way. */
  myLiveSeats: Seat[];
  hosting: boolean;
  /** Only bots are left to play, so their host may stop a game and call for another. */
  hostingBots: boolean;
  /** Not everyone has had a turn, so leaving would call the game off. */
  abortable: boolean;
  online: boolean;
  unsent: Session["unsent"];
  send: (message: ClientMessage) => void;
}

export function hereOf(
  session: Session,
  game: Game | undefined,
  send: Here["send"],
  gameBots: Levels,
): Here | undefined {
  const { snapshot, myId } = session;
  if (!session.room || !snapshot) return undefined;
  const room = withSeatsNamed(session.room, gameBots);
  const mySeats = [...room.seats.keys()].filter((seat) => room.seats[seat]?.id === myId);
  return {
    room,
    snapshot,
    game,
    names: seatNames(room.seats.map((player) => player?.name)),
    myId,
    mySeats,
    myLiveSeats: mySeats.filter((seat) => room.status === "playing" && !room.seats[seat]?.resigned),
    hosting: room.host === myId,
    hostingBots:
      room.host === myId &&
      room.seats.every((player) => player?.bot || (room.status === "playing" && player?.resigned)),
    online: session.link === "online",
    abortable: session.abortable,
    unsent: session.unsent,
    send,
  };
}
