import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { BoardPicture } from "../board/board-picture";
import { isDesignable } from "../design/designable";
import type { IndexedGame } from "../protocol";
import { text } from "../text";
import { useApproached } from "../ui/use-approached";

interface Props {
  game: IndexedGame;
  /** The other names that a search found it by. */
  foundAs: string[];
  onPick: () => void;
}

export function GameCard({ game, foundAs, onPick }: Props): JSX.Element {
  const card = useRef<HTMLLIElement>(null);
  // Between them the boards have thousands of seeds, which a phone is slow to lay out.
  const approached = useApproached(card);
  // Every key typed in the search redraws the cards.
  const picture = useMemo(() => <BoardPicture board={game.board} position={game.start} />, [game]);
  const provenance = !isDesignable(game) && text.home.provenance[game.provenance];
  return (
    <li ref={card} class="card game-card">
      {approached ? picture : <div class="board-picture" />}
      <h2>
        <button type="button" onClick={onPick}>
          {game.name}
        </button>
      </h2>
      <p>
        {foundAs.length > 0 && <b>{text.create.alsoCalled(foundAs)} </b>}
        {game.summary}
      </p>
      <small>
        {game.origin !== provenance && game.origin} {provenance && <span class="tag">{provenance}</span>}
      </small>
    </li>
  );
}
