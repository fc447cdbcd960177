import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isDesignable } from "../design/designable";
import { DESIGN_PATH } from "../design/recipe-link";
import type { Game } from "../protocol";
import { navigate } from "../router";
import { text } from "../text";
import { CreateDialog } from "./create-dialog";
import { FirstGames } from "./first-games";
import { GameCard } from "./game-card";
import { matchedNames, searchGames } from "./search";

export function GamePicker({ games }: { games: Game[] }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [picked, setPicked] = useState<Game>();
  const found = searchGames(games, typed);
  const summary = found.length === 0 ? text.home.noneFound : text.home.found(found.length);
  return (
    <section class="stack game-picker">
      <FirstGames games={games} onPick={setPicked} />
      <input
        type="search"
        aria-label={text.home.search}
        placeholder={text.home.searchExample}
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p class="muted" role="status">
        {typed.trim() && summary}
      </p>
      <ul class="games" aria-label={text.home.games}>
        {found.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            foundAs={matchedNames(game, typed)}
            onPick={() => (isDesignable(game) ? navigate(DESIGN_PATH) : setPicked(game))}
          />
        ))}
      </ul>
      {picked && <CreateDialog game={picked} onClose={() => setPicked(undefined)} />}
    </section>
  );
}
