// Signing in, and an account's settings.
import { section } from "../../section";

export const accountText = section("account", {
  fields: {
    username: "Username",
    usernameHelp:
      "Everyone will see it. Use letters of any alphabet and digits, perhaps with a space, dot, hyphen or underscore between.",
    password: "Password",
    presentPassword: "Your password",
    newPassword: "New password",
    passwordHelp: (shortest: number): string => `At least ${shortest} characters.`,
    show: "Show",
    hide: "Hide",
    recovery: "Recovery code",
    invitation: "Invitation code",
  },

  entrance: {
    signIn: {
      title: "Sign in",
      lead: "You need no account to play. One keeps your games on every device, and gives you ratings.",
      action: "Sign in",
      offer: "Sign in with a password",
    },
    signUp: {
      title: "Create an account",
      lead: "No email is needed. The games that you have played on this device stay yours.",
      action: "Create account",
      offer: "Create an account",
    },
    recover: {
      title: "Set a new password",
      lead: "Use the recovery code that you kept, or one from this site’s operator. Your other devices will be signed out.",
      action: "Set password and sign in",
      offer: "Forgot my password",
    },
    membersOnly: "This site is for its members, so you need an account to go on.",
    byInvitation: "New accounts are by invitation. Ask whoever runs this site.",
    closed:
      "Only this site’s operator can make new accounts. If they gave you a code, choose “Forgot my password”.",
  },

  recovery: {
    title: "Keep your recovery code",
    why: "We have no email for you, so this code is your way back in if you forget your password. Whoever has it can take your account.",
    once: "It is shown only now, and works once. Any earlier code no longer works.",
    copy: "Copy",
    copyByHand: "The browser would not copy it. The code is selected: copy it from there.",
    download: "Download",
    kept: "I have kept it",
    file: (site: string, username: string, code: string): string =>
      `Mancala: ${site}\nUsername: ${username}\nRecovery code: ${code}\n`,
  },

  guestGames: {
    title: "Bring your games along?",
    lead: "This device has games that were played as a guest. If they are yours, they can join your account for good.",
    bring: "Bring them along",
    notNow: "Not now",
    otherwise: "Otherwise they stay on this device, and come back when you sign out.",
    done: "Done. They will be among your games in a moment.",
  },

  settings: {
    title: "Your account",
    signOut: "Sign out",
  },

  hiddenName: {
    title: "Choose a new name",
    help: "An operator has hidden your name. You will sign in with the new one.",
    action: "Take this name",
  },

  sessions: {
    title: "Where you are signed in",
    current: "this device",
    unknown: "Unknown device",
    times: (began: string, used: string): string => `Signed in ${began} · last used ${used}`,
    end: "End",
    endOthers: "End all other sessions",
  },

  blocked: {
    title: "Blocked people",
    none: "You have blocked nobody.",
    unnamed: "Someone unnamed",
    unblock: "Unblock",
  },

  data: {
    title: "Your data",
    help: "What this site stores about you, with every finished game, in one file.",
    download: "Download my data",
    gathering: "Gathering…",
  },

  password: {
    title: "Change your password",
    help: "Your other devices will be signed out.",
    action: "Change password",
    done: "Your password is changed.",
  },

  newCode: {
    title: "Get a new recovery code",
    help: "The old one will stop working.",
    action: "Get a new code",
  },

  program: {
    title: "Mark as a program",
    help: "If a program chooses this account’s moves, say so here. Everyone will see it beside the name, and only an operator can undo it.",
    action: "This account is a program",
    done: "This account is marked as a program. Only an operator can undo that.",
  },

  deletion: {
    title: "Delete your account",
    help: "Your name, ratings and history go for good. Your opponents keep their games, without your name. This cannot be undone.",
    action: "Delete my account for good",
    done: "Your account is deleted.",
  },

  banned: {
    title: "You are banned from this site",
    help: "If you think that this is a mistake, speak to whoever runs it.",
  },
});
