import { startServer } from "../../support/server.mjs";

export const serve = (store) =>
  startServer({ args: ["--no-rate-limits", ...store.serveFlags], dataDir: store.folder });

/** A row of a table: that quantile of each of two lists of times, and the ratio of the second to the first. */
export function report(name, lists, quantile = 0.5) {
  const [one, other] = lists.map(
    (times) => Float64Array.from(times).sort()[Math.floor(times.length * quantile)],
  );
  console.log(`| ${name} | ${one.toFixed(2)} | ${other.toFixed(2)} | ${(other / one).toFixed(2)} |`);
}
