import type { JSX } from "preact";
import { HomePage } from "./home/home-page";
import { knownToken } from "./net/api";
import { myToken } from "./net/identity";
import { useFetched } from "./net/use-fetched";
import { onDemand } from "./on-demand";
import { RoomPage } from "./room/room-page";
import { type Route, useRoute } from "./router";
import { GamePage } from "./rules/game-page";
import { SettingsButton } from "./settings/settings-button";
import { text } from "./text";
import { Link } from "./ui/link";
import { Waiting } from "./ui/notices";

const AdminPage = onDemand(async () => (await import("./admin/admin-page")).AdminPage);
const DesignPage = onDemand(async () => (await import("./design/design-page")).DesignPage);
const ImportPage = onDemand(async () => (await import("./record/import-page")).ImportPage);
const LearnPage = onDemand(async () => (await import("./learn/learn-page")).LearnPage);
const RecordPage = onDemand(async () => (await import("./record/record-page")).RecordPage);
const WatchPage = onDemand(async () => (await import("./watch/watch-page")).WatchPage);

export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <header class="masthead">
        <Link href="/" class="brand">
          <img src="/assets/favicon.svg" alt="" width={28} height={28} />
          {text.site}
        </Link>
        <SettingsButton />
      </header>
      <Page route={route} />
    </>
  );
}

function Page({ route }: { route: Route }): JSX.Element {
  const { value: restored, notice } = useFetched(() => knownToken().then(() => true));
  // Joining before a lost token is found again would make this browser someone new.
  if (!restored && !myToken.get() && (route.page === "room" || route.page === "watch"))
    return <Waiting message={notice} />;
  switch (route.page) {
    case "room":
      return <RoomPage key={route.code} code={route.code} arrival={route.arrival} />;
    case "import":
      return <ImportPage />;
    case "record":
      return <RecordPage key={route.id} id={route.id} />;
    case "game":
      return <GamePage key={route.id} id={route.id} />;
    case "design":
      return <DesignPage />;
    case "watch":
      return <WatchPage />;
    case "learn":
      return <LearnPage />;
    case "admin":
      return <AdminPage />;
    default:
      return <HomePage />;
  }
}
