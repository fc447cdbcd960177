import { useLayoutEffect } from "preact/hooks";
import { shared, useShared } from "../shared";
import { text } from "../text";

/** While it is not empty, it takes the place of any page's title. */
export const urgentTitle = shared("");

export function useTitle(ownTitle?: string): void {
  const title = useShared(urgentTitle) || ownTitle;
  // A plain effect waits for a paint, which a hidden tab, where the title matters most, does not make.
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${text.site}` : text.site;
  }, [title]);
}
