import type { JSX } from "preact";
import { fetchRulesPage } from "../net/api";
import { useFetched } from "../net/use-fetched";
import { text } from "../text";

export function RulesPage({ game }: { game: string }): JSX.Element {
  const { value: html, missing, notice } = useFetched(() => fetchRulesPage(game));
  // The HTML is the build's own, from the game's rules.md, and holds nothing that a user wrote.
  if (html) return <div class="rules-page" lang="en" dangerouslySetInnerHTML={{ __html: html }} />;
  return <p role="status">{missing ? text.rules.missing : notice}</p>;
}
