import type { OptionSpec, Refusal } from "../protocol";

export interface Clash {
  message: string;
  between: OptionSpec[];
}

/** A refusal quotes the names of the options at fault. Readers know them by their labels. */
export function clashIn(specs: OptionSpec[], { message }: Refusal): Clash {
  const between = specs.filter(({ name }) => message.includes(`"${name}"`));
  return {
    between,
    message: between.reduce(
      (words, { name, label }) =>
        words.replaceAll(`${label} ("${name}")`, `"${name}"`).replaceAll(`"${name}"`, `“${label}”`),
      message,
    ),
  };
}
