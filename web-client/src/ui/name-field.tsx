import type { JSX } from "preact";
import { text } from "../text";

const LONGEST_NAME = 40;

export function NameField({ name, onName }: { name: string; onName: (name: string) => void }): JSX.Element {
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
