export const watching = {
  viewpoint: {
    flip: "Flip board",
    first: "Go to the start",
    back: "Step back",
    forward: "Step forward",
    live: "Back to live",
    at: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  },

  unloaded: { title: "This page could not be loaded", reload: "Try again" },

  watch: {
    open: "Watch live games",
    none: "There is no public game to watch",
    noneHelp: "Stay here, and the next one will appear as it starts.",
    following: "When this game ends, the most watched one follows.",
    waiting: "The next live game will follow.",
    stay: "Stay in this room",
    next: "Next game",
  },
};
