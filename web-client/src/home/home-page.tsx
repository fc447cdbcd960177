import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardPicture } from "../board/board-picture";
import { fetchGames } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { Game } from "../protocol";
import { text } from "../text";
import { Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";
import { CreateDialog } from "./create-dialog";
import { JoinForm } from "./join-form";
import { PublicRooms } from "./public-rooms";

function GameCard({ game, onPick }: { game: Game; onPick: () => void }): JSX.Element {
  return (
    <li class="card game-card">
      <BoardPicture board={game.board} position={game.start} />
      <h2>
        <button type="button" onClick={onPick}>
          {game.name}
        </button>
      </h2>
      <p>{game.summary}</p>
      <small>{game.origin}</small>
    </li>
  );
}

export function HomePage(): JSX.Element {
  const { value: games, failure } = useFetched(fetchGames);
  const [picked, setPicked] = useState<Game>();
  useTitle();
  if (!games) return <Waiting message={failure ? text.unreachable : text.loading} />;
  return (
    <main class="home">
      <header>
        <h1>{text.home.title}</h1>
        <p class="muted">{text.home.lead}</p>
      </header>
      <ul class="games" aria-label={text.home.games}>
        {games.map((game) => (
          <GameCard key={game.id} game={game} onPick={() => setPicked(game)} />
        ))}
      </ul>
      <div class="ways-in">
        <JoinForm />
        <PublicRooms games={games} />
      </div>
      {picked && <CreateDialog game={picked} onClose={() => setPicked(undefined)} />}
    </main>
  );
}
