// Each question that a game can ask, and its answers.
import type { Phrases, PromptWords } from "../shapes";
import { seeds } from "./grammar";

const prompts: Record<string, PromptWords> = {
  sow: {
    ask: ({ second }) =>
      second ? "You captured, so choose a marked pit for your second move." : "Choose a marked pit to sow.",
  },
  "sow-or-swap": {
    ask: () => "Sow a pit, or swap and take your opponent’s opening as your own.",
    waiting: (name) => `${name} may sow, or swap sides and take over the opening.`,
    answered: { swap: "swapped sides" },
  },
  relay: {
    ask: () => "Sow on from the lit pit. Which way?",
    waiting: (name) => `${name} is choosing which way to sow on.`,
  },
  forced: {
    ask: () => "There is only one move: the marked pit.",
    waiting: () => "There is only one move to make.",
  },
  race: {
    ask: () => "Choose the pit to start from. You both sow at once, and neither sees the other’s choice.",
    waiting: (name) => `${name} is choosing a pit in secret. Then both sow at once.`,
    played: (name, pit) => `${name} chose ${pit}, and both sowed at once.`,
  },
  place: {
    ask: () => "Set up your side: choose a pit for a seed from your reserve.",
    waiting: (name) => `${name} is setting out seeds.`,
    played: (name, pit) => `${name} put a seed in ${pit}.`,
  },
  "lay-out": {
    ask: () => "Choose any pit for the next handful. Keep it fair: your opponent then picks a side.",
    waiting: (name) => `${name} is laying out the seeds. The other player then picks a side.`,
    played: (name, pit) => `${name} put a handful in ${pit}.`,
  },
  "keep-or-swap": {
    ask: () => "Keep your side and sow second, or turn the board round and sow first?",
    waiting: (name) => `${name} is picking a side.`,
    answers: { keep: "Keep my side, sow second", swap: "Swap sides, sow first" },
    answered: { keep: "kept the board as it was laid out", swap: "swapped sides" },
  },
  close: {
    ask: () => "You cannot fill all your pits for the next round. Choose one to close.",
    waiting: (name) => `${name} is choosing a pit to close for the next round.`,
    played: (name, pit) => `${name} closed ${pit}.`,
  },
  gift: {
    ask: () => "No sowing can feed your opponent, so the marked pit goes to their store. Choose it.",
    waiting: (name) => `${name} cannot feed the other side, and must give up a pit’s seeds.`,
    played: (name, pit) => `${name} gave up the seeds of ${pit}.`,
  },
  bonus: {
    ask: ({ bonus = 1 }) =>
      `Choose ${bonus > 1 ? `${bonus} more` : "one more"} of your opponent’s pits to capture.`,
    waiting: (name) => `${name} is choosing another pit to capture.`,
    played: (name, pit) => `${name} took ${pit} as a bonus.`,
  },
  give: {
    ask: ({ hand = 0 }) => `Choose a pit of your opponent’s to receive the ${seeds(hand)} in your hand.`,
    waiting: (name) => `${name} is choosing which pit gets the seeds.`,
    played: (name, pit) => `${name} gave the seeds to ${pit}.`,
  },
  reverse: {
    ask: ({ hand = 0 }) => `Sow your ${seeds(hand)} from the lit pit. Turn back and capture, or carry on?`,
    waiting: (name) => `${name} may turn back to capture, or carry on.`,
    answers: { cw: "Clockwise, and capture", ccw: "Carry on anticlockwise" },
    answered: { cw: "turned back clockwise", ccw: "carried on anticlockwise" },
  },
  "add-and-capture": {
    ask: () => "Add a seed from your reserve to a marked pit, and capture the pit across from it.",
    waiting: (name) => `${name} must add a seed and capture.`,
    whichWay: () => "The seeds that you win enter your front row at one end. Which way should they travel?",
    played: (name, pit) => `${name} added a seed to ${pit}.`,
  },
  "add-and-sow": {
    ask: () => "Nothing can be captured. Add a seed from your reserve to a marked pit, and sow it.",
    waiting: (name) => `${name} has no capture, and must add a seed and sow.`,
    played: (name, pit) => `${name} added a seed to ${pit} and sowed it.`,
  },
  "sow-to-capture": {
    ask: () => "You can capture, so you must. Choose a marked pit to sow.",
    waiting: (name) => `${name} must capture.`,
  },
  safari: {
    ask: () => "The sowing has reached your house. Stop and keep it, or lift it and sow on?",
    waiting: (name) => `${name} may stop at the house, or lift it and sow on.`,
    answers: { stop: "Stop, and keep my house", safari: "Lift my house and sow on" },
    answered: { stop: "stopped at the house", safari: "lifted the house and sowed on" },
  },
  head: {
    ask: () => "The sowing has ended in a head. Stop and leave its seeds, or lift them and sow on?",
    waiting: (name) => `${name} may stop at the head, or lift it and sow on.`,
    answers: { stop: "Stop here", sow: "Lift them and sow on" },
    answered: { stop: "stopped at the head", sow: "lifted the head and sowed on" },
  },
  "take-or-leave": {
    ask: () => "A lone seed has arrived in the lit pit. Take it, or leave it? Then it is your move.",
    waiting: (name) => `${name} may take the lone seed, or leave it.`,
    answers: { take: "Take the seed", leave: "Leave it there" },
    answered: { take: "took the lone seed", leave: "left the lone seed" },
  },
  "take-or-go": {
    ask: () => "Take the capture, or go on with the zigzag and risk it?",
    waiting: (name) => `${name} may take the capture, or go on.`,
    answers: { take: "Take the capture", go: "Go on with the zigzag" },
    answered: { take: "took the capture", go: "chose to go on" },
  },
  "allow-or-demand": {
    ask: () => "Your opponent wants to go on. Let them, or use up your demand to make them take now?",
    waiting: (name) => `${name} may let the zigzag go on, or demand that the capture be taken now.`,
    answers: { allow: "Let them go on", demand: "Make them take now" },
    answered: { allow: "let the zigzag go on", demand: "demanded that the capture be taken" },
  },
};

export const decisions = {
  prompts,
  anyPrompt: { ask: () => "Choose your move." } satisfies PromptWords,
  /** For a pit that can also be played in a direction. */
  plainMove: "Play this pit alone",

  /** Answers that make sense without their question, as in a list of moves. */
  words: {
    cw: "Clockwise",
    ccw: "Anticlockwise",
    swap: "Swap sides",
    keep: "Keep sides",
    stop: "Stop",
    sow: "Sow on",
    safari: "Lift the house",
    take: "Take seeds",
    leave: "Leave the seed",
    go: "Zigzag on",
    allow: "Let it go on",
    demand: "Force capture",
    "?": "Secret pit",
  } as Phrases,
};
