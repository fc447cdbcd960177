import { useEffect, useReducer, useRef } from "preact/hooks";
import { Connection } from "../net/connection";
import { myName, myToken } from "../net/identity";
import type { ClientMessage, Move } from "../protocol";
import { realTimer } from "../timer";
import { newSession, type Session, type SessionEvent, updateSession } from "./session";

const REFUSAL_SHOWN_MS = 6000;

export interface LiveRoom {
  session: Session;
  send: (message: ClientMessage) => void;
  play: (move: Move) => void;
}

function connect(code: string, sit: boolean, dispatch: (event: SessionEvent) => void): Connection {
  // Kept from the welcome on, so that another tab's new token cannot cost this one its seat.
  let token = "";
  const connection: Connection = new Connection({
    open: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/${code}`),
    timer: realTimer,
    greeting: () => ({
      type: "join",
      name: myName.get() || undefined,
      token: token || myToken.get() || undefined,
      seat: sit && !token ? "any" : undefined,
    }),
    onMessage(message) {
      if (message.type === "welcome") myToken.set((token = message.token));
      if (message.type === "error" && message.code === "no_such_room") connection.close();
      dispatch(message);
    },
    onLost: () => dispatch({ type: "link-lost" }),
  });
  return connection;
}

/** Stays in the room for as long as the component is mounted. */
export function useRoom(code: string, sit: boolean): LiveRoom {
  const [session, dispatch] = useReducer(updateSession, newSession);
  const connection = useRef<Connection>();
  const missing = session.link === "no-room";

  useEffect(() => {
    if (missing) return;
    const opened = (connection.current = connect(code, sit, dispatch));
    const listeners = new AbortController();
    const nudge = (): void => opened.nudge();
    addEventListener("online", nudge, { signal: listeners.signal });
    document.addEventListener("visibilitychange", nudge, { signal: listeners.signal });
    return () => {
      listeners.abort();
      opened.close();
    };
  }, [code, missing]);

  useEffect(() => {
    if (session.refusal) return realTimer(REFUSAL_SHOWN_MS, () => dispatch({ type: "refusal-read" }));
  }, [session.refusal]);

  return {
    session,
    send: (message) => void connection.current?.send(message),
    play(move) {
      if (!session.snapshot || session.moveSent) return;
      const sent = connection.current?.send({ type: "move", move, seq: session.snapshot.seq });
      if (sent) dispatch({ type: "move-sent" });
    },
  };
}
