import type { JSX } from "preact";

/** Puts elements, ten at most, where a phrase that is made for plain names would have those. */
export function woven(phrase: (names: string[]) => string, names: JSX.Element[]): (JSX.Element | string)[] {
  return phrase(names.map((_, index) => String(index)))
    .split(/(\d)/)
    .map((part, index) => (index % 2 && names[Number(part)]) || part);
}
