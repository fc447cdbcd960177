// The events that this browser's person has entered or runs.
import { watchable } from "../stored";

/** When any tab last entered, left or made an event. */
export const tournamentsChanged = watchable("mancala.tournaments");

/** Has every tab ask again which events this person is in. */
export function noteTournamentsChanged(): void {
  tournamentsChanged.set(String(Date.now()));
}
