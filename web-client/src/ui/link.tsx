import type { ComponentChildren, JSX } from "preact";
import { navigate } from "../router";

interface Props {
  href: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** Changes page without loading one, which keeps a token that storage refused. */
export function Link(props: Props): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return <a {...props} onClick={follow} />;
}
