import type { LastMove, Move, Refusal, Room, Seat, ServerMessage, State } from "../protocol";

export interface Snapshot {
  seq: number;
  state: State;
  last?: LastMove;
  /** The state that `last` was played on, if this page saw it. */
  before?: State;
}

/** All that this page knows of its room. */
export interface Session {
  link: "connecting" | "online" | "offline" | "no-room";
  mySeats: Seat[];
  room?: Room;
  snapshot?: Snapshot;
  moves: Move[];
  /** A move of ours is on its way; a second click must not follow it. */
  moveSent: boolean;
  refusal?: Refusal;
}

export type SessionEvent = ServerMessage | { type: "link-lost" | "move-sent" | "refusal-read" };

export const newSession: Session = { link: "connecting", mySeats: [], moves: [], moveSent: false };

export function updateSession(session: Session, event: SessionEvent): Session {
  switch (event.type) {
    case "welcome":
    case "seat":
      return { ...session, mySeats: event.seats };
    case "room":
      return { ...session, room: event };
    case "state": {
      const { seq, state, last, moves } = event;
      const follows = last && session.link === "online";
      return {
        ...session,
        // Only now is the board current again after a lost link.
        link: "online",
        snapshot: { seq, state, last, before: follows ? session.snapshot?.state : undefined },
        moves: moves ?? (last ? [...session.moves, last.move] : session.moves),
        moveSent: false,
      };
    }
    case "error":
      if (event.code === "no_such_room") return { ...session, link: "no-room" };
      return { ...session, refusal: event, moveSent: false };
    case "link-lost":
      return { ...session, link: "offline", moveSent: false };
    case "move-sent":
      return { ...session, moveSent: true, refusal: undefined };
    case "refusal-read":
      return { ...session, refusal: undefined };
    default:
      return session;
  }
}
