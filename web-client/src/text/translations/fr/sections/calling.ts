import type { callingText } from "../../../en/sections/calling";
import { of } from "../grammar";

export default {
  call: { ready: "Votre table est prête", go: "Aller jouer" },
  sound: { off: "Le son est coupé : vous n’entendrez pas l’appel à votre table.", turnOn: "L’activer" },
  board: {
    round: (round) => `Ronde ${round}`,
    ownFirstMove: "Jouez votre premier coup, sinon c’est un forfait",
    firstMove: (name) => `En attente du premier coup ${of(name)}`,
    paused: "Mis en pause par l’organisateur. Les pendules sont arrêtées.",
    back: "Retour au tournoi",
    stay: "Rester",
  },
} satisfies typeof callingText;
