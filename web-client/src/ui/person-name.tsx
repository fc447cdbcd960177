import type { JSX } from "preact";
import { profilePath } from "../router";
import { text } from "../text";
import { Link } from "./link";

interface Props {
  name: string;
  /** An account's name is its username. */
  account?: boolean;
  program?: boolean;
  /** Leaves out the link to the profile, as within a button or another link. */
  plain?: boolean;
}

/** The mark is drawn, so nothing that a guest can type looks like it. */
export function PersonName({ name, account, program, plain }: Props): JSX.Element {
  const written = <bdi>{name}</bdi>;
  if (!account) return written;
  return (
    <span class="person-name">
      <svg viewBox="0 0 16 16" role="img" aria-label={text.person.account}>
        <title>{text.person.account}</title>
        <rect width="16" height="16" rx="5" />
        <path d="M8 3a2.4 2.4 0 1 0 .01 0zM3.5 13a4.5 4.2 0 0 1 9 0z" />
      </svg>
      {plain ? written : <Link href={profilePath(name)}>{written}</Link>}
      {program && (
        <>
          {" "}
          <span class="tag">{text.person.program}</span>
        </>
      )}
    </span>
  );
}
