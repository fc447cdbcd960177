import type { ServerInfo } from "../protocol";
import { fetchServerInfo } from "./api";
import { useFetched } from "./use-fetched";

let asked: Promise<ServerInfo> | undefined;

function fetchOnce(): Promise<ServerInfo> {
  return (asked ??= fetchServerInfo().catch((error: unknown) => {
    asked = undefined;
    throw error;
  }));
}

/** `undefined` until the server has answered. */
export function useServerInfo(): ServerInfo | undefined {
  return useFetched(fetchOnce).value;
}
