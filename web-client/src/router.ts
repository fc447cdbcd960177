import { useEffect, useState } from "preact/hooks";

/** `code` and `id` are as in the address, still percent-encoded. */
export type Route =
  { page: "home" | "design" } | { page: "room"; code: string; sit: boolean } | { page: "record"; id: string };

let showRoute: ((route: Route) => void) | undefined;

function currentRoute(sit = false): Route {
  const [, kind, key] = location.pathname.split("/");
  if (kind === "r" && key) return { page: "room", code: key, sit };
  if (kind === "g" && key) return { page: "record", id: key };
  return { page: kind === "design" ? "design" : "home" };
}

export function roomPath(code: string): string {
  return `/r/${encodeURIComponent(code)}`;
}

/** `sit` asks for a seat on arrival. It is kept out of the address, so a reload does not ask again. */
export function navigate(path: string, { sit = false } = {}): void {
  history.pushState(null, "", path);
  scrollTo(0, 0);
  showRoute?.(currentRoute(sit));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => currentRoute());
  useEffect(() => {
    const onHistoryMove = (): void => setRoute(currentRoute());
    showRoute = setRoute;
    addEventListener("popstate", onHistoryMove);
    return () => removeEventListener("popstate", onHistoryMove);
  }, []);
  return route;
}
