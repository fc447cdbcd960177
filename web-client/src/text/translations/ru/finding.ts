import type { Text } from "../..";

export const finding = {
  finding: {
    shelves: { "best-known": "Самые известные", design: "Придумайте сами", local: "Только на этом сервере" },
    region: { label: "Регион", any: "Любой регион" },
    regions: {
      "west-africa": "Западная Африка",
      "north-africa": "Северная Африка",
      "east-africa": "Восточная Африка",
      "southern-africa": "Южная Африка",
      "middle-east": "Ближний Восток",
      "central-asia": "Центральная Азия",
      "south-asia": "Южная Азия",
      "southeast-asia": "Юго-Восточная Азия",
      europe: "Европа",
      americas: "Америка",
      other: "Другие места",
    },
    kind: { label: "Вид", any: "Любой вид" },
    kinds: {
      "one-lap": "Один посев",
      relay: "Эстафета",
      traps: "Ловушки",
      "four-rows": "Четыре ряда",
      unique: "Особая",
    },
    noneFit: "Ни одна игра не подходит под все условия.",
    more: (count) => `Показать ещё (осталось ${count})`,
    rules: "Правила",
    pageTitle: (game) => `${game}: правила и игра онлайн`,
    play: (game) => `Играть: ${game}`,
    all: "Все игры",
  },

  firstGames: {
    title: "Впервые играете?",
    games: {
      kalah: { action: "Начните с калаха", why: "Научиться проще всего." },
      oware: { action: "Сыграйте в овари", why: "Классика: просто и глубоко." },
      "tchuka-ruma": { action: "Решите чука-руму", why: "Головоломка для одного." },
    },
    lessons: { action: "Освойте «Тор»", why: "Четыре коротких урока." },
  },
} satisfies Partial<Text>;
