// Whole games whose moves are known, and the kinds of decision in them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "../../support/client.mjs";
import { binary } from "../../support/server.mjs";

const REFERENCE = new URL("../../common/reference/", import.meta.url);
/** Games that reach what no reference game does. */
const RARE = new URL("./rare-games.jsonl", import.meta.url);

const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export async function builtInGames(server) {
  const { json } = await request(server, "/api/games");
  return json.games.filter(({ presets }) => presets.length === 0);
}

/** The prompt, and what must be clicked to answer it: `sow pit`, `sow pit:cw`, `safari stop`. */
export function kindOf({ prompt, legal }, move) {
  const [head, way] = move.split(":");
  const form = (word) => (/^[ns]?[ew]?$/.test(word) ? "compass" : word);
  if (!/\d/.test(head)) return `${prompt} ${form(head)}`;
  const hasRivals = legal.some((other) => other !== move && other.split(":")[0] === head);
  return `${prompt} pit${way ? `:${form(way)}` : ""}${hasRivals ? " of several" : ""}`;
}

/** Those of these games. Each is `{game, options, moves, states, kinds}`, with a kind a move and one state more. */
export function knownGames(ids) {
  const files = readdirSync(REFERENCE).filter((name) => name.endsWith(".jsonl"));
  const records = [...files.map((name) => new URL(name, REFERENCE)), RARE]
    .flatMap((file) => parseLines(readFileSync(file, "utf8")))
    .filter(({ game }) => ids.includes(game))
    .map(({ game, options, moves }) => ({ game, options, moves }));
  const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const replays = parseLines(
    execFileSync(binary, ["replay", "--json"], { input, encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  return records.map((record, index) => {
    const { states } = replays[index];
    return { ...record, states, kinds: record.moves.map((move, at) => kindOf(states[at], move)) };
  });
}

/**
 * A few of one game's `records` that between them have every kind of decision. Each gains `clicked`, the moves
 * to make by hand. The first is played to its end, and the rest only as far as they are needed.
 */
export function tourOf(records) {
  const shortestFirst = [...records].sort((one, other) => one.moves.length - other.moves.length);
  const whole = shortestFirst.find(({ states }) => states.at(-1).result);
  const seen = new Set();
  return [whole, ...shortestFirst]
    .map((record, index) => {
      const clicked = new Set(index === 0 ? [record.moves.length - 1] : []);
      for (const [at, kind] of record.kinds.entries()) {
        if (!seen.has(kind)) clicked.add(at);
        seen.add(kind);
      }
      return { ...record, clicked };
    })
    .filter(({ clicked }) => clicked.size > 0);
}
