import type { watchText } from "../../../en/sections/watch";

export default {
  watch: {
    none: "Aucune partie publique à regarder",
    noneHelp: "Restez ici : la prochaine s’affichera dès qu’elle commencera.",
    following: "À la fin de cette partie, la plus regardée prendra le relais.",
    waiting: "La prochaine partie en direct va suivre.",
    held: "Cette partie reste affichée tant que vous la parcourez.",
    deserted: "Les joueurs ont quitté cette partie.",
    left: {
      shut: "L’hôte vous a fermé la dernière partie.",
      deserted: "Les joueurs ont quitté la dernière partie.",
    },
    lastResult: (outcome) => `Dernier résultat : ${outcome}`,
    stay: "Rester dans ce salon",
    next: "Partie suivante",
  },
} satisfies typeof watchText;
