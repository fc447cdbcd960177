import type { JSX } from "preact";
import { useGame } from "../net/use-games";
import type { ListedGame } from "../protocol";
import { text } from "../text";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { CreateDialog } from "./create-dialog";

/** The form for a new room, once the game's options have come. */
export function StartDialog({
  game,
  onClose,
}: {
  game: ListedGame;
  onClose: () => void;
}): JSX.Element | null {
  const { value, settled, failed, notice } = useGame(game.id);
  if (value) return <CreateDialog game={value} onClose={onClose} />;
  if (!settled && !failed) return null;
  return (
    <Dialog title={game.name} onClose={onClose}>
      <p role="status">{settled ? text.refusals.unknown_game : notice}</p>
      <div class="actions">
        <Button onClick={onClose}>{text.cancel}</Button>
      </div>
    </Dialog>
  );
}
