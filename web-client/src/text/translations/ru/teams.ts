import type { Text } from "../..";
import { counted, list, they } from "./grammar";

export const teams = {
  teams: {
    title: "Команды",
    names: ["Синяя команда", "Красная команда"],
    together: (names) => list(names),
    choose: "Ваша команда",
    beside: (team, partners) => `${team}: ${list(partners)}`,
    moveHere: "Пересесть",
    swapWith: (name) => `Поменять местами: ${name}`,
    chatOnly: "Команде",
    toTeam: "Только команде",
    chatTag: "команде",
    yoursWins: "Ваша команда победила",
    win: (names) => `Побеждают ${list(names)}`,
    savedBySeeds: "Время вышло, но половина зёрен уже была у этой команды.",
    leave: "За вас доиграет компьютер, а команда продолжит игру.",
    resign: "Ваша команда проиграет, и отменить это нельзя.",
  },

  match: {
    title: "Матч",
    none: "Одна партия",
    bestOf: (sets) => `Из ${counted(sets, ["партии", "партий", "партий"])}`,
    explained: "Победа даёт очко, ничья — пол-очка. Начинают по очереди.",
    set: (index) => `Партия ${index}`,
    played: (played, sets) => `Сыграно партий: ${played} из ${sets}`,
    nextSet: "Следующая партия",
    won: (names) => `${they(names, "выигрывает", "выигрывают")} матч`,
    drawn: "Матч закончился вничью",
  },
} satisfies Partial<Text>;
