import type { learnText } from "../../../en/sections/learn";

export default {
  learn: {
    title: "Apprendre Torus",
    contents: "Leçons",
    tab: (index, title, won) => `Leçon ${index} : ${title}${won ? ", réussie" : ""}`,
    learner: "Élève",
    coach: "Coach",
    hint: "Montrez-moi",
    retry: "Réessayer",
    next: "Leçon suivante",
    play: "Jouer à Torus",
    stages: {
      reply:
        "Ce trou est maintenant votre piège, et ses graines comptent pour vous. Votre tour est fini : au coach de jouer.",
      "own-way": "Ce n’est pas le chemin de la leçon, mais il peut marcher. Continuez, ou réessayez.",
      missed: "Votre tour s’est terminé sans victoire. Réessayez, et demandez de l’aide si vous voulez.",
    },
    lessons: {
      capture: {
        title: "La prise",
        steps: [
          "Choisissez un trou et une direction : ses graines tombent une à une sur cette ligne. Finissez dans un trou vide, et vous prenez le suivant. Prenez les 5 graines.",
        ],
        moral:
          "Bravo ! Vous avez fini dans un trou vide et pris celui d’après. Avec plus de la moitié des graines, on gagne la partie.",
      },
      steering: {
        title: "Les virages",
        steps: [
          "Prenez les 9 graines. Une graine seule ne peut rien prendre, mais si elle tombe sur d’autres, vous les ressemez toutes dans la direction de votre choix. Partez de d1 pour arriver en c2.",
          "Semez maintenant ces 2 graines. Choisissez une direction qui finit sur une autre graine, pour que votre tour continue.",
          "Les bords se rejoignent : sortez par le haut, et vous revenez par le bas. Finissez dans le trou vide juste avant le 9.",
        ],
        moral:
          "Bravo ! Un seul tour peut traverser tout le plateau, en changeant de direction chaque fois qu’il tombe sur des graines.",
      },
      trap: {
        title: "Les pièges",
        steps: [
          "Si votre dernière graine porte un trou à 4 exactement, il devient votre piège. Semez f1 par-delà les bords pour finir en d3.",
          "Un piège avale toutes les graines de la main qui l’atteint. Semez les 7 graines dans le vôtre.",
        ],
        moral:
          "Bravo ! Vos pièges avalent aussi les graines de l’adversaire, et tout ce qu’ils contiennent compte pour vous.",
      },
      opening: {
        title: "Ouvrir un piège",
        steps: [
          "Prenez les 9 graines en deux tours. Faites d’abord un piège : même une graine seule peut porter un trou à 4.",
          "Vous pouvez semer depuis votre piège, ce qui le détruit. Envoyez ses 4 graines par-delà le bord, pour finir juste avant le 9.",
        ],
        moral: "Bravo ! Un piège garde les graines à l’abri jusqu’au bon moment. Place à une vraie partie.",
      },
    },
  },
} satisfies typeof learnText;
