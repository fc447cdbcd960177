import type { accountText } from "../../../en/sections/account";

export default {
  fields: {
    username: "Nom d’utilisateur",
    usernameHelp:
      "Tout le monde le verra. Des lettres de tout alphabet et des chiffres, séparés au besoin par une espace, un point ou un tiret.",
    password: "Mot de passe",
    presentPassword: "Votre mot de passe",
    newPassword: "Nouveau mot de passe",
    passwordHelp: (shortest) => `Au moins ${shortest} caractères.`,
    show: "Afficher",
    hide: "Masquer",
    recovery: "Code de secours",
    invitation: "Code d’invitation",
  },

  entrance: {
    signIn: {
      title: "Connexion",
      lead: "Nul besoin de compte pour jouer. Un compte garde vos parties sur tous vos appareils et vous donne un classement.",
      action: "Se connecter",
      offer: "Se connecter avec un mot de passe",
    },
    signUp: {
      title: "Créer un compte",
      lead: "Aucun e-mail n’est demandé. Vous gardez les parties jouées sur cet appareil.",
      action: "Créer le compte",
      offer: "Créer un compte",
    },
    recover: {
      title: "Choisir un nouveau mot de passe",
      lead: "Utilisez le code de secours que vous avez gardé, ou celui que l’administrateur du site vous a donné. Vos autres appareils seront déconnectés.",
      action: "Enregistrer et se connecter",
      offer: "Mot de passe oublié",
    },
    membersOnly: "Ce site est réservé à ses membres : il faut un compte pour continuer.",
    byInvitation: "Les inscriptions se font sur invitation. Demandez-en une à l’administrateur du site.",
    closed:
      "Seul l’administrateur du site crée les comptes. S’il vous a donné un code, choisissez « Mot de passe oublié ».",
  },

  recovery: {
    title: "Gardez votre code de secours",
    why: "Nous n’avons pas votre e-mail : ce code est votre recours si vous oubliez votre mot de passe. Quiconque le détient peut prendre votre compte.",
    once: "Il n’est affiché que maintenant et ne sert qu’une fois. Tout code antérieur est annulé.",
    copy: "Copier",
    copyByHand: "Le navigateur a refusé de copier. Le code est sélectionné : copiez-le vous-même.",
    download: "Télécharger",
    kept: "Je l’ai gardé",
    file: (site, username, code) =>
      `Mancala : ${site}\nNom d’utilisateur : ${username}\nCode de secours : ${code}\n`,
  },

  guestGames: {
    title: "Rattacher vos parties ?",
    lead: "Des parties ont été jouées sans compte sur cet appareil. Si ce sont les vôtres, elles peuvent rejoindre votre compte pour de bon.",
    bring: "Les rattacher",
    notNow: "Pas maintenant",
    otherwise: "Sinon, elles restent sur cet appareil et reviennent à la déconnexion.",
    done: "C’est fait. Elles figureront parmi vos parties dans un instant.",
  },

  settings: {
    title: "Votre compte",
    signOut: "Se déconnecter",
  },

  hiddenName: {
    title: "Choisissez un autre nom",
    help: "Un administrateur a masqué votre nom. Vous vous connecterez avec le nouveau.",
    action: "Prendre ce nom",
  },

  sessions: {
    title: "Vos sessions",
    current: "cet appareil",
    unknown: "Appareil inconnu",
    times: (began, used) => `Connexion : ${began} · dernière activité : ${used}`,
    end: "Fermer",
    endOthers: "Fermer toutes les autres sessions",
  },

  blocked: {
    title: "Personnes bloquées",
    none: "Vous n’avez bloqué personne.",
    unnamed: "Personne sans nom",
    unblock: "Débloquer",
  },

  data: {
    title: "Vos données",
    help: "Ce que ce site conserve sur vous, avec toutes vos parties terminées, en un fichier.",
    download: "Télécharger mes données",
    gathering: "Préparation…",
  },

  password: {
    title: "Changer de mot de passe",
    help: "Vos autres appareils seront déconnectés.",
    action: "Changer le mot de passe",
    done: "Votre mot de passe est changé.",
  },

  newCode: {
    title: "Obtenir un nouveau code de secours",
    help: "L’ancien ne fonctionnera plus.",
    action: "Obtenir un code",
  },

  program: {
    title: "Déclarer un programme",
    help: "Si un programme choisit les coups de ce compte, déclarez-le ici. Tout le monde le verra à côté du nom, et seul un administrateur pourra l’annuler.",
    action: "Ce compte est un programme",
    done: "Ce compte est déclaré comme programme. Seul un administrateur peut l’annuler.",
  },

  deletion: {
    title: "Supprimer votre compte",
    help: "Votre nom, vos classements et votre historique disparaissent. Vos adversaires gardent leurs parties, sans votre nom. C’est irréversible.",
    action: "Supprimer définitivement",
    done: "Votre compte est supprimé.",
  },

  banned: {
    title: "L’accès à ce site vous est interdit",
    help: "Si vous pensez que c’est une erreur, adressez-vous à son administrateur.",
  },
} satisfies typeof accountText;
