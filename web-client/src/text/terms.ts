// A game's own words and numbers. The protocol has one set for all games.
import { locatePit } from "../board/places";
import type { Place } from "../protocol";
import { text } from ".";
import type { StoreKind, TrapKind } from "./shapes";

export interface Terms {
  trap: TrapKind;
  store: StoreKind;
  /** What is cut in the wood beside a pit, and written in a list of moves. */
  label: (pit: Place) => string;
  /** A pit in a sentence. With the seats' `names`, a number also says whose it is. */
  pit: (pit: Place, names?: string[]) => string;
}

export const PLAIN_TERMS: Terms = { trap: "trap", store: "store", label: (pit) => pit, pit: (pit) => pit };

const WEGUE_GAMES = ["lame", "selus", "sulus-aidi", "sulus-nishtaw"];

/** Each player counts from their own left. */
function numberedPits(columns: number): Pick<Terms, "label" | "pit"> {
  const label = (pit: Place): string => {
    const [row, column] = locatePit(pit);
    return String(row === 0 ? column + 1 : columns - column);
  };
  return { label, pit: (pit, names) => text.board.numbered(label(pit), names?.[locatePit(pit)[0]]) };
}

export function termsOf({ game = "", board }: { game?: string; board: { columns: number } }): Terms {
  if (game === "togyz-kumalak") return { trap: "tuzdyk", store: "kazan", ...numberedPits(board.columns) };
  if (game === "tchuka-ruma") return { ...PLAIN_TERMS, store: "ruma" };
  return WEGUE_GAMES.includes(game) ? { ...PLAIN_TERMS, trap: "wegue" } : PLAIN_TERMS;
}
