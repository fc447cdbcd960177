import type { JSX } from "preact";
import { text } from "../text";

/** For one long column. They are buttons because links to a fragment would overwrite the recipe. */
export function Shortcuts(): JSX.Element {
  const parts = [
    [".recipe-form", text.design.toSettings],
    [".outcome", text.design.toBoard],
    [".share-card", text.design.toRoom],
  ] as const;
  return (
    <nav class="shortcuts">
      {parts.map(([part, label]) => (
        <button
          key={part}
          type="button"
          class="button"
          onClick={() => document.querySelector(part)?.scrollIntoView()}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}
