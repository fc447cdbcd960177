// The page where people design a game.
import type { Phrases } from "../shapes";
import { list } from "./grammar";

export const designer = {
  design: {
    title: "Design your own mancala",
    lead: "Start from a game that you know, change what you like, and try it on the spot.",
    preset: "Start from",
    brokenLink: (parts: string[]): string =>
      `This link is damaged: ${list(parts.map((part) => `“${part}”`))} could not be read. The rest is loaded. ` +
      "Check that the whole link was copied.",
    goTo: (label: string): string => `Go to ${label}`,
    toBoard: "Try it",
    toSettings: "Settings",
    toRoom: "Play a friend",
    tryOut: "Try it: you play every seat",
    undo: "Undo",
    restart: "Restart",
    mendFirst: "Mend the marked settings to see your game.",
    share: "Play it with friends",
    link: "Link to this design",
    linkHelp: "The link carries the whole design. Keep it, or send it to someone.",
    openRoom: "Open a room",
  },

  layout: {
    edit: "Set each pit",
    clear: "Same in every pit",
    pit: (pit: string): string => `Seeds in ${pit}`,
  },

  trial: {
    title: "A trial of random games",
    running: "Playing random games…",
    length: (moves: number, games: number): string =>
      `A typical game took ${moves} ${moves === 1 ? "move" : "moves"}, over ${games.toLocaleString("en-GB")} played.`,
    wins: (name: string): string => `${name} wins`,
    draws: "Draws",
    share: (fraction: number): string => fraction.toLocaleString("en-GB", { style: "percent" }),
    sound: "Nothing looks broken. Random play cannot tell whether it is fun: try it.",
    warnings: {
      short: "Games are over almost at once, in fewer than three moves each.",
      endless: "Many games go round and round, and have to be stopped.",
      "one-sided": "One seat wins far more than its share.",
      drawn: "Most games have no single winner.",
      forced: "There is hardly ever a choice to make.",
      slow: "Games take so long that too few finished to judge.",
    } as Phrases,
  },
};
