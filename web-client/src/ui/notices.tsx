import type { JSX } from "preact";
import { text } from "../text";
import { Link } from "./link";
import { useTitle } from "./use-title";

export function Waiting({ message }: { message: string }): JSX.Element {
  return (
    <main class="notice">
      <p role="status">{message}</p>
    </main>
  );
}

export function NotFound({ title, help }: { title: string; help: string }): JSX.Element {
  useTitle(title);
  return (
    <main class="notice">
      <h1>{title}</h1>
      <p>{help}</p>
      <Link href="/" class="button primary">
        {text.toHome}
      </Link>
    </main>
  );
}
