import type { JSX } from "preact";
import { DesignPage } from "./design/design-page";
import { HomePage } from "./home/home-page";
import { LearnPage } from "./learn/learn-page";
import { ImportPage } from "./record/import-page";
import { RecordPage } from "./record/record-page";
import { RoomPage } from "./room/room-page";
import { type Route, useRoute } from "./router";
import { SettingsButton } from "./settings/settings-button";
import { text } from "./text";
import { Link } from "./ui/link";
import { WatchPage } from "./watch/watch-page";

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
  switch (route.page) {
    case "room":
      return <RoomPage key={route.code} code={route.code} arrival={route.arrival} />;
    case "import":
      return <ImportPage />;
    case "record":
      return <RecordPage key={route.id} id={route.id} />;
    case "design":
      return <DesignPage />;
    case "watch":
      return <WatchPage />;
    case "learn":
      return <LearnPage />;
    case "home":
      return <HomePage />;
  }
}
