import type { JSX } from "preact";

/** What the server's reader left out of a file or changed, in its own English. */
export function Warnings({ title, lines }: { title: string; lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div class="warning reader-warnings" role="alert">
      <strong>{title}</strong>
      <ul lang="en">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
