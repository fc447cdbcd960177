import type { JSX } from "preact";

export function Problem({ message }: { message?: string }): JSX.Element | null {
  if (!message) return null;
  return (
    <p class="problem" role="alert">
      {message}
    </p>
  );
}
