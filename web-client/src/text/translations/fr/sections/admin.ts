import type { adminText } from "../../../en/sections/admin";

export default {
  title: "Administration",
  part: "Rubrique",

  parts: {
    reports: "Signalements",
    people: "Personnes",
    rooms: "Salons",
    notice: "Annonce",
    joining: "Invitations",
    log: "Journal",
  },

  outsider: {
    title: "Cette page est réservée aux administrateurs",
    help: "La personne qui gère le serveur nomme un compte administrateur avec cette commande, où DIR est le dossier de données du serveur. Rechargez ensuite cette page.",
  },
  show: "Afficher",
  find: "Chercher",
  more: "Afficher la suite",
  howLong: "Pour combien de temps",

  reports: {
    open: "Ouverts",
    closed: "Classés",
    none: "Aucun signalement.",
    numbered: (id) => `Signalement ${id}`,
    about: "Personne visée",
    by: "Auteur",
    room: "Salon",
    accused: "personne visée",
    noChat: "Le salon n’avait aucun message à joindre.",
    close: "Classer",
    closedAt: (time) => `Classé le ${time}.`,
  },

  people: {
    search: "Début d’un nom, ou identifiant",
    lately: "Vues récemment",
    sanctioned: "Sanctionnées",
    none: "Personne n’a été trouvé.",
    guest: "invité",
    operator: "administrateur",
    joined: (time) => `inscription le ${time}`,
    seen: (time) => `dernière visite le ${time}`,
    openReports: (count) => `signalements ouverts : ${count}`,
  },

  sanctions: {
    forEver: "Pour toujours",
    until: (time) => `jusqu’au ${time}`,
    address: {
      legend: "Écarter aussi son adresse",
      help: "Personne ne pourra en venir comme nouvel invité, ni s’inscrire. Une école ou une famille peut partager une même adresse.",
      none: "Non",
    },
    addressBarred: (time) => `Son adresse est écartée jusqu’au ${time}.`,
    mute: {
      action: "Retirer la parole",
      title: (name) => `Retirer la parole à ${name} ?`,
      effect: "Cette personne pourra jouer, mais ni écrire ni changer de nom dans aucun salon.",
      reason: "Motif",
      inForce: "En sourdine",
      lift: "Rendre la parole",
    },
    ban: {
      action: "Bannir",
      title: (name) => `Bannir ${name} ?`,
      effect: "Cette personne sort aussitôt de ses salons, et ne peut plus ni jouer ni se connecter.",
      reason: "Motif, qui lui sera montré",
      inForce: "Bannissement",
      lift: "Lever le bannissement",
    },
    hidden_name: {
      action: "Masquer le nom",
      title: (name) => `Masquer le nom ${name} ?`,
      effect:
        "Il n’apparaît plus nulle part, et il est effacé pour de bon de ses parties passées. Un compte peut en choisir un autre.",
      reason: "Motif",
      inForce: "Nom masqué",
      lift: "Rétablir le nom",
    },
  },

  account: {
    undoRatings: {
      action: "Annuler les classements",
      title: (name) => `Annuler les classements de ${name} ?`,
      effect: "Toutes ses parties classées sont annulées, pour ses adversaires aussi. C’est définitif.",
      reason: "Motif",
    },
    undone: "Ses parties classées sont en cours d’annulation.",
    recovery: {
      action: "Créer un code de récupération",
      title: (name) => `Créer un code de récupération pour ${name} ?`,
      effect:
        "L’ancien code cesse de fonctionner. Quiconque a le nouveau peut prendre le compte : vérifiez qui le demande.",
    },
    mark: {
      action: "Marquer comme programme",
      title: (name) => `Marquer ${name} comme programme ?`,
      effect: "Tout le monde le verra à côté du nom.",
    },
    unmark: {
      action: "Marquer comme personne",
      title: (name) => `Marquer ${name} comme personne ?`,
      effect: "Le compte n’est plus présenté comme un programme.",
    },
  },

  handover: {
    help: (name) =>
      `Donnez à ${name} ce lien et ce code, qui servent à choisir un mot de passe. Le code n’est affiché que maintenant.`,
    link: "Lien pour choisir un mot de passe",
    code: "Code de récupération",
  },

  rooms: {
    search: "Code ou lien du salon",
    none: "Aucune partie n’est en attente ni en cours.",
    status: {
      waiting: "En attente",
      playing: "En cours",
      over: "Partie terminée",
    },
    close: {
      action: "Fermer le salon",
      title: (code) => `Fermer le salon ${code} ?`,
      effect: "Sa partie est annulée, et tout le monde en sort pour de bon. C’est définitif.",
      reason: "Motif",
    },
    closed: "Le salon est fermé.",
  },

  notice: {
    title: "Une annonce sur toutes les pages",
    text: "Texte",
    replacement: "Texte pour la remplacer",
    post: "Publier",
    shownUntil: (time) => `Affichée jusqu’au ${time}.`,
    takeDown: "Retirer",
  },

  registration: {
    open: "Tout le monde peut s’inscrire, avec ou sans invitation :",
    invite: "Il faut une invitation pour s’inscrire :",
    closed: "Personne ne peut s’inscrire, seul un administrateur ajoute des comptes :",
  },

  invitation: {
    title: "Inviter à s’inscrire",
    uses: "Nombre d’inscriptions permises",
    make: "Créer une invitation",
    help: (time) => `Ce lien est valable jusqu’au ${time}, et n’est affiché que maintenant.`,
    link: "Lien d’invitation",
  },

  newAccount: {
    title: "Créer un compte pour quelqu’un",
    username: "Son nom d’utilisateur",
    add: "Créer le compte",
  },

  log: {
    none: "Aucun administrateur n’a encore agi.",
    uses: (count) => `Inscriptions permises : ${count}`,
    commandLine: "ligne de commande",
    actions: {
      ban: "Bannissement",
      unban: "Bannissement levé",
      mute: "Parole retirée",
      unmute: "Parole rendue",
      hide_name: "Nom masqué",
      show_name: "Nom rétabli",
      close_room: "Salon fermé",
      undo_ratings: "Classements annulés",
      recovery_code: "Code de récupération créé",
      notice: "Annonce publiée",
      clear_notice: "Annonce retirée",
      close_report: "Signalement classé",
      invite: "Invitation créée",
      add_account: "Compte créé",
      mark_program: "Marqué comme programme",
      unmark_program: "Marqué comme personne",
      grant: "Nommé administrateur",
      revoke: "Administrateur révoqué",
    },
  },
} satisfies typeof adminText;
