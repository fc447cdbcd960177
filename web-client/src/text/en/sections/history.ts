// Lists of finished games.
import type { Score } from "../../../protocol";
import { section } from "../../section";

export const historyText = section("history", {
  page: {
    title: "Your past games",
    ofGuest: "As a guest, you see the games played in this browser.",
    none: "You have finished no game yet.",
    noneFit: "None of your games fits that.",
    download: "Download all my games",
    gathering: "Gathering…",
  },

  filters: {
    game: "Game",
    anyGame: "Any game",
    opponent: "Opponent",
    anyone: "Anyone",
    guest: (name: string): string => `${name || "Unnamed"} (guest)`,
  },

  row: {
    with: "with",
    rated: "Rated",
    unseen: "New",
    undone: "Rating taken back",
    outcomes: {
      won: "Won",
      lost: "Lost",
      drawn: "Drawn",
      aborted: "Called off",
      solved: "Solved",
      unsolved: "Not solved",
      played: "Finished",
    },
  },

  unseen: {
    title: "Finished while you were away",
    markAll: "Mark all as seen",
    others: "See the others",
  },

  score: ({ wins, draws, losses }: Score): string => `${wins} won, ${draws} drawn, ${losses} lost`,

  yourScore: (score: string): string => `Your score against them: ${score}.`,

  more: "Show more",
});
