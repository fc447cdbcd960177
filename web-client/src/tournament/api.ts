import { answered, post, request } from "../net/api";
import { myToken } from "../net/identity";
import { noteTournamentsChanged } from "../net/my-tournaments";
import type { Answers, Tournament, TournamentChange } from "../protocol";
import { saveFile } from "../ui/save-file";

export type LiveBoards = Answers["GET /api/tournaments/*/boards"];

function addressOf(code: string, route: string, query: Record<string, unknown> = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return `/api/tournaments/${code}${route}${search && `?${search}`}`;
}

/** Which part of a large event to read. Pages are joined until there are that many rows of each kind. */
export interface Extent {
  round?: number | "latest";
  standings?: number;
  pairings?: number;
}

export const EVERYTHING: Extent = { standings: Infinity, pairings: Infinity };

/** Rows move between pages as results come in, so one may come twice. */
function joined<Row extends { id: unknown }>(earlier: Row[], later: Row[]): Row[] {
  const ids = new Set(earlier.map(({ id }) => id));
  return [...earlier, ...later.filter(({ id }) => !ids.has(id))];
}

export async function fetchEvent(code: string, extent: Extent = {}): Promise<Tournament> {
  const { round, standings = 0, pairings = 0 } = extent;
  let page = await request<Tournament>(addressOf(code, "", { round }));
  const event = { ...page };
  const wantsMore = (): boolean =>
    (page.standings.length > 0 && event.standings.length < standings) ||
    (page.pairings.length > 0 && event.pairings.length < pairings);
  while (page.next !== null && wantsMore()) {
    page = await request<Tournament>(addressOf(code, "", { round, after: page.next }));
    event.standings = joined(event.standings, page.standings);
    event.pairings = joined(event.pairings, page.pairings);
    event.next = page.next;
  }
  return event;
}

export function fetchBoards(code: string): Promise<LiveBoards> {
  return request(addressOf(code, "/boards"));
}

export async function fetchChanges(
  code: string,
  pages: number,
): Promise<{ changes: TournamentChange[]; hasMore: boolean }> {
  const changes: TournamentChange[] = [];
  let after: string | null = null;
  do {
    const page: Answers["GET /api/tournaments/*/log"] = await request(addressOf(code, "/log", { after }));
    changes.push(...page.changes);
    after = page.next;
  } while (after !== null && --pages > 0);
  return { changes, hasMore: after !== null };
}

export async function join(code: string, name: string): Promise<void> {
  const { token } = await post<Answers["POST /api/tournaments/*/join"]>(addressOf(code, "/join"), { name });
  if (token !== myToken.get()) myToken.set(token);
  noteTournamentsChanged();
}

export async function stepOut(code: string, how: "rest" | "withdraw"): Promise<void> {
  await post(addressOf(code, `/${how}`));
  noteTournamentsChanged();
}

export function say(code: string, text: string): Promise<void> {
  return post(addressOf(code, "/chat"), { text });
}

/** A plain link would not carry the token, which a members-only site asks for. */
export async function download(code: string, file: string, part?: number): Promise<void> {
  const response = await answered(addressOf(code, `/${file}`, { part }));
  // Only the server knows which notation the games are in.
  const named = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  saveFile(await response.blob(), named ?? [code, part, file].filter(Boolean).join("-"));
}
