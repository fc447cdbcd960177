import type { designerText } from "../../../en/sections/designer";
import { counted, list } from "../grammar";

export default {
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
    "that rule is for two players": "cette règle se joue à deux",
    "a board has at most 88 pits": "un plateau a au plus 88 trous",
    "that rule needs a board of at most 48 pits": "cette règle demande un plateau de 48 trous au plus",
    "that rule needs more than one column": "cette règle demande plus d’une colonne",
    "a random spread may fill any pit": "une répartition au hasard peut garnir n’importe quel trou",
    "a puzzle for one has no captures": "un solitaire n’a pas de prises",
    "a puzzle for one has no such rule": "un solitaire n’a pas cette règle",
    "that rule needs each player to have a side": "cette règle suppose que chacun ait son camp",
    "the pits have no owners to get their seeds":
      "les trous n’ont pas de propriétaire à qui donner leurs graines",
    "a mandarin is captured only from beyond an empty pit":
      "un mandarin ne se prend qu’au-delà d’un trou vide",
    "the end squares join the two rows into one ring":
      "les cases du bout font des deux rangées un seul anneau",
    "that rule takes no account of the end squares": "cette règle ignore les cases du bout",
    "the board has no end squares": "le plateau n’a pas de cases du bout",
    "the store would be sown twice": "on sèmerait deux fois dans le grenier",
    "a race is sown one way round, in plain laps":
      "une course se sème dans un seul sens, en semailles simples",
    "in a race nobody has the first turn": "dans une course, personne ne joue en premier",
    "a sowing that goes on from a head starts afresh":
      "une semaille qui repart d’un trou de tête recommence à zéro",
    "such a capture can only run onward": "une telle prise ne peut s’étendre que vers l’avant",
    "seeds that are sown again are never won, so the aim must be to leave no move":
      "les graines ressemées ne sont jamais gagnées, le but doit donc être de priver de coup",
    "captured seeds are sown from the next pit": "les graines prises se sèment à partir du trou suivant",
    "a capture from everyone takes one column": "une prise sur tous les joueurs porte sur une seule colonne",
    "that capture takes pits whether or not they have been opened":
      "cette prise emporte les trous, ouverts ou non",
    "a bonus is the end of the turn, whatever it takes": "une prime termine le tour, quoi qu’elle prenne",
    "a harvest already takes from an opponent's trap": "la récolte puise déjà dans les pièges adverses",
    "a pair needs every pit to have one across from it":
      "pour une paire, chaque trou doit en avoir un en face",
    "swapping sides would mix up what the board remembers":
      "changer de camp brouillerait ce que le plateau retient",
    "single seeds from the store could not be lifted":
      "les graines seules venues du grenier ne pourraient pas être jouées",
    "no player would ever have to restock": "personne n’aurait jamais à regarnir sa rangée",
    "seeds in a store may yet be borrowed": "les graines d’un grenier peuvent encore être empruntées",
    "seeds could go to and fro for ever": "les graines pourraient aller et venir sans fin",
    "a player with no move has lost": "qui n’a pas de coup a perdu",
    "seeds in a trap would count for nothing": "les graines d’un piège ne compteraient pour rien",
    "each round fills the pits evenly": "chaque manche garnit les trous également",
    "a round must end with every seed in a store": "une manche doit finir avec toutes les graines au grenier",
    "that rule needs the same pits in every round": "cette règle demande les mêmes trous à chaque manche",
    "that limit is on the whole game": "cette limite porte sur toute la partie",
  },

  recipeFile: {
    open: "Ouvrir un fichier",
    opened: (file) => `« ${file} » est ouvert.`,
    notOpened: (file, why) => `« ${file} » n’a pas été ouvert. ${why}`,
    tooLarge: (kilobytes) => `Le fichier d’un jeu fait au plus ${kilobytes} Ko.`,
    download: "Télécharger le fichier",
    help: "L’opérateur d’un serveur peut ajouter ce fichier à ses jeux, et vous pouvez le rouvrir ici.",
  },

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
} satisfies typeof designerText;
