import { english } from "./en";

/** The shape that every language's file has. */
export type Text = typeof english;

/** The words of the language in use. Read it while drawing, never at import: it changes with the language. */
export let text: Text = english;

export function setText(words: Text): void {
  text = words;
}
