import type { JSX } from "preact";
import { useMe } from "../net/me";
import { text } from "../text";
import { PersonName } from "./person-name";

const LONGEST_NAME = 40;

/** An account has no choice of name. */
export function NameField({ name, onName }: { name: string; onName: (name: string) => void }): JSX.Element {
  const username = useMe()?.username;
  if (username)
    return (
      <p>
        {text.person.playingAs}{" "}
        <b>
          <PersonName name={username} account plain />
        </b>
      </p>
    );
  return (
    <label class="stacked">
      {text.yourName}
      <input
        type="text"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={(event) => onName(event.currentTarget.value)}
      />
    </label>
  );
}
