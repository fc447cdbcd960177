import { useLayoutEffect } from "preact/hooks";
import { text } from "../text";

export function useTitle(title?: string): void {
  // A plain effect waits for a paint, which a hidden tab, where the title matters most, does not make.
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${text.site}` : text.site;
  }, [title]);
}
