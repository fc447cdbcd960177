import type { Game, GameRecord, ListedRoom, Options, Refusal, ServerInfo } from "../protocol";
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

async function request<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return (await response.json()) as Reply;
  throw new Refused(response.status, ((await response.json()) as { error: Refusal }).error);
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

export interface RoomRequest {
  game: string;
  options: Options;
  public: boolean;
}

/** Gives the new room's code. */
export async function createRoom(wanted: RoomRequest): Promise<string> {
  const token = myToken.get();
  const created = await request<{ room: string; token: string }>("/api/rooms", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(wanted),
  });
  myToken.set(created.token);
  return created.room;
}
