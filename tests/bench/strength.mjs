// The bots' strength, through `mancala match` at 10 ms a move. Usage: node strength.mjs [levels] [games]
import { execFileSync } from "node:child_process";
import process from "node:process";
import { binary } from "../support/server.mjs";

const ask = (...args) => JSON.parse(execFileSync(binary, [...args, "--json"], { encoding: "utf8" }));

function wins([game, ...options], challenger, others, games) {
  const { wins: won, draws } = ask("match", game, challenger, others, "--games", String(games), ...options);
  return draws === 0 ? won : `${won} (${draws})`;
}

const principal = [
  ["kalah"],
  ["oware"],
  ["togyz-kumalak"],
  ["bao"],
  ["omweso"],
  ["torus"],
  ["torus", "-o", "seats=4"],
];
const parts = {
  levels() {
    console.log(
      "| wins (draws) in 100 | 5 v greedy | 5 v 4 | 4 v 3 | 3 v 2 | 2 v 1 | 1 v greedy |\n" +
        "| --- ".repeat(7) +
        "|",
    );
    const pairs = [
      ["5", "greedy"],
      ["5", "4"],
      ["4", "3"],
      ["3", "2"],
      ["2", "1"],
      ["1", "greedy"],
    ];
    for (const game of principal) {
      console.log(
        `| ${game.filter((word) => word !== "-o").join(" ")} | ${pairs.map((pair) => wins(game, ...pair, 100)).join(" | ")} |`,
      );
    }
  },
  games() {
    console.log("| wins (draws) in 24 | 5 v greedy | greedy v random |\n| --- | --- | --- |");
    for (const { id } of ask("games").games) {
      if (!principal.some(([game]) => game === id))
        console.log(`| ${id} | ${wins([id], "5", "greedy", 24)} | ${wins([id], "greedy", "random", 24)} |`);
    }
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) parts[name]();
