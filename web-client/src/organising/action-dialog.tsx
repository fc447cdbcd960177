import type { ComponentChildren, JSX } from "preact";
import { FormDialog } from "../ui/form-dialog";
import { useOrganiserRequest } from "./requests";

interface Props {
  title: string;
  action: string;
  disabled?: boolean;
  task: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Closes once its task is done, and stays to say why if it is refused. */
export function ActionDialog({ disabled = false, task, ...dialog }: Props): JSX.Element {
  const { busy, problem, run } = useOrganiserRequest();
  const onSubmit = (): void => run(() => task().then(dialog.onClose));
  return <FormDialog {...dialog} disabled={busy || disabled} {...{ problem, onSubmit }} />;
}
