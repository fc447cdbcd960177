import type { JSX } from "preact";
import { DESIGN_PATH } from "../design/recipe-link";
import { myToken } from "../net/identity";
import { useFrontGames } from "../net/use-games";
import { HISTORY_PATH, TOURNAMENTS_PATH } from "../router";
import { useShared } from "../shared";
import { text } from "../text";
import { Link } from "../ui/link";
import { Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";
import { GamePicker } from "./game-picker";
import { JoinForm } from "./join-form";
import { MyGames } from "./my-games";
import { MyTournaments } from "./my-tournaments";
import { OtherDevice } from "./other-device";
import { PublicRooms } from "./public-rooms";
import { QuickPlay } from "./quick-play";

export function HomePage(): JSX.Element {
  const { value: front, notice } = useFrontGames();
  const token = useShared(myToken);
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
          <MyTournaments games={games} />
          <MyGames key={token} games={games} />
          <JoinForm />
          <PublicRooms games={games} />
          <div class="errands">
            <Link href={TOURNAMENTS_PATH} class="link">
              {text.home.tournaments}
            </Link>
            {token && (
              <Link href={HISTORY_PATH} class="link">
                {text.home.history}
              </Link>
            )}
            <OtherDevice />
            <Link href="/import" class="link">
              {text.home.import}
            </Link>
          </div>
        </div>
      </GamePicker>
    </main>
  );
}
