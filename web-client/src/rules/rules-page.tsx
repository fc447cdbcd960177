import type { JSX } from "preact";
import { fetchRulesPage } from "../net/api";
import { useFetched } from "../net/use-fetched";
import { text } from "../text";

export function RulesPage({ game }: { game: string }): JSX.Element {
  const { value: html, failure } = useFetched(() => fetchRulesPage(game));
  // The HTML is the build's own, from docs/games, and holds nothing that a user wrote.
  if (html) return <div class="rules-page" dangerouslySetInnerHTML={{ __html: html }} />;
  const problems = { missing: text.rules.missing, unreachable: text.unreachable };
  return <p role="status">{failure ? problems[failure] : text.loading}</p>;
}
