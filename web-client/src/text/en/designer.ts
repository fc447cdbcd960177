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
    replaced: "That replaced your design.",
    restore: "Bring back my design",
    outOfRange: (label: string, min: number, max: number): string =>
      `“${label}” takes whole numbers from ${min} to ${max}.`,
    noSeeds: (label: string): string => `“${label}” needs at least one seed.`,
    clash: (one: string, other: string, why: string): string => `“${one}” and “${other}” clash: ${why}.`,
    /** Keyed by the two options' names, in the order of the server's refusal. */
    clashes: {
      "board columns": "the middle row is shared, so it needs an even number of pits",
      "board capture": "on three rows no pit is across from another",
      "board pie": "only two players can swap sides",
      "board feeding": "feeding needs a single opponent",
      "board grand-slam": "a grand slam needs a single opponent",
      "circuit capture-side": "no seed would ever fall on an opponent’s side",
      "circuit trap-side": "no seed would ever fall on an opponent’s side",
      "circuit raids": "no seed would ever fall in an opponent’s trap",
      "circuit feeding": "you cannot feed an opponent whose side you never reach",
      "capture capture-counts": "choose at least one count",
      "capture-counts trap-count": "every pit that could be captured would become a trap instead",
      "aim traps": "nobody could be rid of the seeds in a trap",
      "aim feeding": "a player with no seeds has won, and needs no feeding",
      "aim grand-slam": "a grand slam would win the game for its victim",
      "aim circuit": "with no captures and no store to sow into, no seed could leave your side",
      "aim capture": "with no captures, traps or store to sow into, no seed could be won",
      "feeding ending": "the game would be over before anyone could be fed",
      "leftovers capture": "there would be no capturer",
      "seeds board": "every side must start with seeds",
      "seeds few-seeds": "the game would start with so few seeds that it is over",
      "seeds grand-slam": "every first move would be a grand slam",
      "seeds fewest": "the first player has no pit with enough seeds to lift",
      "seeds columns": "the layout does not fit the board",
    } as Phrases,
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
