import type { designerText } from "../../../en/sections/designer";
import { list, moves } from "../grammar";

export default {
  design: {
    title: "Придумайте свою манкалу",
    lead: "Возьмите знакомую игру, измените что хотите и сразу попробуйте.",
    preset: "Взять за основу",
    otherPreset: "Другая игра…",
    advanced: (changed) => (changed > 0 ? `Ещё настройки (изменено: ${changed})` : "Ещё настройки"),
    brokenLink: (parts) =>
      `Ссылка повреждена: не удалось прочитать ${list(parts.map((part) => `«${part}»`))}. Остальное загружено. ` +
      "Проверьте, целиком ли она скопирована.",
    goTo: (label) => `К настройке «${label}»`,
    replaced: "Ваши правила заменены.",
    restore: "Вернуть мои правила",
    outOfRange: (label, min, max) => `«${label}»: нужны целые числа от ${min} до ${max}.`,
    noSeeds: (label) => `«${label}»: нужно хотя бы одно зерно.`,
    misfit: (label) => `«${label}» не подходит к доске.`,
    clash: (one, other, why) => `«${one}» и «${other}» несовместимы: ${why}.`,
    toBoard: "Проба",
    toSettings: "Правила",
    toRoom: "С другом",
    tryOut: "Попробуйте: вы играете за всех",
    undo: "Вернуть ход",
    restart: "Заново",
    mendFirst: "Исправьте отмеченные настройки, чтобы увидеть игру.",
    share: "Сыграть с друзьями",
    link: "Ссылка на эту игру",
    linkHelp: "В ссылке записаны все правила. Сохраните её или отправьте кому-нибудь.",
    openRoom: "Создать комнату",
  },

  clashReasons: {
    "the middle row is shared, so it needs an even number of pits":
      "средний ряд общий, поэтому число лунок должно быть чётным",
    "on three rows no pit is across from another": "при трёх рядах у лунки нет лунки напротив",
    "only two players can swap sides": "поменяться сторонами можно только вдвоём",
    "feeding needs a single opponent": "кормить можно только единственного соперника",
    "a grand slam needs a single opponent": "большой шлем требует единственного соперника",
    "no seed would ever fall on an opponent's side": "ни одно зерно не попадёт на сторону соперника",
    "no seed would ever fall in an opponent's trap": "ни одно зерно не попадёт в ловушку соперника",
    "you cannot feed an opponent whose side you never reach":
      "нельзя кормить соперника, до стороны которого не доходит посев",
    "choose at least one count": "выберите хотя бы одно число",
    "every pit that could be captured would become a trap instead":
      "каждая лунка, которую можно взять, станет ловушкой",
    "nobody could be rid of the seeds in a trap": "от зёрен в ловушке невозможно избавиться",
    "a player with no seeds has won, and needs no feeding":
      "игрок без зёрен уже выиграл, и кормить его не нужно",
    "a grand slam would win the game for its victim": "большой шлем принесёт победу его жертве",
    "with no captures and no store to sow into, no seed could leave your side":
      "без взятий и посева в казан ни одно зерно не покинет вашу сторону",
    "with no captures, traps or store to sow into, no seed could be won":
      "без взятий, ловушек и посева в казан нельзя выиграть ни одного зерна",
    "the game would be over before anyone could be fed":
      "партия закончится раньше, чем кого-то можно будет накормить",
    "there would be no capturer": "взятий не будет ни у кого",
    "every side must start with seeds": "в начале зёрна должны быть у каждой стороны",
    "the game would start with so few seeds that it is over":
      "зёрен так мало, что партия закончится, не начавшись",
    "every first move would be a grand slam": "любой первый ход был бы большим шлемом",
    "the first player has no pit with enough seeds to lift":
      "у первого игрока нет лунки, где хватает зёрен для хода",
    "that rule is for two players": "это правило для двоих",
    "a board has at most 88 pits": "на доске не больше 88 лунок",
    "that rule needs a board of at most 48 pits": "для этого правила нужна доска не больше 48 лунок",
    "that rule needs more than one column": "для этого правила мало одного столбца",
    "a random spread may fill any pit": "случайное распределение может заполнить любую лунку",
    "a puzzle for one has no captures": "в головоломке на одного нет взятий",
    "a puzzle for one has no such rule": "в головоломке на одного нет такого правила",
    "that rule needs each player to have a side": "для этого правила у каждого должна быть своя сторона",
    "the pits have no owners to get their seeds": "у лунок нет владельцев, которым достались бы зёрна",
    "a mandarin is captured only from beyond an empty pit": "мандарина берут только через пустую лунку",
    "the end squares join the two rows into one ring": "крайние поля замыкают два ряда в одно кольцо",
    "that rule takes no account of the end squares": "это правило не учитывает крайние поля",
    "the board has no end squares": "на доске нет крайних полей",
    "the store would be sown twice": "в казан пришлось бы сеять дважды",
    "a race is sown one way round, in plain laps": "в гонке сеют в одну сторону, простыми посевами",
    "in a race nobody has the first turn": "в гонке ни у кого нет первого хода",
    "a sowing that goes on from a head starts afresh": "посев из головной лунки начинается заново",
    "such a capture can only run onward": "такое взятие продолжается только вперёд",
    "seeds that are sown again are never won, so the aim must be to leave no move":
      "вновь посеянные зёрна не выигрываются, поэтому цель — оставить соперника без хода",
    "captured seeds are sown from the next pit": "взятые зёрна сеют со следующей лунки",
    "a capture from everyone takes one column": "взятие у всех забирает один столбец",
    "that capture takes pits whether or not they have been opened": "это взятие забирает и неоткрытые лунки",
    "a bonus is the end of the turn, whatever it takes": "призовое взятие всегда завершает ход",
    "a harvest already takes from an opponent's trap": "урожай и так собирают из чужих ловушек",
    "a pair needs every pit to have one across from it": "для пары у каждой лунки должна быть лунка напротив",
    "swapping sides would mix up what the board remembers": "смена сторон перепутала бы то, что помнит доска",
    "single seeds from the store could not be lifted": "одиночными зёрнами из казана нельзя было бы ходить",
    "no player would ever have to restock": "пополнять ряд никому бы не пришлось",
    "seeds in a store may yet be borrowed": "зёрна из казана ещё могут занять",
    "seeds could go to and fro for ever": "зёрна могли бы ходить туда и обратно без конца",
    "a player with no move has lost": "игрок без хода уже проиграл",
    "seeds in a trap would count for nothing": "зёрна в ловушке ничего бы не значили",
    "each round fills the pits evenly": "в каждом раунде лунки заполняют поровну",
    "a round must end with every seed in a store": "к концу раунда все зёрна должны быть в казанах",
    "that rule needs the same pits in every round": "этому правилу нужны одни и те же лунки в каждом раунде",
    "that limit is on the whole game": "этот предел относится ко всей партии",
  },

  recipeFile: {
    open: "Открыть файл",
    opened: (file) => `Открыт файл «${file}».`,
    notOpened: (file, why) => `Файл «${file}» не открыт. ${why}`,
    tooLarge: (kilobytes) => `Файл игры занимает не больше ${kilobytes} КБ.`,
    download: "Скачать файл",
    help: "Владелец сервера может добавить этот файл к своим играм, а вы — снова открыть его здесь.",
  },

  trial: {
    title: "Проверка случайными партиями",
    running: "Играем случайные партии…",
    length: (length, games) =>
      `Обычная партия длится ${moves(length)}. Сыграно партий: ${games.toLocaleString("ru")}.`,
    wins: (name) => `Побеждает ${name}`,
    draws: "Ничьи",
    share: (fraction) => fraction.toLocaleString("ru", { style: "percent" }),
    sound: "Изъянов не видно. Интересна ли игра, случайные партии не скажут: попробуйте сами.",
    warnings: {
      short: "Партии кончаются почти сразу: игроки не делают и трёх ходов.",
      endless: "Многие партии идут по кругу, и их приходится останавливать.",
      "one-sided": "Одна сторона побеждает намного чаще других.",
      drawn: "В большинстве партий нет единственного победителя.",
      forced: "Выбора почти никогда нет.",
      slow: "Партии так длинны, что для вывода их закончилось слишком мало.",
    },
  },
} satisfies typeof designerText;
