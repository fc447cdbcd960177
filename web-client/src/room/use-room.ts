import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { Connection } from "../net/connection";
import { myName, myToken } from "../net/identity";
import { PreviewRequests } from "../net/preview-requests";
import type { ClientMessage, Move, Room } from "../protocol";
import type { Arrival } from "../router";
import type { AskPreview } from "../table/preview";
import { realTimer } from "../timer";
import { newSession, type Session, type SessionEvent, updateSession } from "./session";

const REFUSAL_SHOWN_MS = 6000;

export interface LiveRoom {
  session: Session;
  send: (message: ClientMessage) => void;
  play: (move: Move) => void;
  askPreview: AskPreview;
}

function fillSeats({ seats }: Room, others: Required<Arrival>["others"]): ClientMessage[] {
  return [...seats.keys()]
    .filter((seat) => !seats[seat])
    .map((seat) => (others === "me" ? { type: "sit", seat } : { type: "bot", seat, level: others.level }));
}

function connect(
  code: string,
  arrival: Arrival,
  previews: PreviewRequests,
  dispatch: (event: SessionEvent) => void,
): Connection {
  // Kept from the welcome on, so that another tab's new token cannot cost this one its seat.
  let token = "";
  let myId = "";
  let arrived = false;
  const connection: Connection = new Connection({
    open: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/${code}`),
    timer: realTimer,
    greeting: () => ({
      type: "join",
      name: myName.get() || undefined,
      token: token || myToken.get() || undefined,
      seat: arrival.sit && !token ? (arrival.seat ?? "any") : undefined,
    }),
    onMessage(message) {
      if (message.type === "welcome") {
        myToken.set((token = message.token));
        myId = message.id;
      }
      if (message.type === "room" && !arrived) {
        arrived = true;
        // A one-time code brings a token to this device, but no name.
        myName.set(myName.get() || (message.seats.find((player) => player?.id === myId)?.name ?? ""));
        if (arrival.others)
          for (const request of fillSeats(message, arrival.others)) connection.send(request);
      }
      if (!previews.take(message)) dispatch({ ...message, heardAt: Date.now() });
    },
    onLost(refusal) {
      previews.giveUp();
      dispatch({ type: "link-lost", refusal });
    },
  });
  return connection;
}

/** Stays in the room for as long as the component is mounted. */
export function useRoom(code: string, arrival: Arrival): LiveRoom {
  const [session, dispatch] = useReducer(updateSession, newSession);
  const connection = useRef<Connection>();
  const [previews] = useState(() => new PreviewRequests());

  useEffect(() => {
    if (session.shutOut) return;
    const opened = (connection.current = connect(code, arrival, previews, dispatch));
    const listeners = new AbortController();
    const nudge = (): void => opened.nudge();
    addEventListener("online", nudge, { signal: listeners.signal });
    document.addEventListener("visibilitychange", nudge, { signal: listeners.signal });
    return () => {
      listeners.abort();
      opened.close();
    };
  }, [code, session.shutOut]);

  useEffect(() => {
    if (session.refusal) return realTimer(REFUSAL_SHOWN_MS, () => dispatch({ type: "refusal-read" }));
  }, [session.refusal]);

  return {
    session,
    send: (message) => void connection.current?.send(message),
    askPreview: (move) =>
      // Behind a move, it could take that move's refusal for its own.
      previews.ask(
        move,
        session.snapshot?.seq ?? 0,
        (message) => !session.moveSent && connection.current?.send(message),
      ),
    play(move) {
      if (!session.snapshot || session.moveSent) return;
      const sent = connection.current?.send({ type: "move", move, seq: session.snapshot.seq });
      if (sent) dispatch({ type: "move-sent" });
    },
  };
}
