import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is mounted. */
export function Dialog({ title, class: kind, onClose, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removal, hands the focus back to what opened it.
    return () => dialog?.close();
  }, []);
  // One that has made way for another closes too, and must not take that one with it.
  const onClosed = (): void => {
    if (element.current) onClose();
  };
  return (
    <dialog ref={element} class={kind} aria-labelledby={titleId} onClose={onClosed}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}
