import { useEffect } from "preact/hooks";
import { post } from "../net/api";

const told = new Set<string>();

/** Tells the server that the reader has been shown the result of that record, as soon as the page is in sight. */
export function useSeen(record: string | null | undefined): void {
  useEffect(() => {
    if (!record) return;
    const tell = (): void => {
      if (document.hidden || told.has(record)) return;
      told.add(record);
      post("/api/me/seen", { games: [record] }).catch(() => told.delete(record));
    };
    tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [record]);
}
