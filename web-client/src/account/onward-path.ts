import { ACCOUNT_PATH } from "../router";

/** Where `?next=` leads after signing in: only ever to another page of this site. */
export function onwardPath(next: string | null): string | undefined {
  if (!next || !/^\/(?![/\\])/.test(next) || /\p{Cc}/u.test(next)) return undefined;
  return next.split(/[?#]/)[0] === ACCOUNT_PATH ? undefined : next;
}
