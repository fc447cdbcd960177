import type { callingText } from "../../../en/sections/calling";

export default {
  call: { ready: "Ваша доска готова", go: "К доске" },
  sound: { off: "Звук выключен: вы не услышите вызов к доске.", turnOn: "Включить" },
  board: {
    round: (round) => `Тур ${round}`,
    ownFirstMove: "Сделайте первый ход, иначе засчитают неявку",
    firstMove: (name) => `Ждём первого хода: ${name}`,
    paused: "Организатор объявил паузу. Часы остановлены.",
    back: "Вернуться к турниру",
    stay: "Остаться",
  },
} satisfies typeof callingText;
