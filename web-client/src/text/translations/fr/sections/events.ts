import type { eventsText } from "../../../en/sections/events";
import { counted } from "../grammar";

export default {
  systems: {
    swiss: "Système suisse",
    "round-robin": "Toutes rondes",
    arena: "Arène",
    knockout: "Élimination directe",
  },
  open: "Pas encore commencé",
  starts: (when) => `Début : ${when}`,
  playing: "En cours",
  round: (round, rounds) => `Ronde ${round} sur ${rounds}`,
  over: "Terminé",
  ended: (date) => `Terminé le ${date}`,
  entrants: (count) => counted(count, "joueur"),
  placed: (rank, points) => `${rank}${rank === 1 ? "re" : "e"} place, ${counted(points, "point")}`,
  roles: { organiser: "Vous organisez", deputy: "Vous êtes adjoint" },
  entries: {
    pending: "En attente d’admission",
    active: "Vous participez",
    resting: "Au repos",
    paused: "Hors appariement",
    withdrawn: "Abandon",
    removed: "Exclusion",
  },
} satisfies typeof eventsText;
