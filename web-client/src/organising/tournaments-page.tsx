import type { JSX } from "preact";

export function TournamentsPage(): JSX.Element {
  return <main />;
}
