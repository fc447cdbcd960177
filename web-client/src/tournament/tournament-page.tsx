import type { JSX } from "preact";

export function TournamentPage({ code }: { code: string }): JSX.Element {
  return <main>{code}</main>;
}
