import { useMemo } from "preact/hooks";
import type { Game } from "../protocol";
import { text } from "../text";
import { translateGame } from "../text/catalogue";
import { fetchGames } from "./api";
import { type Fetched, useFetched } from "./use-fetched";

/** The catalogue, in the language in use. */
export function useGames(): Fetched<Game[]> {
  const fetched = useFetched(fetchGames);
  return { ...fetched, value: useMemo(() => fetched.value?.map(translateGame), [fetched.value, text]) };
}
