import type { JSX } from "preact";
import { request } from "../net/api";
import { myToken } from "../net/identity";
import { useFetched } from "../net/use-fetched";
import type { Answers, ListedGame } from "../protocol";
import { useShared } from "../shared";
import { text } from "../text";
import { EventList } from "./event-list";

/** The finished events of the person at `path`. */
export function ProfileEvents({ path, games }: { path: string; games: ListedGame[] }): JSX.Element {
  const { value } = useFetched(
    () => request<Answers["GET /api/people/*/tournaments"]>(`${path}/tournaments`),
    undefined,
    useShared(myToken),
  );
  return <EventList title={text.menu.tournaments} events={value?.tournaments ?? []} games={games} />;
}
