import type { JSX } from "preact";
import type { Hint } from "../protocol";
import { text } from "../text";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import type { Here } from "./here";
import type { Hinter } from "./use-hint";

function describeHint({ move, winnable }: Hint): string {
  if (winnable === false) return text.hint.lost;
  if (!move) return text.hint.none;
  return winnable ? text.hint.wins(move) : text.hint.unsure(move);
}

export function Solitaire({ here, hint, begun }: { here: Here; hint: Hinter; begun: boolean }): JSX.Element {
  const { room, snapshot, game, online, send } = here;
  const over = room.status === "over";
  const restart = (): void => {
    if (!over) send({ type: "resign" });
    send({ type: "offer", what: "rematch" });
  };
  return (
    <>
      <fieldset class="actions" disabled={!online}>
        {!over && game?.hints && (
          <Button aria-busy={hint.busy} onClick={() => hint.busy || hint.ask()}>
            {text.hint.ask}
          </Button>
        )}
        {!over && (
          <Button
            disabled={!begun}
            onClick={() => send({ type: "offer", what: "takeback", seq: snapshot.seq })}
          >
            {text.actions.takeback}
          </Button>
        )}
        <Button kind={over && "primary"} disabled={!begun && !over} onClick={restart}>
          {over ? text.room.tryAgain : text.room.startAgain}
        </Button>
      </fieldset>
      <div class="offers" aria-live="polite">
        {hint.given && <p class="offer">{describeHint(hint.given)}</p>}
      </div>
      <Problem message={hint.problem} />
    </>
  );
}
