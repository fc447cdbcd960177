import { type Stored, stored } from "../stored";

export const myToken = stored("mancala.token");

/** As the server will take it: a name that would show nothing is no name. */
export function cleanName(typed: string): string {
  const name = typed.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "").trim();
  return /[^\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name) ? name : "";
}

const typedName = stored("mancala.name");
export const myName: Stored = { get: () => cleanName(typedName.get()), set: (name) => typedName.set(name) };
