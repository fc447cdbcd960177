import type { JSX } from "preact";
import { classes } from "./classes";

type Props = JSX.ButtonHTMLAttributes & { kind?: "primary" | "danger" | "small" | false };

/** Submits no form. */
export function Button({ kind, ...attributes }: Props): JSX.Element {
  return <button type="button" class={classes("button", kind)} {...attributes} />;
}
