import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Space } from "../board/fit";

/** The masthead, two names and the status line. */
const SURROUNDINGS_PX = 330;

/** The room that a board has inside an element. */
export function useSpace(element: RefObject<HTMLElement>): Space {
  const [space, setSpace] = useState<Space>({ width: 320, height: 320 });
  useLayoutEffect(() => {
    // Unlike innerHeight, clientHeight holds still while a phone's address bar slides away.
    const measure = (): void => {
      const width = element.current?.clientWidth ?? 0;
      const height = document.documentElement.clientHeight - SURROUNDINGS_PX;
      setSpace((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    measure();
    // The element also narrows when the rules open beside it.
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return space;
}
