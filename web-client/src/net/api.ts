import type {
  Answers,
  Failure,
  GameRecord,
  GameRequest,
  Hint,
  LiveRooms,
  Move,
  MyGame,
  Options,
  Refusal,
  Room,
  ServerInfo,
  TransferCode,
  Trial,
  WorkedPosition,
} from "../protocol";
import { myToken } from "./identity";

const TIMEOUT_MS = 15_000;
const TOO_LARGE = 413;
const TOO_MANY_REQUESTS = 429;

/** The server answered, and said no. Any other failure means that it could not be reached. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
    /** How long the server asked to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(refusal.message);
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status === TOO_MANY_REQUESTS || this.status >= 500;
  }

  get isTooLarge(): boolean {
    return this.status === TOO_LARGE;
  }
}

async function refusalIn(response: Response): Promise<Refusal> {
  // A proxy in front of the server may have limits of its own, and does not answer in JSON.
  const body = (await response.json().catch(() => undefined)) as Partial<Failure> | undefined;
  if (body?.error?.code) return body.error;
  if (response.status === TOO_MANY_REQUESTS) return { code: "rate_limited", message: "" };
  if (response.status === TOO_LARGE) return { code: "bad_message", message: "" };
  throw new Error(`HTTP ${response.status}`);
}

export async function answered(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return response;
  const retryAfterMs = 1000 * Number(response.headers.get("Retry-After")) || 0;
  throw new Refused(response.status, await refusalIn(response), retryAfterMs);
}

export async function request<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  return (await (await answered(path, init)).json()) as Reply;
}

export function post<Reply>(path: string, body: object, headers?: Record<string, string>): Promise<Reply> {
  return request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

export function fetchLiveRooms(): Promise<LiveRooms> {
  return request("/api/live");
}

export function fetchServerInfo(): Promise<ServerInfo> {
  return request("/api/server");
}

/** While spectators are off, a live game is shown only to its players and host. */
export function fetchRecord(id: string): Promise<GameRecord> {
  return request(`/api/records/${id}`, { headers: asMyself() });
}

/** Gives HTML. */
export async function fetchRulesPage(game: string): Promise<string> {
  return (await answered(`/assets/rules-${encodeURIComponent(game)}.html`)).text();
}

export function fetchPosition(game: string, options: Options, moves: Move[] = []): Promise<WorkedPosition> {
  return post("/api/position", { game, options, moves });
}

export function fetchTrial(game: string, options: Options): Promise<Trial> {
  return post("/api/trial", { game, options });
}

type Opening = Pick<Room, "game" | "revision" | "options" | "recipe" | "start">;

/** The record of a room's or a sheet's game after these moves, with all that it takes to replay them. */
export function withMoves(
  { game, revision, options, recipe, start }: Opening,
  moves: Move[],
): Opening & { moves: Move[] } {
  return { game, revision, options, recipe, start, moves };
}

export function fetchRoomPosition(room: Room, moves: Move[]): Promise<WorkedPosition> {
  return post("/api/position", withMoves(room, moves));
}

export function fetchHint(room: Room, moves: Move[]): Promise<Hint> {
  return post("/api/hint", withMoves(room, moves));
}

function asMyself(): Record<string, string> | undefined {
  const token = myToken.get();
  return token ? { Authorization: `Bearer ${token}` } : undefined;
}

export async function fetchMyGames(): Promise<MyGame[]> {
  const headers = asMyself();
  return headers ? (await request<Answers["GET /api/me/games"]>("/api/me/games", { headers })).games : [];
}

export function fetchTransferCode(): Promise<TransferCode> {
  return post("/api/me/code", {}, asMyself());
}

/** Makes this browser the person whom the code stands for. */
export async function redeemTransferCode(code: string): Promise<void> {
  myToken.set((await post<Answers["POST /api/me/redeem"]>("/api/me/redeem", { code })).token);
}

export interface RoomRequest extends GameRequest {
  public: boolean;
}

/** Gives the new room's code. */
export async function createRoom(wanted: RoomRequest): Promise<string> {
  const created = await post<Answers["POST /api/rooms"]>("/api/rooms", wanted, asMyself());
  myToken.set(created.token);
  return created.room;
}
