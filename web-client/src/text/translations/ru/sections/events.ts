import type { eventsText } from "../../../en/sections/events";
import { counted } from "../grammar";

export default {
  systems: { swiss: "Швейцарская", "round-robin": "Круговая", arena: "Арена", knockout: "На выбывание" },
  open: "Ещё не начался",
  starts: (when) => `Начало: ${when}`,
  playing: "Идёт",
  round: (round, rounds) => `Тур ${round} из ${rounds}`,
  over: "Завершён",
  ended: (date) => `Завершён ${date}`,
  entrants: (count) => counted(count, ["участник", "участника", "участников"]),
  placed: (rank, points) => `${rank}-е место, ${counted(points, ["очко", "очка", "очков"])}`,
  roles: { organiser: "Вы организатор", deputy: "Вы помощник" },
  entries: {
    pending: "Ждёте допуска",
    active: "Вы участвуете",
    resting: "Пропускаете тур",
    paused: "Вне жеребьёвки",
    withdrawn: "Вы снялись",
    removed: "Вы исключены",
  },
} satisfies typeof eventsText;
