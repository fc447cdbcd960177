import type { JSX } from "preact";
import { text } from "../text";

/** A designed game's rules, as the server puts them. */
export function GeneratedRules({ title, sentences }: { title?: string; sentences: string[] }): JSX.Element {
  return (
    <section class="card generated-rules">
      <h2>{title ? text.rules.title(title) : text.rules.generated}</h2>
      <ul lang="en">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
