import type { Sight } from "./sight";

/** Long enough to see how a game ended, or for a player to reload. */
export const LINGER_MS = 4000;
export const JOINING_MS = 10_000;
export const ABSENT_MOVER_MS = 30_000;

interface Facts {
  /** None until the room has been joined. */
  sight?: Sight;
  /** Whether the server still lists the room among the live games. */
  listed: boolean;
  hasNext: boolean;
}

/** How long Watch stays in its room while these facts hold; `undefined` is for as long as they do. */
export function patienceFor({ sight, listed, hasNext }: Facts): number | undefined {
  if (!sight) return listed ? JOINING_MS : 0;
  if (sight.lookingBack) return undefined;
  if (sight.absent === "all") return listed && !hasNext ? undefined : LINGER_MS;
  if (!hasNext) return undefined;
  if (!listed) return LINGER_MS;
  return sight.absent === "mover" ? ABSENT_MOVER_MS : undefined;
}
