import type { Text } from "../..";
import { counted, list } from "./grammar";

export const designer = {
  design: {
    title: "Inventez votre mancala",
    lead: "Partez d’un jeu connu, changez ce qui vous plaît, et essayez-le aussitôt.",
    preset: "Partir de",
    brokenLink: (parts) =>
      `Ce lien est abîmé : impossible de lire ${list(parts.map((part) => `« ${part} »`))}. Le reste est chargé. ` +
      "Vérifiez que le lien a été copié en entier.",
    goTo: (label) => `Aller à « ${label} »`,
    toBoard: "Essayer",
    toSettings: "Réglages",
    toRoom: "Inviter",
    tryOut: "Jouez tous les camps",
    undo: "Annuler",
    restart: "Refaire",
    mendFirst: "Corrigez les réglages signalés pour voir votre jeu.",
    share: "Y jouer entre amis",
    link: "Lien vers ce jeu",
    linkHelp: "Le lien contient toutes vos règles. Gardez-le, ou envoyez-le à quelqu’un.",
    openRoom: "Ouvrir un salon",
  },

  layout: { edit: "Régler chaque trou", clear: "Autant dans chaque trou", pit: (pit) => `Graines en ${pit}` },

  trial: {
    title: "Essai sur des parties au hasard",
    running: "Parties au hasard en cours…",
    length: (moves, games) =>
      `Une partie typique dure ${counted(moves, "coup")}, d’après ${counted(games, "partie")}.`,
    wins: (name) => `${name} gagne`,
    draws: "Nulles",
    share: (fraction) => fraction.toLocaleString("fr", { style: "percent" }),
    sound: "Rien ne semble clocher. Le hasard ne dit pas si le jeu est amusant : essayez-le.",
    warnings: {
      short: "Les parties finissent presque aussitôt, en moins de trois coups chacun.",
      endless: "Beaucoup de parties tournent en rond et doivent être arrêtées.",
      "one-sided": "Un camp gagne bien plus souvent que les autres.",
      drawn: "La plupart des parties n’ont pas de vainqueur unique.",
      forced: "On n’a presque jamais de choix à faire.",
      slow: "Les parties sont si longues que trop peu ont fini pour en juger.",
    },
  },
} satisfies Partial<Text>;
