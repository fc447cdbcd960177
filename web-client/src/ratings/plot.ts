const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_BANDS = 4;

export interface Plot {
  /** Round ratings, from the top of the graph to its foot, evenly spaced. */
  ticks: number[];
  /** In a square of side 100, a game at each step. One game alone is a level line. */
  line: string;
}

export function plotOf(ratings: number[]): Plot {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step =
    STEPS.find((each) => Math.ceil(highest / each) - Math.floor(lowest / each) <= MOST_BANDS) ??
    highest - lowest;
  const foot = Math.floor(lowest / step) * step;
  const bands = Math.max(1, Math.ceil((highest - foot) / step));
  const drawn = ratings.length === 1 ? [lowest, lowest] : ratings;
  const point = (rating: number, index: number): string =>
    [index / (drawn.length - 1), 1 - (rating - foot) / (bands * step)]
      .map((part) => Math.round(part * 1000) / 10)
      .join();
  return {
    ticks: Array.from({ length: bands + 1 }, (_, index) => foot + (bands - index) * step),
    line: drawn.map(point).join(" "),
  };
}
