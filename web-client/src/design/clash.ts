import type { OptionSpec, Refusal } from "../protocol";
import { text } from "../text";
import { describeRefusal } from "../text/describe";

export interface Clash {
  message: string;
  between: OptionSpec[];
}

/** A refusal is in English, and quotes the names of the options at fault. Those say which clash it is. */
export function clashIn(specs: OptionSpec[], refusal: Refusal): Clash {
  const { message } = refusal;
  const words = text.design;
  const placeOf = ({ name }: OptionSpec): number => message.indexOf(`"${name}"`);
  const between = specs
    .filter((spec) => placeOf(spec) >= 0)
    .sort((one, other) => placeOf(one) - placeOf(other));
  const [one, other] = between;
  if (one?.type === "grid" && !other) return { between, message: words.noSeeds(one.label) };
  if (!one || !other) return { between, message: describeRefusal(refusal) };
  // A start is as poor whether its seeds are a number or a layout.
  const first = one.type === "grid" ? "seeds" : one.name;
  const why = words.clashes[`${first} ${other.name}`] ?? /clash: (.*)\.$/.exec(message)?.[1];
  return { between, message: why ? words.clash(one.label, other.label, why) : describeRefusal(refusal) };
}
