import type { JSX } from "preact";
import type { Named } from "../protocol";
import { text } from "../text";
import { PersonName } from "../ui/person-name";

export function calledBy({ username, name }: Named): string {
  return username || name || text.people.guest;
}

interface Props {
  person: Named;
  /** The id of the person whose card is on show. */
  opened: string | undefined;
  onOpen: (id: string | undefined) => void;
}

/** A name that opens and closes its bearer's card. */
export function NameButton({ person, opened, onOpen }: Props): JSX.Element {
  const isOpen = opened === person.id;
  return (
    <button
      type="button"
      class="link"
      aria-expanded={isOpen}
      onClick={() => onOpen(isOpen ? undefined : person.id)}
    >
      <PersonName name={calledBy(person)} account={Boolean(person.username)} plain />
    </button>
  );
}
