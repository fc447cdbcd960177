import { useEffect, useState } from "preact/hooks";
import { SECRET } from "../board/moves";
import { fetchRoomPosition } from "../net/api";
import type { Move, Seat } from "../protocol";
import type { Here } from "./here";
import { gameKey, type Snapshot } from "./session";

interface Past {
  game: string;
  moves: Move[];
}

export interface Viewpoint {
  seenFrom: Seat;
  flip: () => void;
  /** How many moves the reader wants to see played; none while they follow the game. */
  ply?: number;
  /** The earlier position on show, which lags `ply` by a request. */
  past?: Past & { snapshot: Snapshot };
  failed: boolean;
  /** Any `ply` past the last move returns to the game as it stands. */
  goTo: (ply: number) => void;
}

/** From which side the reader sees the board, and at which move. */
export function useViewpoint({ room, mySeats }: Here, moves: Move[]): Viewpoint {
  const [turns, setTurns] = useState(0);
  const [asked, setAsked] = useState<Past>();
  const [shown, setShown] = useState<Viewpoint["past"]>();
  const [failed, setFailed] = useState(false);
  const game = gameKey(room);

  // A takeback, the next game or taking a seat ends the look back.
  const stands = (past?: Past): boolean =>
    mySeats.length === 0 &&
    past?.game === game &&
    past.moves.length < moves.length &&
    past.moves.every((move, index) => move === moves[index]);
  const wanted = stands(asked) ? asked : undefined;

  useEffect(() => {
    if (!wanted) {
      setAsked((latest) => (latest === asked ? undefined : latest));
      return setShown(undefined);
    }
    let current = true;
    fetchRoomPosition(room, wanted.moves).then(
      ({ state, last }) => {
        if (current) setShown({ ...wanted, snapshot: { seq: -1 - wanted.moves.length, state, last } });
      },
      () => {
        if (!current) return;
        setFailed(true);
        setAsked(shown);
      },
    );
    return () => (current = false);
  }, [wanted?.moves]);

  const onlySeat = mySeats.length === 1 ? mySeats[0] : undefined;
  return {
    seenFrom: onlySeat ?? ((mySeats[0] ?? 0) + turns) % room.seats.length,
    flip: () => setTurns(turns + 1),
    ply: wanted?.moves.length,
    past: wanted && stands(shown) ? shown : undefined,
    failed,
    goTo(ply) {
      const kept = moves.slice(0, ply);
      setFailed(false);
      // The server cannot work out a position past a move that is still secret.
      setAsked(ply < moves.length && !kept.includes(SECRET) ? { game, moves: kept } : undefined);
    },
  };
}
