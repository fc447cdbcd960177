import type { JSX } from "preact";
import { text } from "../text";
import { Button } from "./button";
import { Dialog } from "./dialog";

export interface Question {
  question: string;
  warning: string;
  action: string;
}

interface Props extends Question {
  disabled: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something that ends a game. */
export function Confirm({ question, warning, action, disabled, onConfirm, onClose }: Props): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{warning}</p>
      <div class="actions">
        <Button onClick={onClose}>{text.actions.keepPlaying}</Button>
        <Button kind="danger" disabled={disabled} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
