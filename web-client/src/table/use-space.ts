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
    const measure = (): void =>
      setSpace({
        width: element.current?.clientWidth ?? 0,
        height: document.documentElement.clientHeight - SURROUNDINGS_PX,
      });
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return space;
}
