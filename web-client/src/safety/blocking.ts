// `useMe()` knows of the change by the time that these resolve.
import { post, remove } from "../net/api";
import { refreshMe } from "../net/me";
import type { Person } from "../protocol";

/** The name is what the list of blocked people will call a guest. */
export async function block({ id, name }: Person): Promise<void> {
  await post("/api/me/blocks", { id, name });
  await refreshMe();
}

export async function unblock(id: string): Promise<void> {
  await remove(`/api/me/blocks/${encodeURIComponent(id)}`);
  await refreshMe();
}
