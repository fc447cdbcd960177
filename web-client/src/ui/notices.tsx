import type { ComponentChildren, JSX } from "preact";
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

interface Props {
  title: string;
  help: string;
  children?: ComponentChildren;
}

export function NotFound({ title, help, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <main class="notice">
      <h1>{title}</h1>
      <p>{help}</p>
      {children}
      <Link href="/" class="button primary">
        {text.toHome}
      </Link>
    </main>
  );
}
