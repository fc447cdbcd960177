import type { historyText } from "../../../en/sections/history";
import { counted } from "../grammar";

export default {
  page: {
    title: "Vos parties terminées",
    ofGuest: "Sans compte, vous voyez les parties jouées dans ce navigateur.",
    none: "Vous n’avez encore terminé aucune partie.",
    noneFit: "Aucune de vos parties ne correspond.",
    download: "Télécharger toutes mes parties",
    gathering: "Préparation…",
  },

  filters: {
    game: "Jeu",
    anyGame: "Tous les jeux",
    opponent: "Adversaire",
    anyone: "Tout le monde",
    guest: (name) => `${name || "Sans nom"} (sans compte)`,
  },

  row: {
    with: "avec",
    rated: "Classée",
    unseen: "Nouveau",
    undone: "Points annulés",
    outcomes: {
      won: "Victoire",
      lost: "Défaite",
      drawn: "Nulle",
      aborted: "Annulée",
      solved: "Résolu",
      unsolved: "Non résolu",
      played: "Terminée",
    },
  },

  unseen: {
    title: "Terminées en votre absence",
    markAll: "Tout marquer comme vu",
    others: "Voir les autres",
  },

  score: ({ wins, draws, losses }) =>
    `${counted(wins, "victoire")}, ${counted(draws, "nulle")}, ${counted(losses, "défaite")}`,

  yourScore: (score) => `Votre bilan face à cette personne : ${score}.`,

  more: "Afficher la suite",
} satisfies typeof historyText;
