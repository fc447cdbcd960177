/** A `ref` for the heading of a step that replaces the control which led to it. */
export function focusIfLost(heading: HTMLElement | null): void {
  // The old control may still be there while the new step is being drawn.
  queueMicrotask(() => {
    if (document.activeElement === document.body) heading?.focus();
  });
}
