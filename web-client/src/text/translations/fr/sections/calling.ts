import type { callingText } from "../../../en/sections/calling";
import { of } from "../grammar";

export default {
  call: { ready: "Votre table est prête", go: "Aller jouer" },
  board: {
    round: (round) => `Ronde ${round}`,
    ownFirstMove: "Jouez votre premier coup, sinon c’est un forfait",
    firstMove: (name) => `En attente du premier coup ${of(name)}`,
    paused: "Mis en pause par l’organisateur. Les pendules sont arrêtées.",
    back: "Retour au tournoi",
    stay: "Rester ici",
  },
} satisfies typeof callingText;
