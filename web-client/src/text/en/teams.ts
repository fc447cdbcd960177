// Playing with partners, and matches of several sets.
import { counted, list } from "./grammar";

export const teams = {
  teams: {
    title: "Teams",
    names: ["Blue team", "Red team"],
    together: (names: string[]): string => list(names),
    choose: "Your team",
    beside: (team: string, partners: string[]): string => `${team}, with ${list(partners)}`,
    moveHere: "Move here",
    swapWith: (name: string): string => `Swap seats with ${name}`,
    chatOnly: "Team",
    toTeam: "To your team only",
    chatTag: "team",
    yoursWins: "Your team wins",
    win: (names: string[]): string => `${list(names)} win`,
    savedBySeeds: "Time ran out, but that team had at least half the seeds safe.",
    leave: "The computer takes your seat, and your team plays on.",
    resign: "Your team loses, and you cannot take it back.",
  },

  match: {
    title: "Match",
    none: "One game",
    bestOf: (sets: number): string => `Best of ${sets}`,
    explained: "A win is a point and a draw a half. You take turns to start.",
    set: (number: number): string => `Set ${number}`,
    played: (played: number, sets: number): string => `${played} of ${counted(sets, "set")} played`,
    nextSet: "Next set",
    won: (names: string[]): string => `${list(names)} ${names.length === 1 ? "wins" : "win"} the match`,
    drawn: "The match is drawn",
  },
};
