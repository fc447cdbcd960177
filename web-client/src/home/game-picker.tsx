import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { isDesignable } from "../design/designable";
import { DESIGN_PATH } from "../design/recipe-link";
import type { IndexedGame } from "../protocol";
import { navigate } from "../router";
import { text } from "../text";
import { classes } from "../ui/classes";
import { FirstGames } from "./first-games";
import { GameCard } from "./game-card";
import { matchedNames, searchGames } from "./search";
import { StartDialog } from "./start-dialog";

interface Props {
  games: IndexedGame[];
  /** Goes beside the games; in one column, between the search and the games, until something is typed. */
  children: ComponentChildren;
}

export function GamePicker({ games, children }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [picked, setPicked] = useState<IndexedGame>();
  const found = searchGames(games, typed);
  const searching = typed.trim() !== "";
  const summary = found.length === 0 ? text.home.noneFound : text.home.found(found.length);
  return (
    <div class={classes("game-picker", { searching })}>
      <input
        type="search"
        aria-label={text.home.search}
        placeholder={text.home.searchExample}
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {children}
      <section class="stack shelf">
        {!searching && <FirstGames games={games} onPick={setPicked} />}
        <p class="muted" role="status">
          {searching && summary}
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
      </section>
      {picked && <StartDialog game={picked} onClose={() => setPicked(undefined)} />}
    </div>
  );
}
