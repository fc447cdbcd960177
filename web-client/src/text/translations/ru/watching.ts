import type { Text } from "../..";

export const watching = {
  viewpoint: {
    flip: "Повернуть",
    first: "В начало",
    back: "Назад",
    forward: "Вперёд",
    live: "К текущему ходу",
    at: (move, total) => `Ход ${move} из ${total}`,
  },

  unloaded: { title: "Не удалось загрузить страницу", reload: "Повторить" },

  watch: {
    open: "Смотреть партии",
    none: "Сейчас нет открытых партий для просмотра",
    noneHelp: "Оставайтесь здесь: следующая появится, как только начнётся.",
    following: "После этой партии включится самая популярная.",
    waiting: "Скоро включится следующая партия.",
    stay: "Остаться в комнате",
    next: "Следующая партия",
  },
} satisfies Partial<Text>;
