// A design as the file that a game is: the server writes and reads it.
import { answered, post } from "../net/api";
import type { Answers, Options } from "../protocol";

export const MOST_RECIPE_BYTES = 64 * 1024;

export function writeRecipeFile(options: Options): Promise<Answers["POST /api/recipes/write"]> {
  return post("/api/recipes/write", { options });
}

/** It goes as its bytes, so that the server can name a line that is not UTF-8. */
export async function readRecipeFile(body: ArrayBuffer): Promise<Options> {
  const response = await answered("/api/recipes/read", { method: "POST", body });
  return ((await response.json()) as Answers["POST /api/recipes/read"]).options;
}
