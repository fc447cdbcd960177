import type { historyText } from "../../../en/sections/history";
import { counted } from "../grammar";

export default {
  page: {
    title: "Сыгранные партии",
    ofGuest: "Без входа видны партии, сыгранные в этом браузере.",
    none: "Вы ещё не закончили ни одной партии.",
    noneFit: "Таких партий у вас нет.",
    download: "Скачать все мои партии",
    gathering: "Собираем…",
  },

  filters: {
    game: "Игра",
    anyGame: "Любая",
    opponent: "Соперник",
    anyone: "Любой",
    guest: (name) => `${name || "Без имени"} (гость)`,
  },

  row: {
    with: "За доской:",
    rated: "Рейтинговая",
    unseen: "Новое",
    undone: "Рейтинг отменён",
    outcomes: {
      won: "Победа",
      lost: "Поражение",
      drawn: "Ничья",
      aborted: "Отменена",
      solved: "Решено",
      unsolved: "Не решено",
      played: "Окончена",
    },
  },

  unseen: {
    title: "Закончились без вас",
    markAll: "Отметить все как просмотренные",
    others: "Остальные",
  },

  score: ({ wins, draws, losses }) =>
    `${counted(wins, ["победа", "победы", "побед"])}, ${counted(draws, ["ничья", "ничьи", "ничьих"])}, ${counted(losses, ["поражение", "поражения", "поражений"])}`,

  yourScore: (score) => `Ваш счёт с этим игроком: ${score}.`,

  more: "Показать ещё",
} satisfies typeof historyText;
