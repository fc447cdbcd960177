import { useEffect, useState } from "preact/hooks";
import { fetchRecord } from "../net/api";
import type { GameRecord, Room } from "../protocol";
import type { Levels } from "./seat-names";

/** The bots that played the game on the board. Once it is over they may leave, and only its record knows them. */
export function useGameBots(room: Room | undefined): Levels {
  const [known, setKnown] = useState<Pick<GameRecord, "id" | "bots">>();
  const id = room?.record;
  const seated = room?.seats.map((player) => player?.bot) ?? [];
  useEffect(() => {
    if (!id) return;
    if (room.status === "playing") setKnown({ id, bots: seated.map((level) => level ?? null) });
    // Without the record, the seats as they are now are a fair guess.
    else if (room.players?.includes("")) fetchRecord(id).then(setKnown, () => undefined);
  }, [id]);
  return (room?.status === "over" && known?.id === id && known?.bots) || seated;
}
