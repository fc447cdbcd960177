import type { JSX } from "preact";
import { text } from "../text";
import { Waiting } from "../ui/notices";

export function AdminPage(): JSX.Element {
  return <Waiting message={text.refusals.not_operator ?? ""} />;
}
