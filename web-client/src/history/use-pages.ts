import { useState } from "preact/hooks";
import { request } from "../net/api";
import { useFetched } from "../net/use-fetched";
import { useRequest } from "../net/use-request";

export interface Pages<Page> {
  /** Empty until the first has come. */
  pages: Page[];
  notice: string;
  missing: boolean;
  busy: boolean;
  problem?: string;
  /** Absent at the end of the list. */
  more?: () => void;
}

export function pageAfter(path: string, next: string | null): string {
  return next === null ? path : `${path}${path.includes("?") ? "&" : "?"}after=${encodeURIComponent(next)}`;
}

/** A list that the server gives a page at a time. For another `path`, mount anew. */
export function usePages<Page extends { next: string | null }>(path: string): Pages<Page> {
  const { value: first, notice, missing } = useFetched(() => request<Page>(path));
  const [later, setLater] = useState<Page[]>([]);
  const { busy, problem, run } = useRequest();
  const pages = first ? [first, ...later] : [];
  const next = pages.at(-1)?.next;
  const more = next
    ? () => run(async () => setLater([...later, await request<Page>(pageAfter(path, next))]))
    : undefined;
  return { pages, notice, missing, busy, problem, more };
}
