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
} satisfies Partial<Text>;
