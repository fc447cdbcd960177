import { SECRET } from "../board/moves";
import type { Move } from "../protocol";
import { stored } from "../stored";

const kept = stored("mancala.secret-move");

export interface Secret {
  /** Our own move, while the server shows it to nobody, not even to us. */
  own?: Move;
  keep: (move: Move) => void;
}

/** Remembers a secret move in this browser, so that its maker sees it even after a reload. */
export function secretOf(record: string | null, moves: Move[]): Secret {
  const [keptRecord, index, move] = kept.get().split(" ");
  const stillSecret = keptRecord === record && moves[Number(index)] === SECRET;
  return {
    own: stillSecret ? move : undefined,
    keep: (chosen) => kept.set(`${record} ${moves.length} ${chosen}`),
  };
}
