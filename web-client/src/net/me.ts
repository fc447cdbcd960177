// Who this browser is, as the server has it.
import type { Me, Refusal } from "../protocol";
import { shared, useShared } from "../shared";
import { stored } from "../stored";
import { type Cancel, realTimer } from "../timer";
import { knownToken, Refused, request, saveCookie } from "./api";
import { myToken, myUsername, wasSignedOut } from "./identity";
import { retryDelay } from "./retry";

const COOKIE_RENEWAL_MS = 24 * 3600 * 1000;

export interface Standing {
  /** False until the server has said who this is. */
  known: boolean;
  /** Absent for someone who has never played, or is banned. */
  me?: Me;
  ban?: Refusal;
}

const standing = shared<Standing>({ known: false });
/** Whose token the cookie was last given, and when. */
const cookieSaved = stored("mancala.cookie");
let asked = 0;
let cancelRetry: Cancel | undefined;

async function renewCookie(id: string, isNewToken: boolean): Promise<void> {
  const [savedId, savedAt] = cookieSaved.get().split(" ");
  if (!isNewToken && savedId === id && Date.now() - Number(savedAt) < COOKIE_RENEWAL_MS) return;
  cookieSaved.set("");
  try {
    await saveCookie();
    cookieSaved.set(`${id} ${Date.now()}`);
  } catch {
    // The token works without it, and the next visit tries again.
  }
}

async function learnStanding(isNewToken: boolean, failures = 0): Promise<void> {
  const turn = ++asked;
  cancelRetry?.();
  try {
    const me = (await knownToken()) ? await request<Me>("/api/me") : undefined;
    if (turn !== asked) return;
    standing.set({ known: true, me });
    myUsername.set(me?.username ?? "");
    if (me?.username) wasSignedOut.set(false);
    if (me) await renewCookie(me.id, isNewToken);
  } catch (error) {
    if (turn !== asked) return;
    if (error instanceof Refused && !error.isTemporary) {
      const ban = error.refusal.code === "banned" ? error.refusal : undefined;
      return standing.set({ known: true, ban });
    }
    cancelRetry = realTimer(retryDelay(error, failures), () => void learnStanding(isNewToken, failures + 1));
  }
}

/** Asks the server again, after something that changes its answer. It never fails. */
export function refreshMe(): Promise<void> {
  return learnStanding(false);
}

/** Keeps up with this browser's token, whichever tab changes it. */
export function followIdentity(): void {
  myToken.watch(() => {
    standing.set({ known: !myToken.get() });
    void learnStanding(true);
  });
  // Signing up in another tab keeps the token.
  myUsername.watch(() => {
    const { known, me } = standing.get();
    if (known && me && (me.username ?? "") !== myUsername.get()) void refreshMe();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void refreshMe();
  });
  void refreshMe();
}

export function useStanding(): Standing {
  return useShared(standing);
}

/** `undefined` without a token, and until the server has answered. A guest's `username` is `null`. */
export function useMe(): Me | undefined {
  return useStanding().me;
}
