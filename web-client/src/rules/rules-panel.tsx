import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../protocol";
import { text } from "../text";
import { Dialog } from "../ui/dialog";
import { useMedia } from "../ui/use-media";
import { RulesPage } from "./rules-page";

/** Where room.css gives the page its second column. */
const ROOM_BESIDE_BOARD = "(min-width: 64rem)";

/** A game's rules: beside the board where there is room, and otherwise on a sheet over it. */
export function RulesPanel({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const beside = useMedia(ROOM_BESIDE_BOARD);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), [beside]);

  const title = text.rules.title(game.name);
  const close = (
    <button type="button" class="button" onClick={onClose}>
      {text.rules.close}
    </button>
  );
  if (!beside) {
    return (
      <Dialog title={title} class="sheet" onClose={onClose}>
        <div tabIndex={-1} autofocus>
          <RulesPage game={game.id} />
        </div>
        <div class="actions">{close}</div>
      </Dialog>
    );
  }
  return (
    <aside ref={panel} class="card rules-panel" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        {close}
      </header>
      <RulesPage game={game.id} />
    </aside>
  );
}
