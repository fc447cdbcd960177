import type { JSX } from "preact";
import type { RoomRequest } from "../net/api";
import { fetchGame } from "../net/games";
import { useListedGame } from "../net/use-games";
import { changesIn, suggestedIn } from "../options/values";
import type { ListedGame } from "../protocol";
import { WATCH_PATH } from "../router";
import { stored } from "../stored";
import { text } from "../text";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Problem } from "../ui/problem";
import { myLevel } from "./level-field";
import { useCreateRoom } from "./use-create-room";

const FIRST_GAME = "kalah";

export const lastComputerGame = stored("mancala.computer-game");

/** With the options that the game's form would start with. */
async function usualRoom(id: string): Promise<RoomRequest> {
  const specs = (await fetchGame(id, document.documentElement.lang))?.options ?? [];
  return { game: id, options: changesIn(specs, suggestedIn(specs)), public: false };
}

/** The ways to a board that ask no questions. */
export function QuickPlay({ games }: { games: ListedGame[] }): JSX.Element {
  const { busy, problem, create } = useCreateRoom();
  const game = useListedGame(lastComputerGame.get(), games) ?? games.find(({ id }) => id === FIRST_GAME);
  const level = myLevel();
  return (
    <div class="quick-play">
      {game && (
        <Button kind="primary" disabled={busy} onClick={() => create(usualRoom(game.id), { level })}>
          {text.bots.play}
          <small>{text.bots.gameAtLevel(game.name, level)}</small>
        </Button>
      )}
      <Link href={WATCH_PATH} class="button">
        {text.home.watchLive}
      </Link>
      <Problem message={problem} />
    </div>
  );
}
