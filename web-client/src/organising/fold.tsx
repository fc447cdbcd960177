import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** Its children are there only while it is open, so they ask the server for nothing until then. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="organiser-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
