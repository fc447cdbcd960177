import { useLayoutEffect, useState } from "preact/hooks";

/** A value that any part of this page may follow. */
export interface Shared<Value> {
  get: () => Value;
  set: (value: Value) => void;
  /** Calls back on each change, until the function that it gives is called. */
  watch: (listener: () => void) => () => void;
}

export function shared<Value>(value: Value): Shared<Value> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useShared<Value>({ get, watch }: Pick<Shared<Value>, "get" | "watch">): Value {
  const [value, setValue] = useState(get);
  useLayoutEffect(() => {
    setValue(get());
    return watch(() => setValue(get()));
  }, []);
  return value;
}
