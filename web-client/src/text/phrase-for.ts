import type { Phrases } from "./shapes";

/** The server's own words stand where the language has none. They may be anyone's text, even "constructor". */
export function phraseFor(english: string, phrases: Phrases): string {
  return (Object.hasOwn(phrases, english) && phrases[english]) || english;
}
