import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DESIGN_PATH } from "../design/recipe-link";
import { useFrontGames } from "../net/use-games";
import { text } from "../text";
import { Link } from "../ui/link";
import { Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";
import { GamePicker } from "./game-picker";
import { JoinForm } from "./join-form";
import { MyGames } from "./my-games";
import { OtherDevice } from "./other-device";
import { PublicRooms } from "./public-rooms";
import { QuickPlay } from "./quick-play";

export function HomePage(): JSX.Element {
  const { value: front, notice } = useFrontGames();
  const [identities, setIdentities] = useState(0);
  useTitle();
  if (!front) return <Waiting message={notice} />;
  const { games } = front;
  return (
    <main class="home">
      <header>
        <h1>{text.home.title}</h1>
        <p class="muted">
          {text.home.lead} <Link href={DESIGN_PATH}>{text.home.design}</Link>
        </p>
        <QuickPlay games={games} />
      </header>
      <GamePicker front={front}>
        <div class="ways-in">
          <MyGames key={identities} games={games} />
          <JoinForm />
          <PublicRooms games={games} />
          <div class="errands">
            <OtherDevice onChanged={() => setIdentities(identities + 1)} />
            <Link href="/import" class="link">
              {text.home.import}
            </Link>
          </div>
        </div>
      </GamePicker>
    </main>
  );
}
