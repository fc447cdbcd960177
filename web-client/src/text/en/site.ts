// The pages round the table.
import type { Phrases } from "../shapes";
import { list } from "./grammar";

export const site = {
  site: "Mancala",
  loading: "Loading…",
  unreachable: "The server cannot be reached. Trying again…",
  retrying: (reason: string): string => `${reason} This page will try again by itself.`,
  cancel: "Cancel",
  yourName: "Your name",
  toHome: "Choose a game",

  home: {
    title: "Sow, count, capture.",
    lead: "Pick a game, send the link to a friend, and play. No account needed.",
    games: "Start a game",
    search: "Search by name or place",
    searchExample: "Search: Awalé, Bao, Ghana…",
    found: (count: number): string => (count === 1 ? "1 game found" : `${count} games found`),
    noneFound: "No game has that name or comes from there.",
    design: "Or design a game of your own.",
    provenance: {
      "partly-reconstructed": "Partly reconstructed",
      reconstructed: "Reconstructed",
      original: "Our own rules",
    } as Phrases,
    code: "Have a room code?",
    codeExample: "Code or link",
    join: "Join",
    rooms: "Public rooms",
    noRooms: "None just now. Start a game and make it public.",
    watch: "Watch",
    seatsTaken: (taken: number, seats: number): string => `${taken} of ${seats} seats taken`,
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
    submit: "Create room",
    submitAlone: "Start",
    failed: "The server cannot be reached. Try again in a moment.",
  },

  rules: {
    open: "How to play",
    title: (game: string): string => `How to play ${game}`,
    close: "Close",
    missing: "This game has no rules page.",
    generated: "The rules",
    toDesigner: "Open in the designer",
  },

  room: {
    connecting: "Joining the room…",
    offline: "You are offline. Reconnecting…",
    public: "Public room",
    private: "Private room",
    untimed: "No clock",
    spectators: (count: number): string => `${count} watching`,
    invited: "There is a seat for you",
    sit: "Sit down and play",
    watch: "Just watch",
    takeSeat: "Take a seat",
    stand: "Leave my seat",
    tryAgain: "Try again",
    startAgain: "Start again",
    otherGame: "Choose another game",
    record: "Lasting link to this game",
    moves: "Moves",
    yes: "Yes",
    no: "No",
    title: (game: string, myTurn: boolean): string => (myTurn ? `● Your turn · ${game}` : game),
  },

  copy: {
    link: "Copy link",
    done: "Copied",
    byHand: "The browser would not copy it. The link is selected: copy it from there.",
  },

  invite: {
    players: "Invite a friend",
    spectators: "Invite people to watch",
    link: "Invite link",
    code: "Room code",
    share: "Share…",
    message: "Join me for a game of mancala.",
    qr: "QR code",
    qrLabel: "The invite link as a QR code",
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

  refusals: {
    bad_message: "That cannot be done.",
    bad_option: "Those settings do not work.",
    bad_recipe: "That is not a game’s file that can be used.",
    unknown_game: "This server does not have that game.",
    not_seated: "That is not your seat.",
    not_playing: "You are not in a game here.",
    not_your_turn: "It is not your turn.",
    not_host: "Only the host can do that.",
    illegal_move: "That move is not allowed.",
    seat_taken: "Someone else took that seat first.",
    stale_seq: "The board changed before that arrived.",
    removed: "The host has removed you from the room.",
    locked: "The host has locked the room to newcomers.",
    no_spectators: "The host has turned spectators off.",
    muted: "The host has stopped your chat.",
    no_previews: "There are no previews just now.",
    no_such_room: "There is no such room.",
    no_such_record: "There is no such game.",
    no_such_code: "That code is wrong, used or too old. Get a new one.",
    not_found: "There is nothing at this address.",
    still_playing: "This game is still being played.",
    rate_limited: "That was too fast. Wait a moment.",
    unavailable: "The server cannot do that just now.",
  } as Phrases,
  /** For a refusal of many causes. The server names the cause in English, which here says it all. */
  withCause: (_phrase: string, cause: string): string => cause,

  /** The games' names, origins, summaries and options, keyed by the server's English. */
  catalogue: {} as Phrases,
  /** The same for the designer's headings, where "Captures" is a noun and not a verb. */
  optionGroups: {} as Phrases,
};
