// Russian. Model-made: corrections are welcome.
// Players' names stay in the nominative and their verbs in the present, since their gender is unknown.
import type { Text } from "..";

/** For 1, 2 and 5. */
type Forms = [one: string, few: string, many: string];

const plurals = new Intl.PluralRules("ru");

function counted(count: number, [one, few, many]: Forms): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return `${count.toLocaleString("ru")} ${forms[plurals.select(count)] ?? few}`;
}

const seeds = (count: number): string => counted(count, ["зерно", "зерна", "зёрен"]);
const moves = (count: number): string => counted(count, ["ход", "хода", "ходов"]);
const movesGenitive = (count: number): string => counted(count, ["хода", "ходов", "ходов"]);
const seconds = (count: number): string => counted(count, ["секунда", "секунды", "секунд"]);
const list = (names: string[]): string => new Intl.ListFormat("ru").format(names);
const they = (names: string[], one: string, many: string): string =>
  `${list(names)} ${names.length === 1 ? one : many}`;

export default {
  site: "Манкала",
  loading: "Загрузка…",
  unreachable: "Нет связи с сервером. Пробуем снова…",
  retrying: (reason) => `${reason} Страница повторит попытку сама.`,
  cancel: "Отмена",
  yourName: "Ваше имя",
  toHome: "Выбрать игру",

  home: {
    title: "Сейте, считайте, берите.",
    lead: "Выберите игру, отправьте ссылку другу и играйте. Без регистрации.",
    games: "Начать игру",
    search: "Поиск по названию или стране",
    searchExample: "Поиск: калах, бао, Казахстан…",
    found: (count) => `Найдено игр: ${count}`,
    noneFound: "Нет игры с таким названием или из такой страны.",
    design: "Или придумайте свою игру.",
    provenance: {
      "partly-reconstructed": "Частичная реконструкция",
      reconstructed: "Реконструкция",
      original: "Наши правила",
    },
    code: "Есть код комнаты?",
    codeExample: "Код или ссылка",
    join: "Войти",
    rooms: "Открытые комнаты",
    noRooms: "Пока ни одной. Начните игру и сделайте её открытой.",
    watch: "Смотреть",
    seatsTaken: (taken, seats) => `Занято мест: ${taken} из ${seats}`,
    players: list,
  },

  create: {
    alsoCalled: (names) => `${names.length === 1 ? "Другое название" : "Другие названия"}: ${list(names)}.`,
    provenance: {
      "partly-reconstructed": "Эти правила частично реконструированы.",
      reconstructed: "Эти правила реконструированы.",
      original: "Эти правила придумали мы.",
    },
    range: (min, max) => `от ${min} до ${max}`,
    gridHint: "По строке чисел на каждый ряд, сверху вниз.",
    badGrid: (min, max) => `Введите целые числа от ${min} до ${max} через пробел.`,
    submit: "Создать комнату",
    submitAlone: "Начать",
    failed: "Нет связи с сервером. Попробуйте чуть позже.",
  },

  rules: {
    open: "Правила (англ.)",
    title: (game) => `${game}: правила`,
    close: "Закрыть",
    missing: "У этой игры нет страницы с правилами.",
    generated: "Правила (на английском)",
    toDesigner: "Открыть в конструкторе",
  },

  room: {
    connecting: "Входим в комнату…",
    offline: "Нет связи. Подключаемся…",
    public: "Открытая комната",
    private: "Закрытая комната",
    untimed: "Без часов",
    spectators: (count) => counted(count, ["зритель", "зрителя", "зрителей"]),
    invited: "Для вас есть место",
    sit: "Сесть и играть",
    watch: "Только смотреть",
    takeSeat: "Занять место",
    stand: "Освободить место",
    tryAgain: "Ещё попытка",
    startAgain: "Начать заново",
    otherGame: "Выбрать другую игру",
    record: "Постоянная ссылка на партию",
    moves: "Ходы",
    yes: "Да",
    no: "Нет",
    title: (game, myTurn) => (myTurn ? `● Ваш ход · ${game}` : game),
  },

  copy: {
    link: "Копировать",
    done: "Скопировано",
    byHand: "Браузер не дал скопировать. Ссылка выделена: скопируйте её сами.",
  },

  invite: {
    players: "Пригласить друга",
    spectators: "Пригласить зрителей",
    link: "Ссылка-приглашение",
    code: "Код комнаты",
    share: "Поделиться…",
    message: "Давай сыграем в манкалу.",
    qr: "QR-код",
    qrLabel: "Ссылка-приглашение в виде QR-кода",
    network: "Ссылка работает у тех, кто в одной сети с вами.",
    local: "Ссылка откроется только на этом компьютере. Чтобы играть по сети, запустите сервер так:",
    localBriefly: "Ссылка откроется только на этом компьютере.",
    onNetwork: "в вашей сети",
    onInternet: "с публичным адресом",
  },

  record: {
    missing: "Такой партии нет",
    missingHelp: "Проверьте, целиком ли скопирована ссылка.",
    unfinished: "Эта партия ещё идёт.",
  },

  refusals: {
    bad_message: "Так сделать нельзя.",
    bad_option: "Такие настройки не подходят.",
    unknown_game: "На этом сервере нет такой игры.",
    not_seated: "Это не ваше место.",
    not_playing: "Сейчас вы здесь не играете.",
    not_your_turn: "Сейчас не ваш ход.",
    not_host: "Это может только хозяин комнаты.",
    illegal_move: "Так ходить нельзя.",
    seat_taken: "Это место уже заняли.",
    stale_seq: "Позиция успела измениться.",
    removed: "Хозяин удалил вас из комнаты.",
    no_spectators: "Хозяин не пускает зрителей.",
    muted: "Хозяин отключил вам чат.",
    no_previews: "Предпросмотр сейчас недоступен.",
    no_such_room: "Такой комнаты нет.",
    no_such_record: "Такой партии нет.",
    no_such_code: "Код неверен, уже использован или устарел. Получите новый.",
    not_found: "По этому адресу ничего нет.",
    still_playing: "Эта партия ещё идёт.",
    rate_limited: "Слишком много запросов. Подождите немного.",
    unavailable: "Сейчас сервер не может это сделать.",
  },
  withCause: (phrase, cause) => `${phrase} (${cause})`,

  noRoom: {
    title: "Такой комнаты нет",
    help: "Проверьте ссылку или код либо попросите прислать их ещё раз.",
  },
  shutOut: {
    removed: { title: "Вы больше не в этой комнате", help: "Хозяин удалил вас из неё." },
    no_spectators: {
      title: "Эта комната только для игроков",
      help: "Все места заняты, а зрителей хозяин не пускает.",
    },
  },

  opponents: { title: "Соперники", friends: "Друзья", computer: "Компьютер", screen: "Один экран" },

  clock: {
    title: "Часы",
    none: "Нет",
    other: "Свои",
    minutes: "Минут каждому",
    increment: "Добавка за ход, секунд",
    brief: ({ initial, increment }) => `${initial % 60 === 0 ? initial / 60 : `${initial}с`}+${increment}`,
    noneExplained: "Думайте сколько угодно: партия подождёт.",
    explained({ initial, increment }) {
      const time =
        initial % 60 === 0 ? counted(initial / 60, ["минута", "минуты", "минут"]) : seconds(initial);
      return increment ? `${time} каждому и ещё ${seconds(increment)} за ход.` : `${time} каждому.`;
    },
  },

  bots: {
    play: "Игра с компьютером",
    gameAtLevel: (game, level) => `${game}, уровень ${level}`,
    name: (level) => `Компьютер (ур. ${level})`,
    numbered: (level, seat) => `Компьютер ${seat} (ур. ${level})`,
    level: "Уровень",
    levelHelp: "Первый уровень обыграет и ребёнок. Пятый играет в полную силу.",
    add: "Посадить компьютер",
    seat: "Посадить",
    stop: "Остановить партию",
  },

  hint: {
    ask: "Подсказка",
    wins: (pit) => `Сейте из ${pit}. Выиграть ещё можно.`,
    unsure: (pit) => `Попробуйте ${pit}. Доска слишком велика, чтобы знать, выигрывает ли этот ход.`,
    none: "Доска слишком велика для расчёта.",
    lost: "Отсюда уже не выиграть. Верните ход или начните заново.",
  },

  actions: {
    takeback: "Вернуть ход",
    draw: "Предложить ничью",
    keepPlaying: "Играть дальше",
    count: {
      action: "К подсчёту",
      question: "Остановиться и подсчитать зёрна?",
      warning: "Это для партии, которая идёт по кругу. Если все согласны, она закончится с нынешним счётом.",
    },
    abort: {
      action: "Отменить партию",
      question: "Отменить эту партию?",
      warning: "Ещё не все сделали ход, так что никто не выиграет и не проиграет.",
    },
    resign: { action: "Сдаться", question: "Сдать партию?", warning: "Отменить это будет нельзя." },
    resignAmongMany: {
      action: "Сдаться",
      question: "Сдать партию?",
      warning: "Победить вы уже не сможете. Остальные продолжат, а за вас доиграет компьютер.",
    },
  },

  offers: {
    accept: "Принять",
    decline: "Отказать",
    withdraw: "Отозвать",
    draw: {
      mine: "Вы предложили ничью.",
      theirs: (names) => `${they(names, "предлагает", "предлагают")} ничью.`,
      declined: (name) => `${name} отказывается от ничьей.`,
    },
    takeback: {
      mine: "Вы попросили вернуть ход.",
      theirs: (names, count) => `${they(names, "просит", "просят")} вернуть ${moves(count)}.`,
      declined: (name) => `${name} не разрешает вернуть ход.`,
    },
    count: {
      mine: "Вы предложили перейти к подсчёту.",
      theirs: (names) => `${they(names, "предлагает", "предлагают")} остановиться и подсчитать зёрна.`,
      declined: (name) => `${name} отказывается от подсчёта.`,
    },
    rematch: {
      mine: "Вы предложили реванш.",
      theirs: (names) => `${they(names, "предлагает", "предлагают")} реванш.`,
      declined: (name) => `${name} отказывается от новой партии.`,
    },
    start: {
      mine: "Вы готовы начать.",
      theirs: (names) => `${they(names, "предлагает", "предлагают")} начать.`,
    },
    absent: (names) => `${they(names, "отсутствует", "отсутствуют")} больше минуты.`,
    claim: "Засчитать победу",
    goOnWithout: "Продолжить, не дожидаясь",
  },

  countdown: {
    moves: (left) => `Ещё ${moves(left)} без продвижения — и партия закончится.`,
    turns: (left) => `Ещё ${moves(left)} без продвижения — и партия закончится.`,
  },

  between: {
    over: "Партия окончена",
    ready: "Все места заняты",
    rematch: "Реванш",
    start: "Начинаем",
    makeWay: "Уступить место",
  },

  series: {
    title: (games) => `Счёт после ${counted(games, ["партии", "партий", "партий"])}`,
    draws: "Ничьи",
    game: (index) => `Партия ${index}`,
  },

  chat: {
    title: "Чат",
    lines: "Сообщения",
    message: "Ваше сообщение",
    toAll: "Сообщение",
    toSpectators: "Только зрителям",
    send: "Отправить",
    spectator: "зритель",
    unread: (count) => counted(count, ["новое", "новых", "новых"]),
    muted: "Хозяин отключил вам чат.",
    playersOnly: "Хозяин отключил чат зрителям.",
  },

  people: {
    title: "Участники",
    inSeat: (name, seat) => `${name} ${seat}`,
    guest: "Гость",
    host: "хозяин",
    muted: "без чата",
    more: (count) => `И ещё ${count}.`,
    manage: "Действия",
    manageNamed: (name) => `Действия: ${name}`,
    sitHere: "Сесть сюда",
    sitHereToo: "Сесть и сюда",
    addBot: "Компьютер",
    removeBot: "Убрать",
    rename: "Сменить имя",
    save: "Сохранить",
  },

  hosting: {
    title: "Вы хозяин комнаты",
    configure: "Сменить игру или часы",
    game: "Игра",
    apply: "Сменить",
    shuffle: "Перемешать места",
    settings: "Настройки комнаты",
    switches: {
      public: {
        label: "Открытая комната",
        help: "Видна на главной: любой может сыграть или посмотреть. Иначе нужна ссылка.",
      },
      spectators: { label: "Пускать зрителей", help: "Иначе войти можно, только пока есть свободное место." },
      spectator_chat: { label: "Чат зрителей", help: "Во время партии игроки его не видят." },
      previews: { label: "Предпросмотр ходов", help: "Показывает, где закончится ход и что он возьмёт." },
    },
    mute: "Отключить чат",
    unmute: "Включить чат",
    handOver: "Сделать хозяином",
    free: "Освободить место",
    remove: "Удалить из комнаты",
    removeHelp: "Удаление нельзя отменить.",
    notDuringGame: "Место остаётся за игроком до конца партии.",
  },

  viewpoint: {
    flip: "Повернуть",
    first: "В начало",
    back: "Назад",
    forward: "Вперёд",
    live: "К текущему ходу",
    at: (move, total) => `Ход ${move} из ${total}`,
  },

  watch: {
    open: "Смотреть партии",
    none: "Сейчас нет открытых партий для просмотра",
    noneHelp: "Оставайтесь здесь: следующая появится, как только начнётся.",
    following: "После этой партии включится самая популярная.",
    waiting: "Скоро включится следующая партия.",
    stay: "Остаться в комнате",
    next: "Следующая партия",
  },

  lists: {
    mine: "Ваши партии",
    open: "Ждут игроков",
    live: "Сейчас играют",
    theirTurn: "Ход соперника",
    play: "Играть",
    visit: "Открыть",
    all: (count) => `Показать все (${count})`,
    fewer: "Свернуть",
  },

  device: {
    title: "Другое устройство",
    lead: "С одноразовым кодом ваши партии можно продолжить на другом устройстве. Получите код там, где они сейчас, и введите на другом.",
    from: "Мои партии на этом устройстве",
    getCode: "Получить код",
    codeHelp: (minutes) =>
      `Код сработает один раз в течение ${counted(minutes, ["минуты", "минут", "минут"])}. Любой, кто его знает, сможет играть за вас.`,
    to: "Мои партии на другом устройстве",
    code: "Одноразовый код",
    useCode: "Применить",
    replaces: "Это устройство потеряет места в своих нынешних партиях.",
    done: "Готово. Теперь ваши партии есть и на этом устройстве.",
  },

  settings: {
    title: "Настройки",
    animation: "Анимация",
    sound: "Звук",
    previews: "Предпросмотр хода при наведении или долгом нажатии",
    theme: "Тема",
    language: "Язык",
    done: "Готово",
    values: {
      off: "Выкл.",
      on: "Вкл.",
      slow: "Медленно",
      normal: "Обычно",
      fast: "Быстро",
      device: "Авто",
      light: "Светлая",
      dark: "Тёмная",
    },
    keyboard: "Игра с клавиатуры",
    keys: {
      tab: { key: "Tab", does: "К следующей лунке, из которой можно пойти." },
      arrows: { key: "Стрелки", does: "К любой лунке или казану; выбор направления." },
      letters: { key: "A, B, C…", does: "К лунке в этом столбце." },
      enter: { key: "Enter или пробел", does: "Пойти из лунки или в выбранную сторону." },
      escape: { key: "Esc", does: "Отменить выбор лунки или пропустить анимацию." },
    },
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

  learn: {
    title: "Учимся играть в «Тор»",
    contents: "Уроки",
    tab: (index, title, won) => `Урок ${index}: ${title}${won ? ", пройден" : ""}`,
    learner: "Ученик",
    coach: "Тренер",
    hint: "Показать",
    sowFrom: (pit, way) => `Сейте из ${pit} ${way.toLowerCase()}.`,
    sowOn: (way) => `Сейте дальше ${way.toLowerCase()}.`,
    retry: "Ещё раз",
    next: "Следующий урок",
    play: "Играть в «Тор»",
    stages: {
      reply: "Теперь эта лунка — ваша ловушка, и её зёрна идут вам в счёт. Ваш ход окончен, ходит тренер.",
      "own-way": "В уроке задуман другой путь, но и этот может сработать. Продолжайте или начните заново.",
      missed: "Ход закончился, а победы нет. Попробуйте ещё раз; если хотите, нажмите «Показать».",
    },
    lessons: {
      capture: {
        title: "Взятие",
        steps: [
          "Выберите любую лунку и направление: зёрна лягут по одному вдоль этой линии. Закончите в пустой лунке — и возьмёте следующую. Возьмите 5 зёрен.",
        ],
        moral:
          "Отлично! Вы закончили в пустой лунке и взяли следующую за ней. Побеждает тот, у кого больше половины всех зёрен.",
      },
      steering: {
        title: "Повороты",
        steps: [
          "Возьмите 9 зёрен. Одиночное зерно не берёт, но если оно попадёт к другим, вы сеете их все дальше в любую сторону. Начните с d1 и попадите в c2.",
          "Теперь вы сеете эти 2 зерна. Выберите направление так, чтобы закончить на другом зерне и продолжить ход.",
          "Края доски склеены: уйдёте вверх — вернётесь снизу. Закончите в пустой лунке прямо перед девяткой.",
        ],
        moral:
          "Отлично! За один ход можно пересечь всю доску, поворачивая всякий раз, когда попадаете на зёрна.",
      },
      trap: {
        title: "Ловушки",
        steps: [
          "Если с вашим последним зерном в лунке станет ровно 4, она будет вашей ловушкой. Сейте из f1 через края, чтобы закончить в d3.",
          "Ловушка поглощает все зёрна, оставшиеся в руке. Посейте 7 зёрен в свою.",
        ],
        moral: "Отлично! Ваши ловушки поглощают и зёрна соперника, и всё, что в них лежит, идёт вам в счёт.",
      },
      opening: {
        title: "Вскрытие ловушки",
        steps: [
          "Возьмите 9 зёрен за два хода. Сначала сделайте ловушку: довести лунку до 4 может и одиночное зерно.",
          "Из своей ловушки можно сеять, но тогда она исчезнет. Отправьте её 4 зерна через край, чтобы закончить прямо перед девяткой.",
        ],
        moral: "Отлично! Ловушка хранит зёрна, пока они не понадобятся. Вы готовы к настоящей партии.",
      },
    },
  },

  seat: {
    unnamed: (index) => `Игрок ${index}`,
    free: "Свободно",
    you: "вы",
    away: "нет связи",
    resigned: "сдаётся",
    outOfTime: "время вышло",
    gone: "вне игры",
    toMove: "ходит",
    winner: "победа",
    mayDemand: "может потребовать",
    score: "Счёт",
    clock: (name) => `Часы: ${name}`,
  },

  board: {
    pit: ({ pit, seeds: count, cowries, owner, trapper, features }) =>
      [
        pit,
        seeds(count),
        cowries && `${cowries} каури`,
        owner && `сторона: ${owner}`,
        trapper && `ловушка: ${trapper}`,
        ...features.map((feature) => feature.toLowerCase()),
      ]
        .filter(Boolean)
        .join(", "),
    store: (owner, count) => `Казан: ${owner}, ${seeds(count)}`,
    label: "Доска",
    directions: "Направление",
    answers: "Ваш выбор",
    legend: "Обозначения на доске",
  },

  legend: {
    house: { term: "Дом", meaning: "У него особые права, пока его впервые не опустошат." },
    blocked: { term: "Заперта", meaning: "Зёрна сюда падают, но в этот ход их нельзя поднять." },
    eye: { term: "Глаз", meaning: "Ловушка здесь приносит зёрна только игроку напротив." },
    reverse: {
      term: "Поворотная лунка",
      meaning: "Отсюда можно сеять по часовой стрелке, если это даёт взятие.",
    },
    opened: { term: "Открыта", meaning: "Из неё уже ходили, поэтому её можно взять." },
    closed: { term: "Закрыта", meaning: "В этом раунде не играет; при посеве её пропускают." },
    ceded: { term: "Отвоёвана", meaning: "Выиграна у соперника в прошлом раунде." },
    trap: {
      term: "Ловушка (туздык)",
      meaning: "Лунка в рамке собирает зёрна для игрока, чей знак на ней стоит.",
    },
    cowries: {
      term: "Каури",
      meaning: "Ракушки, их число показано белым. Они берут, а в счёт идут только зёрна.",
    },
    reserve: { term: "Запас", meaning: "Зёрна, которые игрок ещё не ввёл в игру." },
    hand: { term: "В руке", meaning: "Зёрна, которые держит тот, чей сейчас ход." },
    demand: {
      term: "Может потребовать",
      meaning: "Этот игрок может заставить соперника взять зёрна и остановиться.",
    },
    sides: {
      term: "Стороны",
      meaning: "Каждый закрашенный участок принадлежит игроку с тем же цветом и знаком.",
    },
    folded: {
      term: "Свёрнутое кольцо",
      meaning: "Посев идёт змейкой вверх, а из верхнего ряда — в левую нижнюю лунку.",
    },
    score: { term: "Без казанов", meaning: "Зёрна не выходят из игры. Счёт указан рядом с именами." },
  },

  compass: {
    n: "Вверх",
    ne: "Вверх и вправо",
    e: "Вправо",
    se: "Вниз и вправо",
    s: "Вниз",
    sw: "Вниз и влево",
    w: "Влево",
    nw: "Вверх и влево",
  },

  status: {
    waiting: (free) => `Ждём ещё ${free === 1 ? "одного игрока" : `${free} игроков`}`,
    ready: "Начнём, когда все будут готовы",
    yourTurn: "Ваш ход",
    yourTurnAs: (name) => `Ваш ход: ${name}`,
    theirTurn: (name) => `Ходит ${name}`,
    sowing: (name) => `${name} делает ход…`,
    whichWay: (pit) => `В какую сторону из ${pit}?`,
    round: (round) => `Раунд ${round}`,
    skip: "Пропустить",
    autoPlay: "Делать вынужденные ходы за меня",
  },

  news: {
    sowed: (name, pit) => `${name} сеет из ${pit}.`,
    answered: (name, deed) => `${name} ${deed}.`,
    chose: (name, choice) => `${name} выбирает: ${choice}.`,
    secret: (name) => `${name} делает тайный выбор.`,
    mySecret: (pit) => `Вы выбрали ${pit}. Это видно только вам.`,
    captured: (name, count) => `${name} берёт ${seeds(count)}`,
    trapped: (name, pit) => `${name} получает ловушку в ${pit}`,
    again: "Ещё один ход",
    passed: (name) => `${name} не может пойти и пропускает ход`,
    newRound: "Новый раунд",
    gathering: "Сбор последних зёрен",
    gathered: "Последние зёрна собраны",
    scores: (scores) => `Счёт: ${scores.map(([name, score]) => `${name} ${score}`).join(", ")}.`,
  },

  landing: {
    did: {
      inPit: (pit) => `Последнее зерно упало в ${pit}.`,
      inStore: (name) => `Последнее зерно упало в казан (${name}).`,
    },
    would: {
      inPit: (pit) => `Последнее зерно упадёт в ${pit}.`,
      inStore: (name) => `Последнее зерно упадёт в казан (${name}).`,
    },
  },

  preview: {
    captures: (count) => `Вы возьмёте ${seeds(count)}.`,
    gives: (name, count) => `${name} получит ${seeds(count)}.`,
    traps: "Вы получите ловушку.",
    again: "Вы пойдёте ещё раз.",
  },

  result: {
    youWin: "Вы победили",
    wins: (name) => `Побеждает ${name}`,
    draw: "Ничья",
    tie: (names) => `${list(names)} делят победу`,
    aborted: "Партия отменена",
    solved: "Решено!",
    unsolved: "Не в этот раз",
    noWinner: "Победителя нет",
    withScores: (verdict, scores) => `${verdict}, ${scores.join(":")}`,
    resigned: (names) => `${they(names, "сдаётся", "сдаются")}.`,
    savedBySeeds: "Время вышло, но половина зёрен уже была у этого игрока в казане.",
  },

  reasons: {
    "empty-side": "На одной стороне доски кончились зёрна.",
    "no-move": "У игрока не осталось ходов.",
    majority: "Такой отрыв уже не отыграть.",
    "grand-slam": "Одним ходом взята вся сторона.",
    repetition: "Позиция повторилась.",
    target: "В казане набралось столько зёрен, сколько нужно для конца партии.",
    "few-seeds": "Осталось слишком мало зёрен, чтобы продолжать.",
    rid: "Победитель избавился от всех зёрен.",
    "front-row": "Передний ряд опустел.",
    "both-ends": "За один ход сделаны взятия на обоих концах доски.",
    solved: "Все зёрна в казане.",
    stranded: "Последнее зерно упало в пустую лунку.",
    "no-seeds": "В игре не осталось зёрен.",
    endless: "Слишком много ходов прошло без продвижения.",
    resign: "Партия сдана.",
    abort: "Игрок вышел, когда ещё не все сделали ход.",
    timeout: "У игрока вышло время.",
    abandoned: "Игрок ушёл, и ему засчитано поражение.",
    unstated: "В записи не сказано, как закончилась партия.",
    agreed: "Игроки согласились на ничью.",
    count: "Игроки решили остановиться и подсчитать зёрна.",
  },

  prompts: {
    sow: { ask: () => "Выберите одну из отмеченных лунок." },
    "sow-or-swap": {
      ask: () => "Сейте или поменяйтесь сторонами, забрав первый ход соперника себе.",
      waiting: (name) => `${name} может сеять или поменяться сторонами и забрать первый ход.`,
      answered: { swap: "меняет сторону" },
    },
    relay: {
      ask: () => "Сейте дальше из подсвеченной лунки. В какую сторону?",
      waiting: (name) => `${name} выбирает, куда сеять дальше.`,
    },
    forced: {
      ask: () => "Ход только один: из отмеченной лунки.",
      waiting: () => "Возможен только один ход.",
    },
    race: {
      ask: () => "Выберите начальную лунку. Вы сеете одновременно и не видите выбора друг друга.",
      waiting: (name) => `${name} тайно выбирает лунку. Затем оба сеют одновременно.`,
      played: (name, pit) => `${name} выбирает ${pit}, и оба сеют одновременно.`,
    },
    place: {
      ask: () => "Разложите зёрна на своей стороне: выберите лунку для зерна из запаса.",
      waiting: (name) => `${name} раскладывает зёрна.`,
      played: (name, pit) => `${name} кладёт зерно в ${pit}.`,
    },
    "lay-out": {
      ask: () => "Выберите любую лунку для следующей горсти. Делите честно: сторону выберет соперник.",
      waiting: (name) => `${name} раскладывает зёрна. Затем соперник выберет сторону.`,
      played: (name, pit) => `${name} кладёт горсть в ${pit}.`,
    },
    "keep-or-swap": {
      ask: () => "Оставить свою сторону и уступить первый ход или повернуть доску и начать?",
      waiting: (name) => `${name} выбирает сторону.`,
      answers: { keep: "Оставить сторону, уступить ход", swap: "Сменить сторону и начать" },
      answered: { keep: "оставляет доску как есть", swap: "меняет сторону" },
    },
    close: {
      ask: () => "На все лунки в следующем раунде зёрен не хватит. Выберите, какую закрыть.",
      waiting: (name) => `${name} выбирает, какую лунку закрыть на следующий раунд.`,
      played: (name, pit) => `${name} закрывает ${pit}.`,
    },
    gift: {
      ask: () => "Накормить соперника нечем, поэтому отмеченная лунка уходит в его казан. Выберите её.",
      waiting: (name) => `${name} не может накормить соперника и отдаёт зёрна одной лунки.`,
      played: (name, pit) => `${name} отдаёт зёрна из ${pit}.`,
    },
    bonus: {
      ask: ({ bonus = 1 }) =>
        `Возьмите у соперника ещё ${counted(bonus, ["лунку", "лунки", "лунок"])} на выбор.`,
      waiting: (name) => `${name} выбирает, какую ещё лунку взять.`,
      played: (name, pit) => `${name} берёт в придачу ${pit}.`,
    },
    give: {
      ask: ({ hand = 0 }) => `Выберите лунку соперника, куда положить ${seeds(hand)} из руки.`,
      waiting: (name) => `${name} выбирает, в какую лунку отдать зёрна.`,
      played: (name, pit) => `${name} отдаёт зёрна в ${pit}.`,
    },
    reverse: {
      ask: ({ hand = 0 }) =>
        `Посейте ${seeds(hand)} из подсвеченной лунки. Повернуть назад и взять или идти дальше?`,
      waiting: (name) => `${name} может повернуть назад ради взятия или идти дальше.`,
      answers: { cw: "По часовой, со взятием", ccw: "Дальше против часовой" },
      answered: { cw: "поворачивает по часовой стрелке", ccw: "идёт дальше против часовой стрелки" },
    },
    "add-and-capture": {
      ask: () => "Добавьте зерно из запаса в отмеченную лунку и возьмите лунку напротив.",
      waiting: (name) => `${name} добавляет зерно и делает взятие.`,
      whichWay: () => "Взятые зёрна входят в ваш передний ряд с одного из концов. В какую сторону их сеять?",
      played: (name, pit) => `${name} добавляет зерно в ${pit}.`,
    },
    "add-and-sow": {
      ask: () => "Брать нечего. Добавьте зерно из запаса в отмеченную лунку и сейте из неё.",
      waiting: (name) => `Брать нечего, поэтому ${name} добавляет зерно и сеет.`,
      played: (name, pit) => `${name} добавляет зерно в ${pit} и сеет.`,
    },
    "sow-to-capture": {
      ask: () => "Взятие обязательно. Выберите одну из отмеченных лунок.",
      waiting: (name) => `Взятие обязательно, ходит ${name}.`,
    },
    safari: {
      ask: () => "Посев дошёл до вашего дома. Остановиться и сохранить его или поднять и сеять дальше?",
      waiting: (name) => `${name} может остановиться в доме или поднять его и сеять дальше.`,
      answers: { stop: "Остановиться и сохранить дом", safari: "Поднять дом и сеять дальше" },
      answered: { stop: "останавливается в доме", safari: "поднимает дом и сеет дальше" },
    },
    "take-or-leave": {
      ask: () => "В подсвеченную лунку попало одиночное зерно. Взять или оставить? Затем ваш ход.",
      waiting: (name) => `${name} может взять одиночное зерно или оставить его.`,
      answers: { take: "Взять зерно", leave: "Оставить" },
      answered: { take: "берёт одиночное зерно", leave: "оставляет одиночное зерно" },
    },
    "take-or-go": {
      ask: () => "Взять зёрна или рискнуть и продолжить зигзаг?",
      waiting: (name) => `${name} может взять зёрна или продолжить.`,
      answers: { take: "Взять зёрна", go: "Продолжить зигзаг" },
      answered: { take: "берёт зёрна", go: "решает продолжить" },
    },
    "allow-or-demand": {
      ask: () => "Соперник хочет продолжить. Разрешить или истратить своё право и потребовать взять сейчас?",
      waiting: (name) => `${name} может разрешить зигзаг или потребовать взять сейчас.`,
      answers: { allow: "Разрешить", demand: "Потребовать взять" },
      answered: { allow: "разрешает продолжить зигзаг", demand: "требует взять зёрна" },
    },
  },
  anyPrompt: { ask: () => "Выберите ход." },
  plainMove: "Сыграть только эту лунку",
  words: {
    cw: "По часовой",
    ccw: "Против часовой",
    swap: "Смена сторон",
    keep: "Без смены сторон",
    stop: "Стоп в доме",
    safari: "Поднять дом",
    take: "Взять зёрна",
    leave: "Оставить зерно",
    go: "Зигзаг дальше",
    allow: "Разрешить",
    demand: "Требовать взятия",
    "?": "Тайная лунка",
  },

  design: {
    title: "Придумайте свою манкалу",
    lead: "Возьмите знакомую игру, измените что хотите и сразу попробуйте.",
    preset: "Взять за основу",
    brokenLink: (parts) =>
      `Ссылка повреждена: не удалось прочитать ${list(parts.map((part) => `«${part}»`))}. Остальное загружено. ` +
      "Проверьте, целиком ли она скопирована.",
    goTo: (label) => `К настройке «${label}»`,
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

  layout: { edit: "Задать каждую лунку", clear: "Во всех лунках поровну", pit: (pit) => `Зёрен в ${pit}` },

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

  optionGroups: {
    Board: "Доска",
    Sowing: "Посев",
    Captures: "Взятия",
    Traps: "Ловушки",
    Turns: "Ходы",
    "The end": "Конец партии",
  },

  catalogue: {
    Kalah: "Калах",
    "United States": "США",
    "The game sold as Mancala. End in your store to move again, or in an empty pit to capture.":
      "Та самая «Манкала» из магазина. Закончите в своём казане — ходите снова, в пустой лунке — берёте.",
    Oware: "Овари",
    "Ghana, West Africa and the Caribbean": "Гана, Западная Африка и Карибы",
    "The tournament classic. Make twos and threes on the other side, and never let it starve.":
      "Турнирная классика. Делайте двойки и тройки у соперника, но не оставляйте его голодным.",
    Torus: "Тор",
    "Valentin Chelnokov, 2015": "Валентин Челноков, 2015",
    "For two to six, on a board with no edges. Steer each lap in any of eight directions.":
      "От двух до шести игроков на доске без краёв. Каждый посев идёт в любую из восьми сторон.",
    "Togyz Kumalak": "Тогыз кумалак",
    "Kazakhstan and Kyrgyzstan": "Казахстан и Кыргызстан",
    "Nine pits of nine. Capture even pits, and claim one tuzdyk that earns for you all game.":
      "Девять лунок по девять. Берите чётные лунки и заведите туздык, который работает на вас всю партию.",
    Bao: "Бао",
    "Zanzibar and the Swahili coast": "Занзибар и побережье суахили",
    "The deepest of the family. Bring seeds in, guard your house, and empty the other front row.":
      "Самая глубокая в семействе. Вводите зёрна, берегите дом и опустошите передний ряд соперника.",
    Omweso: "Омвесо",
    Uganda: "Уганда",
    "Four rows and fast relays. Sow what you capture, until your opponent cannot move.":
      "Четыре ряда и быстрые эстафеты. Сейте взятое, пока соперник не останется без ходов.",
    "Ring Kalah": "Круговой калах",
    "Our own rules": "Наши правила",
    "Kalah for three to six, round a ring.": "Калах на кольце, от трёх до шести игроков.",
    Songo: "Сонго",
    "Cameroon, Gabon and Equatorial Guinea": "Камерун, Габон и Экваториальная Гвинея",
    "Sow clockwise, build granaries, and capture twos, threes and fours. It takes 40 to win.":
      "Сейте по часовой, копите амбары, берите двойки, тройки и четвёрки. Для победы нужно 40.",
    Bechi: "Бечи",
    "The Kunama of Eritrea": "Народ кунама, Эритрея",
    "Each pit sows towards its nearer end. Even pits fall, but only once they have been opened.":
      "Из каждой лунки сеют к ближнему краю. Чётные лунки берутся, но только уже открытые.",
    Alemungula: "Алемунгула",
    "Western Ethiopia and Sudan": "Западная Эфиопия и Судан",
    "The pit that you choose sets the direction. Make twos and fours on the other side.":
      "Направление зависит от выбранной лунки. Делайте двойки и четвёрки у соперника.",
    Modi: "Моди",
    "Morocco, near Tangier": "Марокко, окрестности Танжера",
    "A children's game on six pits. Twos, fours and sixes are captured in either row.":
      "Детская игра на шести лунках. Двойки, четвёрки и шестёрки берутся в обоих рядах.",
    "Urar n kkuz imrujen": "Урар н ккуз имружен",
    "Berber shepherds of northern Morocco": "Пастухи-берберы на севере Марокко",
    "The players sow in opposite directions, and capture twos and fours on their own side.":
      "Игроки сеют в разные стороны и берут двойки и четвёрки на своей стороне.",
    "Ba-awa": "Ба-ава",
    "The Twi of Ghana": "Народ чви, Гана",
    "Sow lap after lap. Every pit that reaches four is captured, usually by its owner.":
      "Посев за посевом. Лунка, где стало четыре, берётся — обычно её владельцем.",
    "Ayo-ayo": "Айо-айо",
    "The Yoruba of Nigeria": "Народ йоруба, Нигерия",
    "Sow lap after lap, and take every four that you make on the way.":
      "Посев за посевом: забирайте все четвёрки, которые сделаете по пути.",
    Anywoli: "Аниволи",
    "The Anuak of Ethiopia and South Sudan": "Народ ануак, Эфиопия и Южный Судан",
    "Long relays on twelve pits a side. End a lap on a four to take it and move again.":
      "Долгие эстафеты, по двенадцать лунок на сторону. Закончите четвёркой — берите её и ходите снова.",
    Pallankuzhi: "Палланкужи",
    "Tamil South India and Sri Lanka": "Тамилы Южной Индии и Шри-Ланки",
    "Sow on from the pit after your last seed; when that is empty, capture the one beyond.":
      "Сейте дальше из лунки за последним зерном; если она пуста, берите следующую.",
    Sokusowó: "Сокусово",
    "The Yoruba of Ilésà, Nigeria": "Йоруба из Илеши, Нигерия",
    "Nothing is captured: each lap pays you one seed, so look for the longest relay.":
      "Взятий нет: каждый посев приносит одно зерно, так что ищите самую длинную эстафету.",
    Giuthi: "Гиути",
    "The Kikuyu and Embu of Kenya": "Народы кикуйю и эмбу, Кения",
    "A herders' game in which every lap turns back on the one before.":
      "Пастушья игра, где каждый посев идёт навстречу предыдущему.",
    "La'b madjnuni": "Лааб маджнуни",
    "Damascus, Syria": "Дамаск, Сирия",
    "One player lays out the seeds, the other picks a side, and then the game plays itself.":
      "Один раскладывает зёрна, другой выбирает сторону, а дальше игра идёт сама.",
    Selus: "Селус",
    "Massawa, Eritrea": "Массауа, Эритрея",
    "Three rows. Claim pits of four as wegues, then land in them to take seeds and move again.":
      "Три ряда. Превращайте четвёрки в веге, а потом попадайте в них, чтобы брать зёрна и ходить снова.",
    "Sulus Aidi": "Сулус айди",
    "The Horn of Africa": "Африканский Рог",
    "Both players open at once, in a race. Then claim fours on the other side as wegues.":
      "Оба начинают разом, наперегонки. Затем четвёрки на чужой стороне становятся вашими веге.",
    "Sulus Nishtaw": "Сулус ништау",
    "Three rows. A four on the other side becomes a wegue: a gift to avoid, or a prize to raid.":
      "Три ряда. Четвёрка на чужой стороне становится веге: невольным подарком или целью для набега.",
    Lame: "Ламе",
    Ethiopia: "Эфиопия",
    "The wegue game on two rows. A four on the other side is claimed, and gathers seeds to the end.":
      "Игра с веге на двух рядах. Четвёрка на чужой стороне становится вашей и копит зёрна до конца.",
    Igisoro: "Игисоро",
    "Rwanda and Burundi": "Руанда и Бурунди",
    "Omweso's cousin: herd your cows round two rows, and double back from four special pits.":
      "Родня омвесо: гоните коров по двум рядам и поворачивайте назад из четырёх особых лунок.",
    Tshuba: "Чуба",
    "The Tsonga of southern Mozambique": "Народ тсонга, юг Мозамбика",
    "Four rows. Capture across from an empty inner pit, then take any other pit as a bonus.":
      "Четыре ряда. Берите напротив пустой внутренней лунки и ещё любую лунку в придачу.",
    Kauri: "Каури",
    "Ralf Gering, Germany, 2006": "Ральф Геринг, Германия, 2006",
    "Two kinds of piece: seeds, which score, and cowries, which capture them.":
      "Два вида фишек: зёрна идут в счёт, а ракушки каури их берут.",
    Redu: "Реду",
    "Pairs of seeds zigzag along the board, and your opponent may demand that you stop and take.":
      "Пары зёрен идут по доске зигзагом, а соперник может потребовать остановиться и взять.",
    Ohojichi: "Оходжичи",
    "The Agbo region of Ivory Coast": "Область Агбо, Кот-д’Ивуар",
    "The board stands on end, and the aim is to be rid of your seeds: make fours and give them away.":
      "Доска лежит вдоль, а цель — избавиться от зёрен: делайте четвёрки и отдавайте их.",
    "Tchuka Ruma": "Чука-рума",
    "France, 1895": "Франция, 1895",
    "A puzzle for one. Bring every seed into the ruma without ever ending in an empty pit.":
      "Головоломка для одного. Соберите все зёрна в руму, ни разу не закончив в пустой лунке.",
    "Your own game": "Своя игра",
    "Your design": "Ваш замысел",
    "Mix the family's mechanics into a new mancala, or play by your house rules.":
      "Соберите новую манкалу из правил всего семейства или играйте по-домашнему.",
    "Pits a side": "Лунок на сторону",
    "How many pits each player has.": "Сколько лунок у каждого игрока.",
    "Seeds a pit": "Зёрен в лунке",
    "How many seeds each pit starts with.": "Сколько зёрен в каждой лунке в начале.",
    "Empty capture": "Пустое взятие",
    "A last seed in your empty pit is stored even if the pit opposite is empty.":
      "Последнее зерно из вашей пустой лунки идёт в казан, даже если напротив пусто.",
    "Pie rule": "Правило пирога",
    "After the first turn, the second player may swap sides instead of sowing.":
      "После первого хода второй игрок может вместо посева поменяться сторонами.",
    "Grand slam": "Большой шлем",
    "Captures nothing": "Ничего не берёт",
    "Is forbidden": "Запрещён",
    Captures: "Берёт",
    "Captures, but forfeits the rest": "Берёт, но отдаёт остаток",
    "What happens to a move that would capture all of the opponent's seeds.":
      "Что будет с ходом, который взял бы все зёрна соперника.",
    Variant: "Вариант",
    Abapa: "Абапа",
    "Micro-Wari": "Микро-вари",
    "Micro-Wari captures only a last seed that falls in an empty pit opposite.":
      "В микро-вари берётся только последнее зерно, упавшее в пустую лунку соперника.",
    Players: "Игроков",
    "How many play.": "Сколько человек играет.",
    Columns: "Столбцов",
    "The board is four rows of this many pits.": "Сколько лунок в каждом из четырёх рядов.",
    Traps: "Ловушки",
    Strong: "Сильные",
    Weak: "Слабые",
    "A strong trap swallows the whole hand; a weak one takes one seed.":
      "Сильная ловушка поглощает всю горсть, слабая — одно зерно.",
    "A lap that comes round": "Посев, сделавший круг",
    "Plays on": "Продолжается",
    "Ends the turn": "Завершает ход",
    "Whether a lap that reaches its own starting pit ends the turn.":
      "Кончается ли ход, если посев дошёл до своей начальной лунки.",
    Layout: "Расстановка",
    "The seeds in each pit; drawn at random if left out.":
      "Зёрна в каждой лунке; если не задать, будут разложены случайно.",
    Bestemshe: "Бестемше",
    "Bestemshe has five pits of five, and no tuzdyks.": "В бестемше пять лунок по пять и нет туздыков.",
    "Bao la Kiswahili": "Бао ла кисвахили",
    "Bao la Kujifunza, for learners": "Бао ла куджифунза, учебная",
    "The learners' game has no reserve, houses or blocked pits.":
      "В учебной игре нет запаса, домов и запертых лунок.",
    Takasia: "Такасия",
    "A lone pit under threat is blocked for its owner's next turn.":
      "Единственная лунка под угрозой заперта на следующий ход её владельца.",
    "Set-up": "Начало",
    "Four in each outer pit": "По четыре во внешних лунках",
    "Place your own": "Своя расстановка",
    "Start from a fixed layout, or place your own 32 seeds.":
      "Начните с готовой расстановки или разложите свои 32 зерна сами.",
    "Reverse pits": "Поворотные лунки",
    "Your four leftmost pits may sow clockwise to capture.":
      "Из четырёх левых лунок можно сеять по часовой ради взятия.",
    "Win at both ends": "Победа на двух концах",
    "Capturing at both ends in one turn wins the game.":
      "Взятия на обоих концах за один ход выигрывают партию.",
    "Capture from": "У кого брать",
    "The next player": "У следующего игрока",
    "Every other player": "У всех остальных",
    "Whose facing pits a capture takes.": "Чьи лунки напротив берутся.",
    "Seeds to win": "Зёрен для победы",
    "With 36 a simple majority wins, as in Akong.": "При 36 хватает простого большинства, как в аконге.",
    "With three, the middle pit may go either way.": "При трёх из средней лунки можно сеять в обе стороны.",
    Rounds: "Раундов",
    "The most rounds played; what you win in one fills your pits in the next.":
      "Наибольшее число раундов; выигранное в одном заполняет ваши лунки в следующем.",
    "Um el Bagara": "Ум-эль-багара",
    "Um el Tuweisat": "Ум-эль-тувейсат",
    "The two Sudanese games never sow a single seed; Um el Tuweisat is smaller.":
      "В двух суданских играх одиночное зерно не сеют; ум-эль-тувейсат поменьше.",
    "Two pits of seven, or the recorded game's five pits of four.":
      "Две лунки по семь или, как в записанной партии, пять по четыре.",
    "A last-seed four goes to": "Последнюю четвёрку получает",
    "The pit's owner": "Владелец лунки",
    "The sower": "Тот, кто сеет",
    "Who takes a four made by the last seed of a lap.":
      "Кто берёт четвёрку, сделанную последним зерном посева.",
    "Last seeds": "Последние зёрна",
    "Four, to the latest capturer": "Четыре — взявшему последним",
    "Eight, to the first player": "Восемь — первому игроку",
    "Who gets the last few seeds, which could not otherwise be captured.":
      "Кому достаются последние зёрна, которые иначе не взять.",
    Capture: "Взятие",
    "Every four, for the sower": "Все четвёрки — тому, кто сеет",
    "Fours in passing, for the owner": "Четвёрки по пути — владельцу",
    "Across from an empty pit": "Напротив пустой лунки",
    "Three games share the name; most books describe the last.":
      "Так называют три игры; в книгах чаще описана последняя.",
    "Move again": "Повторный ход",
    "A four made by your last seed earns another move.":
      "Четвёрка, сделанная последним зерном, даёт ещё один ход.",
    "Fours go to": "Четвёрки получает",
    "Who takes a pit that reaches four during the sowing.":
      "Кто берёт лунку, где во время посева стало четыре.",
    "Sow on after a capture": "Сеять после взятия",
    "A capture does not end the turn.": "Взятие не завершает ход.",
    Handful: "Горсть",
    "How many seeds each step of the laying out places.": "Сколько зёрен кладётся за один шаг раскладки.",
    "Captures run": "Взятия идут",
    Ahead: "Вперёд",
    "Back along the sowing": "Назад по посеву",
    "Which way a run of captures goes from the last seed.":
      "В какую сторону от последнего зерна идёт цепочка взятий.",
    "Eyes a side": "Глаз на сторону",
    "A wegue in your own eye gives you nothing.": "Веге в вашем собственном глазу ничего вам не даёт.",
    "An emptied wegue": "Опустевшее веге",
    "Becomes an ordinary pit": "Становится обычной лункой",
    "Stays a wegue": "Остаётся веге",
    "What becomes of a wegue that a capture leaves empty.": "Что будет с веге, опустевшим после взятия.",
    "A wegue belongs to": "Веге получает",
    "The other player, as a gift": "Соперник, в подарок",
    "Its maker, but can be raided": "Создатель, но возможны набеги",
    "Raiding makes the livelier game.": "С набегами игра живее.",
    "Inner rows": "Внутренние ряды",
    "Outer rows": "Внешние ряды",
    "Which rows start with four seeds a pit.": "В каких рядах вначале по четыре зерна в лунке.",
    "Peaceful turns": "Мирных ходов",
    "How many of each player's first turns cannot capture.":
      "Сколько первых ходов каждого игрока проходят без взятий.",
    "How many pits each row has.": "Сколько лунок в каждом ряду.",
    "Single seeds": "Одиночные зёрна",
    "At any time": "Когда угодно",
    "Only as a last resort": "Только если нет других ходов",
    "When a turn may start from a single seed.": "Когда ход можно начать с одиночного зерна.",
    "Bonus pits": "Лунок в придачу",
    "How many more pits each capture takes.": "Сколько ещё лунок приносит каждое взятие.",
    Rows: "Рядов",
    "The length of the board; each player has half.": "Длина доски; у каждого игрока половина.",
    "Repeat gifts": "Повторные подарки",
    "You may give to the same pit twice running.": "В одну лунку можно отдавать дважды подряд.",
    Pits: "Лунок",
    "Not every size can be won: try 7 pits of 2, or 6 of 4.":
      "Решение есть не при всех размерах: попробуйте 7 лунок по 2 или 6 по 4.",
    Name: "Название",
    "What to call your game.": "Как назвать вашу игру.",
    Board: "Доска",
    "Two rows": "Два ряда",
    "Three rows": "Три ряда",
    "Four rows": "Четыре ряда",
    "A ring for three": "Кольцо на троих",
    "A ring for four": "Кольцо на четверых",
    "A ring for five": "Кольцо на пятерых",
    "A ring for six": "Кольцо на шестерых",
    "Two players across rows, or three to six round a ring.":
      "Двое друг против друга или от трёх до шести на кольце.",
    "The seeds in each pit, if they are not all the same.": "Зёрна в каждой лунке, если их не везде поровну.",
    Stores: "Казаны",
    "Are sown into": "В них сеют",
    "Only hold captures": "Только для взятого",
    "Whether you drop a seed in your own store as you pass it.": "Кладёте ли вы по пути зерно в свой казан.",
    Direction: "Направление",
    Anticlockwise: "Против часовой",
    Clockwise: "По часовой",
    "The player's choice": "На выбор игрока",
    "Set by the pit": "Зависит от лунки",
    "Which way seeds are sown.": "В какую сторону сеют.",
    "First seed": "Первое зерно",
    "In the next pit": "В следующую лунку",
    "In the lifted pit": "В исходную лунку",
    "Where each lap begins.": "Где начинается каждый посев.",
    "Skip the lifted pit": "Пропускать исходную лунку",
    "A lap that comes right round passes over its own pit.": "Сделав полный круг, посев минует свою лунку.",
    "Fewest seeds to lift": "Минимум зёрен для хода",
    "A pit with fewer cannot start a move.": "Из лунки, где их меньше, ходить нельзя.",
    Laps: "Посевы",
    "One lap": "Один посев",
    Relay: "Эстафета",
    "Relay that reverses": "Эстафета с разворотом",
    "In a relay, a last seed in an occupied pit lifts that pit and sows on.":
      "В эстафете, закончив в непустой лунке, её поднимают и сеют дальше.",
    "Sow over": "Где сеять",
    "The whole board": "По всей доске",
    "Your own side only": "Только на своей стороне",
    "Where the sowing goes.": "Где проходит посев.",
    "At chosen counts": "При заданных числах",
    "At even counts": "При чётных числах",
    "The pit after an empty pit": "За пустой лункой",
    "It never does": "Никогда",
    "How the last seed of a lap captures.": "Как берёт последнее зерно посева.",
    Counts: "Числа",
    "What the last seed must bring its pit to.": "Сколько должно стать в лунке с последним зерном.",
    "Capture on": "Где брать",
    "Your own side": "На своей стороне",
    "An opponent's side": "На стороне соперника",
    "Any side": "На любой стороне",
    "Where the last seed must fall.": "Куда должно упасть последнее зерно.",
    "The capturing seed": "Берущее зерно",
    "Is taken too": "Тоже берётся",
    Stays: "Остаётся",
    "Is taken even with nothing to capture": "Берётся, даже если брать нечего",
    "Whether the last seed is taken too.": "Берётся ли и само последнее зерно.",
    "In series": "Цепочка",
    "One pit only": "Только одна лунка",
    Onward: "Дальше вперёд",
    "A capture runs on through the pits that also qualify.":
      "Взятие продолжается по соседним подходящим лункам.",
    "Series crosses sides": "Цепочка через стороны",
    "A series may run on into another side.": "Цепочка может перейти на другую сторону.",
    "Captures go to": "Взятое получает",
    "Who gets what the last seed captures.": "Кому достаётся то, что взяло последнее зерно.",
    "Capture in passing": "Взятие по пути",
    No: "Нет",
    "For the sower": "Тому, кто сеет",
    "For the pit's owner": "Владельцу лунки",
    "A pit that reaches a count in mid-lap is captured at once.":
      "Лунка, где посреди посева набралось нужное число, берётся сразу.",
    "Count in passing": "Число по пути",
    "What a seed must bring the pit to.": "Сколько зёрен должно стать в лунке.",
    "Quiet opening": "Тихое начало",
    "How many of the game's first moves neither capture nor make traps.":
      "Сколько первых ходов партии проходят без взятий и ловушек.",
    None: "Нет",
    "Weak: takes one seed a lap": "Слабые: по зерну за посев",
    "Strong: swallows the hand": "Сильные: поглощают горсть",
    "Draining: feeds its owner's store": "Туздык: зёрна идут в казан",
    "A trap is a claimed pit. Nobody lifts it, and its seeds count for its owner.":
      "Ловушка — это захваченная лунка. Из неё не ходят, а её зёрна идут в счёт владельцу.",
    "Trap at": "Число для ловушки",
    "Trap on": "Где ставить ловушки",
    "Where a trap can be made.": "Где можно сделать ловушку.",
    "Traps belong to": "Ловушку получает",
    "Who owns a new trap.": "Кому принадлежит новая ловушка.",
    "Traps a player": "Ловушек на игрока",
    "The most that one player may own; 0 for any number.":
      "Сколько их может быть у одного игрока; 0 — без ограничений.",
    Raids: "Набеги",
    "Ending in an opponent's trap takes two seeds from it, and another move.":
      "Закончив в чужой ловушке, вы берёте из неё два зерна и ходите снова.",
    "Again from the store": "Ещё ход из казана",
    "A last seed in your store earns another move.": "Последнее зерно в вашем казане даёт ещё один ход.",
    "Again after a capture": "Ещё ход после взятия",
    "A capture by the last seed earns another move.": "Взятие последним зерном даёт ещё один ход.",
    Feeding: "Кормление",
    Nothing: "Не нужно",
    "Sow a seed there": "Посеять ему зерно",
    "Leave a seed there": "Оставить ему зерно",
    "What you must do for an opponent who has no seeds.": "Что вы обязаны сделать для соперника без зёрен.",
    "Is forbidden unless forced": "Запрещён, если есть выбор",
    "Is always forbidden": "Запрещён всегда",
    "What happens to a capture of all of the opponent's seeds.": "Что будет при взятии всех зёрен соперника.",
    "With no move": "Если хода нет",
    "The game ends": "Партия кончается",
    "That player passes": "Игрок пропускает ход",
    "What happens when the player to move cannot.": "Что происходит, когда игроку нечем ходить.",
    Aim: "Цель",
    "Most seeds wins": "Набрать больше зёрен",
    "First to be rid of them": "Первым избавиться от них",
    "How the game is won.": "Как выиграть партию.",
    Ending: "Окончание",
    "Only one side has seeds": "Зёрна только на одной стороне",
    "Nothing else": "Больше ничего",
    "Few seeds are left": "Осталось мало зёрен",
    "What ends the game, apart from there being no move.": "Что завершает партию, кроме отсутствия ходов.",
    "Few means": "Мало — это",
    "The game ends with this many seeds on the board, or fewer.":
      "Партия кончается, когда на доске столько зёрен или меньше.",
    "Leftovers go to": "Кому остаток",
    "The pits' owners": "Владельцам лунок",
    Nobody: "Никому",
    "The latest capturer": "Взявшему последним",
    "The first player": "Первому игроку",
    "Who gets the seeds still on the board.": "Кому достаются зёрна, оставшиеся на доске.",
    "Stop at a majority": "Конец при большинстве",
    "A store with more than half the seeds wins at once.":
      "Казан, где больше половины зёрен, сразу побеждает.",
    "Stop at a repetition": "Конец при повторении",
    "The game ends when a position comes round again.": "Партия кончается, когда позиция повторяется.",
  },
} satisfies Text;
