import type { JSX } from "preact";
import { useCreateRoom } from "../home/use-create-room";
import type { Game, Room } from "../protocol";
import { text } from "../text";
import { Link } from "../ui/link";

export function AfterGame({ room, game }: { room: Room; game: Game }): JSX.Element {
  const { busy, problem, create } = useCreateRoom();
  const playAgain = (): void => {
    const options = { ...room.options };
    // What a room draws by lot is drawn afresh.
    for (const spec of game.options) if (spec.default === null) delete options[spec.name];
    create({ game: game.id, options, public: room.public });
  };
  return (
    <section class="card">
      <h2>{text.room.anotherGame}</h2>
      <button type="button" class="button primary" disabled={busy} onClick={playAgain}>
        {text.room.playAgain}
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Link href="/" class="button">
        {text.room.otherGame}
      </Link>
      {room.record && <Link href={`/g/${room.record}`}>{text.room.record}</Link>}
    </section>
  );
}
