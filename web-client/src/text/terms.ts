// A game's own words and numbers, from its board. The protocol has one set for all games.
import { endIndex, locatePit, pitName } from "../board/places";
import type { Board, Place } from "../protocol";
import { text } from ".";
import { capitalised } from "./capitalised";
import { phraseFor } from "./phrase-for";

export interface Terms {
  /** The game's word for a thing such as a `trap` or a `store`, if it has one of its own. */
  own: (thing: string) => string | undefined;
  /** What is cut in the wood beside a pit, and written in a list of moves. */
  label: (pit: Place) => string;
  /** A pit in a sentence. With the seats' `names`, a number also says whose it is. */
  pit: (pit: Place, names?: string[]) => string;
  /** The first row's pit next to an end square. It names the end, since left and right depend on the seat. */
  beside: (end: Place) => string;
}

export const PLAIN_TERMS = termsOf({ board: { columns: 1 } });

/** Each player counts from their own left. */
function numberedPits(columns: number): Pick<Terms, "label" | "pit"> {
  const label = (pit: Place): string => {
    const [row, column] = locatePit(pit);
    return String(row === 0 ? column + 1 : columns - column);
  };
  return { label, pit: (pit, names) => text.board.numbered(label(pit), names?.[locatePit(pit)[0]]) };
}

export function termsOf({ board: { columns, terms } }: { board: Pick<Board, "columns" | "terms"> }): Terms {
  return {
    own: (thing) => terms?.[thing] && phraseFor(terms[thing], text.ownWords),
    label: (pit) => pit,
    pit: (pit) => pit,
    beside: (end) => pitName(0, endIndex(end) === 0 ? 0 : columns - 1),
    ...(terms?.pits === "numbered" && numberedPits(columns)),
  };
}

/** What the legend and a pit's label call something on the board. */
export function nameOf(topic: keyof typeof text.legend, terms: Terms): string {
  const word = terms.own(topic);
  return word ? capitalised(word) : text.legend[topic].term;
}
