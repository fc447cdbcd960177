import { english } from "./en";

/** The shape that every language's file has. */
export type Text = typeof english;

export const text: Text = english;
