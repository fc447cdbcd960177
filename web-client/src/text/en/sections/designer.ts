// The page where people design a game.
import { section } from "../../section";
import type { Phrases } from "../../shapes";
import { list } from "../grammar";

export const designerText = section("designer", {
  design: {
    title: "Design your own mancala",
    lead: "Start from a game that you know, change what you like, and try it on the spot.",
    preset: "Start from",
    otherPreset: "Another game…",
    advanced: (changed: number): string =>
      changed > 0 ? `More settings (${changed} changed)` : "More settings",
    brokenLink: (parts: string[]): string =>
      `This link is damaged: ${list(parts.map((part) => `“${part}”`))} could not be read. The rest is loaded. ` +
      "Check that the whole link was copied.",
    goTo: (label: string): string => `Go to ${label}`,
    replaced: "That replaced your design.",
    restore: "Bring back my design",
    outOfRange: (label: string, min: number, max: number): string =>
      `“${label}” takes whole numbers from ${min} to ${max}.`,
    noSeeds: (label: string): string => `“${label}” needs at least one seed.`,
    misfit: (label: string): string => `“${label}” does not fit the board.`,
    clash: (one: string, other: string, why: string): string => `“${one}” and “${other}” clash: ${why}.`,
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

  /** The server gives the reason for a clash in English, and a translation is keyed by that. */
  clashReasons: {} as Phrases,

  recipeFile: {
    open: "Open a file",
    opened: (file: string): string => `Opened “${file}”.`,
    notOpened: (file: string, why: string): string => `“${file}” was not opened. ${why}`,
    tooLarge: (kilobytes: number): string => `A game’s file is at most ${kilobytes} KB.`,
    download: "Download as a file",
    help: "A server’s operator can add the file to their games, and you can open it here again.",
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
});
