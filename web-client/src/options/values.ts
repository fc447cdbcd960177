import type { Options, OptionSpec, OptionValue } from "../protocol";

export function sameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What the option comes to: its default, unless it applies and has been set. */
export function valueOf(specs: OptionSpec[], values: Options, spec: OptionSpec): OptionValue | null {
  return (applies(specs, values, spec) ? values[spec.name] : undefined) ?? spec.default;
}

export function applies(specs: OptionSpec[], values: Options, { needs = {} }: OptionSpec): boolean {
  return specs.every(
    (other) => needs[other.name]?.some((wanted) => sameValue(wanted, valueOf(specs, values, other))) ?? true,
  );
}

/** All that needs sending: the options that apply and differ from their defaults, in the catalogue's order. */
export function changesIn(specs: OptionSpec[], values: Options): Options {
  const changes: Options = {};
  for (const spec of specs) {
    const value = valueOf(specs, values, spec);
    if (value !== null && !sameValue(value, spec.default)) changes[spec.name] = value;
  }
  return changes;
}

/** What a form starts with. */
export function suggestedIn(specs: OptionSpec[]): Options {
  return specs.reduce((values, { name, suggested }) => withValue(values, name, suggested), {});
}

/** `undefined` puts the option back to its default. */
export function withValue(values: Options, name: string, value: OptionValue | undefined): Options {
  const next = { ...values };
  if (value === undefined) delete next[name];
  else next[name] = value;
  return next;
}

export function withoutType(specs: OptionSpec[], values: Options, type: OptionSpec["type"]): Options {
  return specs.reduce(
    (rest, spec) => (spec.type === type ? withValue(rest, spec.name, undefined) : rest),
    values,
  );
}
