import type { Text } from "../..";
import { counted, list } from "./grammar";

export const designer = {
  design: {
    title: "Inventez votre mancala",
    lead: "Partez d’un jeu connu, changez ce qui vous plaît, et essayez-le aussitôt.",
    preset: "Partir de",
    otherPreset: "Un autre jeu…",
    advanced: (changed) =>
      changed > 0 ? `Plus de réglages (${counted(changed, "modifié")})` : "Plus de réglages",
    brokenLink: (parts) =>
      `Ce lien est abîmé : impossible de lire ${list(parts.map((part) => `« ${part} »`))}. Le reste est chargé. ` +
      "Vérifiez que le lien a été copié en entier.",
    goTo: (label) => `Aller à « ${label} »`,
    replaced: "Votre jeu a été remplacé.",
    restore: "Retrouver mon jeu",
    outOfRange: (label, min, max) => `« ${label} » prend des nombres entiers de ${min} à ${max}.`,
    noSeeds: (label) => `« ${label} » demande au moins une graine.`,
    misfit: (label) => `« ${label} » ne correspond pas au plateau.`,
    clash: (one, other, why) => `« ${one} » et « ${other} » sont incompatibles : ${why}.`,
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

  clashReasons: {
    "the middle row is shared, so it needs an even number of pits":
      "la rangée du milieu est partagée, il lui faut donc un nombre pair de trous",
    "on three rows no pit is across from another": "sur trois rangées, aucun trou n’est en face d’un autre",
    "only two players can swap sides": "on ne peut échanger les camps qu’à deux",
    "feeding needs a single opponent": "nourrir suppose un seul adversaire",
    "a grand slam needs a single opponent": "un grand chelem suppose un seul adversaire",
    "no seed would ever fall on an opponent's side": "aucune graine ne tomberait dans un camp adverse",
    "no seed would ever fall in an opponent's trap": "aucune graine ne tomberait dans un piège adverse",
    "you cannot feed an opponent whose side you never reach":
      "on ne peut pas nourrir un adversaire dont on n’atteint jamais le camp",
    "choose at least one count": "choisissez au moins un total",
    "every pit that could be captured would become a trap instead":
      "tout trou à prendre deviendrait un piège",
    "nobody could be rid of the seeds in a trap":
      "personne ne pourrait se débarrasser des graines d’un piège",
    "a player with no seeds has won, and needs no feeding":
      "qui n’a plus de graines a gagné, et n’a pas à être nourri",
    "a grand slam would win the game for its victim": "un grand chelem ferait gagner sa victime",
    "with no captures and no store to sow into, no seed could leave your side":
      "sans prise ni grenier où semer, aucune graine ne quitterait votre camp",
    "with no captures, traps or store to sow into, no seed could be won":
      "sans prise, piège ni grenier où semer, on ne gagnerait aucune graine",
    "the game would be over before anyone could be fed":
      "la partie finirait avant que l’on puisse nourrir quiconque",
    "there would be no capturer": "personne ne ferait de prise",
    "every side must start with seeds": "chaque camp doit commencer avec des graines",
    "the game would start with so few seeds that it is over":
      "il y aurait si peu de graines que la partie serait déjà finie",
    "every first move would be a grand slam": "tout premier coup serait un grand chelem",
    "the first player has no pit with enough seeds to lift":
      "le premier joueur n’a aucun trou assez garni pour jouer",
  },

  recipeFile: {
    open: "Ouvrir un fichier",
    opened: (file) => `« ${file} » est ouvert.`,
    notOpened: (file, why) => `« ${file} » n’a pas été ouvert. ${why}`,
    tooLarge: (kilobytes) => `Le fichier d’un jeu fait au plus ${kilobytes} Ko.`,
    download: "Télécharger le fichier",
    help: "L’opérateur d’un serveur peut ajouter ce fichier à ses jeux, et vous pouvez le rouvrir ici.",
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
