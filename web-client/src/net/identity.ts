import { shared } from "../shared";
import { type Stored, stored, watchable } from "../stored";

export const myToken = watchable("mancala.token");

/** Whether this browser's session has ended without its asking, which the reader has yet to acknowledge. */
export const wasSignedOut = shared(false);

/** The account's, if `myToken` was last known to be one's. */
export const myUsername = watchable("mancala.username");

/** The last ended token of an account. Shown at sign-in, it keeps a stranger's guessing from locking this device out. */
export const deviceToken = stored("mancala.device");

/** The guest whose games were here before signing in, until they are brought along or the account's session ends. */
export const formerGuest = watchable("mancala.guest");
const formerGuestName = stored("mancala.guest-name");

export function setFormerGuest(token: string): void {
  formerGuestName.set(token && myName.get());
  formerGuest.set(token);
}

/** For when the token has ended. */
export function forgetIdentity(): void {
  if (myUsername.get()) {
    deviceToken.set(myToken.get());
    // A guest may not go by an account's name.
    myName.set(formerGuestName.get());
  }
  myUsername.set("");
  myToken.set(formerGuest.get());
  setFormerGuest("");
}

/** The server says that `token` has ended. That is no news if this browser has another by now. */
export function reportSignedOut(token: string): void {
  if (!token || token !== myToken.get()) return;
  forgetIdentity();
  wasSignedOut.set(true);
}

/** As the server will take it: a name that would show nothing is no name. */
export function cleanName(typed: string): string {
  const name = typed.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "").trim();
  return /[^\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name) ? name : "";
}

const typedName = stored("mancala.name");
export const myName: Stored = { get: () => cleanName(typedName.get()), set: (name) => typedName.set(name) };
