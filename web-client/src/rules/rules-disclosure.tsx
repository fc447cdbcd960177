import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text";
import { RulesPage } from "./rules-page";

/** Rules that unfold in place, and are fetched only then. */
export function RulesDisclosure({ game }: { game: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="rules-disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{text.rules.open}</summary>
      {open && <RulesPage game={game} />}
    </details>
  );
}
