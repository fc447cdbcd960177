import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { request } from "../net/api";
import { myToken } from "../net/identity";
import {
  OWN_TOURNAMENTS,
  type OwnTournaments,
  ownTournaments,
  tournamentsChanged,
} from "../net/my-tournaments";
import { useFetched } from "../net/use-fetched";
import { partOnDemand } from "../on-demand";
import type { Route } from "../router";
import { useShared } from "../shared";

const CallToBoard = partOnDemand(async () => (await import("../calling/call-to-board")).CallToBoard);

/** Asks once whether this person is in a tournament. Only if so does it load what calls them to their board. */
export function Summons({ route }: { route: Route }): JSX.Element | null {
  const token = useShared(myToken);
  const { value } = useFetched(
    async () => (token ? request<OwnTournaments>(OWN_TOURNAMENTS) : undefined),
    undefined,
    `${token} ${useShared(tournamentsChanged)}`,
  );
  useLayoutEffect(() => ownTournaments.set(value), [value]);
  const entered = useShared(ownTournaments)?.tournaments.filter(
    ({ entry, status }) => entry && status !== "over",
  );
  return entered?.length ? <CallToBoard key={token} entered={entered} route={route} /> : null;
}
