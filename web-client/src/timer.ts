export type Cancel = () => void;

/** Calls back once, later. Whatever keeps time is handed one, so that tests need not wait. */
export type Timer = (ms: number, callback: () => void) => Cancel;

export const realTimer: Timer = (ms, callback) => {
  const id = setTimeout(callback, ms);
  return () => clearTimeout(id);
};
