import { useEffect, useState } from "preact/hooks";

/** What to do on coming into a room. It is kept out of the address, so a reload does not do it again. */
export interface Arrival {
  sit?: boolean;
  /** Which seat to take, if not the first that is free. */
  seat?: number;
  /** Who takes the other seats at once: the same person, or bots. */
  others?: "me" | { level: number };
}

export const WATCH_PATH = "/watch";

/** `code` and `id` are as in the address, still percent-encoded. */
export type Route =
  | { page: "home" | "design" | "watch" | "learn" }
  | { page: "room"; code: string; arrival: Arrival }
  | { page: "import" }
  | { page: "record" | "game"; id: string };

let showRoute: ((route: Route) => void) | undefined;

/** Messengers take the punctuation after a link into it. The server forgives spaces and dashes within a code. */
function withoutPunctuation(key: string): string {
  return /^(?:[a-z\d-]|%20)*[a-z\d]/i.exec(key)?.[0] ?? key;
}

export function routeAt(path: string, arrival: Arrival = {}): Route {
  const [, kind, written = ""] = path.split("/");
  const key = withoutPunctuation(written);
  if (kind === "r" && key) return { page: "room", code: key, arrival };
  if (kind === "import") return { page: "import" };
  if (kind === "g" && key) return { page: "record", id: key };
  if (kind === "games" && key) return { page: "game", id: key };
  return { page: kind === "design" || kind === "watch" || kind === "learn" ? kind : "home" };
}

function currentRoute(arrival?: Arrival): Route {
  return routeAt(location.pathname, arrival);
}

export function roomPath(code: string): string {
  return `/r/${encodeURIComponent(code)}`;
}

export function gamePath(id: string): string {
  return `/games/${encodeURIComponent(id)}`;
}

export function navigate(path: string, arrival?: Arrival): void {
  history.pushState(null, "", path);
  scrollTo(0, 0);
  showRoute?.(currentRoute(arrival));
}

/** Leaves no step behind for the Back button. */
export function redirect(path: string): void {
  history.replaceState(null, "", path);
  showRoute?.(currentRoute());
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
