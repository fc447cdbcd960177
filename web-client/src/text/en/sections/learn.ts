// The Torus tutorial.
import { section } from "../../section";

export const learnText = section("learn", {
  learn: {
    title: "Learn Torus",
    contents: "Lessons",
    tab: (number: number, title: string, won: boolean): string =>
      `Lesson ${number}: ${title}${won ? ", done" : ""}`,
    learner: "Learner",
    coach: "Coach",
    hint: "Show me",
    retry: "Try again",
    next: "Next lesson",
    play: "Play Torus",
    stages: {
      reply: "That pit is now your trap, and its seeds count for you. Your turn is over, so the coach moves.",
      "own-way": "That is not the way that the lesson takes, but it may work. Go on, or try again.",
      missed: "Your turn ended without winning the game. Try again, and ask to be shown if you like.",
    },
    /** `steps` has the advice before each of the learner's moves. */
    lessons: {
      capture: {
        title: "Capture",
        steps: [
          "Pick any pit and a direction: its seeds fall one by one along that line. End in an empty pit, and you capture the next one. Capture the 5 seeds.",
        ],
        moral:
          "Well done! You ended in an empty pit and took the one beyond it. More than half of all the seeds wins the game.",
      },
      steering: {
        title: "Steering",
        steps: [
          "Capture the 9 seeds. A lone seed cannot capture, but if it lands on others, you sow them all on in any direction. Start with d1, and land on c2.",
          "Now you sow these 2 seeds. Choose a direction that ends on another seed, so that your turn goes on.",
          "The edges are glued: leave at the top and you come back at the bottom. End in the empty pit just before the 9.",
        ],
        moral:
          "Well done! One turn can cross the whole board, changing direction each time that it lands on seeds.",
      },
      trap: {
        title: "Traps",
        steps: [
          "If your last seed brings a pit to exactly 4, it becomes your trap. Sow f1 over the edges so that it ends in d3.",
          "A trap swallows all the seeds left in the hand that reaches it. Sow the 7 seeds into yours.",
        ],
        moral:
          "Well done! Your traps swallow your opponent’s seeds too, and everything in them counts for you.",
      },
      opening: {
        title: "Opening a trap",
        steps: [
          "Capture the 9 seeds in two turns. First make a trap: even a lone seed can bring a pit to 4.",
          "You may sow from your own trap, which destroys it. Send its 4 seeds over the edge, to end just before the 9.",
        ],
        moral: "Well done! A trap keeps seeds safe until you need them. You are ready for a real game.",
      },
    },
  },
});
