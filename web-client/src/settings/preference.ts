import { useLayoutEffect, useState } from "preact/hooks";
import { watchable } from "../stored";

/** A choice that this browser remembers. */
export interface Preference<Value extends string> {
  values: readonly Value[];
  get: () => Value;
  set: (value: Value) => void;
  /** Calls back on each change, in any tab, until the function that it gives is called. */
  watch: (listener: () => void) => () => void;
}

/** `fallback` stands until a choice is made, and for a stored one that is not among `values`. */
export function preference<Value extends string>(
  name: string,
  values: readonly Value[],
  fallback: () => NoInfer<Value>,
): Preference<Value> {
  const kept = watchable(`mancala.${name}`);
  return {
    values,
    get: () => values.find((value) => value === kept.get()) ?? fallback(),
    set: (value) => kept.set(value),
    watch: kept.watch,
  };
}

export function usePreference<Value extends string>({ get, watch }: Preference<Value>): Value {
  const [value, setValue] = useState(get);
  useLayoutEffect(() => watch(() => setValue(get())), []);
  return value;
}
