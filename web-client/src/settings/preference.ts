import { useLayoutEffect, useState } from "preact/hooks";
import { stored } from "../stored";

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
  const key = `mancala.${name}`;
  const kept = stored(key);
  return {
    values,
    get: () => values.find((value) => value === kept.get()) ?? fallback(),
    set(value) {
      kept.set(value);
      // The browser tells only the other tabs.
      dispatchEvent(new StorageEvent("storage", { key }));
    },
    watch(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      addEventListener("storage", onStorage);
      return () => removeEventListener("storage", onStorage);
    },
  };
}

export function usePreference<Value extends string>({ get, watch }: Preference<Value>): Value {
  const [value, setValue] = useState(get);
  useLayoutEffect(() => watch(() => setValue(get())), []);
  return value;
}
