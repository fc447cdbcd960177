import type { JSX } from "preact";
import type { Tournament } from "../protocol";
import { tournamentText } from "../text/en/sections/tournament";
import { classes } from "../ui/classes";
import { bracketOf, type Tie } from "./bracket";
import { describeRound } from "./describe";
import { GameMark } from "./game-mark";
import type { Followed } from "./use-event";

/** Five rounds are 32 players. The earlier rounds of a larger field are in the list of games. */
const MOST_ROUNDS = 5;

function TieBox({ followed, tie: { sides, games, winner } }: { followed: Followed; tie: Tie }): JSX.Element {
  const isBye = sides.length === 1;
  return (
    <div class="tie">
      {sides.map((side, index) => (
        <p
          key={index}
          class={classes(winner && (winner.id === side?.id ? "through" : "out"))}
          aria-current={(side && side.id === followed.event.you?.id) || undefined}
        >
          <bdi>{side ? followed.nameOf(side) : "—"}</bdi>
          {side &&
            !isBye &&
            games.map((game) => <GameMark key={game.id} {...{ followed, game }} id={side.id} />)}
        </p>
      ))}
      {isBye && <p class="out">{tournamentText.games.bye}</p>}
    </div>
  );
}

export function BracketView({ followed, whole }: { followed: Followed; whole: Tournament }): JSX.Element {
  const rounds = [...bracketOf(whole).entries()].slice(-MOST_ROUNDS);
  return (
    <div class="bracket">
      {rounds.map(([index, ties]) => (
        <div key={index}>
          <h3>{describeRound(whole, index + 1)}</h3>
          <ol>
            {ties.map((tie, board) => (
              <li key={board}>
                <TieBox {...{ followed, tie }} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
