import type { safetyText } from "../../../en/sections/safety";

export default {
  close: "Fermer",
  block: {
    action: "Bloquer",
    undo: "Débloquer",
    help: "Vous ne verrez plus ses messages, et cette personne ne pourra ni entrer dans les salons que vous créez ni vous défier.",
    done: (name) => `Vous avez bloqué ${name}.`,
  },
  report: {
    action: "Signaler…",
    title: (name) => `Signaler ${name}`,
    reason: "Que s’est-il passé ?",
    whoReads: "Seuls les administrateurs du site le liront.",
    withChat: "La discussion y sera jointe, telle que vous pouviez la lire.",
    blockToo: "Bloquer aussi cette personne",
    send: "Envoyer le signalement",
    sent: "Signalement envoyé",
    thanks: "Merci. Un administrateur va l’examiner.",
  },
} satisfies typeof safetyText;
