// French. Model-made: corrections are welcome.
import type { Text } from "..";

const number = (value: number): string => value.toLocaleString("fr");
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count < 2 ? one : many}`;
const seeds = (count: number): string => counted(count, "graine");
const list = (names: string[]): string => new Intl.ListFormat("fr").format(names);
const they = (names: string[], one: string, many: string): string =>
  `${list(names)} ${names.length === 1 ? one : many}`;
const of = (name: string): string => (/^[aeiouàâéèêîïô]/i.test(name) ? `d’${name}` : `de ${name}`);

export default {
  site: "Mancala",
  loading: "Chargement…",
  unreachable: "Le serveur ne répond pas. Nouvel essai…",
  retrying: (reason) => `${reason} La page réessaiera toute seule.`,
  cancel: "Annuler",
  yourName: "Votre nom",
  toHome: "Choisir un jeu",

  home: {
    title: "Semez, comptez, capturez.",
    lead: "Choisissez un jeu, envoyez le lien à un ami et jouez. Sans inscription.",
    games: "Commencer une partie",
    search: "Chercher par nom ou par pays",
    searchExample: "Chercher : awalé, bao, Ghana…",
    found: (count) => counted(count, "jeu trouvé", "jeux trouvés"),
    noneFound: "Aucun jeu ne porte ce nom ni ne vient de là.",
    design: "Ou inventez votre propre jeu.",
    provenance: {
      "partly-reconstructed": "En partie reconstitué",
      reconstructed: "Reconstitué",
      original: "Nos propres règles",
    },
    code: "Vous avez un code de salon ?",
    codeExample: "Code ou lien",
    join: "Rejoindre",
    rooms: "Salons publics",
    noRooms: "Aucun pour l’instant. Lancez une partie et rendez-la publique.",
    watch: "Regarder",
    seatsTaken: (taken, seats) => `${counted(taken, "place prise", "places prises")} sur ${seats}`,
    players: list,
  },

  create: {
    alsoCalled: (names) => `Aussi appelé ${list(names)}.`,
    provenance: {
      "partly-reconstructed": "Ces règles sont en partie reconstituées.",
      reconstructed: "Ces règles sont reconstituées.",
      original: "Ces règles sont de notre invention.",
    },
    range: (min, max) => `de ${min} à ${max}`,
    gridHint: "Une ligne de nombres par rangée, en partant du haut.",
    badGrid: (min, max) => `Écrivez des nombres entiers de ${min} à ${max}, séparés par des espaces.`,
    submit: "Créer le salon",
    submitAlone: "Commencer",
    failed: "Le serveur ne répond pas. Réessayez dans un instant.",
  },

  rules: {
    open: "Règles (en anglais)",
    title: (game) => `${game} : les règles`,
    close: "Fermer",
    missing: "Ce jeu n’a pas de page de règles.",
    generated: "Les règles (en anglais)",
    toDesigner: "Ouvrir dans l’atelier",
  },

  room: {
    connecting: "Entrée dans le salon…",
    offline: "Vous êtes hors ligne. Reconnexion…",
    public: "Salon public",
    private: "Salon privé",
    untimed: "Sans pendule",
    spectators: (count) => counted(count, "spectateur"),
    invited: "Une place vous attend",
    sit: "S’asseoir et jouer",
    watch: "Juste regarder",
    takeSeat: "Prendre une place",
    stand: "Quitter ma place",
    tryAgain: "Réessayer",
    startAgain: "Recommencer",
    otherGame: "Choisir un autre jeu",
    record: "Lien permanent vers cette partie",
    moves: "Coups",
    yes: "Oui",
    no: "Non",
    title: (game, myTurn) => (myTurn ? `● À vous · ${game}` : game),
  },

  copy: {
    link: "Copier le lien",
    done: "Copié",
    byHand: "Le navigateur a refusé de copier. Le lien est sélectionné : copiez-le vous-même.",
  },

  invite: {
    players: "Inviter un ami",
    spectators: "Inviter des spectateurs",
    link: "Lien d’invitation",
    code: "Code du salon",
    share: "Partager…",
    message: "Viens faire une partie de mancala avec moi.",
    qr: "Code QR",
    qrLabel: "Le lien d’invitation en code QR",
    network: "Ce lien fonctionne pour les personnes du même réseau.",
    local: "Seule cette machine peut ouvrir ce lien. Pour jouer à distance, lancez le serveur avec :",
    localBriefly: "Seule cette machine peut ouvrir ce lien.",
    onNetwork: "sur votre réseau",
    onInternet: "derrière une adresse publique",
  },

  record: {
    missing: "Cette partie n’existe pas",
    missingHelp: "Vérifiez que le lien est complet.",
    unfinished: "Cette partie est encore en cours.",
  },

  refusals: {
    bad_message: "Ce n’est pas possible.",
    bad_option: "Ces réglages ne conviennent pas.",
    unknown_game: "Ce serveur ne propose pas ce jeu.",
    not_seated: "Cette place n’est pas la vôtre.",
    not_playing: "Vous n’avez pas de partie en cours ici.",
    not_your_turn: "Ce n’est pas votre tour.",
    not_host: "Seul l’hôte peut faire cela.",
    illegal_move: "Ce coup n’est pas permis.",
    seat_taken: "Quelqu’un a pris cette place avant vous.",
    stale_seq: "Le plateau a changé entre-temps.",
    removed: "L’hôte vous a fait sortir du salon.",
    no_spectators: "L’hôte n’admet pas de spectateurs.",
    muted: "L’hôte vous a retiré la parole.",
    no_previews: "L’aperçu n’est pas disponible.",
    no_such_room: "Ce salon n’existe pas.",
    no_such_record: "Cette partie n’existe pas.",
    no_such_code: "Ce code est faux, déjà utilisé ou périmé. Demandez-en un autre.",
    not_found: "Il n’y a rien à cette adresse.",
    still_playing: "Cette partie est encore en cours.",
    rate_limited: "Trop de demandes à la fois. Patientez un instant.",
    unavailable: "Le serveur ne peut pas le faire pour l’instant.",
  },
  withCause: (phrase, cause) => `${phrase} (${cause})`,

  noRoom: {
    title: "Ce salon n’existe pas",
    help: "Vérifiez le lien ou le code, ou demandez qu’on vous le renvoie.",
  },
  shutOut: {
    removed: { title: "Vous n’êtes plus dans ce salon", help: "L’hôte vous en a fait sortir." },
    no_spectators: {
      title: "Ce salon est réservé à ses joueurs",
      help: "Toutes les places sont prises, et l’hôte n’admet pas de spectateurs.",
    },
  },

  opponents: { title: "Jouer avec", friends: "Des amis", computer: "L’ordinateur", screen: "Un seul écran" },

  clock: {
    title: "Pendule",
    none: "Aucune",
    other: "Autre",
    minutes: "Minutes par joueur",
    increment: "Secondes ajoutées par tour",
    brief: ({ initial, increment }) => `${initial % 60 === 0 ? initial / 60 : `${initial} s`}+${increment}`,
    noneExplained: "Prenez tout votre temps : la partie attend.",
    explained({ initial, increment }) {
      const time = initial % 60 === 0 ? counted(initial / 60, "minute") : counted(initial, "seconde");
      return increment
        ? `${time} par joueur, plus ${counted(increment, "seconde")} par tour.`
        : `${time} par joueur.`;
    },
  },

  bots: {
    play: "Défier l’ordinateur",
    gameAtLevel: (game, level) => `${game}, niveau ${level}`,
    name: (level) => `Ordinateur (niv. ${level})`,
    numbered: (level, seat) => `Ordinateur ${seat} (niv. ${level})`,
    level: "Niveau",
    levelHelp: "Un enfant peut battre le niveau 1. Le niveau 5 joue de son mieux.",
    add: "Ajouter un ordinateur",
    seat: "Ajouter",
    stop: "Arrêter la partie",
  },

  hint: {
    ask: "Indice",
    wins: (pit) => `Semez ${pit}. Vous pouvez encore gagner.`,
    unsure: (pit) => `Essayez ${pit}. Le plateau est trop grand pour savoir si ce coup gagne.`,
    none: "Ce plateau est trop grand pour être calculé.",
    lost: "Il n’y a plus moyen de gagner. Reprenez un coup, ou recommencez.",
  },

  actions: {
    takeback: "Reprendre",
    draw: "Proposer la nulle",
    keepPlaying: "Continuer à jouer",
    count: {
      action: "Arrêter et compter",
      question: "Arrêter et compter les graines ?",
      warning:
        "C’est pour une partie qui tourne en rond. Si tout le monde accepte, elle s’arrête et l’on compte en l’état.",
    },
    abort: {
      action: "Annuler la partie",
      question: "Annuler cette partie ?",
      warning: "Tout le monde n’a pas encore joué : personne ne gagne ni ne perd.",
    },
    resign: { action: "Abandonner", question: "Abandonner cette partie ?", warning: "C’est définitif." },
    resignAmongMany: {
      action: "Abandonner",
      question: "Abandonner cette partie ?",
      warning:
        "Vous ne pourrez plus gagner. L’ordinateur jouera à votre place pendant que les autres continuent.",
    },
  },

  offers: {
    accept: "Accepter",
    decline: "Refuser",
    withdraw: "Retirer",
    draw: {
      mine: "Vous avez proposé la nulle.",
      theirs: (names) => `${they(names, "propose", "proposent")} la nulle.`,
      declined: (name) => `${name} a refusé la nulle.`,
    },
    takeback: {
      mine: "Vous avez demandé à reprendre votre coup.",
      theirs: (names, moves) =>
        `${they(names, "demande", "demandent")} à reprendre ${counted(moves, "coup")}.`,
      declined: (name) => `${name} a refusé de revenir en arrière.`,
    },
    count: {
      mine: "Vous avez proposé d’arrêter et de compter.",
      theirs: (names) => `${they(names, "propose", "proposent")} d’arrêter et de compter les graines.`,
      declined: (name) => `${name} a refusé de compter.`,
    },
    rematch: {
      mine: "Vous avez proposé une revanche.",
      theirs: (names) => `${they(names, "propose", "proposent")} une revanche.`,
      declined: (name) => `${name} a refusé de rejouer.`,
    },
    start: {
      mine: "Vous avez proposé de commencer.",
      theirs: (names) => `${they(names, "propose", "proposent")} de commencer.`,
    },
    absent: (names) => `${they(names, "n’est", "ne sont")} plus là depuis plus d’une minute.`,
    claim: "Réclamer la victoire",
    goOnWithout: "Continuer sans attendre",
  },

  countdown: {
    moves: (left) => `Encore ${counted(left, "coup")} sans progrès, et la partie s’arrête.`,
    turns: (left) => `Encore ${counted(left, "tour")} sans progrès, et la partie s’arrête.`,
  },

  between: {
    over: "Partie terminée",
    ready: "Toutes les places sont prises",
    rematch: "Revanche",
    start: "On y va",
    makeWay: "Céder ma place",
  },

  series: {
    title: (games) => `Score après ${counted(games, "partie")}`,
    draws: "Nulles",
    game: (index) => `Partie ${index}`,
  },

  chat: {
    title: "Discussion",
    lines: "Messages",
    message: "Votre message",
    toAll: "Message",
    toSpectators: "Aux spectateurs seulement",
    send: "Envoyer",
    spectator: "regarde",
    unread: (count) => counted(count, "nouveau", "nouveaux"),
    muted: "L’hôte vous a retiré la parole.",
    playersOnly: "L’hôte a fermé la discussion aux spectateurs.",
  },

  people: {
    title: "Participants",
    inSeat: (name, seat) => `${name} ${seat}`,
    guest: "Invité",
    host: "hôte",
    muted: "en sourdine",
    more: (count) => `Et ${counted(count, "autre")}.`,
    manage: "Gérer",
    manageNamed: (name) => `Gérer ${name}`,
    sitHere: "M’asseoir ici",
    sitHereToo: "Jouer ici aussi",
    addBot: "Ordinateur",
    removeBot: "Retirer",
    rename: "Changer de nom",
    save: "Enregistrer",
  },

  hosting: {
    title: "Vous êtes l’hôte",
    configure: "Changer de jeu ou de cadence",
    game: "Jeu",
    apply: "Changer",
    shuffle: "Mélanger les places",
    settings: "Réglages du salon",
    switches: {
      public: {
        label: "Salon public",
        help: "Affiché sur l’accueil : chacun peut y jouer ou regarder. Sinon, il faut le lien.",
      },
      spectators: { label: "Admettre des spectateurs", help: "Sinon, on n’entre que s’il reste une place." },
      spectator_chat: {
        label: "Discussion des spectateurs",
        help: "Les joueurs ne la voient jamais pendant la partie.",
      },
      previews: { label: "Aperçu des coups", help: "Montre où un coup finirait et ce qu’il prendrait." },
    },
    mute: "Retirer la parole",
    unmute: "Rendre la parole",
    handOver: "Nommer hôte",
    free: "Libérer sa place",
    remove: "Exclure du salon",
    removeHelp: "L’exclusion est définitive.",
    notDuringGame: "Un joueur garde sa place jusqu’à la fin de la partie.",
  },

  viewpoint: {
    flip: "Retourner",
    first: "Aller au début",
    back: "Reculer",
    forward: "Avancer",
    live: "Revenir au direct",
    at: (move, moves) => `Coup ${move} sur ${moves}`,
  },

  watch: {
    open: "Parties en direct",
    none: "Aucune partie publique à regarder",
    noneHelp: "Restez ici : la prochaine s’affichera dès qu’elle commencera.",
    following: "À la fin de cette partie, la plus regardée prendra le relais.",
    waiting: "La prochaine partie en direct va suivre.",
    stay: "Rester dans ce salon",
    next: "Partie suivante",
  },

  lists: {
    mine: "Vos parties",
    open: "Joueurs recherchés",
    live: "Parties en direct",
    theirTurn: "En attente d’un coup",
    play: "Jouer",
    visit: "Ouvrir",
    all: (count) => `Tout afficher (${count})`,
    fewer: "Réduire",
  },

  device: {
    title: "Changer d’appareil",
    lead: "Un code à usage unique permet de jouer vos parties sur un autre appareil. Demandez-le sur celui qui les a, et saisissez-le sur l’autre.",
    from: "Mes parties sont sur cet appareil",
    getCode: "Obtenir un code",
    codeHelp: (minutes) =>
      `Il sert une seule fois et expire dans ${counted(minutes, "minute")}. Quiconque l’a peut jouer en votre nom.`,
    to: "Mes parties sont sur un autre appareil",
    code: "Code à usage unique",
    useCode: "Valider",
    replaces: "Cet appareil perdra ses places dans ses parties actuelles.",
    done: "C’est fait. Vos parties sont aussi sur cet appareil.",
  },

  settings: {
    title: "Préférences",
    animation: "Animation",
    sound: "Son",
    previews: "Aperçu du coup au survol ou par appui long",
    theme: "Thème",
    language: "Langue",
    done: "Terminé",
    values: {
      off: "Non",
      on: "Oui",
      slow: "Lente",
      normal: "Normale",
      fast: "Rapide",
      device: "Automatique",
      light: "Clair",
      dark: "Sombre",
    },
    keyboard: "Jouer au clavier",
    keys: {
      tab: { key: "Tab", does: "Aller au prochain trou jouable." },
      arrows: { key: "Flèches", does: "Aller à un trou ou à un grenier, ou choisir une direction." },
      letters: { key: "A, B, C…", does: "Aller à un trou de cette colonne." },
      enter: { key: "Entrée ou Espace", does: "Jouer le trou ou la direction." },
      escape: { key: "Échap", does: "Reposer les graines, ou passer l’animation." },
    },
  },

  firstGames: {
    title: "Vous débutez ?",
    games: {
      kalah: { action: "Débuter au kalah", why: "Le plus facile à apprendre." },
      oware: { action: "Essayer l’awalé", why: "Le classique : simple et profond." },
      "tchuka-ruma": { action: "Résoudre la tchouka", why: "Un petit casse-tête en solo." },
    },
    lessons: { action: "Apprendre Torus", why: "Quatre courtes leçons à jouer." },
  },

  learn: {
    title: "Apprendre Torus",
    contents: "Leçons",
    tab: (index, title, won) => `Leçon ${index} : ${title}${won ? ", réussie" : ""}`,
    learner: "Élève",
    coach: "Coach",
    hint: "Montrez-moi",
    sowFrom: (pit, way) => `Semez ${pit} ${way.toLowerCase()}.`,
    sowOn: (way) => `Continuez ${way.toLowerCase()}.`,
    retry: "Réessayer",
    next: "Leçon suivante",
    play: "Jouer à Torus",
    stages: {
      reply:
        "Ce trou est maintenant votre piège, et ses graines comptent pour vous. Votre tour est fini : au coach de jouer.",
      "own-way": "Ce n’est pas le chemin de la leçon, mais il peut marcher. Continuez, ou réessayez.",
      missed: "Votre tour s’est terminé sans victoire. Réessayez, et demandez de l’aide si vous voulez.",
    },
    lessons: {
      capture: {
        title: "La prise",
        steps: [
          "Choisissez un trou et une direction : ses graines tombent une à une sur cette ligne. Finissez dans un trou vide, et vous prenez le suivant. Prenez les 5 graines.",
        ],
        moral:
          "Bravo ! Vous avez fini dans un trou vide et pris celui d’après. Avec plus de la moitié des graines, on gagne la partie.",
      },
      steering: {
        title: "Les virages",
        steps: [
          "Prenez les 9 graines. Une graine seule ne peut rien prendre, mais si elle tombe sur d’autres, vous les ressemez toutes dans la direction de votre choix. Partez de d1 pour arriver en c2.",
          "Semez maintenant ces 2 graines. Choisissez une direction qui finit sur une autre graine, pour que votre tour continue.",
          "Les bords se rejoignent : sortez par le haut, et vous revenez par le bas. Finissez dans le trou vide juste avant le 9.",
        ],
        moral:
          "Bravo ! Un seul tour peut traverser tout le plateau, en changeant de direction chaque fois qu’il tombe sur des graines.",
      },
      trap: {
        title: "Les pièges",
        steps: [
          "Si votre dernière graine porte un trou à 4 exactement, il devient votre piège. Semez f1 par-delà les bords pour finir en d3.",
          "Un piège avale toutes les graines de la main qui l’atteint. Semez les 7 graines dans le vôtre.",
        ],
        moral:
          "Bravo ! Vos pièges avalent aussi les graines de l’adversaire, et tout ce qu’ils contiennent compte pour vous.",
      },
      opening: {
        title: "Ouvrir un piège",
        steps: [
          "Prenez les 9 graines en deux tours. Faites d’abord un piège : même une graine seule peut porter un trou à 4.",
          "Vous pouvez semer depuis votre piège, ce qui le détruit. Envoyez ses 4 graines par-delà le bord, pour finir juste avant le 9.",
        ],
        moral: "Bravo ! Un piège garde les graines à l’abri jusqu’au bon moment. Place à une vraie partie.",
      },
    },
  },

  seat: {
    unnamed: (index) => `Joueur ${index}`,
    free: "Place libre",
    you: "vous",
    away: "hors ligne",
    resigned: "abandon",
    outOfTime: "temps écoulé",
    gone: "a quitté",
    toMove: "au trait",
    winner: "victoire",
    mayDemand: "peut exiger",
    score: "Score",
    clock: (name) => `Pendule ${of(name)}`,
  },

  board: {
    pit: ({ pit, seeds: count, cowries, owner, trapper, features }) =>
      [
        pit,
        seeds(count),
        cowries && counted(cowries, "cauri"),
        owner && `camp ${of(owner)}`,
        trapper && `piège ${of(trapper)}`,
        ...features.map((feature) => feature.toLowerCase()),
      ]
        .filter(Boolean)
        .join(", "),
    store: (owner, count) => `Grenier ${of(owner)}, ${seeds(count)}`,
    label: "Plateau",
    directions: "Direction",
    answers: "Votre choix",
    legend: "Légende du plateau",
  },

  legend: {
    house: { term: "Maison", meaning: "Elle garde ses privilèges tant qu’elle n’a pas été vidée." },
    blocked: { term: "Bloqué", meaning: "Les graines peuvent y tomber, mais pas en être levées ce tour-ci." },
    eye: { term: "Œil", meaning: "Un piège placé ici ne rapporte qu’au joueur d’en face." },
    reverse: {
      term: "Trou de retour",
      meaning: "D’ici, on peut semer dans le sens horaire pour faire une prise.",
    },
    opened: { term: "Ouvert", meaning: "Il a déjà été joué, et peut donc être pris." },
    closed: { term: "Fermé", meaning: "Hors jeu pour cette manche ; on le saute en semant." },
    ceded: { term: "Conquis", meaning: "Gagné sur l’adversaire à la manche précédente." },
    trap: {
      term: "Piège",
      meaning: "Un trou encadré amasse des graines pour le joueur dont il porte le signe.",
    },
    cowries: {
      term: "Cauris",
      meaning: "Les coquillages, comptés en blanc. Ils capturent ; seules les graines comptent.",
    },
    reserve: { term: "Réserve", meaning: "Les graines qu’un joueur n’a pas encore mises en jeu." },
    hand: { term: "En main", meaning: "Les graines que tient le joueur au trait." },
    demand: {
      term: "Peut exiger",
      meaning: "Ce joueur peut obliger l’autre à faire sa prise et à s’arrêter.",
    },
    sides: {
      term: "Camps",
      meaning: "Chaque zone peinte appartient au joueur dont elle porte la couleur et le signe.",
    },
    folded: {
      term: "Anneau replié",
      meaning: "On sème en serpentant vers le haut, puis on repart du trou en bas à gauche.",
    },
    score: {
      term: "Pas de grenier",
      meaning: "Les graines restent en jeu. Le score figure à côté de chaque nom.",
    },
  },

  compass: {
    n: "Vers le haut",
    ne: "En haut à droite",
    e: "Vers la droite",
    se: "En bas à droite",
    s: "Vers le bas",
    sw: "En bas à gauche",
    w: "Vers la gauche",
    nw: "En haut à gauche",
  },

  status: {
    waiting: (free) => `Il manque ${counted(free, "joueur")}`,
    ready: "La partie commence quand tout le monde est prêt",
    yourTurn: "À vous de jouer",
    yourTurnAs: (name) => `À vous, pour ${name}`,
    theirTurn: (name) => `À ${name} de jouer`,
    sowing: (name) => `${name} joue…`,
    whichWay: (pit) => `Dans quel sens depuis ${pit} ?`,
    round: (round) => `Manche ${round}`,
    skip: "Passer",
    autoPlay: "Jouer les coups forcés à ma place",
  },

  news: {
    sowed: (name, pit) => `${name} a semé ${pit}.`,
    answered: (name, deed) => `${name} ${deed}.`,
    chose: (name, choice) => `${name} a choisi : ${choice}.`,
    secret: (name) => `${name} a choisi un trou en secret.`,
    mySecret: (pit) => `Vous avez choisi ${pit}. Personne d’autre ne le voit.`,
    captured: (name, count) => `${name} a pris ${seeds(count)}`,
    trapped: (name, pit) => `${pit} devient le piège ${of(name)}`,
    again: "Tour supplémentaire",
    passed: (name) => `${name} ne peut pas jouer et passe`,
    newRound: "Nouvelle manche",
    gathering: "Ramassage des dernières graines",
    gathered: "Dernières graines ramassées",
    scores: (scores) => `Score : ${scores.map(([name, score]) => `${name} ${score}`).join(", ")}.`,
  },

  landing: {
    did: {
      inPit: (pit) => `La dernière graine est tombée en ${pit}.`,
      inStore: (name) => `La dernière graine est tombée dans le grenier ${of(name)}.`,
    },
    would: {
      inPit: (pit) => `La dernière graine tombe en ${pit}.`,
      inStore: (name) => `La dernière graine tombe dans le grenier ${of(name)}.`,
    },
  },

  preview: {
    captures: (count) => `Vous prenez ${seeds(count)}.`,
    gives: (name, count) => `${name} reçoit ${seeds(count)}.`,
    traps: "Vous créez un piège.",
    again: "Vous rejouez.",
  },

  result: {
    youWin: "Vous gagnez",
    wins: (name) => `${name} gagne`,
    draw: "Partie nulle",
    tie: (names) => `${list(names)} sont à égalité`,
    aborted: "Partie annulée",
    solved: "Réussi !",
    unsolved: "Pas cette fois",
    noWinner: "Personne ne gagne",
    withScores: (verdict, scores) => `${verdict}, ${scores.join(" à ")}`,
    resigned: (names) => `${they(names, "a", "ont")} abandonné.`,
    savedBySeeds: "Le temps est écoulé, mais ce joueur avait mis la moitié des graines à l’abri.",
  },

  reasons: {
    "empty-side": "Un camp n’avait plus de graines.",
    "no-move": "Le joueur au trait ne pouvait plus jouer.",
    majority: "L’avance ne pouvait plus être rattrapée.",
    "grand-slam": "Un seul coup a pris tout un camp.",
    repetition: "La même position est revenue.",
    target: "Un grenier a atteint le nombre de graines qui termine la partie.",
    "few-seeds": "Il restait trop peu de graines pour continuer.",
    rid: "Le vainqueur s’est débarrassé de toutes ses graines.",
    "front-row": "Une rangée avant a été vidée.",
    "both-ends": "Un même tour a capturé aux deux bouts du plateau.",
    solved: "Toutes les graines sont dans le grenier.",
    stranded: "La dernière graine est tombée dans un trou vide.",
    "no-seeds": "Il ne restait plus de graines en jeu.",
    endless: "Trop de coups ont été joués sans progrès.",
    resign: "La partie s’est terminée par un abandon.",
    abort: "Un joueur a renoncé avant que tout le monde ait joué.",
    timeout: "Un joueur a dépassé son temps.",
    abandoned: "Un joueur est parti, et la victoire a été réclamée.",
    unstated: "Le relevé ne dit pas comment la partie s’est terminée.",
    agreed: "Les joueurs ont convenu de la nulle.",
    count: "Les joueurs ont convenu d’arrêter et de compter les graines.",
  },

  prompts: {
    sow: { ask: () => "Choisissez un trou marqué à semer." },
    "sow-or-swap": {
      ask: () => "Semez, ou changez de camp pour reprendre l’ouverture adverse à votre compte.",
      waiting: (name) => `${name} peut semer, ou changer de camp et reprendre l’ouverture.`,
      answered: { swap: "a changé de camp" },
    },
    relay: {
      ask: () => "Continuez à semer depuis le trou éclairé. Dans quel sens ?",
      waiting: (name) => `${name} choisit dans quel sens continuer.`,
    },
    forced: {
      ask: () => "Un seul coup est possible : le trou marqué.",
      waiting: () => "Un seul coup est possible.",
    },
    race: {
      ask: () =>
        "Choisissez votre trou de départ. Vous semez tous deux en même temps, sans voir le choix de l’autre.",
      waiting: (name) => `${name} choisit un trou en secret. Puis les deux sèment en même temps.`,
      played: (name, pit) => `${name} a choisi ${pit}, et les deux ont semé en même temps.`,
    },
    place: {
      ask: () => "Préparez votre camp : choisissez un trou pour une graine de votre réserve.",
      waiting: (name) => `${name} place ses graines.`,
      played: (name, pit) => `${name} a mis une graine en ${pit}.`,
    },
    "lay-out": {
      ask: () =>
        "Choisissez un trou pour la prochaine poignée. Soyez équitable : l’adversaire choisira son camp.",
      waiting: (name) => `${name} répartit les graines. L’autre joueur choisira son camp.`,
      played: (name, pit) => `${name} a mis une poignée en ${pit}.`,
    },
    "keep-or-swap": {
      ask: () => "Garder votre camp et semer en second, ou tourner le plateau et semer en premier ?",
      waiting: (name) => `${name} choisit son camp.`,
      answers: { keep: "Garder mon camp, semer en second", swap: "Changer de camp, semer en premier" },
      answered: { keep: "a gardé le plateau tel quel", swap: "a changé de camp" },
    },
    close: {
      ask: () =>
        "Vous ne pouvez pas remplir tous vos trous pour la prochaine manche. Choisissez-en un à fermer.",
      waiting: (name) => `${name} choisit un trou à fermer pour la prochaine manche.`,
      played: (name, pit) => `${name} a fermé ${pit}.`,
    },
    gift: {
      ask: () => "Aucun coup ne nourrit l’adversaire : le trou marqué va dans son grenier. Choisissez-le.",
      waiting: (name) => `${name} ne peut pas nourrir l’autre camp, et doit céder les graines d’un trou.`,
      played: (name, pit) => `${name} a cédé les graines de ${pit}.`,
    },
    bonus: {
      ask: ({ bonus = 1 }) =>
        `Choisissez encore ${counted(bonus, "trou adverse", "trous adverses")} à prendre.`,
      waiting: (name) => `${name} choisit un autre trou à prendre.`,
      played: (name, pit) => `${name} a pris ${pit} en prime.`,
    },
    give: {
      ask: ({ hand = 0 }) => `Vous avez ${seeds(hand)} à donner. Choisissez un trou adverse.`,
      waiting: (name) => `${name} choisit le trou qui recevra les graines.`,
      played: (name, pit) => `${name} a déposé les graines en ${pit}.`,
    },
    reverse: {
      ask: ({ hand = 0 }) =>
        `Semez ${seeds(hand)} depuis le trou éclairé. Faire demi-tour et prendre, ou continuer ?`,
      waiting: (name) => `${name} peut faire demi-tour pour prendre, ou continuer.`,
      answers: { cw: "Sens horaire, et prendre", ccw: "Continuer en sens antihoraire" },
      answered: { cw: "a fait demi-tour", ccw: "a continué en sens antihoraire" },
    },
    "add-and-capture": {
      ask: () => "Ajoutez une graine de votre réserve à un trou marqué, et prenez le trou d’en face.",
      waiting: (name) => `${name} doit ajouter une graine et prendre.`,
      whichWay: () =>
        "Les graines prises entrent par un bout de votre rangée avant. Dans quel sens les semer ?",
      played: (name, pit) => `${name} a ajouté une graine en ${pit}.`,
    },
    "add-and-sow": {
      ask: () =>
        "Aucune prise n’est possible. Ajoutez une graine de votre réserve à un trou marqué, et semez-le.",
      waiting: (name) => `${name} n’a pas de prise, et doit ajouter une graine puis semer.`,
      played: (name, pit) => `${name} a ajouté une graine en ${pit} et a semé.`,
    },
    "sow-to-capture": {
      ask: () => "La prise est obligatoire. Choisissez un trou marqué à semer.",
      waiting: (name) => `${name} doit prendre.`,
    },
    safari: {
      ask: () => "Vous arrivez dans votre maison. Vous arrêter et la garder, ou la lever et continuer ?",
      waiting: (name) => `${name} peut s’arrêter dans sa maison, ou la lever et continuer.`,
      answers: { stop: "M’arrêter et garder ma maison", safari: "Lever ma maison et continuer" },
      answered: { stop: "a fait halte dans sa maison", safari: "a levé sa maison et a continué" },
    },
    "take-or-leave": {
      ask: () =>
        "Une graine seule est arrivée dans le trou éclairé. La prendre, ou la laisser ? Ensuite, à vous de jouer.",
      waiting: (name) => `${name} peut prendre la graine seule, ou la laisser.`,
      answers: { take: "Prendre la graine", leave: "La laisser" },
      answered: { take: "a pris la graine seule", leave: "a laissé la graine seule" },
    },
    "take-or-go": {
      ask: () => "Faire la prise, ou la risquer en continuant le zigzag ?",
      waiting: (name) => `${name} peut faire la prise, ou continuer.`,
      answers: { take: "Faire la prise", go: "Continuer le zigzag" },
      answered: { take: "a fait la prise", go: "a choisi de continuer" },
    },
    "allow-or-demand": {
      ask: () =>
        "L’adversaire veut continuer. Laisser faire, ou user de votre droit d’exiger la prise tout de suite ?",
      waiting: (name) => `${name} peut laisser le zigzag continuer, ou exiger la prise tout de suite.`,
      answers: { allow: "Laisser continuer", demand: "Exiger la prise" },
      answered: { allow: "a laissé le zigzag continuer", demand: "a exigé la prise" },
    },
  },
  anyPrompt: { ask: () => "Choisissez votre coup." },
  plainMove: "Jouer ce trou seul",
  words: {
    cw: "Sens horaire",
    ccw: "Sens antihoraire",
    swap: "Changer de camp",
    keep: "Garder son camp",
    stop: "Halte à la maison",
    safari: "Lever la maison",
    take: "Prendre",
    leave: "Laisser la graine",
    go: "Zigzag",
    allow: "Laisser faire",
    demand: "Exiger la prise",
    "?": "Trou secret",
  },

  design: {
    title: "Inventez votre mancala",
    lead: "Partez d’un jeu connu, changez ce qui vous plaît, et essayez-le aussitôt.",
    preset: "Partir de",
    brokenLink: (parts) =>
      `Ce lien est abîmé : impossible de lire ${list(parts.map((part) => `« ${part} »`))}. Le reste est chargé. ` +
      "Vérifiez que le lien a été copié en entier.",
    goTo: (label) => `Aller à « ${label} »`,
    toBoard: "Essayer",
    toSettings: "Réglages",
    toRoom: "Inviter",
    tryOut: "Jouez tous les camps",
    undo: "Annuler",
    restart: "Refaire",
    mendFirst: "Corrigez les réglages signalés pour voir votre jeu.",
    share: "Y jouer entre amis",
    link: "Lien vers ce jeu",
    linkHelp: "Le lien contient toutes vos règles. Gardez-le, ou envoyez-le à quelqu’un.",
    openRoom: "Ouvrir un salon",
  },

  layout: { edit: "Régler chaque trou", clear: "Autant dans chaque trou", pit: (pit) => `Graines en ${pit}` },

  trial: {
    title: "Essai sur des parties au hasard",
    running: "Parties au hasard en cours…",
    length: (moves, games) =>
      `Une partie typique dure ${counted(moves, "coup")}, d’après ${counted(games, "partie")}.`,
    wins: (name) => `${name} gagne`,
    draws: "Nulles",
    share: (fraction) => fraction.toLocaleString("fr", { style: "percent" }),
    sound: "Rien ne semble clocher. Le hasard ne dit pas si le jeu est amusant : essayez-le.",
    warnings: {
      short: "Les parties finissent presque aussitôt, en moins de trois coups chacun.",
      endless: "Beaucoup de parties tournent en rond et doivent être arrêtées.",
      "one-sided": "Un camp gagne bien plus souvent que les autres.",
      drawn: "La plupart des parties n’ont pas de vainqueur unique.",
      forced: "On n’a presque jamais de choix à faire.",
      slow: "Les parties sont si longues que trop peu ont fini pour en juger.",
    },
  },

  study: {
    steps: "Parcourir la partie",
    first: "Aller au début",
    back: "Coup précédent",
    forward: "Coup suivant",
    last: "Aller à la fin",
    keys: "Naviguez avec ← et →, Début et Fin. Sur le plateau, utilisez la virgule et le point.",
    at: (played, total) => (played === 0 ? "Position de départ." : `Coup ${played} sur ${total}.`),
    hint: "Jouez sur le plateau pour essayer un autre coup.",
    trying: (shared) =>
      shared === 0 ? "Votre variante, depuis le début." : `Votre variante, après le coup ${shared}.`,
    backToGame: "Revenir à la partie",
    playedBy: (name, mistake) => (mistake ? `Erreur ${of(name)}` : `Joué par ${name}`),
    noResult: "Aucun résultat n’a été noté.",
    playFromHere: "Jouer à partir d’ici",
    roomBegins: (moves) =>
      moves === 0
        ? "Un nouveau salon partira de la position affichée."
        : `Un nouveau salon partira de la position affichée, après ${counted(moves, "coup")}.`,
    takeSide: "Prendre le camp de",
    keep: "Garder cette partie",
    download: (notation) => `Télécharger en ${notation}`,
    about: "À propos de cette partie",
  },

  review: {
    title: "Analyse",
    start: "Analyser avec l’ordinateur",
    resume: "Reprendre l’analyse",
    unfinished: "Seule une partie terminée peut être analysée.",
    running: "L’ordinateur parcourt la partie.",
    progress: "Positions évaluées",
    judged: (done, total) => `${counted(done, "position")} sur ${total}`,
    graph: "Courbe de l’avantage, coup par coup",
    ahead: (name) => `Avantage à ${name}`,
    level: "La position est égale.",
    leads: (name, lead) => `${name} a environ ${seeds(lead)} d’avance.`,
    winning: (name) => `${name} a un gain forcé.`,
    worst: "Les coups qui ont coûté le plus cher :",
    flawless: "L’ordinateur n’a trouvé aucune erreur grave.",
    mistake: (index, name, move) => `Coup ${index} : ${name} a joué ${move}`,
    costs: {
      seeds: (best, lost) => `Mieux valait ${best}, d’environ ${seeds(lost)}.`,
      win: (best) => `Mieux valait ${best}, qui gagne par force.`,
      game: (best) => `Mieux valait ${best}, qui évite une défaite forcée.`,
    },
    tryBetter: (move) => `Essayer le coup conseillé, ${move}`,
  },

  importing: {
    link: "Importer une partie",
    title: "Importer des parties",
    lead: "Rejouez et analysez les parties d’un fichier : JSON enregistré ici, OGN pour l’awalé, ou PGN de PlayOK et PlayStrategy. Rien n’est conservé.",
    paste: "Collez une ou plusieurs parties",
    choose: "Choisir un fichier",
    read: "Lire les parties",
    reading: "Lecture…",
    tooLarge: "Cela dépasse 1 Mo. Découpez le fichier.",
    found(sound, total) {
      if (sound === total) return counted(total, "partie trouvée", "parties trouvées");
      return total === 1
        ? "La partie n’a pas pu être lue"
        : `${counted(sound, "partie lue", "parties lues")} sur ${total}`;
    },
    players: (names) => (names.length === 2 ? names.join(" contre ") : list(names)),
    length: (moves) => counted(moves, "coup"),
    more: "Afficher la suite",
    back: "Revenir à l’import",
  },

  optionGroups: {
    Board: "Plateau",
    Sowing: "Semailles",
    Captures: "Prises",
    Traps: "Pièges",
    Turns: "Tours",
    "The end": "La fin",
  },

  catalogue: {
    Kalah: "Kalah",
    "United States": "États-Unis",
    "The game sold as Mancala. End in your store to move again, or in an empty pit to capture.":
      "Le jeu vendu sous le nom de Mancala. Finissez dans votre grenier pour rejouer, ou dans un trou vide pour prendre.",
    Oware: "Awalé",
    "Ghana, West Africa and the Caribbean": "Ghana, Afrique de l’Ouest et Caraïbes",
    "The tournament classic. Make twos and threes on the other side, and never let it starve.":
      "Le classique des tournois. Faites des deux et des trois chez l’adversaire, sans jamais l’affamer.",
    Torus: "Torus",
    "Valentin Chelnokov, 2015": "Valentin Chelnokov, 2015",
    "For two to six, on a board with no edges. Steer each lap in any of eight directions.":
      "De deux à six, sur un plateau sans bords. Dirigez chaque semaille dans l’une des huit directions.",
    "Togyz Kumalak": "Togyz Kumalak",
    "Kazakhstan and Kyrgyzstan": "Kazakhstan et Kirghizistan",
    "Nine pits of nine. Capture even pits, and claim one tuzdyk that earns for you all game.":
      "Neuf trous de neuf. Prenez les trous pairs, et gagnez un tuzdyk qui rapporte toute la partie.",
    Bao: "Bao",
    "Zanzibar and the Swahili coast": "Zanzibar et la côte swahilie",
    "The deepest of the family. Bring seeds in, guard your house, and empty the other front row.":
      "Le plus profond de la famille. Entrez vos graines, gardez votre maison et videz la rangée avant adverse.",
    Omweso: "Omweso",
    Uganda: "Ouganda",
    "Four rows and fast relays. Sow what you capture, until your opponent cannot move.":
      "Quatre rangées et des relais rapides. Ressemez vos prises, jusqu’à bloquer l’adversaire.",
    "Ring Kalah": "Kalah en anneau",
    "Our own rules": "Nos propres règles",
    "Kalah for three to six, round a ring.": "Le kalah de trois à six joueurs, autour d’un anneau.",
    Songo: "Songo",
    "Cameroon, Gabon and Equatorial Guinea": "Cameroun, Gabon et Guinée équatoriale",
    "Sow clockwise, build granaries, and capture twos, threes and fours. It takes 40 to win.":
      "Semez dans le sens horaire, bâtissez des greniers, prenez les deux, trois et quatre. Il en faut 40 pour gagner.",
    Bechi: "Bechi",
    "The Kunama of Eritrea": "Les Kunama d’Érythrée",
    "Each pit sows towards its nearer end. Even pits fall, but only once they have been opened.":
      "Chaque trou se sème vers le bout le plus proche. Les trous pairs se prennent, une fois ouverts.",
    Alemungula: "Alemungula",
    "Western Ethiopia and Sudan": "Ouest de l’Éthiopie et Soudan",
    "The pit that you choose sets the direction. Make twos and fours on the other side.":
      "Le trou choisi décide du sens. Faites des deux et des quatre chez l’adversaire.",
    Modi: "Modi",
    "Morocco, near Tangier": "Maroc, près de Tanger",
    "A children's game on six pits. Twos, fours and sixes are captured in either row.":
      "Un jeu d’enfants à six trous. On prend les deux, quatre et six dans les deux rangées.",
    "Urar n kkuz imrujen": "Urar n kkuz imrujen",
    "Berber shepherds of northern Morocco": "Bergers berbères du nord du Maroc",
    "The players sow in opposite directions, and capture twos and fours on their own side.":
      "Les joueurs sèment en sens opposés, et prennent les deux et les quatre dans leur propre camp.",
    "Ba-awa": "Ba-awa",
    "The Twi of Ghana": "Les Twi du Ghana",
    "Sow lap after lap. Every pit that reaches four is captured, usually by its owner.":
      "Semez de relais en relais. Tout trou qui atteint quatre est pris, le plus souvent par son propriétaire.",
    "Ayo-ayo": "Ayo-ayo",
    "The Yoruba of Nigeria": "Les Yoruba du Nigeria",
    "Sow lap after lap, and take every four that you make on the way.":
      "Semez de relais en relais, et prenez tous les quatre que vous faites en chemin.",
    Anywoli: "Anywoli",
    "The Anuak of Ethiopia and South Sudan": "Les Anuak d’Éthiopie et du Soudan du Sud",
    "Long relays on twelve pits a side. End a lap on a four to take it and move again.":
      "De longs relais sur douze trous par camp. Finissez sur un quatre pour le prendre et rejouer.",
    Pallankuzhi: "Pallankuzhi",
    "Tamil South India and Sri Lanka": "Pays tamoul, en Inde du Sud et au Sri Lanka",
    "Sow on from the pit after your last seed; when that is empty, capture the one beyond.":
      "Repartez du trou qui suit votre dernière graine ; s’il est vide, prenez le suivant.",
    Sokusowó: "Sokusowó",
    "The Yoruba of Ilésà, Nigeria": "Les Yoruba d’Ilésà, au Nigeria",
    "Nothing is captured: each lap pays you one seed, so look for the longest relay.":
      "Aucune prise : chaque relais rapporte une graine, alors cherchez le plus long enchaînement.",
    Giuthi: "Giuthi",
    "The Kikuyu and Embu of Kenya": "Les Kikuyu et les Embu du Kenya",
    "A herders' game in which every lap turns back on the one before.":
      "Un jeu de bergers où chaque relais repart en sens inverse.",
    "La'b madjnuni": "La'b madjnuni",
    "Damascus, Syria": "Damas, Syrie",
    "One player lays out the seeds, the other picks a side, and then the game plays itself.":
      "Un joueur répartit les graines, l’autre choisit son camp, puis la partie se joue toute seule.",
    Selus: "Selus",
    "Massawa, Eritrea": "Massaoua, Érythrée",
    "Three rows. Claim pits of four as wegues, then land in them to take seeds and move again.":
      "Trois rangées. Faites des wegues avec les trous de quatre, puis tombez-y pour prendre et rejouer.",
    "Sulus Aidi": "Sulus Aidi",
    "The Horn of Africa": "Corne de l’Afrique",
    "Both players open at once, in a race. Then claim fours on the other side as wegues.":
      "Les deux joueurs ouvrent en même temps, à la course. Puis les quatre du camp adverse deviennent des wegues.",
    "Sulus Nishtaw": "Sulus Nishtaw",
    "Three rows. A four on the other side becomes a wegue: a gift to avoid, or a prize to raid.":
      "Trois rangées. Un quatre chez l’adversaire devient un wegue : cadeau à éviter, ou butin à piller.",
    Lame: "Lame",
    Ethiopia: "Éthiopie",
    "The wegue game on two rows. A four on the other side is claimed, and gathers seeds to the end.":
      "Le jeu des wegues sur deux rangées. Un quatre conquis chez l’adversaire amasse des graines jusqu’à la fin.",
    Igisoro: "Igisoro",
    "Rwanda and Burundi": "Rwanda et Burundi",
    "Omweso's cousin: herd your cows round two rows, and double back from four special pits.":
      "Le cousin de l’omweso : menez vos vaches sur deux rangées, et faites demi-tour depuis quatre trous spéciaux.",
    Tshuba: "Tshuba",
    "The Tsonga of southern Mozambique": "Les Tsonga du sud du Mozambique",
    "Four rows. Capture across from an empty inner pit, then take any other pit as a bonus.":
      "Quatre rangées. Prenez en face d’un trou intérieur vide, puis un autre trou en prime.",
    Kauri: "Kauri",
    "Ralf Gering, Germany, 2006": "Ralf Gering, Allemagne, 2006",
    "Two kinds of piece: seeds, which score, and cowries, which capture them.":
      "Deux sortes de pièces : les graines, qui comptent, et les cauris, qui les capturent.",
    Redu: "Redu",
    "Pairs of seeds zigzag along the board, and your opponent may demand that you stop and take.":
      "Des paires de graines zigzaguent sur le plateau, et l’adversaire peut exiger que vous preniez sans attendre.",
    Ohojichi: "Ohojichi",
    "The Agbo region of Ivory Coast": "Région d’Agbo, en Côte d’Ivoire",
    "The board stands on end, and the aim is to be rid of your seeds: make fours and give them away.":
      "Le plateau se place en long, et il faut se débarrasser de ses graines : faites des quatre et donnez-les.",
    "Tchuka Ruma": "Tchouka",
    "France, 1895": "France, 1895",
    "A puzzle for one. Bring every seed into the ruma without ever ending in an empty pit.":
      "Un casse-tête en solo. Amenez toutes les graines dans la rouma sans jamais finir dans un trou vide.",
    "Your own game": "Votre propre jeu",
    "Your design": "Votre création",
    "Mix the family's mechanics into a new mancala, or play by your house rules.":
      "Mêlez les mécanismes de la famille en un nouveau mancala, ou jouez avec vos règles maison.",
    "Pits a side": "Trous par camp",
    "How many pits each player has.": "Le nombre de trous de chaque joueur.",
    "Seeds a pit": "Graines par trou",
    "How many seeds each pit starts with.": "Le nombre de graines de chaque trou au départ.",
    "Empty capture": "Prise à vide",
    "A last seed in your empty pit is stored even if the pit opposite is empty.":
      "La dernière graine tombée dans un de vos trous vides va au grenier, même si le trou d’en face est vide.",
    "Pie rule": "Règle du gâteau",
    "After the first turn, the second player may swap sides instead of sowing.":
      "Après le premier tour, le second joueur peut changer de camp au lieu de semer.",
    "Grand slam": "Grand chelem",
    "Captures nothing": "Ne prend rien",
    "Is forbidden": "Est interdit",
    Captures: "Prend",
    "Captures, but forfeits the rest": "Prend, mais cède le reste",
    "What happens to a move that would capture all of the opponent's seeds.":
      "Le sort d’un coup qui prendrait toutes les graines de l’adversaire.",
    Variant: "Variante",
    Abapa: "Abapa",
    "Micro-Wari": "Micro-Wari",
    "Micro-Wari captures only a last seed that falls in an empty pit opposite.":
      "Au Micro-Wari, on ne prend que la dernière graine, si elle tombe dans un trou adverse vide.",
    Players: "Joueurs",
    "How many play.": "Le nombre de joueurs.",
    Columns: "Colonnes",
    "The board is four rows of this many pits.": "Le nombre de trous de chacune des quatre rangées.",
    Traps: "Pièges",
    Strong: "Forts",
    Weak: "Faibles",
    "A strong trap swallows the whole hand; a weak one takes one seed.":
      "Un piège fort avale toute la main ; un piège faible, une seule graine.",
    "A lap that comes round": "Une semaille qui boucle",
    "Plays on": "Continue",
    "Ends the turn": "Termine le tour",
    "Whether a lap that reaches its own starting pit ends the turn.":
      "Si une semaille qui revient à son trou de départ termine le tour.",
    Layout: "Disposition",
    "The seeds in each pit; drawn at random if left out.":
      "Les graines de chaque trou ; à défaut, elles sont tirées au sort.",
    Bestemshe: "Bestemshe",
    "Bestemshe has five pits of five, and no tuzdyks.":
      "Le bestemshe a cinq trous de cinq, et pas de tuzdyk.",
    "Bao la Kiswahili": "Bao la Kiswahili",
    "Bao la Kujifunza, for learners": "Bao la Kujifunza, pour débuter",
    "The learners' game has no reserve, houses or blocked pits.":
      "Le jeu des débutants n’a ni réserve, ni maisons, ni trous bloqués.",
    Takasia: "Takasia",
    "A lone pit under threat is blocked for its owner's next turn.":
      "Un trou seul menacé est bloqué pour le prochain tour de son propriétaire.",
    "Set-up": "Mise en place",
    "Four in each outer pit": "Quatre par trou extérieur",
    "Place your own": "Libre",
    "Start from a fixed layout, or place your own 32 seeds.":
      "Partez d’une disposition fixe, ou placez vous-même vos 32 graines.",
    "Reverse pits": "Trous de retour",
    "Your four leftmost pits may sow clockwise to capture.":
      "Vos quatre trous de gauche peuvent se semer dans le sens horaire pour prendre.",
    "Win at both ends": "Victoire aux deux bouts",
    "Capturing at both ends in one turn wins the game.":
      "Prendre aux deux bouts dans le même tour gagne la partie.",
    "Capture from": "Prendre chez",
    "The next player": "Le joueur suivant",
    "Every other player": "Tous les autres joueurs",
    "Whose facing pits a capture takes.": "À qui sont les trous d’en face que l’on prend.",
    "Seeds to win": "Graines pour gagner",
    "With 36 a simple majority wins, as in Akong.": "Avec 36, la majorité simple suffit, comme à l’akong.",
    "With three, the middle pit may go either way.":
      "Avec trois, le trou du milieu se sème dans les deux sens.",
    Rounds: "Manches",
    "The most rounds played; what you win in one fills your pits in the next.":
      "Le nombre maximal de manches ; vos gains remplissent vos trous à la suivante.",
    "Um el Bagara": "Um el Bagara",
    "Um el Tuweisat": "Um el Tuweisat",
    "The two Sudanese games never sow a single seed; Um el Tuweisat is smaller.":
      "Dans les deux jeux soudanais, on ne sème jamais une graine seule ; Um el Tuweisat est plus petit.",
    "Two pits of seven, or the recorded game's five pits of four.":
      "Deux trous de sept, ou les cinq trous de quatre de la partie relevée.",
    "A last-seed four goes to": "Le quatre final revient à",
    "The pit's owner": "Qui possède le trou",
    "The sower": "Qui sème",
    "Who takes a four made by the last seed of a lap.":
      "Qui prend un quatre fait par la dernière graine d’une semaille.",
    "Last seeds": "Dernières graines",
    "Four, to the latest capturer": "Quatre, à l’auteur de la dernière prise",
    "Eight, to the first player": "Huit, au premier joueur",
    "Who gets the last few seeds, which could not otherwise be captured.":
      "Qui reçoit les dernières graines, impossibles à prendre autrement.",
    Capture: "Prise",
    "Every four, for the sower": "Tous les quatre, pour qui sème",
    "Fours in passing, for the owner": "Les quatre au passage, pour le propriétaire",
    "Across from an empty pit": "En face d’un trou vide",
    "Three games share the name; most books describe the last.":
      "Trois jeux portent ce nom ; la plupart des livres décrivent le dernier.",
    "Move again": "Rejouer",
    "A four made by your last seed earns another move.":
      "Un quatre fait par votre dernière graine vous fait rejouer.",
    "Fours go to": "Les quatre reviennent à",
    "Who takes a pit that reaches four during the sowing.":
      "Qui prend un trou qui atteint quatre en cours de semaille.",
    "Sow on after a capture": "Continuer après une prise",
    "A capture does not end the turn.": "Une prise ne termine pas le tour.",
    Handful: "Poignée",
    "How many seeds each step of the laying out places.":
      "Le nombre de graines placées à chaque étape de la répartition.",
    "Captures run": "Sens de la rafle",
    Ahead: "Vers l’avant",
    "Back along the sowing": "À rebours de la semaille",
    "Which way a run of captures goes from the last seed.":
      "Dans quel sens les prises s’enchaînent depuis la dernière graine.",
    "Eyes a side": "Yeux par camp",
    "A wegue in your own eye gives you nothing.": "Un wegue dans votre propre œil ne vous rapporte rien.",
    "An emptied wegue": "Un wegue vidé",
    "Becomes an ordinary pit": "Redevient un trou ordinaire",
    "Stays a wegue": "Reste un wegue",
    "What becomes of a wegue that a capture leaves empty.":
      "Ce que devient un wegue qu’une prise laisse vide.",
    "A wegue belongs to": "Un wegue appartient à",
    "The other player, as a gift": "L’adversaire, en cadeau",
    "Its maker, but can be raided": "Son auteur, mais on peut le piller",
    "Raiding makes the livelier game.": "Le pillage rend le jeu plus vif.",
    "Inner rows": "Rangées intérieures",
    "Outer rows": "Rangées extérieures",
    "Which rows start with four seeds a pit.": "Les rangées qui commencent avec quatre graines par trou.",
    "Peaceful turns": "Tours sans prise",
    "How many of each player's first turns cannot capture.":
      "Combien des premiers tours de chaque joueur se jouent sans prise.",
    "How many pits each row has.": "Le nombre de trous de chaque rangée.",
    "Single seeds": "Graines seules",
    "At any time": "À tout moment",
    "Only as a last resort": "En dernier recours",
    "When a turn may start from a single seed.": "Quand un tour peut partir d’une graine seule.",
    "Bonus pits": "Trous en prime",
    "How many more pits each capture takes.": "Combien de trous chaque prise emporte en plus.",
    Rows: "Rangées",
    "The length of the board; each player has half.":
      "La longueur du plateau ; chaque joueur en a la moitié.",
    "Repeat gifts": "Dons répétés",
    "You may give to the same pit twice running.": "Vous pouvez donner deux fois de suite au même trou.",
    Pits: "Trous",
    "Not every size can be won: try 7 pits of 2, or 6 of 4.":
      "Toutes les tailles n’ont pas de solution : essayez 7 trous de 2, ou 6 de 4.",
    Name: "Nom",
    "What to call your game.": "Le nom de votre jeu.",
    Board: "Plateau",
    "Two rows": "Deux rangées",
    "Three rows": "Trois rangées",
    "Four rows": "Quatre rangées",
    "A ring for three": "Un anneau pour trois",
    "A ring for four": "Un anneau pour quatre",
    "A ring for five": "Un anneau pour cinq",
    "A ring for six": "Un anneau pour six",
    "Two players across rows, or three to six round a ring.":
      "Deux joueurs face à face, ou trois à six autour d’un anneau.",
    "The seeds in each pit, if they are not all the same.":
      "Les graines de chaque trou, s’ils ne sont pas tous pareils.",
    Stores: "Greniers",
    "Are sown into": "On y sème",
    "Only hold captures": "Pour les prises seulement",
    "Whether you drop a seed in your own store as you pass it.":
      "Si vous déposez une graine dans votre grenier au passage.",
    Direction: "Sens",
    Anticlockwise: "Antihoraire",
    Clockwise: "Horaire",
    "The player's choice": "Au choix du joueur",
    "Set by the pit": "Selon le trou",
    "Which way seeds are sown.": "Le sens dans lequel on sème.",
    "First seed": "Première graine",
    "In the next pit": "Dans le trou suivant",
    "In the lifted pit": "Dans le trou de départ",
    "Where each lap begins.": "Où commence chaque semaille.",
    "Skip the lifted pit": "Sauter le trou de départ",
    "A lap that comes right round passes over its own pit.":
      "Une semaille qui fait un tour complet saute son propre trou.",
    "Fewest seeds to lift": "Minimum de graines à lever",
    "A pit with fewer cannot start a move.": "Un trou qui en a moins ne peut pas être joué.",
    Laps: "Semailles",
    "One lap": "Une seule",
    Relay: "En relais",
    "Relay that reverses": "En relais, à sens alterné",
    "In a relay, a last seed in an occupied pit lifts that pit and sows on.":
      "En relais, si la dernière graine tombe dans un trou occupé, on le lève et l’on continue.",
    "Sow over": "Semer sur",
    "The whole board": "Tout le plateau",
    "Your own side only": "Son propre camp seulement",
    "Where the sowing goes.": "Par où passe la semaille.",
    "At chosen counts": "À certains totaux",
    "At even counts": "Aux totaux pairs",
    "The pit after an empty pit": "Le trou après un trou vide",
    "It never does": "Jamais",
    "How the last seed of a lap captures.": "Comment prend la dernière graine d’une semaille.",
    Counts: "Totaux",
    "What the last seed must bring its pit to.": "Le total auquel la dernière graine doit porter son trou.",
    "Capture on": "Prendre dans",
    "Your own side": "Son propre camp",
    "An opponent's side": "Un camp adverse",
    "Any side": "N’importe quel camp",
    "Where the last seed must fall.": "Où la dernière graine doit tomber.",
    "The capturing seed": "La graine qui prend",
    "Is taken too": "Est prise aussi",
    Stays: "Reste",
    "Is taken even with nothing to capture": "Est prise même sans rien en face",
    "Whether the last seed is taken too.": "Si la dernière graine est prise elle aussi.",
    "In series": "Rafle",
    "One pit only": "Un seul trou",
    Onward: "Vers l’avant",
    "A capture runs on through the pits that also qualify.":
      "La prise s’étend aux trous voisins qui remplissent la condition.",
    "Series crosses sides": "Rafle d’un camp à l’autre",
    "A series may run on into another side.": "Une rafle peut se poursuivre dans un autre camp.",
    "Captures go to": "Les prises reviennent à",
    "Who gets what the last seed captures.": "Qui reçoit ce que prend la dernière graine.",
    "Capture in passing": "Prise au passage",
    No: "Non",
    "For the sower": "Pour qui sème",
    "For the pit's owner": "Pour qui possède le trou",
    "A pit that reaches a count in mid-lap is captured at once.":
      "Un trou qui atteint un total en cours de semaille est pris aussitôt.",
    "Count in passing": "Total au passage",
    "What a seed must bring the pit to.": "Le total auquel une graine doit porter le trou.",
    "Quiet opening": "Ouverture calme",
    "How many of the game's first moves neither capture nor make traps.":
      "Combien des premiers coups ne font ni prise ni piège.",
    None: "Aucun",
    "Weak: takes one seed a lap": "Faibles : une graine par passage",
    "Strong: swallows the hand": "Forts : avalent la main",
    "Draining: feeds its owner's store": "Drainants : alimentent le grenier",
    "A trap is a claimed pit. Nobody lifts it, and its seeds count for its owner.":
      "Un piège est un trou conquis. Personne ne le lève, et ses graines comptent pour son propriétaire.",
    "Trap at": "Piège à",
    "Trap on": "Piège dans",
    "Where a trap can be made.": "Où l’on peut faire un piège.",
    "Traps belong to": "Les pièges sont à",
    "Who owns a new trap.": "À qui appartient un nouveau piège.",
    "Traps a player": "Pièges par joueur",
    "The most that one player may own; 0 for any number.": "Le maximum par joueur ; 0 pour ne pas limiter.",
    Raids: "Pillage",
    "Ending in an opponent's trap takes two seeds from it, and another move.":
      "Finir dans un piège adverse y prend deux graines, et fait rejouer.",
    "Again from the store": "Rejouer depuis le grenier",
    "A last seed in your store earns another move.":
      "La dernière graine dans votre grenier vous fait rejouer.",
    "Again after a capture": "Rejouer après une prise",
    "A capture by the last seed earns another move.": "Une prise par la dernière graine vous fait rejouer.",
    Feeding: "Nourrir",
    Nothing: "Aucune obligation",
    "Sow a seed there": "Y semer une graine",
    "Leave a seed there": "Y laisser une graine",
    "What you must do for an opponent who has no seeds.":
      "Ce que vous devez faire pour un adversaire sans graines.",
    "Is forbidden unless forced": "Est interdit, sauf coup forcé",
    "Is always forbidden": "Est toujours interdit",
    "What happens to a capture of all of the opponent's seeds.":
      "Le sort d’une prise de toutes les graines de l’adversaire.",
    "With no move": "Sans coup possible",
    "The game ends": "La partie s’arrête",
    "That player passes": "Le joueur passe",
    "What happens when the player to move cannot.":
      "Ce qui arrive quand le joueur au trait ne peut pas jouer.",
    Aim: "But",
    "Most seeds wins": "Avoir le plus de graines",
    "First to be rid of them": "S’en débarrasser le premier",
    "How the game is won.": "Comment on gagne.",
    Ending: "Fin de partie",
    "Only one side has seeds": "Un seul camp a des graines",
    "Nothing else": "Rien d’autre",
    "Few seeds are left": "Il reste peu de graines",
    "What ends the game, apart from there being no move.":
      "Ce qui termine la partie, outre l’absence de coup.",
    "Few means": "Peu, c’est-à-dire",
    "The game ends with this many seeds on the board, or fewer.":
      "La partie s’arrête quand le plateau n’a plus que ce nombre de graines, ou moins.",
    "Leftovers go to": "Le reste revient à",
    "The pits' owners": "Qui possède les trous",
    Nobody: "Personne",
    "The latest capturer": "L’auteur de la dernière prise",
    "The first player": "Qui a commencé",
    "Who gets the seeds still on the board.": "Qui reçoit les graines restées sur le plateau.",
    "Stop at a majority": "Arrêt à la majorité",
    "A store with more than half the seeds wins at once.":
      "Un grenier qui a plus de la moitié des graines gagne aussitôt.",
    "Stop at a repetition": "Arrêt sur répétition",
    "The game ends when a position comes round again.": "La partie s’arrête quand une position revient.",
  },
} satisfies Text;
