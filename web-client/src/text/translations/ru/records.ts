import type { Text } from "../..";
import { counted, list, moves, movesGenitive, seeds } from "./grammar";

export const records = {
  study: {
    steps: "Просмотр партии",
    first: "В начало",
    back: "На ход назад",
    forward: "На ход вперёд",
    last: "В конец",
    keys: "Листайте клавишами ← и →, Home и End. На доске — запятой и точкой.",
    at: (played, total) => (played === 0 ? "Начальная позиция." : `Ход ${played} из ${total}.`),
    hint: "Чтобы попробовать другой ход, сделайте его на доске.",
    trying: (shared) => (shared === 0 ? "Ваш вариант с самого начала." : `Ваш вариант после хода ${shared}.`),
    backToGame: "Вернуться к партии",
    playedBy: (name, mistake) => (mistake ? `Ошибается ${name}` : `Ходит ${name}`),
    noResult: "Результат не записан.",
    playFromHere: "Играть отсюда",
    roomBegins: (count) =>
      count === 0
        ? "Игра в новой комнате начнётся с позиции на доске."
        : `Игра в новой комнате начнётся с позиции на доске, после ${movesGenitive(count)}.`,
    takeSide: "Ваша сторона",
    keep: "Сохранить партию",
    download: (notation) => `Скачать ${notation}`,
    about: "Об этой партии",
  },

  review: {
    title: "Анализ",
    start: "Компьютерный анализ",
    resume: "Продолжить анализ",
    unfinished: "Анализ доступен только для законченной партии.",
    running: "Компьютер разбирает партию.",
    progress: "Оценено позиций",
    judged: (done, total) => `${done} из ${counted(total, ["позиции", "позиций", "позиций"])}`,
    graph: "График перевеса по ходам",
    ahead: (name) => `${name} стоит лучше`,
    level: "Позиция равная.",
    leads: (name, lead) => `${name} стоит лучше примерно на ${seeds(lead)}.`,
    winning: (name) => `${name} выигрывает форсированно.`,
    worst: "Самые дорогие ошибки:",
    flawless: "Серьёзных ошибок компьютер не нашёл.",
    mistake: (index, name, move) => `Ход ${index}: ${name} играет ${move}`,
    costs: {
      seeds: (best, lost) => `Лучше было ${best}: примерно на ${seeds(lost)}.`,
      win: (best) => `Лучше было ${best}, с форсированным выигрышем.`,
      game: (best) => `Лучше было ${best}, избегая форсированного проигрыша.`,
    },
    tryBetter: (move) => `Попробовать ход компьютера: ${move}`,
  },

  importing: {
    link: "Загрузить партию",
    title: "Загрузка партий",
    lead: "Просматривайте и анализируйте партии из файла: сохранённого здесь JSON, OGN для овари или PGN с PlayOK и PlayStrategy. На сервере ничего не остаётся.",
    paste: "Вставьте одну или несколько партий",
    choose: "Выбрать файл",
    read: "Прочитать партии",
    reading: "Читаем…",
    tooLarge: "Здесь больше 1 МБ. Разбейте файл на части.",
    found(sound, total) {
      if (sound === total) return `Найдено партий: ${total}`;
      return total === 1 ? "Партию не удалось прочитать" : `Прочитано партий: ${sound} из ${total}`;
    },
    players: (names) => (names.length === 2 ? names.join(" — ") : list(names)),
    length: moves,
    more: "Показать ещё",
    back: "Назад к загрузке",
  },
} satisfies Partial<Text>;
