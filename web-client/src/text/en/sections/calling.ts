import { section } from "../../section";

export const callingText = section("calling", {
  call: { ready: "Your board is ready", go: "Go and play" },
  sound: { off: "Sound is off, so you will not hear the call to your board.", turnOn: "Turn it on" },
  board: {
    round: (round: number): string => `Round ${round}`,
    ownFirstMove: "Make your first move, or forfeit",
    firstMove: (name: string): string => `Waiting for ${name}’s first move`,
    paused: "Paused by the organiser. The clocks are stopped.",
    back: "Back to the tournament",
    stay: "Stay",
  },
});
