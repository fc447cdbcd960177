import type { Person, Tournament } from "../protocol";
import { tellApart } from "../room/namesakes";

/** Tags namesakes as the standings do, so that a result or a removal is not given to the wrong one. */
export function withNamesApart(event: Tournament): Tournament {
  const crowd = [...event.standings, ...(event.pending ?? [])];
  const nameOf = tellApart({ host: event.organiser.id, seats: [] }, crowd);
  const names = new Map(crowd.map((person) => [person.id, nameOf(person)]));
  const renamed = <Someone extends Person>(person: Someone): Someone => ({
    ...person,
    name: names.get(person.id) ?? person.name,
  });
  return {
    ...event,
    standings: event.standings.map(renamed),
    pending: event.pending?.map(renamed),
    deputies: event.deputies.map(renamed),
    upcoming: event.upcoming.map((board) => board.map(renamed)),
    pairings: event.pairings.map((pairing) => ({
      ...pairing,
      names: pairing.names.map((name, seat) => names.get(pairing.players[seat] ?? "") ?? name),
    })),
  };
}
