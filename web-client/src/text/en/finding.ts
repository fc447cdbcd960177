// Finding a game, and a game's own page.
import type { Phrases } from "../shapes";

export const finding = {
  finding: {
    shelves: { "best-known": "Best known", design: "Make your own", local: "Only on this server" } as Phrases,
    region: { label: "Region", any: "Any region" },
    regions: {
      "west-africa": "West Africa",
      "north-africa": "North Africa",
      "east-africa": "East Africa",
      "southern-africa": "Southern Africa",
      "middle-east": "Middle East",
      "central-asia": "Central Asia",
      "south-asia": "South Asia",
      "southeast-asia": "Southeast Asia",
      europe: "Europe",
      americas: "The Americas",
      other: "Elsewhere",
    } as Phrases,
    kind: { label: "Kind", any: "Any kind" },
    kinds: {
      "one-lap": "One lap",
      relay: "Relay",
      traps: "Traps",
      "four-rows": "Four rows",
      unique: "One of a kind",
    } as Phrases,
    noneFit: "No game fits all of that.",
    more: (count: number): string => `Show more (${count} left)`,
    rules: "Rules",
    pageTitle: (game: string): string => `${game}: rules, and play online`,
    play: (game: string): string => `Play ${game}`,
    all: "All games",
  },

  firstGames: {
    title: "New to mancala?",
    games: {
      kalah: { action: "Start with Kalah", why: "The easiest to learn." },
      oware: { action: "Try Oware", why: "The classic: simple and deep." },
      "tchuka-ruma": { action: "Solve Tchuka Ruma", why: "A small puzzle for one." },
    },
    lessons: { action: "Learn Torus", why: "Four short, hands-on lessons." },
  },
};
