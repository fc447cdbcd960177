import type { JSX } from "preact";

export function ProjectorPage({ code }: { code: string }): JSX.Element {
  return <main>{code}</main>;
}
