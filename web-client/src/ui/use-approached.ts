import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whether the element has ever come within half a screen of being seen. */
export function useApproached(element: RefObject<Element>): boolean {
  const [approached, setApproached] = useState(false);
  useEffect(() => {
    if (approached || !element.current) return;
    const observer = new IntersectionObserver(
      (entries) => setApproached(entries.some(({ isIntersecting }) => isIntersecting)),
      { rootMargin: "50%" },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [approached]);
  return approached;
}
