import type { JSX } from "preact";
import { fetchRulesPage } from "../net/api";
import { useFetched } from "../net/use-fetched";
import { text } from "../text";

/** The server made `html` from Markdown, and lets no tag or script of its writer's through. */
export function RulesHtml({ html }: { html: string }): JSX.Element {
  return <div class="rules-page" lang="en" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function RulesPage({ game }: { game: string }): JSX.Element {
  const { value: html, missing, notice } = useFetched(() => fetchRulesPage(game));
  return html ? <RulesHtml html={html} /> : <p role="status">{missing ? text.rules.missing : notice}</p>;
}
