import { section } from "../../section";

export const watchText = section("watch", {
  watch: {
    none: "There is no public game to watch",
    noneHelp: "Stay here, and the next one will appear as it starts.",
    following: "When this game ends, the most watched one follows.",
    waiting: "The next live game will follow.",
    held: "This game stays for as long as you look back.",
    deserted: "The players have left this game.",
    left: {
      shut: "The last game was closed to you by its host.",
      deserted: "The players left the last game.",
    },
    lastResult: (outcome: string): string => `Last result: ${outcome}`,
    stay: "Stay in this room",
    next: "Next game",
  },
});
