export interface Stored {
  get(): string;
  set(value: string): void;
}

/** Browsers may refuse storage (private modes, full quotas); the value then lasts as long as the page. */
export function stored(key: string): Stored {
  let unsaved: string | undefined;
  return {
    get() {
      try {
        return unsaved ?? localStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, value);
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
