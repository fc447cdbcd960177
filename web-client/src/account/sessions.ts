// Becoming an account, and ceasing to be one, on this device.
import { knownToken, post, Refused, remove, request } from "../net/api";
import {
  deviceToken,
  forgetIdentity,
  formerGuest,
  myName,
  myToken,
  myUsername,
  setFormerGuest,
  wasSignedOut,
} from "../net/identity";
import { refreshMe } from "../net/me";
import type { Answers, SignedIn } from "../protocol";

export interface Credentials {
  username: string;
  password: string;
  /** Makes `password` the new one. */
  recovery?: string;
  invitation?: string;
}

async function hasGames(token: string): Promise<boolean> {
  try {
    const lists = await Promise.all(
      ["games", "history"].map((list) => request<{ games: unknown[] }>(`/api/me/${list}`, {}, token)),
    );
    return lists.some(({ games }) => games.length > 0);
  } catch (error) {
    if (!(error instanceof Refused) || error.isTemporary) throw error;
    // A site that has become members-only no longer says, so they may have.
    return error.refusal.code === "account_needed";
  }
}

/** Takes on the session that `signIn` or `signUp` gave. */
export async function adopt({ token }: SignedIn, username: string): Promise<void> {
  wasSignedOut.set(false);
  myName.set(username);
  myToken.set(token);
  await refreshMe();
}

export function signUp(credentials: Credentials): Promise<Answers["POST /api/accounts"]> {
  return post("/api/accounts", credentials);
}

export async function signIn(credentials: Credentials): Promise<SignedIn> {
  const guest = await knownToken();
  const isWorthKeeping = Boolean(guest) && (await hasGames(guest));
  const session = await post<SignedIn>("/api/sessions", {
    ...credentials,
    device: deviceToken.get() || undefined,
  });
  if (isWorthKeeping) setFormerGuest(guest);
  return session;
}

export async function bringGuestAlong(): Promise<void> {
  try {
    await post("/api/me/guests", { token: formerGuest.get() });
  } catch (error) {
    // The guest may have been brought along from another device, and asking again cannot help.
    if (error instanceof Refused && !error.isTemporary) setFormerGuest("");
    throw error;
  }
  setFormerGuest("");
}

export async function signOut(): Promise<void> {
  await remove("/api/sessions/current");
  forgetIdentity();
}

export async function deleteAccount(password: string): Promise<void> {
  await post("/api/me/delete", { password });
  forgetIdentity();
  deviceToken.set("");
}

/** Known even while the server refuses to say, as it does during a ban. */
export function isSignedIn(): boolean {
  return Boolean(myUsername.get());
}
