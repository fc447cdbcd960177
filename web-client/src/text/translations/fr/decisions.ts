import type { Text } from "../..";
import { counted, seeds } from "./grammar";

export const decisions = {
  prompts: {
    sow: {
      ask: ({ second }) =>
        second
          ? "Vous avez pris : choisissez un trou marqué pour votre second coup."
          : "Choisissez un trou marqué à semer.",
    },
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
    head: {
      ask: () => "Le semis finit dans un trou de tête. Y laisser les graines, ou les lever et continuer ?",
      waiting: (name) => `${name} peut s’arrêter dans le trou de tête, ou le lever et continuer.`,
      answers: { stop: "M’arrêter ici", sow: "Les lever et continuer" },
      answered: { stop: "a fait halte", sow: "a continué à semer" },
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
    stop: "Halte",
    sow: "Continuer",
    safari: "Lever la maison",
    take: "Prendre",
    leave: "Laisser la graine",
    go: "Zigzag",
    allow: "Laisser faire",
    demand: "Exiger la prise",
    "?": "Trou secret",
  },
} satisfies Partial<Text>;
