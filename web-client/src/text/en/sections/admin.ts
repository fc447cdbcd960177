import { section } from "../../section";

export const adminText = section("admin", {
  title: "Operator’s desk",
  part: "Section",

  parts: {
    reports: "Reports",
    people: "People",
    rooms: "Rooms",
    notice: "Notice",
    joining: "Invitations",
    log: "Log",
  },

  outsider: {
    title: "This page is for operators",
    help: "Whoever runs the server makes an account an operator with this command, where DIR is the server’s data folder. Then reload this page.",
  },
  show: "Show",
  find: "Find",
  more: "Show more",
  howLong: "For how long",

  reports: {
    open: "Open",
    closed: "Closed",
    none: "There are no such reports.",
    numbered: (id: number): string => `Report ${id}`,
    about: "About",
    by: "From",
    room: "Room",
    accused: "reported",
    noChat: "The room had no chat to add.",
    close: "Close report",
    closedAt: (time: string): string => `Closed ${time}.`,
  },

  people: {
    search: "Start of a name, or an id",
    lately: "Seen lately",
    sanctioned: "Under a sanction",
    none: "Nobody was found.",
    guest: "guest",
    operator: "operator",
    joined: (time: string): string => `joined ${time}`,
    seen: (time: string): string => `seen ${time}`,
    openReports: (count: number): string => `open reports: ${count}`,
  },

  sanctions: {
    forEver: "For ever",
    until: (time: string): string => `until ${time}`,
    address: {
      legend: "Keep their address out too",
      help: "Nobody can come from it as a new guest, or sign up. A school or a family may share one address.",
      none: "No",
    },
    addressBarred: (time: string): string => `Their address is kept out until ${time}.`,
    mute: {
      action: "Mute",
      title: (name: string): string => `Mute ${name}?`,
      effect: "They can still play, but can neither chat nor change their name in any room.",
      reason: "Reason",
      inForce: "Muted",
      lift: "Unmute",
    },
    ban: {
      action: "Ban",
      title: (name: string): string => `Ban ${name}?`,
      effect: "They are turned out of their rooms at once, and can neither play nor sign in.",
      reason: "Reason, which they will see",
      inForce: "Banned",
      lift: "Lift the ban",
    },
    hidden_name: {
      action: "Hide name",
      title: (name: string): string => `Hide the name ${name}?`,
      effect:
        "It is shown nowhere, and is erased from their past games for good. An account may choose another.",
      reason: "Reason",
      inForce: "Name hidden",
      lift: "Show the name",
    },
  },

  account: {
    undoRatings: {
      action: "Undo ratings",
      title: (name: string): string => `Undo the ratings of ${name}?`,
      effect: "All of their rated games are taken back, for their opponents too. This cannot be undone.",
      reason: "Reason",
    },
    undone: "Their rated games are being taken back.",
    recovery: {
      action: "Issue a recovery code",
      title: (name: string): string => `Issue a recovery code for ${name}?`,
      effect:
        "Their old code stops working. Whoever has the new one can take the account, so be sure who is asking.",
    },
    mark: {
      action: "Mark as a program",
      title: (name: string): string => `Mark ${name} as a program?`,
      effect: "Everyone will see that beside the name.",
    },
    unmark: {
      action: "Mark as a person",
      title: (name: string): string => `Mark ${name} as a person?`,
      effect: "The account is no longer shown as a program.",
    },
  },

  handover: {
    help: (name: string): string =>
      `Give ${name} this link and code, with which they set a password. The code is shown only now.`,
    link: "Link for setting a password",
    code: "Recovery code",
  },

  rooms: {
    search: "Room code or link",
    none: "No game is waiting or being played.",
    status: {
      waiting: "Waiting",
      playing: "Playing",
      over: "Game over",
    },
    close: {
      action: "Close room",
      title: (code: string): string => `Close room ${code}?`,
      effect: "Its game is called off, and everyone is turned out for good. This cannot be undone.",
      reason: "Reason",
    },
    closed: "The room is closed.",
  },

  notice: {
    title: "A notice on every page",
    text: "Text",
    replacement: "Text to replace it",
    post: "Post notice",
    shownUntil: (time: string): string => `Shown until ${time}.`,
    takeDown: "Take down",
  },

  registration: {
    open: "Anyone can sign up, with or without an invitation:",
    invite: "Signing up takes an invitation:",
    closed: "Nobody can sign up, so only an operator adds accounts:",
  },

  invitation: {
    title: "Invite people to sign up",
    uses: "How many can use it",
    make: "Make an invitation",
    help: (time: string): string => `This link works until ${time}, and is shown only now.`,
    link: "Invitation link",
  },

  newAccount: {
    title: "Add an account for someone",
    username: "Their username",
    add: "Add account",
  },

  log: {
    none: "No operator has done anything yet.",
    uses: (count: string): string => `Sign-ups allowed: ${count}`,
    commandLine: "command line",
    actions: {
      ban: "Banned",
      unban: "Lifted the ban on",
      mute: "Muted",
      unmute: "Unmuted",
      hide_name: "Hid the name of",
      show_name: "Showed the name of",
      close_room: "Closed room",
      undo_ratings: "Undid the ratings of",
      recovery_code: "Issued a recovery code for",
      notice: "Posted a notice",
      clear_notice: "Took down the notice",
      close_report: "Closed report",
      invite: "Made an invitation",
      add_account: "Added the account",
      mark_program: "Marked as a program",
      unmark_program: "Marked as a person",
      grant: "Made an operator",
      revoke: "Revoked the operator",
    },
  },
});
