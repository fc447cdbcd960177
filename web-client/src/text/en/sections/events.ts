import { section } from "../../section";
import { counted } from "../grammar";

export const eventsText = section("events", {
  systems: { swiss: "Swiss", "round-robin": "Round robin", arena: "Arena", knockout: "Knockout" },
  open: "Not yet started",
  starts: (when: string): string => `Starts ${when}`,
  playing: "Under way",
  round: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  over: "Finished",
  ended: (date: string): string => `Finished ${date}`,
  entrants: (count: number): string => counted(count, "player"),
  placed: (rank: number, points: number): string => `Place ${rank}, ${counted(points, "point")}`,
  roles: { organiser: "You organise", deputy: "You are a deputy" },
  entries: {
    pending: "Waiting to be admitted",
    active: "You are in",
    resting: "Sitting out",
    paused: "Not being paired",
    withdrawn: "Withdrawn",
    removed: "Removed",
  },
});
