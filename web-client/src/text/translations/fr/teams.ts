import type { Text } from "../..";
import { counted, list, they } from "./grammar";

export const teams = {
  teams: {
    title: "Équipes",
    names: ["Équipe bleue", "Équipe rouge"],
    together: (names) => list(names),
    choose: "Votre équipe",
    beside: (team, partners) => `${team}, avec ${list(partners)}`,
    moveHere: "Passer ici",
    swapWith: (name) => `Échanger sa place avec ${name}`,
    chatOnly: "Équipe",
    toTeam: "À votre équipe",
    chatTag: "équipe",
    yoursWins: "Votre équipe gagne",
    win: (names) => `${list(names)} gagnent`,
    savedBySeeds: "Le temps est écoulé, mais cette équipe avait mis au moins la moitié des graines à l’abri.",
    leave: "L’ordinateur prend votre place, et votre équipe continue.",
    resign: "Votre équipe perd, et c’est définitif.",
  },

  match: {
    title: "Match",
    none: "Une partie",
    bestOf: (sets) => `En ${counted(sets, "partie")}`,
    explained: "Une victoire vaut un point, une nulle un demi. On commence à tour de rôle.",
    set: (index) => `Partie ${index}`,
    played: (played, sets) => `${counted(played, "partie jouée", "parties jouées")} sur ${sets}`,
    nextSet: "Partie suivante",
    won: (names) => `${they(names, "gagne", "gagnent")} le match`,
    drawn: "Match nul",
  },
} satisfies Partial<Text>;
