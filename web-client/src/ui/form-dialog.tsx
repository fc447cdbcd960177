import type { ComponentChildren, JSX } from "preact";
import { text } from "../text";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Problem } from "./problem";

interface Props {
  title: string;
  action: string;
  disabled: boolean;
  problem?: string;
  onSubmit: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function FormDialog({
  title,
  action,
  disabled,
  problem,
  onSubmit,
  onClose,
  children,
}: Props): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {children}
        <div class="actions">
          <Problem message={problem} />
          <Button onClick={onClose}>{text.cancel}</Button>
          <button class="button primary" disabled={disabled}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
