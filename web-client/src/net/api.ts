import type {
  Game,
  GameRecord,
  ListedRoom,
  Move,
  Options,
  Refusal,
  ServerInfo,
  Trial,
  WorkedPosition,
} from "../protocol";
import { myToken } from "./identity";

const TIMEOUT_MS = 15_000;

/** The server answered, and said no. Any other failure means that it could not be reached. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
  ) {
    super(refusal.message);
  }
}

async function answered(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return response;
  throw new Refused(response.status, ((await response.json()) as { error: Refusal }).error);
}

async function request<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  return (await (await answered(path, init)).json()) as Reply;
}

function post<Reply>(path: string, body: object, headers?: Record<string, string>): Promise<Reply> {
  return request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

let catalogue: Game[] | undefined;

export async function fetchGames(): Promise<Game[]> {
  return (catalogue ??= (await request<{ games: Game[] }>("/api/games")).games);
}

export async function fetchRooms(): Promise<ListedRoom[]> {
  return (await request<{ rooms: ListedRoom[] }>("/api/rooms")).rooms;
}

export function fetchServerInfo(): Promise<ServerInfo> {
  return request("/api/server");
}

export function fetchRecord(id: string): Promise<GameRecord> {
  return request(`/api/records/${id}`);
}

/** Gives HTML, made from docs/games when the client was built. */
export async function fetchRulesPage(game: string): Promise<string> {
  return (await answered(`/assets/rules-${game}.html`)).text();
}

export function fetchPosition(game: string, options: Options, moves: Move[] = []): Promise<WorkedPosition> {
  return post("/api/position", { game, options, moves });
}

export function fetchTrial(game: string, options: Options): Promise<Trial> {
  return post("/api/trial", { game, options });
}

export interface RoomRequest {
  game: string;
  options: Options;
  public: boolean;
}

/** Gives the new room's code. */
export async function createRoom(wanted: RoomRequest): Promise<string> {
  const token = myToken.get();
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const created = await post<{ room: string; token: string }>("/api/rooms", wanted, headers);
  myToken.set(created.token);
  return created.room;
}
