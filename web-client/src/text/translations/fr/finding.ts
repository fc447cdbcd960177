import type { Text } from "../..";

export const finding = {
  finding: {
    shelves: { "best-known": "Les plus connus", design: "À inventer", local: "Propres à ce serveur" },
    region: { label: "Région", any: "Toute région" },
    regions: {
      "west-africa": "Afrique de l’Ouest",
      "north-africa": "Afrique du Nord",
      "east-africa": "Afrique de l’Est",
      "southern-africa": "Afrique australe",
      "middle-east": "Moyen-Orient",
      "central-asia": "Asie centrale",
      "south-asia": "Asie du Sud",
      "southeast-asia": "Asie du Sud-Est",
      europe: "Europe",
      americas: "Amériques",
      other: "Ailleurs",
    },
    kind: { label: "Genre", any: "Tout genre" },
    kinds: {
      "one-lap": "Une semaille",
      relay: "Relais",
      traps: "Pièges",
      "four-rows": "Quatre rangées",
      unique: "Inclassable",
    },
    noneFit: "Aucun jeu ne répond à tous ces critères.",
    more: (count) => `Voir la suite (encore ${count})`,
    rules: "Règles",
    pageTitle: (game) => `${game} : règles et jeu en ligne`,
    play: (game) => `Jouer : ${game}`,
    all: "Tous les jeux",
  },

  firstGames: {
    title: "Vous débutez ?",
    games: {
      kalah: { action: "Débuter au kalah", why: "Le plus facile à apprendre." },
      oware: { action: "Essayer l’awalé", why: "Le classique : simple et profond." },
      "tchuka-ruma": { action: "Résoudre la tchouka", why: "Un petit casse-tête en solo." },
    },
    lessons: { action: "Apprendre Torus", why: "Quatre courtes leçons à jouer." },
  },
} satisfies Partial<Text>;
