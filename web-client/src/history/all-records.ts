import { Refused, request } from "../net/api";
import { retryDelay } from "../net/retry";
import type { Answers } from "../protocol";
import { realTimer } from "../timer";
import { pageAfter } from "./use-pages";

type Page = Answers["GET /api/me/records"];

const MOST_RETRIES = 4;

/** A long history may meet the server's limit on requests halfway. */
async function fetchPatiently(path: string, failures = 0): Promise<Page> {
  try {
    return await request<Page>(path);
  } catch (error) {
    if (!(error instanceof Refused && error.isTemporary) || failures === MOST_RETRIES) throw error;
    await new Promise<void>((resume) => realTimer(retryDelay(error, failures), resume));
    return fetchPatiently(path, failures + 1);
  }
}

/** The record of each of the reader's finished games. */
export async function fetchAllRecords(): Promise<Page["records"]> {
  const records: Page["records"] = [];
  let next: string | null = null;
  do {
    const page = await fetchPatiently(pageAfter("/api/me/records", next));
    records.push(...page.records);
    next = page.next;
  } while (next !== null);
  return records;
}
