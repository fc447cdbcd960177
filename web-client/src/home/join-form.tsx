import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeFrom } from "../room/invite-link";
import { navigate, roomPath } from "../router";
import { text } from "../text";

export function JoinForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const code = codeFrom(typed);
  const submit = (event: Event): void => {
    event.preventDefault();
    navigate(roomPath(code));
  };
  return (
    <form class="card" onSubmit={submit}>
      <h2>
        <label for="room-code">{text.home.code}</label>
      </h2>
      <div class="joined">
        <input
          id="room-code"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder={text.home.codeExample}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button" disabled={!code}>
          {text.home.join}
        </button>
      </div>
    </form>
  );
}
