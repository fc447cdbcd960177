// The events that this browser's person has entered or runs.
import type { Answers } from "../protocol";
import { shared } from "../shared";
import { watchable } from "../stored";

export const OWN_TOURNAMENTS = "/api/me/tournaments";

export type OwnTournaments = Answers["GET /api/me/tournaments"];

/** `undefined` without a token, and until the server has answered. */
export const ownTournaments = shared<OwnTournaments | undefined>(undefined);

/** When any tab last entered, left or made an event. */
export const tournamentsChanged = watchable("mancala.tournaments");

/** Has every tab ask again which events this person is in. */
export function noteTournamentsChanged(): void {
  tournamentsChanged.set(String(Date.now()));
}
