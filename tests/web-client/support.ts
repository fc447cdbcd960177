import type { Board, Grid, State } from "../../web-client/src/protocol";
import type { Timer } from "../../web-client/src/timer";

export function stateOf(pits: Grid, rest: Partial<State> = {}): State {
  const defaults = { stores: [0, 0], scores: [0, 0], traps: {}, turn: 0, legal: [], prompt: "sow" };
  return { pits, ...defaults, result: null, ...rest };
}

export function boardOf(rows: number, columns: number, rest: Partial<Board> = {}): Board {
  const owners = Array.from({ length: rows }, (_, row) =>
    Array<number>(columns).fill(row < rows / 2 ? 0 : 1),
  );
  return { shape: "rows", rows, columns, seats: 2, stores: "sown", owners, ...rest };
}

/** Time that passes only when a test says so. */
export class FakeClock {
  now = 0;
  private readonly pending = new Set<{ at: number; callback: () => void }>();

  readonly timer: Timer = (ms, callback) => {
    const entry = { at: this.now + ms, callback };
    this.pending.add(entry);
    return () => void this.pending.delete(entry);
  };

  /** Runs the earliest timer; false if there is none. */
  next(): boolean {
    const [entry] = [...this.pending].sort((a, b) => a.at - b.at);
    if (!entry) return false;
    this.pending.delete(entry);
    this.now = entry.at;
    entry.callback();
    return true;
  }

  runOut(): void {
    while (this.next());
  }
}
