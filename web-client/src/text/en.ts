// Every word of the interface. Names of games and options come from the server's catalogue.

/** Keyed by what the server sends, which may be newer than this file. */
type Phrases = Record<string, string>;

const seeds = (count: number): string => (count === 1 ? "1 seed" : `${count} seeds`);
const list = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

export const english = {
  site: "Mancala",
  loading: "Loading…",
  unreachable: "The server cannot be reached. Trying again…",
  cancel: "Cancel",
  yourName: "Your name",
  toHome: "Choose a game",

  home: {
    title: "Sow, count, capture.",
    lead: "Pick a game, send the link to a friend, and play. No account needed.",
    games: "Start a game",
    code: "Have a room code?",
    codeExample: "Code or link",
    join: "Join",
    rooms: "Public rooms",
    noRooms: "None just now. Start a game and make it public.",
    watch: "Watch",
    seatsTaken: (taken: number, seats: number): string => `${taken} of ${seats} seats taken`,
    status: { waiting: "Waiting", playing: "Playing", over: "Finished" },
    players: list,
  },

  create: {
    alsoCalled: (names: string[]): string => `Also called ${list(names)}.`,
    provenance: {
      "partly-reconstructed": "These rules are partly reconstructed.",
      reconstructed: "These rules are reconstructed.",
      original: "These rules are our own.",
    } as Phrases,
    range: (min: number, max: number): string => `${min} to ${max}`,
    gridHint: "A line of numbers for each row, from the top.",
    badGrid: (min: number, max: number): string =>
      `Use whole numbers from ${min} to ${max}, with spaces between.`,
    public: "Public room",
    publicHelp: "Listed on the home page for anyone to join or watch. Otherwise it takes the link.",
    submit: "Create room",
    failed: "The server cannot be reached. Try again in a moment.",
  },

  room: {
    connecting: "Joining the room…",
    offline: "You are offline. Reconnecting…",
    missing: "There is no such room",
    missingHelp: "Check the link or the code, or ask your friend to send it again.",
    public: "Public room",
    private: "Private room",
    spectators: (count: number): string => `${count} watching`,
    invited: "There is a seat for you",
    sit: "Sit down and play",
    watch: "Just watch",
    takeSeat: "Take a seat",
    stand: "Leave my seat",
    resign: "Resign",
    resignQuestion: "Resign this game?",
    resignWarning: "You cannot take it back.",
    resignWarningMany: "You can no longer win. Your seat is played for you while the others go on.",
    keepPlaying: "Keep playing",
    anotherGame: "Another game?",
    playAgain: "Play again in a new room",
    otherGame: "Choose another game",
    record: "Lasting link to this game",
    moves: "Moves",
    yes: "Yes",
    no: "No",
    title: (game: string, myTurn: boolean): string => (myTurn ? `● Your turn · ${game}` : game),
  },

  invite: {
    players: "Invite a friend",
    spectators: "Invite people to watch",
    link: "Invite link",
    code: "Room code",
    copy: "Copy link",
    copied: "Copied",
    copyByHand: "The browser would not copy it. The link is selected: copy it from there.",
    network: "This link works for people on the same network.",
    local: "Only this machine can open this link. For friends elsewhere, start the server with:",
    localBriefly: "Only this machine can open this link.",
    onNetwork: "on your network",
    onInternet: "behind a public address",
  },

  record: {
    missing: "There is no such game",
    missingHelp: "Check that the link is complete.",
    unfinished: "This game is still being played.",
  },

  seat: {
    unnamed: (number: number): string => `Player ${number}`,
    free: "Free seat",
    you: "you",
    away: "disconnected",
    resigned: "resigned",
    toMove: "to move",
    winner: "winner",
    score: "Score",
  },

  board: {
    pit: (pit: string, count: number, owner?: string, trapper?: string): string =>
      [pit, seeds(count), owner && `${owner}’s side`, trapper && `${trapper}’s trap`]
        .filter(Boolean)
        .join(", "),
    store: (owner: string, count: number): string => `${owner}’s store, ${seeds(count)}`,
    directions: "Direction",
  },

  compass: {
    n: "Up",
    ne: "Up and right",
    e: "Right",
    se: "Down and right",
    s: "Down",
    sw: "Down and left",
    w: "Left",
    nw: "Up and left",
  },

  status: {
    waiting: (free: number): string => `Waiting for ${free} more ${free === 1 ? "player" : "players"}`,
    yourTurn: "Your turn",
    theirTurn: (name: string): string => `${name} to move`,
    sowing: (name: string): string => `${name} is moving…`,
    whichWay: (pit: string): string => `Which way from ${pit}?`,
    anyPrompt: "Choose your move.",
  },

  prompts: {
    sow: "Choose a marked pit to sow.",
    "sow-or-swap": "Sow a pit, or swap and take your opponent’s opening as your own.",
    relay: "Sow on from the lit pit. Which way?",
  } as Phrases,

  words: { swap: "Swap sides", cw: "Clockwise", ccw: "Anticlockwise" } as Phrases,
  plainMove: "Sow",

  news: {
    sowed: (name: string, pit: string): string => `${name} sowed ${pit}.`,
    swapped: (name: string): string => `${name} swapped sides.`,
    chose: (name: string, choice: string): string => `${name} chose: ${choice}.`,
    captured: (name: string, count: number): string => `${name} captured ${seeds(count)}`,
    trapped: (name: string, pit: string): string => `${name} made a trap at ${pit}`,
    again: "Extra turn",
    passed: (name: string): string => `${name} cannot move and passes`,
    gathered: "Last seeds gathered",
  },

  result: {
    youWin: "You win",
    wins: (name: string): string => `${name} wins`,
    draw: "A draw",
    tie: (names: string[]): string => `${list(names)} tie`,
    aborted: "Game called off",
    noWinner: "Nobody wins",
    withScores: (verdict: string, scores: number[]): string => `${verdict}, ${scores.join("–")}`,
    resigned: (names: string[]): string => `${list(names)} resigned.`,
  },

  reasons: {
    "empty-side": "One side of the board ran out of seeds.",
    "no-move": "The player to move had no move left.",
    majority: "The lead was too big to be caught.",
    "grand-slam": "One move captured a whole side.",
    repetition: "The same position came round again.",
    "no-seeds": "No seeds were left in play.",
    endless: "Too many moves went by without progress.",
    resign: "The game ended by resignation.",
    abort: "A player gave up before everyone had had a turn.",
  } as Phrases,

  refusals: {
    seat_taken: "Someone else took that seat first.",
    stale_seq: "The board changed before your move arrived.",
    not_your_turn: "It is not your turn.",
    rate_limited: "That was too fast. Wait a moment and try again.",
    unavailable: "The server cannot do that just now. Try again in a moment.",
  } as Phrases,
};
