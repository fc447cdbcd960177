import type { JSX } from "preact";
import { ownTournaments } from "../net/my-tournaments";
import { partOnDemand } from "../on-demand";
import type { ListedGame } from "../protocol";
import { useShared } from "../shared";
import { text } from "../text";

const EventList = partOnDemand(async () => (await import("../organising/event-list")).EventList);

export function MyTournaments({ games }: { games: ListedGame[] }): JSX.Element | null {
  const events = useShared(ownTournaments)?.tournaments.filter(({ status }) => status !== "over");
  return events?.length ? <EventList title={text.lists.tournaments} events={events} games={games} /> : null;
}
