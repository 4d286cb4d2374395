# What players say during INICIO: claims, protests and questions. The lines are model-written.
version: 1
examples:
  - intent: claim
    when: inicio
    lines: |
      {word} {word}
      {word}, {word}
      {word} et {word}
      {word} avec {word}
      {word} et puis {word}
      {word} pis {word}
      {word} plus {word}
      {word} et aussi {word}
      {word} et euh {word}
      {word}... {word} !
      un {word} et un {word}
      le {word} et le {word}
      des {word} et des {word}
      les {word} et la {word}
      l'{word} et l'{word}
      du {word} et de la {word}
      une {word}, des {word}
      le {word} avec les {word}
      {word} et le {word}
      la {word} et {word}
      {by} {word} {word}
      {by}, {word}, {word}
      {by} : {word} et {word}
      {by} ! {word} {word} !
      {by} un {word} et une {word}
      {by}, le {word} et les {word}
      {by} {word} avec {word}
      {by} euh {word} et euh {word}
      {by} {word} pis {word}
      {by} des {word}, du {word}
      {by} l'{word} et la {word}
      {by}, alors, {word} et puis {word}
      c'est {by} {word} {word}
      c'est {by}, j'ai {word} et {word}
      c'est encore {by} : {word}, {word}
      encore {by} avec {word} et {word}
      toujours {by}, {word} {word}
      ici {by}, {word} et {word}
      moi {by} {word} {word}
      moi c'est {by} et je dis {word} {word}
      c'est moi {by}, {word} et {word}
      je suis {by} et je vois un {word} et un {word}
      je m'appelle {by}, {word}, {word}
      pour {by} : {word} et {word}
      pour {by} ce sera {word} {word}
      de la part de {by}, {word} et {word}
      un point pour {by}, {word} {word}
      une paire pour {by} : {word} avec {word}
      deux cartes pour {by} avec {word} et {word}
      {by} dit {word} et {word}
      {by} a dit {word} {word}
      {by} a trouvé {word} et {word}
      {by} propose {word}, {word}
      {by} voit une {word} et un {word}
      {by} a vu le {word} et la {word}
      {by} annonce {word} {word}
      {by} joue {word} et {word}
      {by} prend {word} et {word}
      {by} tente {word} {word}
      {by} à l'appareil, {word} et {word}
      {by} au rapport : {word}, {word}
      {by} ici {word} {word}
      {by} de nouveau {word} et {word}
      {by} encore, {word} {word}
      {by} elle dit {word} et {word}
      {by} il a {word} et {word}
      {by} veut dire {word} et {word}
      {by} me souffle {word} et {word}
      je parle pour {by} : {word} {word}
      y a {by} qui a trouvé {word} et {word}
      c'est {by} qui parle, {word} {word}
      c'est {by} qui dit {word} et {word}
      {by} j'ai {word} et {word}
      {by}, j'en ai une : {word} {word}
      {by} j'ai trouvé {word} {word}
      {by} je vois {word} et {word}
      {by} je dis {word} {word}
      {by}, je dirais {word} et {word}
      {by} moi j'ai un {word} et un {word}
      {by} y a une {word} et des {word}
      {by}, il y a le {word} et puis le {word}
      {by} c'est {word} et {word}
      {by} ça y est {word} {word}
      {by} vite {word} {word}
      {by}, je propose {word} avec {word}
      {by} je prends la {word} et le {word}
      {by} j'ai une paire {word} {word}
      {by} attends {word} et {word}
      {by}, je tente {word} et {word}
      {by}, oui moi, {word} {word}
      {by} là {word} et là {word}
      ah {by} {word} {word}
      oh oh {by}, {word} et {word}
      stop {by} {word} {word}
      top ! {by} ! {word}, {word}
      à moi, {by}, {word} et {word}
      moi moi moi {by} {word} {word}
      attendez, {by}, {word} et {word}
      j'ai ! {by} ! {word} {word}
      j'en ai un, {by}, {word} et {word}
      ok donc {by} {word} et {word}
      allez hop {by} {word} {word}
      ah oui pardon mon prénom, {by}, {word} {word}
      {word} {word} {by}
      {word}, {word}, {by} !
      {word} et {word}, {by}
      {word} et {word} c'est {by}
      {word} {word} pour {by}
      {word} et {word}, c'est pour {by}
      {word} {word} c'était {by}
      {word} {word}, c'est moi, {by}
      {word} et {word} moi c'est {by}
      {word}, {word}, signé {by}
      {word} {word} de la part de {by}
      {word} et {word}, dit {by}
      {word} {word} c'est {by} qui l'a dit
      {word} et {word}, c'est {by} qui a trouvé
      {word} {word} ah oui {by}
      {word} et {word}, j'ai oublié mon nom, {by}
      {word} {word} euh {by} pardon
      un {word} et une {word}, {by}
      les {word} et le {word} pour {by}
      j'ai {word} et {word}, {by}
      je vois un {word} et des {word} c'est {by}
      y a {word} et {word}, ici {by}
      {word} avec {word}, encore {by}
      {word} {word} et c'est {by} qui marque
      {word} et {word}, tu mets ça à {by}
      {word} {word} au nom de {by}
      {word} pis {word} c'est {by} ça
      {word}, {by}, {word}
      {word} et, c'est {by} hein, {word}
      j'ai {word} et {word}
      j'ai {word} {word}
      moi j'ai {word} et {word}
      moi {word} {word}
      moi je dis {word} et {word}
      moi je vois une {word} et un {word}
      je vois {word} et {word}
      je vois un {word} et je vois une {word}
      j'vois des {word} pis un {word}
      j'ai vu un {word} et un {word}
      j'aperçois un {word} et une {word}
      j'ai repéré {word} et {word}
      j'ai trouvé ! {word} et {word}
      trouvé, {word} {word}
      j'ai une paire, {word} et {word}
      une paire : {word}, {word}
      paire {word} {word}
      j'en ai une {word} {word}
      j'en ai deux, {word} et {word}
      j'en tiens une : {word} et {word}
      j'en ai encore une, {word} {word}
      encore une ! {word} et {word}
      une autre, {word} avec {word}
      je l'ai, {word} {word}
      je sais ! {word} et {word} !
      je sais je sais {word} {word}
      ça y est j'ai, {word} et {word}
      ah j'ai un truc, {word} et {word}
      j'ai quelque chose : {word} {word}
      j'ai une idée {word} et {word}
      j'ai de quoi, {word} pis {word}
      je propose {word} et {word}
      je tente {word} {word}
      je tente ma chance avec {word} et {word}
      j'essaie {word} et {word}
      on essaye {word} {word}
      je me lance, {word} et {word}
      je risque {word} et {word}
      j'annonce {word} et {word}
      je joue {word} {word}
      je prends le {word} et la {word}
      je ramasse {word} et {word}
      je fais {word} avec {word}
      j'associe {word} et {word}
      je mets {word} avec {word}
      je vais dire {word} et {word}
      je dirais bien {word} et {word}
      j'aurais dit {word} et {word}
      j'y vais avec {word} et {word}
      m'as dire {word} pis {word}
      disons {word} et {word}
      on va dire {word} {word}
      mettons {word} pis {word}
      allons-y pour {word} et {word}
      va pour {word} et {word}
      il y a un {word} et une {word}
      y a {word} et {word}
      y a des {word} et y a un {word}
      on a {word} et {word}
      on voit du {word} et une {word}
      t'as le {word} et la {word}
      c'est {word} et {word}
      ça fait {word} et {word}
      ce sera {word} {word}
      voilà, {word} et {word}
      tiens, {word} et {word}
      regarde {word} et {word}
      regardez, un {word} et un {word}
      écoute ça : {word} {word}
      check, {word} pis {word}
      ah mais oui {word} et {word}
      mais bien sûr, {word}, {word} !
      oh là {word} {word}
      ah bah {word} et {word} tout simplement
      facile, {word} {word}
      trop facile {word} et {word}
      fastoche {word} {word}
      évidemment {word} et {word}
      bingo {word} {word}
      eurêka, {word} et {word}
      hop {word} {word}
      bim {word} et {word}
      et paf, {word}, {word}
      stop ! {word} {word}
      top {word} et {word}
      vite vite {word} {word}
      à moi {word} et {word}
      moi moi {word} {word}
      prems, {word} et {word}
      wesh {word} {word}
      oh purée {word} et {word}
      putain mais {word} {word}
      heille {word} pis {word}
      attends attends {word} et {word}
      attendez j'ai, {word} {word}
      chut, laissez-moi parler, {word} et {word}
      genre {word} et {word}
      du coup {word} {word}
      bon ben {word} et {word} alors
      sinon {word} et {word}
      sinon y a {word} avec {word}
      dans ce cas {word} {word}
      alors là, {word} et {word}
      cette fois {word} et {word}
      et maintenant {word} {word}
      ensuite {word} et {word}
      et {word} {word}
      et {word} et {word} alors ?
      et si je dis {word} et {word} ?
      pourquoi pas {word} et {word}
      peut-être {word} et {word}
      au hasard, {word} {word}
      à tout hasard {word} et {word}
      je crois que j'ai {word} et {word}
      je pense à {word} et {word}
      il me semble qu'il y a un {word} et une {word}
      je suis pas sûre mais {word} et {word}
      c'est tiré par les cheveux mais {word} {word}
      je sais pas si ça compte, {word} et {word}
      est-ce que {word} et {word} ça marche
      est-ce que je peux dire {word} et {word}
      on peut faire {word} avec {word} ?
      tu acceptes {word} et {word} ?
      tu prends {word} {word} ?
      ça passe {word} et {word} ?
      ça marche-tu {word} pis {word}
      si je peux me permettre, {word} et {word}
      monsieur l'arbitre, {word} et {word}
      arbitre {word} {word}
      note {word} et {word}
      mets-moi {word} et {word}
      compte-moi {word} {word}
      personne a vu {word} et {word} ?
      vous avez raté {word} et {word}
      il reste {word} et {word}
      {word} et {word} ça marche ?
      {word} {word} ça compte ?
      {word} et {word}, c'est bon ça ?
      {word} et {word} non ?
      {word} {word} peut-être
      {word} et {word} je crois
      {word} et {word}, je pense
      {word} {word} on sait jamais
      {word} et {word} ça devrait passer
      {word} et {word} ça fait une paire
      {word} va avec {word}
      {word} ça va avec {word}
      {word} et {word} même lettre
      {word} et {word} ça commence pareil
      {word} {word} voilà
      {word} {word} et toc
      {word} {word} bam
      {word} et {word}, yes !
      {word} {word} c'est à moi
      {word} et {word} pour moi
      {word} {word} je prends
      {word} {word} par ici les cartes
      {word} et {word}, merci bien
      {word} {word} j'étais le premier
      {word} et {word} j'ai gagné
      {word} {word} trop fort
      {word} {word} allez
      {word} et {word} quoi
      {word} pis {word} là
      {word} et {word} une fois
      {word} {word} frère
      {word} et {word}, c'était évident
      {word} et {word} vous êtes lents
      {word} {word} dans ta face
      {word} et {word}, qu'est-ce que t'en dis
      {word} et comment ça s'appelle, {word}
      {word} et le truc là, le {word}
      {word} et, ah zut, {word}
      {word} et attends {word}
      {word} et puis l'autre c'est {word}
      {word}, et le deuxième {word}
      {word} et comment on dit déjà, une {word}
      le machin, le {word}, et la {word}
      un {word}, et, et, et un {word}
      le le {word} et la {word}
      d'abord {word} ensuite {word}
      premier mot {word} deuxième mot {word}
      mes deux mots c'est {word} et {word}
      ma paire c'est {word} {word}
      {word} d'un côté et {word} de l'autre
      {word} ici et {word} là
      là un {word} et là une {word}
      ça c'est un {word} et ça c'est un {word}
      {word} là-haut et {word} en bas
      un {word} ainsi qu'une {word}
      une espèce de {word} et un {word}
      un petit {word} et une grosse {word}
      deux {word} et un {word}
      plein de {word} et une {word}
      un bout de {word} et des {word}
      en {initial}, {word} et {word}
      en {initial} j'ai {word} {word}
      avec {initial} : {word}, {word}
      avec un {initial} y a {word} et {word}
      lettre {initial} {word} {word}
      avec la lettre {initial}, le {word} et la {word}
      {initial} comme {word} et {word}
      {initial} comme {word}, {initial} comme {word}
      {initial}, {word}, {word}
      deux mots en {initial} : {word} et {word}
      {word} et {word} en {initial}
      {word} {word} ça commence par {initial}
      {word} et {word}, les deux avec un {initial}
      {word} {word} deux {initial}
      {by} en {initial} {word} et {word}
      {by}, la lettre {initial}, {word} {word}
      {by} {word} {word} avec un {initial}
      en {initial} {word} {word} pour {by}
      les {word} de la {card} et le {word}
      les {word} du {card} et les {word} de la {card}
      le {word} et la {word} du {card}
      la {word} de l'{card} avec la {word}
      {word} du {card}, {word} de la {card}
      {word} et les {word} du {card}
      {word} sur le {card} et {word} sur la {card}
      {word} pour le {card} et {word} pour la {card}
      {word} dans la {card} et {word}
      {word} chez le {card}, et {word}
      sur le {card} y a des {word} et sur la {card} une {word}
      sur la {card} le {word}, et puis {word}
      pour le {card} je dis {word} et pour l'autre {word}
      le {card} a des {word} et la {card} a un {word}
      la {card} elle a une {word}, et y a un {word}
      le {card} il est {word} et la {card} elle est {word}
      le {card} c'est un {word} et la {card} c'est une {word}
      {word} comme le {card} et {word}
      {word} parce que le {card} en a, et {word}
      {word} et {word}, celles du {card}
      {word} et {word}, sur le {card} et la {card}
      {word} {word}, je parle du {card}
      le {card} et ses {word}, avec la {word}
      un {word} et le {card} avec sa {word}
      la {word} qui est sur le {card} et le {word}
      la {word} que tient le {card} et un {word}
      le {word} que porte la {card}, et des {word}
      le {word} derrière la {card} et la {word}
      {word} au bout du {card} et {word}
      je vois les {word} du {card} et une {word}
      j'ai la {word} du {card} et le {word} du {card}
      y a le {word} de la {card} pis les {word}
      {by} les {word} du {card} et la {word}
      {by}, le {word} et les {word} de la {card}
      {by} la {word} du {card}, le {word} de l'{card}
      {by} {word} sur la {card} et {word} sur le {card}
      {by}, le {card} a une {word} et il y a un {word}
      c'est {by}, {word} pour la {card} et {word} pour le {card}
      les {word} de la {card} et le {word}, c'est {by}
      le {word} et la {word} du {card} pour {by}
      {word} et {other}, non, {word}
      {word} {other} euh non {word}
      {other}, non, {word} et {word}
      {other} euh pardon {word} {word}
      {other} et {other}, non non, {word} et {word}
      {other} {other} ah non {word} {word}
      {word} et {other}, enfin {word}
      {word} et {other} je veux dire {word}
      {word} et {other} ou plutôt {word}
      {word}, {other}, pardon, {word}
      {word} et un {other}, non c'est un {word}
      {word} et pas {other}, {word}
      {word} et {word}, pas {other}
      pas {other}, {word} et {word}
      {other} non ça marche pas, {word} {word}
      {other} c'est déjà pris donc {word} et {word}
      {word} et {other}, ah non déjà dit, {word}
      {other} oups {word} et {word}
      {other}, n'importe quoi, {word} et {word}
      {other} et, non attends, {word} et {word}
      {other}, je recommence, {word} {word}
      j'allais dire {other} mais {word} et {word}
      oublie {other}, je dis {word} et {word}
      {word} et {word} au lieu de {other}
      {by} {word} {other} non {word}
      {by}, {other}, euh non, {word} et {word}
      {by} {word} et {other} pardon {word}
      {by} {other} {other} non je me trompe {word} {word}
      {by}, le {other}, enfin le {word}, et la {word}
      {word} et {other} non {word}, c'est {by}
      {name} euh non {by}, {word} {word}
      {word} {word} pour {name}, pardon, pour {by}
      c'est pas {name} c'est {by} : {word} et {word}
      pousse-toi {name}, {word} et {word}
      désolé {name} mais {word} {word}
      {word} et {word}, trop tard {name}
      {word} {word} avant {name}
      {word} {word} piles {pile} et {pile}
      {word} et {word}, pile {pile} et pile {pile}
      {word} et {word} sur la {pile} et la {pile}
      {word} {word} en {pile} et {pile}
      {word} {word} cartes {pile} et {pile}
      {word} sur la {pile} et {word} sur la {pile}
      {word} en {pile}, {word} en {pile}
      {word} pile {pile} {word} pile {pile}
      le {word} de la {pile} et la {word} de la {pile}
      pile {pile} {word}, pile {pile} {word}
      piles {pile} et {pile} : {word} et {word}
      la {pile} et la {pile}, {word} {word}
      sur la {pile} un {word} et sur la {pile} des {word}
      entre la {pile} et la {pile} j'ai {word} et {word}
      {word} numéro {pile} et {word} numéro {pile}
      {word} sur la {nth} et {word} sur la {nth}
      {by} {word} {word} piles {pile} et {pile}
      {by}, {word} en {pile} et {word} en {pile}
      {by} la {pile} et la {pile} {word} et {word}
      {word} et {word}, la {pile} et la {pile}, pour {by}
      {word} et {word} sur les côtés
      les côtés ! {word} {word}
      {by} côtés {word} et {word}
      {by} {word} {word} c'est le centre
      centre, {word} et {word}
      {word} {word} au milieu, je vais voler une carte
      les deux du centre : {word} et {word}
      {word} et le {word} qui est chez {name}
      {word} et {word} sur le tas de {name}
      la carte opaque c'était un {word}, avec {word}
      {word} sous la carte cachée et {word}
      de mémoire {word} et {word}
      j'ai dit {word} et {word}
      je répète, {word}, {word}
      je redis {word} {word}
      ça fait trois fois que je dis {word} et {word}
  - intent: claim
    when: refused
    lines: |
      bon alors {word} et {word}
      ok alors {word} {word} à la place
      tant pis, {word} et {word}
      d'accord, et {word} avec {word} ?
      pas {last} alors, {word} et {word}
      non j'ai dit {word} et {word}
      mais non pas {last}, {word} {word}
      t'as mal entendu, c'est {word} et {word}
      je voulais dire {word} et {word}
      je réessaie {word} {word}
      deuxième essai, {word} et {word}
      je corrige : {word}, {word}
      puisque tu veux pas de {last}, {word} et {word}
      {by} je retente, {word} {word}
      et {word} {word} ça te va ?
      alors plutôt {word} et {word}
  - intent: claim
    when: won
    lines: |
      et j'enchaîne {word} {word}
      et aussi {word} et {word}
      à mon tour, {word} et {word}
      moi aussi j'en ai une, {word} {word}
      bien joué, moi j'ai {word} et {word}
      et rebelote {word} {word}
      {by} dans la foulée {word} et {word}
      avec la nouvelle carte, {word} et {word}
  - intent: triple
    when: inicio
    lines: |
      triple {word} {word} {word}
      triple, {word}, {word} et {word}
      triple ! un {word}, une {word} et des {word}
      {by} triple {word} {word} {word}
      {by}, triple, {word}, {word} et {word}
      triple {by} {word} {word} {word}
      triple pour {by} : {word}, {word}, {word}
      {by} {word} {word} {word} triple
      {word} {word} {word} triple
      {word}, {word} et {word}, c'est un triple
      {word} {word} {word} triple pour {by}
      triple {word} {word} {word} c'est {by}
      {word} et {word} et {word} ça fait un triple
      j'ai un triple {word} {word} {word}
      j'ai le triple : le {word}, la {word} et les {word}
      {by} j'ai un triple, {word} {word} et {word}
      c'est {by}, un triple, {word} {word} {word}
      j'annonce un triple, {word}, {word}, {word}
      je tente le triple {word} {word} {word}
      je fais un triple avec {word}, {word} et {word}
      attention triple {word} {word} {word}
      oh un triple ! {word} {word} {word} !
      triple triple {word} {word} {word}
      stop, triple, {word} et {word} et {word}
      y a un triple, {word} {word} pis {word}
      je crois que j'ai un triple, {word}, {word} et {word}
      {by} annonce un triple : {word} {word} {word}
      {by} a un triple avec {word} {word} et {word}
      triplé {word} {word} {word}
      un triplé pour {by}, {word}, {word} et {word}
      triplette {word} {word} {word}
      triplet, {word}, {word}, {word}
      un trio : {word}, {word} et {word}
      brelan {word} {word} {word}
      coup triple, {word} {word} {word}
      j'en ai trois {word} {word} {word}
      {by} j'en ai trois, {word}, {word} et {word}
      trois d'un coup : {word} {word} {word}
      trois mots, {word}, {word}, {word}
      trois cartes alignées {word} {word} et {word}
      les trois ! {word} {word} {word}
      les trois du haut, {word}, {word} et {word}
      {by} les trois du bas {word} {word} {word}
      toute la ligne : {word} {word} {word}
      toute la rangée du haut, {word}, {word}, {word}
      j'ai la ligne du bas {word} {word} et {word}
      une rangée complète, {word} {word} {word}, {by}
      {word} {word} {word} les trois sont alignées
      {word}, {word}, {word}, toute la rangée
      {word} {word} {word} ça fait trois, j'ai gagné
      triple en {initial} {word} {word} {word}
      {by} triple avec la lettre {initial} : {word}, {word} et {word}
      trois en {initial}, {word} {word} {word}
      triple en haut {word} {word} {word}
      triple sur la rangée du bas, {word}, {word} et puis {word}
      triple {word} {word} {word} piles {pile} {pile} et {pile}
      triple, {word} en {pile}, {word} en {pile}, {word} en {pile}
      triple les {word} du {card}, la {word} et le {word}
      {by} triple le {word}, la {word} de la {card} et les {word} du {card}
      triple {word} sur le {card} {word} sur la {card} et {word}
      triple {word} {word} {other} non {word}
      triple {other} pardon {word} {word} {word}
      {by} triple {word}, {other}, enfin {word}, et {word}
      {word} {word} et attends {word} triple !
      {word} et {word} et même {word}, triple
      triple {word} {word} et euh {word}
      pas une paire, un triple : {word} {word} {word}
      triple {word} {word} {word} et je gagne
      est-ce que {word} {word} {word} ça fait un triple
      j'ai dit triple, {word}, {word}, {word}
      accrochez-vous, triple, {word} {word} {word}, signé {by}
      moi {by} je dis triple {word} avec {word} et {word}
  - intent: give
    when: won
    lines: |
      c'était {who}
      c'est {who}
      non c'est {who}
      non non c'était {who}
      c'est pour {who}
      c'est à {who}
      pour {who} plutôt
      c'est {who} qui l'a dit
      c'est {who} qui a parlé
      c'est {who} qui a trouvé
      c'est {who} qu'a dit ça
      mais c'est {who} qui les a vus
      c'est {who} qui a gagné la paire
      c'est {who} qui vient de jouer
      c'est {who} qui marque
      c'est {who} qui a dit {last}
      {last} c'est {who} qui l'a trouvé
      {last} et {last} c'était {who}
      c'est pas {name} c'est {who}
      c'était pas {name}, c'était {who}
      pas {name}, {who}
      pas pour {name}, pour {who}
      {who}, pas {name}
      c'est {who} et pas {name}
      c'est à {who} les cartes, pas à {name}
      c'est pas {name} qui a parlé c'est {who}
      {name} a rien dit, c'est {who}
      {name} a juste répété, c'est {who} qui a trouvé
      t'as confondu {name} avec {who}
      tu as donné à {name} mais c'était {who}
      enlève à {name} et donne à {who}
      à {who} au lieu de {name}
      c'est pas moi c'est {who}
      c'était pas moi, c'était {who}
      j'ai rien dit moi, c'est {who}
      c'est gentil mais c'est {who} qui a trouvé
      je le disais pour {who}
      j'ai parlé à la place de {who}
      c'est pas lui c'est {who}
      c'est pas elle, c'était {who}
      donne-les à {who}
      donne la paire à {who}
      donne le point à {who}
      tu peux donner les cartes à {who}
      faut les donner à {who}
      rends-les à {who}
      rends ses cartes à {who}
      mets-les à {who}
      mets ça sur le compte de {who}
      compte-les pour {who}
      attribue la paire à {who}
      file-les à {who}
      passe les cartes à {who}
      note ça pour {who}
      je les laisse à {who}
      on les accorde à {who}
      les cartes sont pour {who}
      elles sont à {who} celles-là
      la paire revient à {who}
      le point est pour {who}
      ça va à {who}
      c'est le point de {who}
      c'est la paire de {who}
      c'était la voix de {who}
      ça venait de {who}
      c'est {who} qui doit les avoir
      c'est {who} qui mérite les cartes
      {who} l'a dit avant
      {who} l'a dit en premier
      {who} a été plus rapide
      {who} était avant {name}
      {who} avait trouvé d'abord
      c'est {who} la première
      tu te trompes de joueur, c'est {who}
      mauvaise personne, c'était {who}
      erreur de prénom c'est {who}
      en fait c'était {who}
      pardon, c'est {who} en vrai
      hé ho c'était {who} hein
      c'est {who} ça, pas {name}
      c'était {who:moi}
      c'est {who:moi} qui l'ai dit
      mais c'est {who:moi} qui ai trouvé
      c'est {who:moi} qui a parlé
      non c'est à {who:moi}
      c'est pour {who:moi} les cartes
      elles sont à {who:moi}
      c'est pas {name} c'est {who:moi}
      hé c'était {who:moi}, pas {name}
      donne-les à {who:moi}
      {who:je} l'ai dit avant {name}
      c'est {who:moi} qui l'avais dit en premier
      c'était moi, {who}
      c'est moi {who} qui ai parlé
      moi c'est {who}, pas {name}
      je suis pas {name}, je suis {who}
      c'est à moi, {who}, la paire
      rends-moi mes cartes, c'est {who}
      tu m'as pris pour {name}, c'est {who}
      j'ai oublié de dire mon prénom, c'est {who}
      c'est {name}, euh non, c'est {who} qui l'a dit
      c'tait {who} là
      ça appartient à {who}
      corrige, c'est pour {who}
  - intent: challenge
    when: won
    lines: |
      je conteste
      on conteste cette paire
      contestation !
      objection
      objection votre honneur
      je proteste
      je m'y oppose
      réclamation
      je fais appel
      veto
      pas d'accord
      ah non je suis pas d'accord
      on n'est pas d'accord du tout
      chu pas d'accord avec ça
      je ne suis pas de cet avis
      permettez-moi de contester
      je conteste {last}
      je conteste le mot de {name}
      pas d'accord pour {last}
      je refuse {last}
      y a pas de {last}
      y a pas de {last} là-dessus
      il n'y a pas de {last} sur cette carte
      y a aucun {last}
      y a même pas de {last}
      y a jamais eu de {last}
      y a pas l'ombre d'un {last}
      y a zéro {last} sur l'image
      y avait pas de {last} sur le dessin
      y en a pas de {last}
      y a pas de {last} pantoute
      on voit pas de {last}
      on ne voit pas les {last}
      on le voit pas
      on les voit même pas
      ça se voit pas
      je vois pas de {last} moi
      moi je vois aucune {last}
      je vois ça nulle part
      où tu vois un {last} toi
      où ça un {last} ?
      il est où le {last} ? y en a pas
      t'as vu des {last} où, n'importe quoi
      depuis quand un {card} a des {last}
      un {card} ça a pas de {last}
      la {card} n'a pas de {last}
      pas de {last} sur le {card}
      c'est pas un {last}
      c'est pas une {last} c'est un {card}
      ça un {last} ? jamais de la vie
      ça ressemble pas du tout à un {last}
      ça n'a rien d'une {last}
      un {card} c'est pas un {last}
      {last} c'est pas dessiné
      c'est pas sur le dessin
      {last} c'est pas visible
      les {last} sont cachées, ça compte pas
      c'est à l'intérieur, on peut pas le voir
      il l'a inventé son {last}
      elle invente là
      {last} ça compte pas
      {last} ça marche pas
      {last} c'est pas valable
      {last} ça passe pas désolé
      {last} c'est abusé
      {last} sérieux ? non
      {last}, faut pas exagérer
      {last} c'est tiré par les cheveux
      {last} c'est trop vague
      {last} c'est même pas un mot
      {last} ça existe pas
      {last} c'est de l'anglais, on a pas le droit
      {last} c'est une marque, c'est interdit
      c'est un verbe ça compte pas
      ah non pas {last}
      non mais {last} quand même pas
      {last} a déjà été dit
      on l'a déjà dit {last}
      déjà dit !
      c'est déjà pris ce mot
      {name} l'a déjà utilisé tout à l'heure
      ça a déjà servi
      c'est le même mot au pluriel
      c'est deux fois le même mot
      c'est pas la même lettre
      ça commence pas pareil
      {last} ça commence pas par {initial}
      {last} ça s'écrit avec un {initial}, c'est faux
      les deux sont sur la même carte
      les cartes se touchent pas
      la carte était déjà partie
      ça compte pas
      ça ne devrait pas compter
      ça vaut pas
      c'est pas valable
      c'est pas bon ça
      c'est faux
      c'est pas vrai y en a pas
      c'est pas réglo
      c'est pas du jeu
      c'est pas correct ça
      c'est pas permis
      t'as pas le droit de dire ça
      il a pas le droit
      c'est de la triche
      triche !
      {name} triche, y a pas de {last}
      tricheuse, on le voit pas
      c'est du vol
      c'est l'arnaque cette paire
      n'importe quoi, ça marche pas
      alors là non
      ah non non non ça passe pas
      non mais tu vas pas accepter ça
      tu peux pas valider ça
      t'aurais dû refuser
      fallait pas l'accepter
      refuse-lui
      il faut refuser cette paire
      t'es trop gentil, c'est pas bon
      t'acceptes vraiment n'importe quoi
      l'arbitre s'est trompé
      erreur d'arbitrage
      arbitre, y a faute
      mauvaise décision
      je demande la VAR
      on demande l'arbitrage vidéo
      je demande un vote
      on vote pour {last}
      faut voter là
      je veux qu'on vérifie
      vérifie, je crois pas qu'il y ait de {last}
      que la table décide
      j'ai un gros doute sur {last}
      ça se discute, {last}
      c'est litigieux
      hop hop hop, pas de {last} ici
      minute papillon, y a pas de {last}
      attends attends on voit pas de {last}
      désolée {name} mais ça compte pas
      excuse-moi mais je ne vois pas de {last}
      {name} mérite pas ces cartes
      ben voyons donc, y a pas de {last}
      ça a pas d'allure, {last}
      c'est mort, ça compte pas
      gros mytho y a pas de {last}
      ni {last} ni {last}, je conteste
      {last} d'accord mais {last} non
      le deuxième mot est pas bon
      le premier mot ne va pas
      c'est {by}, je conteste
      {by} n'est pas d'accord
  - intent: challenge
    when: refused
    lines: |
      je conteste
      je conteste ton refus
      on conteste tous
      contestation
      objection !
      je proteste énergiquement
      je fais appel de la décision
      je porte réclamation
      pas d'accord
      je suis pas d'accord avec toi
      personne n'est d'accord avec toi
      mais si
      si !
      si si
      bah si
      mais si enfin
      bien sûr que si
      moi je dis que si
      je te dis que si
      ben oui y en a
      mais si, on le voit
      si si on les voit très bien
      mais on la voit
      ça se voit pourtant
      ça se voit comme le nez au milieu de la figure
      ça crève les yeux
      on voit que ça
      mais si y a un {last}
      y a bien des {last}
      il y a bel et bien une {last}
      pourtant il y a un {last}
      y a clairement un {last}
      mais y en a un
      y en a plein des {last}
      y en a deux même
      mais il est là le {last}
      elle est juste là
      là, en bas, le {last}
      il est sous ton nez
      c'est en plein milieu de la carte
      c'est tout petit mais ça y est
      on en voit un bout
      c'est dessiné pourtant
      c'est sur l'image !
      je le vois moi le {last}
      moi je les vois
      on le voit tous
      tout le monde voit le {last}
      {name} aussi le voit
      j'ai le doigt dessus
      regarde mieux
      regarde bien le {card}
      mais regarde, y a des {last}
      regarde la pile {n}, il y est
      ouvre les yeux
      t'es aveugle ou quoi
      t'es bigleux
      mets tes lunettes
      t'as mal regardé
      comment ça tu vois pas, il est là
      comment ça y a pas de {last}, bien sûr que si
      le {card} a des {last}
      un {card} ça a bien une {last}
      tous les {card} ont des {last}
      et les {last} du {card} alors ?
      mais sur le {card}, le {last}
      je parlais du {last} de la {card}
      c'est un {last} ça
      mais c'est bien une {last}
      un {card} c'est un {last}
      un {card} c'est une sorte de {last}
      {last} et {card} c'est pareil
      c'est un synonyme
      chez nous on appelle ça un {last}
      au Québec on dit {last}
      ça se dit {last}
      {last} ça existe, c'est dans le dictionnaire
      et ça c'est pas un {last} peut-être
      si ça c'est pas un {last} je sais pas ce que c'est
      {last} ça compte
      {last} c'est bon pourtant
      {last} ça marche très bien
      {last} c'est tout à fait valable
      mais ça compte
      ça devrait compter
      ça doit passer ça
      c'est valable
      c'était bon
      mais c'est juste !
      ma paire est bonne
      j'ai raison
      {name} a raison, on le voit
      elle a raison ça compte
      il avait bon
      je maintiens
      je maintiens {last}
      j'insiste
      je persiste et signe
      je suis sûr de moi
      je te jure qu'il y en a
      je t'assure qu'on le voit
      tu te trompes
      t'as tort
      vous faites erreur
      tu dis n'importe quoi
      c'est faux, il y est
      erreur d'arbitrage
      c'est injuste
      c'est pas juste
      c'est abusé de refuser ça
      t'es trop sévère
      t'exagères, c'est bon
      tu chipotes
      tu rigoles, il est là
      tu me niaises, on le voit
      c'est une blague, y a un {last}
      c'est un scandale
      arbitre vendu
      ben voyons, y en a un {last}
      tu peux pas refuser ça
      t'aurais dû accepter
      accepte
      allez accepte-le
      allez compte-le-lui
      sois sympa, valide
      accorde-lui la paire
      nous on l'accepte
      pour nous c'est bon
      on est tous d'accord que ça compte
      donne-moi mes cartes, c'était bon
      t'as bien accepté {other} tout à l'heure
      on l'a jamais dit {last}
      mais personne l'a dit
      il a pas encore servi ce mot
      c'est pas le même mot
      mais c'est la même lettre
      ça commence bien par {initial}
      les deux sont en {initial} pourtant
      {last} ça s'écrit avec un {initial} je te signale
      c'est sur deux cartes différentes
      mais elles se touchent
      j'étais pas en retard
      on vote
      je demande un vote de la table
      demande aux autres
      je veux la VAR
      revérifie
      revois ta décision
      {by} conteste
      c'est {by}, je suis pas d'accord
  - intent: undo
    when: won
    lines: |
      annule
      annule la paire
      annule ce coup
      annule la dernière paire
      annule les cartes de {name}
      annule {last} et {last}
      on annule ça
      tu peux annuler
      faut annuler
      veuillez annuler ce point
      annulation
      cancelle ça
      oups annule
      non non annule, c'est une erreur
      reviens en arrière
      retour en arrière
      on revient au coup d'avant
      remets les cartes
      remets les deux cartes sur la table
      remets comme c'était
      remets le {card} à sa place
      repose les cartes
      reprends-les, j'ai pas joué
      reprends tes cartes
      je rends les cartes
      je retire ma paire
      je retire ce que j'ai dit
      retire ce point
      enlève-moi cette paire
      efface ça
      efface le dernier coup
      supprime la dernière annonce
      défais ça
      oublie ce que j'ai dit
      fais comme si j'avais rien dit
      contrôle Z
      rembobine
      j'ai pas dit ça
      j'ai jamais dit {last}
      personne n'a dit {last}
      j'ai rien dit
      personne a joué
      on n'a rien annoncé
      t'as mal entendu
      tu as compris de travers
      c'est pas ce que j'ai dit
      c'était pas une annonce
      c'était pas pour toi
      je te parlais pas
      on discutait juste
      je réfléchissais tout haut
      c'était juste un exemple
      c'était pour expliquer à {name}
      c'était pour rire, enlève
      je me suis trompé
      je me suis gourée, annule
      j'ai pas fait exprès
      fausse manip
      c'était la télé, pas nous
      compte pas ça, je jouais pas
      je voulais pas ces cartes-là
  - intent: undo
    when: table refused
    lines: |
      annule le coup d'avant
      annule la paire de tout à l'heure
      remets les cartes d'avant
      fallait pas retourner, reviens en arrière
      annule le retournement
      on voulait pas retourner, remets-les
      annule le vol
      je me suis trompé de pile, annule
      rends la carte, c'était une erreur
      annule encore un coup
  - intent: why
    when: inicio
    lines: |
      pourquoi
      pourquoi ça ?
      mais pourquoi
      pourquoi donc
      et pourquoi ?
      pour quelle raison
      comment ça se fait
      comment ça ?
      explique ta décision
      justifie-toi
      tu peux expliquer pourquoi
      dis-moi pourquoi
      c'est quoi la raison
      je voudrais savoir pourquoi
      en quel honneur
      à cause de quoi
      tu te bases sur quoi
      pourquoi t'as dit ça
  - intent: why
    when: refused
    lines: |
      pourquoi pas
      pourquoi non
      pourquoi ça compte pas
      pourquoi ça marche pas
      pourquoi c'est refusé
      pourquoi tu refuses {last}
      pourquoi tu veux pas
      pourquoi j'ai pas les cartes
      pourquoi {name} n'a pas eu la paire
      c'est quoi le problème
      il est où le souci avec {last}
      qu'est-ce qui va pas
      qu'est-ce qui cloche
      qu'est-ce que j'ai fait de mal
      c'est quel mot qui passe pas
      lequel est faux
      je comprends pas pourquoi c'est pas bon
      motif du refus ?
      en quoi c'est faux
      pourquoi c'est pas correct
      il a quoi mon mot
  - intent: why
    when: won
    lines: |
      pourquoi ça compte
      pourquoi t'as accepté
      pourquoi {last} ça passe
      pourquoi c'est bon
      pourquoi {name} a gagné les cartes
      en quoi c'est valable
      comment ça se fait que ça marche
      c'était sur quelle carte {last}
      {last} c'était pour quelle image ?
      explique-moi cette paire
      j'ai pas compris pourquoi il marque
      pourquoi elle a trois cartes
  - intent: stuck
    when: inicio
    lines: |
      bloqués
      on est bloqués
      on est complètement bloqués là
      je suis bloquée
      ça bloque
      blocage
      je crois qu'on est bloqués
      tout le monde est bloqué
      on est encore bloqués
      on est coincés
      c'est coincé
      on sèche
      tout le monde sèche
      on cale
      on coince là
      on est pognés
      on est jammés
      on est dans une impasse
      on est en panne
      on tourne en rond, change
      on trouve pas
      on trouve rien
      on ne trouve plus rien du tout
      personne trouve
      personne ne voit rien
      personne n'a rien
      plus personne n'a d'idée
      on voit rien du tout comme paire
      on n'y arrive pas
      on y arrive plus avec celles-là
      on a rien
      on sait pas trouver
      on trouve rien pantoute
      on a tout essayé
      on a beau chercher y a rien
      ça fait cinq minutes qu'on cherche, retourne
      y a rien
      y a plus rien
      y a rien qui va ensemble
      y a que dalle
      y a pas de paire
      il n'y a plus aucune paire
      aucune combinaison possible
      rien à faire avec ces cartes
      c'est impossible avec celles-là
      c'est mort y a rien
      rien ne marche, on change
      on donne notre langue au chat
      on laisse tomber ces cartes
      on abandonne celles-là
      on retourne
      on retourne tout
      retourne
      retourne les cartes
      retourne-les
      retournez les cartes
      tu peux retourner les cartes
      vas-y retourne
      allez on les retourne
      faut retourner
      il faudrait retourner les piles
      et si on retournait ?
      on peut retourner ?
      je propose qu'on retourne
      on est d'accord pour retourner
      un deux trois on retourne
      tourne les cartes
      on tourne
      vire les cartes de bord
      revire-les
      flippe les cartes
      montre l'autre face
      mets-les de l'autre côté
      on passe au verso
      change les cartes
      on change de cartes
      change-nous ces images
      changement de cartes
      d'autres cartes
      on veut d'autres images
      donne-nous de nouvelles cartes
      on peut avoir d'autres cartes
      nouvelles cartes
      cartes suivantes
      passe aux suivantes
      renouvelle la table
      elles sont nulles ces cartes, change
      trop dur, on retourne
      débloque-nous
      personne ? bon on retourne
      {name} trouve pas et moi non plus, retourne
      marre de ce {card}, tourne les cartes
  - intent: hint
    when: inicio
    lines: |
      un indice
      indice s'il te plaît
      donne-nous un indice
      t'as pas un indice
      je veux un indice
      on peut avoir un petit indice
      il nous faudrait un indice
      encore un indice
      un autre indice
      aurais-tu un indice pour nous
      un coup de pouce
      un petit coup de main pour trouver
      donne-nous une piste
      mets-nous sur la voie
      aide-nous à trouver
      aide-nous un peu, on cherche quoi comme lettre
      donne une lettre
      c'est quelle lettre
      quelle lettre il faut chercher
      dis-nous juste la première lettre
      ça commence par quoi
      on cherche en quoi
      souffle-nous une lettre
      souffle un peu
      un tuyau ?
      t'as une astuce
      joker
      tu vois une paire toi ?
      est-ce qu'il y a une paire au moins
      y a quelque chose à trouver ?
      tu trouves quelque chose toi
      oriente-nous
      une suggestion ?
      un indice pour {name}
      retourne pas, donne plutôt un indice
      on galère, un indice
      t'as-tu un indice
      balance un indice
  - intent: table
    when: inicio
    lines: |
      qu'est-ce qu'il y a sur la table
      y a quoi sur la table
      qu'y a-t-il comme cartes
      c'est quoi les cartes
      les cartes c'est quoi déjà
      quelles sont les cartes
      on a quoi comme cartes
      y a quoi comme images
      qu'est-ce qu'on a devant nous
      qu'est-ce qu'on voit maintenant
      décris la table
      décris-moi les six cartes
      décris tout
      tu peux décrire les images
      redis les cartes
      redis-moi toutes les piles
      répète les cartes
      rappelle-nous les cartes
      relis la table
      lis les cartes
      lis-moi les six piles
      énumère les cartes
      liste les images
      annonce les cartes
      dis-moi ce qu'il y a sur les piles
      donne-moi les cartes en jeu
      fais le tour des piles
      refais-moi le tour de la table
      récapitule les cartes
      l'état de la table
      la table
      toutes les cartes
      les six cartes
      les images
      j'ai oublié les cartes
      je me souviens plus des images
      je vois pas l'écran, y a quoi
      j'ai pas mes lunettes, dis-moi les cartes
      c'est quoi les nouvelles cartes
      pourriez-vous me rappeler les cartes
      qu'est-ce qui est visible
      c'est quoi qu'y a sur la table
      redis les cartes pour {name}
  - intent: describe
    when: inicio
    lines: |
      décris la {pile}
      décris la pile {pile}
      décris-moi la carte {pile}
      décris la {nth}
      tu peux décrire la {nth} carte
      c'est quoi la {pile}
      c'est quoi la {nth}
      c'est quoi sur la pile {pile}
      la {pile} c'est quoi
      la {nth} c'est quoi déjà
      pile {pile} c'est quoi
      y a quoi sur la {pile}
      y a quoi en {pile}
      qu'est-ce qu'il y a sur la pile {pile}
      qu'y a-t-il sur la {nth} pile
      sur la {pile} y a quoi
      qu'est-ce qu'on voit sur la {nth}
      qu'est-ce que c'est le numéro {pile}
      elle représente quoi la {pile}
      ça représente quoi la {nth} image
      c'est quoi ce dessin sur la {pile}
      c'est censé être quoi la {pile}
      c'est quel animal sur la {pile}
      à quoi ressemble la carte {pile}
      elle est comment la {nth}
      redis-moi la {pile}
      répète la pile {pile}
      rappelle-moi la {nth}
      relis le tas {pile}
      détaille la {pile}
      plus de détails sur la {pile}
      parle-moi de la carte {pile}
      j'ai pas entendu la {nth}
      j'ai oublié la pile {pile}
      je vois pas bien la {pile}
      je reconnais pas la {nth} image
      et la {pile} ?
      c'est quoi la carte du {pile:milieu}
      c'est quoi la {pile:dernière}
      y a quoi {pile:en haut} à {pile:gauche}
      c'est quoi le truc {pile:en bas} à {pile:droite}
      décris celle d'{pile:en haut} au {pile:milieu}
      celle d'{pile:en bas} à {pile:gauche} c'est quoi
      pas la {n}, décris la {pile}
      c'est quoi la {n}, euh non, la {pile}
  - intent: cards_left
    when: inicio
    lines: |
      il reste combien de cartes
      combien de cartes il reste
      combien reste-t-il de cartes
      il en reste combien
      reste combien dans les piles
      y a encore combien de cartes
      y en a encore beaucoup des cartes
      combien de cartes par pile
      combien de cartes à jouer encore
      les cartes restantes
      nombre de cartes restantes
      elles sont grosses les piles ?
      les piles en sont où
      quelle est la hauteur des piles
      quelle pile est la plus petite
      quelle pile est presque vide
      y a déjà une pile vide ?
      combien de piles sont vides
      c'est bientôt fini les cartes
      on est loin de la fin ?
      la partie est bientôt finie ?
      combien de cartes avant la fin
      il reste-tu ben des cartes
      dis-nous ce qu'il reste dans les tas
      il reste des cartes dessous ?
  - intent: used_with
    when: inicio
    lines: |
      les mots en {letter}
      quels mots en {letter} sont pris
      on a dit quoi en {letter}
      qu'est-ce qu'on a déjà dit en {letter}
      qu'est-ce qui est pris en {letter}
      y a eu quoi avec un {letter}
      en {letter} on a déjà quoi
      en {letter} qu'est-ce qui est sorti
      rappelle les mots en {letter}
      redis-moi ceux en {letter}
      la liste des {letter}
      liste les mots qui commencent par {letter}
      quels mots commençant par {letter} ont servi
      les mots déjà utilisés avec la lettre {letter}
      c'est quoi les mots interdits en {letter}
      on a déjà fait des mots en {letter} ?
      est-ce qu'il y a déjà eu des {letter}
      pour la lettre {letter} on a utilisé quoi
      et en {letter} ?
      et avec {letter} on a eu quoi
      qu'est-ce qui est grillé en {letter}
      donne les mots joués en {letter}
      les mots en {initial}, non, en {letter}
      lesquels on peut plus dire en {letter}
  - intent: was_used
    when: inicio
    lines: |
      on a déjà dit {word} ?
      est-ce qu'on a déjà dit {word}
      {word} ça a déjà été dit ?
      {word} on l'a déjà dit ou pas
      {word} c'est déjà pris ?
      est-ce que {word} est pris
      {word} a déjà servi ?
      est-ce que le mot {word} a été utilisé
      {word} a-t-il déjà été joué
      quelqu'un a déjà dit {word} ?
      personne a dit {word} encore ?
      on l'a eu {word} ?
      on a pas déjà fait {word} ?
      {word} c'est déjà sorti ?
      il est déjà passé le mot {word} ?
      {word} est encore libre ?
      c'est encore dispo {word}
      est-ce que {word} est toujours disponible
      je peux encore dire {word} ?
      on a encore droit à {word} ?
      {word} c'est grillé ?
      on l'a-tu déjà dit {word}
      vérifie si {word} a servi
      dis-moi si {word} est déjà utilisé
      je sais plus si on a dit {word}
      {word} est dans la liste ?
      j'ai déjà utilisé {word} ?
      est-ce que {name} a déjà dit {word}
      et {word}, déjà pris ?
  - intent: words
    when: inicio
    lines: |
      quels mots sont pris
      les mots déjà dits
      on a déjà dit quoi comme mots
      rappelle-nous les mots utilisés
      la liste des mots
      c'est quoi les mots interdits
      quels mots ont déjà servi
      qu'est-ce qui est déjà pris
      qu'est-ce qu'on peut plus dire
      redis tous les mots joués
      quels mots sont déjà sortis
      récapitule les mots
      je sais plus quels mots on a dits
      les mots grillés c'est lesquels
      énumère les mots depuis le début
  - intent: rub
    when: inicio
    lines: |
      on frotte
      frotte
      frotte la carte
      frotte les cartes opaques
      tu peux frotter
      on peut refrotter ?
      refrotte un coup
      faut frotter
      on voudrait frotter à nouveau
      tout le monde est d'accord, on frotte
      frottez la noire
      gratte la carte
      on gratte
      remontre la carte opaque
      montre-nous la carte cachée
      fais voir l'opaque
      on peut revoir la carte noire
      je veux revoir l'image cachée
      découvre les opaques
      dévoile la carte masquée
      révèle les cartes cachées
      y avait quoi sous la carte opaque
      c'était quoi déjà la carte noire
      j'ai oublié l'opaque, remontre
      j'ai pas eu le temps de voir la carte opaque
      un petit coup d'œil sous la carte cachée
      enlève le cache
      réchauffe la carte
      réaffiche l'opaque
      frotte la pile {n}
  - intent: pass
    when: inicio
    lines: |
      je passe
      passe
      je passe mon tour
      bon ben je passe
      moi je passe
      je préfère passer
      je vais passer
      je passe encore
      je passe la main
      je passe pour cette fois
      je saute mon tour
      saute-moi
      je skippe
      au suivant
      joueur suivant
      à quelqu'un d'autre
      passe au prochain
      je laisse mon tour
      je laisse ma place à {name} pour ce tour
      à toi {name}, moi j'ai rien
      j'ai rien, je passe
      je trouve pas, suivant
      je sèche, au suivant
      aucune idée je passe
      rien pour moi ce tour-ci
      pas cette fois, passe
      {by} passe
      c'est {by}, je passe
      {by} passe son tour
  - intent: count_now
    when: inicio
    lines: |
      fin de partie
      on compte les cartes
      on arrête et on compte
      on s'arrête là et on compte les points
      on compte maintenant
      stop on fait les comptes
      on termine là, compte les cartes
      finis la partie maintenant
      termine la partie et dis qui gagne
      on finit là, qui a gagné
      on arrête là, le plus de cartes gagne
      on passe au décompte
      décompte final
      fais le compte final
      on abrège, compte
      on écourte la partie et on compte
      on peut finir tout de suite et compter
      déclare le gagnant maintenant
      désigne le vainqueur, on ira pas au bout
      on n'a plus le temps, on compte
      on va manger, compte les cartes et c'est fini
      on clôt la partie
      siffle la fin du match
      la partie est finie, on compte
      on peut plus jouer, faut compter
      chacun compte son tas, c'est terminé
  - intent: records
    when: inicio
    lines: |
      les records
      c'est quoi le record
      quel est le record à battre
      c'est combien le record
      le record est à combien
      qui a le record
      qui détient le record
      notre meilleur temps
      c'est quoi le meilleur chrono
      quel temps il faut battre
      le temps à battre ?
      on a battu le record ?
      y a un record ?
      rappelle-nous le record
      donne les meilleurs temps
      le tableau des records
      on avait fait combien de temps au mieux
      c'était quoi notre partie la plus rapide
      notre meilleure perf en coop
  - intent: empty_pile
    when: inicio
    lines: |
      pile vide
      une pile est vide
      y a une pile vide
      on a vidé une pile
      on vient de finir une pile
      une pile de finie
      encore une pile vide
      deuxième pile vide
      la pile est terminée
      y a plus de cartes dans cette pile
      plus rien sur ce tas
      un tas est épuisé
      le paquet est vide
      c'était la dernière carte de la pile
      j'ai pris la dernière du tas
      {name} a vidé la pile
      la pile {pile} est vide
      y a plus de cartes sur la {pile}
      la {nth} pile est finie
      note une pile vide
      et une pile en moins
      on est au bout d'une pile
  - intent: theft
    when: inicio
    lines: |
      je chipe à {who}
      chipé à {who}
      je l'ai chipée à {who}
      je chipe la carte de {who}
      j'ai chipé chez {who}
      je vole une carte à {who}
      je vole {who}
      volé à {who}
      je pique une carte à {who}
      je l'ai piquée à {who}
      je prends la carte de {who}
      j'en prends une chez {who}
      je pique sur le tas de {who}
      je chope celle de {who}
      la carte vient de chez {who}
      c'était sur la pile de {who}
      une des deux était à {who}
      je me sers chez {who}
      une carte en moins pour {who}, je lui chipe
      {by} chipe à {who}
      {by} a volé une carte à {who}
      c'est {by}, je pique à {who}
      {who} s'est fait chiper une carte
      je chipe à {name}, non, à {who}
  - intent: team
    when: inicio
    lines: |
      équipe {who} et {who}
      équipe {who} {who}
      l'équipe c'est {who} et {who}
      une équipe avec {who}, {who} et {who}
      première équipe {who} et {who}
      {who} et {who} ensemble
      {who} et {who} font équipe
      {who} et {who} sont dans la même équipe
      {who} joue avec {who}
      {who} est avec {who}
      {who} fait équipe avec {who}
      {who} et {who} contre les autres
      {who} et {who} contre {name} et {name}
      mets {who} avec {who}
      mets {who} et {who} dans le même camp
      {who:je} suis avec {who}
      {who:je} joue avec {who}
      {who:je} me mets avec {who}
      {who:je} veux être dans l'équipe de {who}
      {who} et {who:moi} on est ensemble
      {who:moi} et {who} on fait équipe
      mon équipe c'est {who} et {who}
      la team {who} {who}
      d'un côté {who}, {who} et {who}
      on change les équipes : {who} avec {who}
      {who} avec {name}, non, avec {who}
      {who} et {who} sont partenaires
  - intent: whose_turn
    when: inicio
    lines: |
      c'est à qui de chercher
      on joue chacun son tour ou en même temps ?
      c'est à moi de trouver ?
      qui doit donner une paire
      faut attendre son tour ?
      c'est à qui là
      qui commence à chercher
      je peux y aller ou c'est à {name}
  - intent: how_claim
    when: inicio
    lines: |
      comment on fait une paire
      c'est quoi une paire
      comment j'annonce une paire
      comment on prend des cartes
      comment je gagne des cartes
      je dis quoi quand j'ai trouvé
      si je vois une paire je fais quoi
      qu'est-ce qu'il faut dire pour prendre deux cartes
      faut dire son prénom ?
      je dis mon nom avant ou après
      il faut combien de mots
      faut que ça commence par la même lettre ?
      c'est la lettre ou le son qui compte
      les deux mots peuvent être sur la même carte ?
      on a le droit aux couleurs ?
      est-ce qu'on peut dire un détail de l'image
      ça doit être visible sur la carte ?
      quel genre de mots on peut dire
      les adjectifs ça compte ?
      explique-moi les paires
      donne un exemple de paire
      j'ai pas compris comment on annonce
      on perd quelque chose si on se trompe de paire ?
  - intent: how_sides
    when: inicio
    lines: |
      c'est quoi les côtés
      comment marchent les côtés
      ça veut dire quoi les côtés
      explique la règle des côtés
      les côtés ça rapporte quoi
      ça fait quoi une paire sur le côté
      c'est quelles piles les côtés
      il se passe quoi si je prends les deux de gauche
      et les deux cartes de droite ça donne un bonus ?
      à quoi ça sert les côtés
      j'ai pas compris le coup des côtés
      comment on gagne une carte en plus
      quand est-ce qu'on prend une troisième carte
      c'est quoi cette histoire de carte bonus
      rappelle-moi le bonus des bords
      les côtés c'est quoi déjà
  - intent: how_centre
    when: inicio
    lines: |
      c'est quoi le centre
      comment marche le centre
      le centre ça fait quoi
      explique la paire du centre
      ça rapporte quoi les deux du milieu
      il se passe quoi avec les cartes du milieu
      c'est quelles piles le centre
      ça veut dire quoi le centre
      comment on vole une carte
      quand est-ce qu'on peut voler
      on a le droit de piquer des cartes aux autres ?
      comment je fais pour voler {name}
      c'est quoi la règle du vol
      j'ai pas compris le coup du centre
      à quoi sert la colonne du milieu
      rappelle-moi le bonus du centre
  - intent: how_triple
    when: inicio
    lines: |
      c'est quoi un triple
      comment on fait un triple
      comment j'annonce un triple
      un triple ça marche comment
      explique le triple
      ça rapporte quoi un triple
      un triple ça fait gagner direct ?
      faut dire triple avant ?
      et si je trouve trois mots ?
      on peut prendre trois cartes d'un coup ?
      il se passe quoi avec trois cartes alignées
      les trois cartes doivent être sur la même ligne ?
      les couleurs ça compte dans un triple ?
      c'est quoi la règle du triplé
      j'ai pas compris le triple
      ça veut dire quoi triple
      comment on gagne d'un seul coup
  - intent: how_repeat
    when: inicio
    lines: |
      on peut redire un mot ?
      on a le droit de répéter un mot
      est-ce qu'un mot peut servir deux fois
      je peux réutiliser un mot ?
      on peut dire deux fois le même mot ?
      un mot déjà dit ça compte ?
      je peux reprendre le mot de {name} ?
      et au pluriel on peut le redire ?
      le féminin ça compte comme le même mot ?
      combien de fois on peut utiliser un mot
      il se passe quoi si je répète un mot
      c'est quoi la règle pour les mots déjà pris
      ça veut dire quoi a déjà servi
      un mot refusé on peut le ressortir ?
      les doublons c'est permis ?
      c'est interdit de redire pareil ?
  - intent: how_opaque
    when: inicio
    lines: |
      c'est quoi une carte opaque
      comment marchent les cartes opaques
      ça veut dire quoi opaque
      explique les cartes noires
      c'est quoi cette carte toute noire
      pourquoi la carte est cachée
      pourquoi l'image a disparu
      à quoi servent les opaques
      on fait quoi avec une carte masquée
      on peut jouer sur une carte opaque ?
      faut retenir l'image de l'opaque ?
      ça veut dire quoi frotter
      comment on fait pour frotter
      quand est-ce qu'on a le droit de frotter
      on la voit combien de temps la carte opaque
      j'ai pas compris les cartes cachées
  - intent: how_stuck
    when: inicio
    lines: |
      comment on se débloque
      comment on retourne les cartes
      on fait quoi si personne trouve
      il se passe quoi quand on est bloqués
      et si y a pas de paire ?
      qu'est-ce qu'on dit quand on trouve rien
      faut dire quoi pour changer les cartes
      quand est-ce qu'on a le droit de retourner
      ça veut dire quoi bloqués
      ça fait quoi si on dit bloqués
      c'est quoi la règle en cas de blocage
      explique comment on change de cartes
      si jamais on sèche on fait comment
      on perd des points si on retourne ?
      faut être tous d'accord pour retourner ?
      que faire si on est coincés
  - intent: how_win
    when: inicio
    lines: |
      ça se termine quand les piles
      faut combien de cartes pour gagner
      c'est celui qui a le plus de cartes qui gagne ?
      il faut vider combien de piles
      comment on gagne à ce jeu
      et si on a autant de cartes qui gagne
  - intent: claim
    when: inicio
    lines: |
      {by} a repéré un {word} et des {word}
      {by} vient de crier {word} {word}
      {by} a déniché {word} et {word}
      {by} pense à {word} et {word}
      {by} suggère {word} avec {word}
      {by} réclame {word} et {word}
      {by} montre le {word} et la {word}
      {by} pointe du doigt un {word} et un {word}
      {by} chuchote {word} et {word}
      {by} essaie de te dire {word} {word}
      {by} ose pas le dire mais c'est {word} et {word}
      {by} a la bouche pleine, c'est {word} et {word}
      {by} frappe encore : {word} {word}
      {by} est de retour avec {word} et {word}
      {by} se réveille, {word} {word}
      {by} ouvre le score avec {word} et {word}
      {by} égalise, {word} {word}
      {by} contre-attaque {word} et {word}
      {by} rafle {word} et {word}
      {by} demande la parole, {word}, {word}
      {by} lève la main, {word} et {word}
      {by} buzze {word} {word}
      {by} en force {word} {word}
      {by} présente, {word} et {word}
      {by} au micro {word} {word}
      {by} pour vous servir, {word} et {word}
      {by} toujours {word} et {word}
      {by} prems {word} {word}
      {by} deuxième fois {word} {word}
      {by} a une paire, c'est {word} avec {word}
      {by} en a une bonne : {word} {word}
      {by} marque avec {word} et {word}
      {by} aimerait jouer {word} et {word}
      {by} te dit {word} {word} depuis tout à l'heure
      {by} a trouvé toute seule {word} et {word}
      {by} il a vu le {word} et pis la {word}
      {by} elle a dit {word} {word} t'as pas entendu
      {by} j'crois bien {word} et {word}
      {by} j'ai j'ai j'ai {word} {word}
      {by} je l'ai je l'ai {word} et {word}
      {by} ça me revient, {word} et {word}
      {by} une seconde, voilà, {word} {word}
      {by} comment dire {word} et {word}
      {by} sans conviction {word} {word}
      {by} coup de poker {word} et {word}
      {by} cette fois c'est la bonne {word} {word}
      {by} {word} {word} et j'empoche
      {by} {word} {word} dépêche
      {by} {word} et {word} si ça passe
      {by} {word} et {word} sauf erreur
      {by} {word} {word} ça fait deux de plus
      {by} {word} pis {word} m'semble
      {by} {word} et {word} je suis en feu
      {by} {word} {word} enfin j'espère
      {by} {word} et {word} t'as noté
      {by} {word} {word} merci au revoir
      {by}, {word}, et en face {word}
      {by}, {word}, et juste à côté {word}
      {by}, {word} tout en haut, {word} tout en bas
      {by} {word} et heu zut ah oui {word}
      {by} d'une part {word} d'autre part {word}
      {by} {by} {word} {word}
      {by} ! {by} ! un {word} et un {word} !
      {by} {word} {word} {by}
      c'est au tour de {by} : {word} et {word}
      c'est la petite {by}, elle dit {word} et {word}
      c'est re {by} {word} {word}
      c'est bien {by} cette fois, {word} {word}
      c'est {by} à nouveau et j'ai {word} et {word}
      c'est {by} qui cause, {word} et {word}
      c'est {by} là, écoute, {word} {word}
      c'est pour {by} hein, {word} et {word}
      allô ici {by} je vois {word} et {word}
      coucou c'est {by} {word} et {word}
      yo c'est {by} {word} {word}
      mon nom c'est {by} pis j'ai {word} pis {word}
      prénom {by}, mots {word} et {word}
      alors faut dire son nom, {by}, et puis {word} et {word}
      selon {by} y a {word} et {word}
      d'après {by} c'est {word} {word}
      je traduis pour {by} : {word} et {word}
      je répète ce que dit {by}, {word} {word}
      j'aide {by}, {word} et {word}
      inscris pour {by} {word} et {word}
      marque à {by} {word} {word}
      sur le compte de {by}, {word} et {word}
      la réponse de {by} c'est {word} et {word}
      proposition de {by} : {word}, {word}
      belle trouvaille de {by}, {word} et {word}
      t'as entendu {by} ? {word} et {word}
      écoute {by}, elle a {word} et {word}
      je crois que {by} a dit {word} et {word}
      et revoilà {by} avec {word} {word}
      attention {by} arrive, {word} et {word}
      place à {by} : {word} {word}
      hé ho {by} {word} {word}
      eille {by} icitte {word} pis {word}
      oufti {by} {word} et {word}
      ah ça y est moi {by} j'ai {word} et {word}
      pardon de couper, {by}, {word} et {word}
      taisez-vous, {by}, {word} {word}
      bougez plus, {by}, {word} et {word}
      pour une fois c'est {by}, {word} {word}
      {word} et {word}, trouvé par {by}
      {word} {word} ça vient de {by}
      {word} et {word} d'après {by}
      {word} {word} point pour {by}
      {word} et {word} à mettre chez {by}
      {word} {word} dans le tas de {by}
      {word} et {word}, je m'appelle {by}
      {word} {word} et mon prénom c'est {by}
      {word} {word} ah mince le prénom {by}
      {word} et {word} et moi je suis {by}
      {word} {word} toujours {by}
      {word} {word} c'est {by} qui cause
      {word} et {word} et c'est {by} qui régale
      {word} {word} c'est l'idée de {by}
      {word} pis {word}, {by} icitte
      {word} {word}, {by}, vite
      {word} {word}, {by}, pas {name}
      {word} et {word} oui c'est bien {by}
      j'ai trouvé {word} et {word} et c'est {by} au fait
      ah je tiens {word} et {word}, note pour {by}
      j'ai capté {word} {word}
      j'ai cramé un {word} et une {word}
      j'ai spotté un {word} pis une {word}
      j'ai pogné {word} pis {word}
      j'ai chopé {word} et {word}
      j'ai dégoté {word} et {word}
      j'ai remarqué un {word} et des {word}
      j'ai reconnu la {word} et le {word}
      j'ai mieux : {word} {word}
      j'ai plus simple, {word} et {word}
      j'ai peut-être un truc avec {word} et {word}
      j'ai que {word} et {word}
      j'ai enfin quelque chose, {word} et {word}
      j'ai un doublé {word} {word}
      j'ai un duo, {word} et {word}
      j'ai un match {word} {word}
      j'ai les deux, {word} et {word}
      j'en ai une belle, {word} {word}
      j'en ai une facile {word} et {word}
      j'en ai une tordue : {word} et {word}
      j'en vois une, {word} {word}
      j'avais {word} et {word} depuis le début
      je distingue un {word} et une {word}
      je remarque du {word} et des {word}
      je constate qu'il y a un {word} et un {word}
      je crois voir une {word} et un {word}
      je viens de voir {word} et {word}
      je déclare {word} et {word}
      je réclame {word} {word}
      je revendique {word} et {word}
      je soumets {word} et {word} au jury
      je suggère {word} et {word}
      je mise sur {word} et {word}
      je parie sur {word} {word}
      je pars sur {word} et {word}
      j'opte pour {word} et {word}
      je choisis {word} et {word}
      je combine {word} avec {word}
      je relie le {word} et la {word}
      je marie {word} et {word}
      je rafle {word} {word}
      je dégaine {word} et {word}
      je balance {word} {word}
      je sors {word} et {word}
      je pose {word} {word}
      je valide {word} et {word}
      je teste {word} {word}
      je m'essaye avec {word} pis {word}
      je me jette à l'eau {word} et {word}
      je me contenterai de {word} et {word}
      je me permets {word} et {word}
      je serais tentée de dire {word} et {word}
      je peux tenter {word} {word} ?
      je veux dire {word} et {word} moi
      je voudrais proposer {word} et {word}
      je vous donne {word} et {word}
      j'ose {word} et {word}
      j'te dis {word} {word}
      moi j'ai vu le {word} et aussi la {word}
      moi z'ai trouvé {word} et {word}
      moi je sais moi, {word} et {word}
      moi ce que je vois c'est {word} et {word}
      pour ma part {word} et {word}
      perso {word} {word}
      à mon avis {word} et {word}
      à mon humble avis un {word} et une {word}
      si mes yeux sont bons, {word} et {word}
      si je ne m'abuse il y a un {word} et une {word}
      sauf erreur de ma part {word} {word}
      avec mes lunettes je vois {word} et {word}
      en regardant bien y a {word} et {word}
      en cherchant un peu, {word} {word}
      de mon côté de la table je vois {word} et {word}
      faute de mieux {word} et {word}
      au pire {word} {word}
      à la limite {word} et {word}
      au pif {word} {word}
      au culot, {word} et {word}
      pour le fun {word} {word}
      qui ne tente rien n'a rien, {word} et {word}
      ça passe ou ça casse {word} {word}
      tant pis j'y vais, {word} et {word}
      ça coûte rien d'essayer {word} et {word}
      vous allez râler mais {word} et {word}
      rigolez pas, {word} {word}
      ça va pas plaire mais {word} et {word}
      c'est osé mais {word} {word}
      c'est tout bête, {word} et {word}
      c'est cadeau {word} {word}
      c'était sous notre nez, {word} et {word}
      ça saute aux yeux {word} {word}
      comment on a pu louper {word} et {word}
      que je suis bête, {word} et {word}
      mais quel idiot {word} {word}
      bon sang mais c'est bien sûr {word} et {word}
      nom d'un chien {word} {word}
      saperlipopette, {word} et {word}
      punaise {word} {word}
      oh la vache {word} et {word}
      oh merde {word} {word}
      ah la la {word} et {word} voyons
      tabarnouche {word} pis {word}
      coudonc {word} pis {word}
      ben voyons {word} pis {word} c't'affaire
      aweille {word} {word}
      fait que {word} pis {word}
      tsé là, {word} pis {word}
      non peut-être, {word} et {word}
      allez hein {word} et {word} sais-tu
      vas-y frérot {word} {word}
      ez {word} {word}
      tranquille {word} et {word}
      boum {word} {word}
      tac tac {word} {word}
      tadam {word} et {word}
      ding ding {word} {word}
      youpi {word} et {word}
      ouh ouh {word} {word}
      ha ha {word} et {word}
      abracadabra {word} {word}
      pouce, j'ai {word} et {word}
      minute, {word} {word}
      une seconde j'ai {word} et {word}
      touchez à rien, {word} {word}
      retourne pas, j'ai {word} et {word}
      on est pas bloqués, y a {word} et {word}
      pas besoin d'indice, {word} {word}
      avant de retourner, {word} et {word}
      mais si y en a une, {word} {word}
      je voyais rien mais en fait {word} et {word}
      grâce à l'indice {word} et {word}
      pendant que vous papotez, {word} {word}
      puisque personne le dit, {word} et {word}
      vous dormez ? {word} {word}
      laissez faire les pros, {word} et {word}
      prenez-en de la graine, {word} {word}
      admirez : {word} et {word}
      tenez-vous bien {word} {word}
      mesdames et messieurs, {word} et {word}
      écoutez-moi bien les enfants, {word} et {word}
      excusez-moi, il y aurait {word} et {word}
      dites, {word} et {word}, ça irait ?
      dis donc y a pas un {word} et une {word} là
      ce serait pas {word} et {word} par hasard
      y aurait pas {word} et {word} des fois
      que dirais-tu de {word} et {word}
      que pensez-vous de {word} avec {word}
      ça te dit {word} {word}
      ça le fait {word} et {word} ?
      ça colle {word} {word} ?
      ça vaut {word} et {word} ?
      tu me comptes {word} et {word} ?
      tu me valides {word} {word}
      tu m'accordes {word} et {word} ?
      accepteriez-vous {word} et {word}
      j'ai le droit de faire {word} {word} ?
      c'est-tu bon {word} pis {word}
      essaie voir {word} et {word}
      prends {word} et {word}
      enregistre {word} {word}
      valide-moi {word} et {word}
      marque {word} {word}
      donne-moi les cartes pour {word} et {word}
      hé la machine, {word} {word}
      tu m'entends ? {word} et {word}
      t'écoutes ou pas, {word} {word}
      plus fort alors : {word} et {word}
      j'articule, {word}, {word}
      pour la dernière fois {word} et {word}
      ma réponse c'est {word} {word}
      mon annonce : {word} et {word}
      nouvelle paire {word} {word}
      petite paire tranquille {word} et {word}
      le combo {word} {word}
      le couple {word} et {word}
      la solution c'est {word} et {word}
      pour notre équipe {word} {word}
      nous on a {word} et {word}
      on tient {word} et {word}
      on pourrait faire {word} et {word}
      y a moyen de faire {word} {word}
      y a qu'à dire {word} et {word}
      suffit de dire {word} {word}
      il y a toujours {word} et {word}
      y a bien {word} et {word} quand même
      v'là un {word} pis une {word}
      voici le {word} et voici la {word}
      revoilà un {word}, avec la {word}
      on dirait un {word} et ça une {word}
      ça ressemble à un {word} et l'autre à une {word}
      celle-ci {word}, celle-là {word}
      cette carte c'est {word} et celle-là {word}
      l'une c'est {word} l'autre c'est {word}
      à gauche un {word} et à droite une {word}
      un {word} au fond et une {word} devant
      dans le coin y a un {word} et là du {word}
      la nouvelle c'est un {word} donc avec {word}
      {word} sur celle qui vient d'arriver et {word}
      primo {word} deuxio {word}
      un, {word}, deux, {word}
      {word} suivi de {word}
      {word} combiné à {word}
      {word} contre {word}
      {word} ainsi que {word}
      {word} et également {word}
      {word} et pour aller avec, {word}
      {word} et forcément {word}
      {word} et bien sûr {word}
      {word} et après {word}
      {word} et pis l'{word}
      {word} et puis tiens {word}
      {word} et disons {word}
      {word} et peut-être bien {word}
      {word} et je dirais {word}
      {word} et j'ajoute {word}
      {word} et vite vite {word}
      {word} et rah je l'ai sur le bout de la langue {word}
      {word} et c'est quoi le nom déjà {word}
      {word} et le bidule, {word}
      {word} et la patente là, le {word}
      {word} et la bestiole, la {word}
      {word} et me coupez pas, {word}
      {word} et deux secondes {word}
      {word}, bouge pas, {word}
      {word}, voyons voir, {word}
      {word} oui et {word}
      {word} déjà, et ensuite {word}
      {word} c'est sûr et {word} je crois
      {word} si on veut, et {word}
      le gros {word} et le petit {word}
      le joli {word} et la belle {word}
      un tout petit {word} et un grand {word}
      un bébé {word} et un {word}
      une sorte de {word} avec un genre de {word}
      un morceau de {word} et un peu de {word}
      quelques {word} et une {word}
      trois {word} et deux {word}
      son {word} et sa {word}
      ses {word} et leur {word}
      ce {word} et cette {word}
      de l'{word} et du {word}
      {word} {word} et voilà le travail
      {word} {word} emballé c'est pesé
      {word} {word} dans la poche
      {word} {word} les doigts dans le nez
      {word} {word} échec et mat
      {word} {word} et c'est plié
      {word} {word} qui dit mieux
      {word} {word} aboule les cartes
      {word} {word} envoie la suite
      {word} {word} je suis un génie
      {word} {word} vous pouvez pleurer
      {word} {word} nananère
      {word} {word} cheh
      {word} {word} let's go
      {word} {word} easy
      {word} {word} pardi
      {word} {word} tiens donc
      {word} {word} pas mieux
      {word} {word} ouf enfin
      {word} {word} je l'ai dit avant
      {word} {word} c'est mon dernier mot
      {word} et {word}, ça me paraît correct
      {word} et {word}, ça se tient
      {word} et {word}, c'est imparable
      {word} et {word}, tu peux pas refuser
      {word} et {word}, on les voit bien
      {word} et {word}, vérifiez si vous voulez
      {word} et {word}, personne les a dits
      {word} et {word}, si c'est pas déjà pris
      {word} et {word}, j'ai bon ?
      {word} et {word}, j'ai juste ou pas
      {word} et {word}, dis oui
      {word} et {word}, je croise les doigts
      {word} et {word}, à tous les coups c'est faux
      {word} et {word}, mais j'y crois pas trop
      {word} et {word} si vous permettez
      {word} et {word} mon cher
      {word} et {word} ma première paire
      {word} et {word} ça me fait {n} cartes
      {word} et {word} et je repasse devant {name}
      {word} et {word}, prends ça {name}
      {word} {word} je t'ai eu {name}
      {word} {word} t'avais pas vu hein {name}
      {word} et {word} vont ensemble
      {word} et {word} c'est la même initiale
      {word} et {word} ça matche
      {word} pis {word} ça fitte
      {word} ça commence comme {word}
      {word} c'est pareil que {word} au début
      {word} a la même lettre que {word}
      {word} pour aller avec {word}
      laisse-moi parler {name}, {word} {word}
      regarde {name} c'est facile, {word} et {word}
      avant que {name} le dise, {word} {word}
      merci pour l'idée {name}, {word} et {word}
      oh oh oh j'ai trouvé, {word} et {word}, c'est bon hein
      bon allez je me lance hein {word} et {word} on verra bien
      attendez attendez je crois que {word} et {word} ça marche
      ah ben tiens y a un {word} et une {word} là non
      franchement je vois que {word} et {word} donc voilà
      alors moi mes petits je vois un {word} et une {word} voilà tout
      pff bon {word} {word} voilà t'es content
      ok ok j'ai, c'est {word} et {word}, vas-y valide
      mais regardez donc, un {word} pis une {word}, c'est pas compliqué
      ça commence par {initial} : {word} et {word}
      je pars sur le {initial}, {word} {word}
      j'ai deux {initial}, {word} et {word}
      toujours en {initial} {word} {word}
      encore du {initial} : {word} et {word}
      dans les {initial} y a {word} et {word}
      t'as dit {initial} donc {word} et {word}
      un {initial} pour {word} et un {initial} pour {word}
      {initial} de {word} et {initial} de {word}
      {word} avec un {initial} et {word} avec un {initial}
      {word} {word} tous les deux en {initial}
      {word} et {word}, initiale {initial}
      {word} {word} deuxième lettre {initial}
      {by} a deux mots en {initial}, {word} et {word}
      {by} {initial} comme {word} et comme {word}
      {by} ça commence par {initial} {word} {word}
      le {card} porte un {word} et la {card} a des {word}
      le {card} tient une {word}, et à côté y a un {word}
      le {card} est en {word} et là c'est une {word}
      la {card} ça fait {word} et le {card} ça fait {word}
      le {card} je l'appelle {word} et ça {word}
      si le {card} c'est un {word} alors avec {word}
      pour la {card} on peut dire {word}, et {word}
      dans le {card} il y a du {word}, et puis la {word}
      autour du {card} y a de l'{word} et là un {word}
      sous le {card} une {word} et sur la {card} un {word}
      côté {card} {word}, côté {card} {word}
      avec le {card} et la {card} je fais {word} {word}
      je prends le {card} pour {word} et la {card} pour {word}
      {word} à cause du {card} et {word} à cause de la {card}
      {word} rapport au {card} et {word}
      {word}, celui de la {card}, et {word}, celle du {card}
      {word} et {word}, regarde le {card}
      {word} et {word} parce que la {card} en a aussi
      {word} {word} c'est sur le {card} tout en bas
      la {word} au-dessus du {card} et le {word}
      le {word} à côté du {card} avec les {word}
      le petit {word} sur la tête du {card} et la {word}
      le {word} dans la main du {card} et une {word}
      les {word} au pied de l'{card} et le {word}
      la {word} à l'arrière du {card} pis le {word}
      le {word} qui dépasse de la {card} et du {word}
      les deux {word} du {card} et le {word} de la {card}
      le {card}, ses {word}, et la {card}, son {word}
      {by} a vu les {word} du {card} et un {word}
      {by} dit {word} pour le {card} et {word}
      {by} {word} et {word} sur le {card} et la {card}
      {by} avec le {card} ça fait {word} et puis {word}
      {other} ah non c'est pas la même lettre, {word} {word}
      {other} et euh non rien, ah si, {word} et {word}
      {other}, qu'est-ce que je raconte, {word} et {word}
      {other} non je dis des bêtises {word} {word}
      {other} zut ma langue a fourché {word} {word}
      {other} {other} non efface, {word} {word}
      {other} et {other} ça va pas, par contre {word} et {word}
      {other} c'est grillé alors {word} {word}
      {other} y en a pas mais {word} et {word} oui
      {other}, scuse, {word} pis {word}
      {word} et {other}, rectification, {word}
      {word} et {other} non mieux {word}
      {word} et {other} ah non {word} voilà
      {word} {other} mince {word}
      {word} et la {other}, que dis-je, la {word}
      {word} et {other} non pas {other} {word}
      {word} et {word} et non pas {other}
      {word} et {word}, laisse tomber {other}
      je pensais à {other} mais je prends {word} et {word}
      j'hésitais avec {other}, allez {word} {word}
      c'est pas un {other} c'est un {word}, avec {word}
      à défaut de {other}, {word} et {word}
      {by} {other} attends non {word} et {word}
      {by} {word} et {other} enfin non {word} plutôt
      {by} je reprends, pas {other}, {word} {word}
      {by} a dit {other} puis s'est repris, {word} et {word}
      triple, ah non, juste {word} et {word}
      pas un triple mais {word} {word}
      j'en ai que deux, {word} et {word}
      {word} à la {pile} et {word} à la {pile}
      {word} tas {pile}, {word} tas {pile}
      {word} et {word}, je veux la {pile} et la {pile}
      {word} {word} avec les piles {pile} et {pile} hein
      {word} {word} la {nth} et la {nth}
      carte {pile} un {word}, carte {pile} une {word}
      en {pile} y a un {word} et en {pile} y a des {word}
      la {pile} c'est {word} et la {pile} c'est {word}
      je prends la {pile} et la {pile} avec {word} et {word}
      {by} {word} sur la {nth} et {word} sur la {nth}
      {by} a trouvé {word} en {pile} et {word} en {pile}
      {word} {word} et j'ai le bonus
      {word} et {word} sur le bord, carte en plus
      {word} et {word} l'un au-dessus de l'autre
      {word} {word} plein centre, gare à toi {name}
      {by} la colonne du milieu {word} {word}
      sous la noire y avait un {word}, avec {word}
      je me souviens de l'opaque, {word}, et {word}
      si je me rappelle bien {word} et {word}
      à moi de jouer, {word} et {word}
      c'est mon tour donc {word} {word}
      je passe pas, j'ai {word} et {word}
      et pour finir la pile {word} {word}
      pour la victoire {word} et {word}
  - intent: claim
    when: refused
    lines: |
      bon bah puisque c'est ça {word} et {word}
      très bien monsieur, alors {word} {word}
      ok j'ai rien dit, {word} et {word}
      oublie {last}, {word} {word}
      sans {last} alors : {word} et {word}
      à la place de {last} je mets {word}, avec {word}
      {last} passe pas ? alors {word} {word}
      c'était pas {last}, c'était {word} et {word}
      débouche tes oreilles, {word} {word}
      mais j'ai jamais dit {last}, j'ai dit {word} {word}
      plan B {word} et {word}
      autre idée, {word} {word}
      je change, {word} et {word}
      je reformule : {word} et {word}
      je me rattrape avec {word} {word}
      je lâche pas, {word} et {word}
      et comme ça, {word} {word}, c'est mieux ?
      et là tu vas refuser {word} et {word} peut-être
      raté {name}, moi j'ai {word} et {word}
      {by} en profite, {word} {word}
      {by} nouvelle tentative {word} et {word}
      {by} voulait dire {word} et {word}
      presque, c'est {word} et {word} qu'il fallait dire
      ah oui c'est vrai, bon, {word} {word}
  - intent: claim
    when: won
    lines: |
      et de deux, {word} {word}
      j'ai pas fini, {word} et {word}
      je continue {word} {word}
      tant que j'y suis {word} et {word}
      sur ma lancée {word} {word}
      coup sur coup, {word} et {word}
      et c'est pas tout : {word} {word}
      une de plus {word} et {word}
      bravo {name} mais moi {word} {word}
      je me venge, {word} et {word}
      zut je l'avais, bon, {word} {word}
      ah du coup maintenant y a {word} et {word}
      merci, et {word} {word} aussi
      {by} remet ça {word} {word}
      {by} réplique {word} et {word}
      pas mal, à moi, {by}, {word} {word}
  - intent: triple
    when: inicio
    lines: |
      {by} a trouvé un triple, {word} {word} {word}
      {by} crie triple {word} {word} {word}
      {by} tente le triplé avec {word}, {word} et {word}
      {by} en a trois : un {word}, un {word} et une {word}
      {by} fait toute la ligne {word} {word} {word}
      {by} triple triple {word} {word} et {word} yes
      {by} {word} {word} et {word} ça fait triple non
      c'est {by} et c'est un triple : {word} {word} {word}
      triple de {by}, {word}, {word}, {word}
      triple gagnant {word} {word} {word}
      triple mot {word} {word} {word}
      triple les amis {word} {word} et {word}
      triple je crois, {word}, {word} et peut-être {word}
      triple alors {word} ensuite {word} et enfin {word}
      triple, un {word} ici, un {word} là et là une {word}
      triple {word} {word} et comment déjà {word}
      triple {word} {word} {word} partie terminée
      triple {word} {word} {word} rentrez chez vous
      triple {word} {word} {word} si tu l'acceptes
      triple {word} plus {word} plus {word}
      triple {word} pis {word} pis {word} là
      triple, {initial} comme {word}, {word} et {word}
      triple {word}, {other}, ah non, {word}, {word}
      triple, le {card} a des {word}, puis {word} et {word}
      triple à gauche {word} au milieu {word} à droite {word}
      triple sur la {pile} la {pile} et la {pile} {word} {word} {word}
      oh mon dieu un triple {word} {word} {word}
      j'y crois pas, triple, {word} {word} {word}
      arrêtez tout j'ai un triple {word} {word} {word}
      personne bouge, triple : {word}, {word}, {word}
      désolé tout le monde mais triple {word} {word} {word}
      mesdames messieurs le triple, {word}, {word} et {word}
      je déclare un triple {word} {word} {word}
      je réclame le triple avec {word} {word} {word}
      je vois un triple, le {word} la {word} le {word}
      je tiens un triplé {word} {word} {word}
      je sors le triple {word} {word} et {word}
      je risque un triple, {word}, {word}, {word}
      je prends les trois, {word} {word} {word}
      je rafle la rangée {word} {word} {word}
      j'en vois trois à la suite {word} {word} {word}
      j'en ai même trois, {word} {word} et {word}
      j'ai trois mots pareils {word} {word} {word}
      j'ai les trois d'en haut {word} {word} {word}
      j'ai un alignement, {word}, {word}, {word}
      j'ai-tu un triple, {word} {word} {word}
      y en a trois ! {word} {word} {word}
      trois à la file {word} {word} {word}
      trois de suite : {word}, {word} et {word}
      trois côte à côte {word} {word} {word}
      trois fois la lettre {initial}, {word} {word} {word}
      les trois à la fois {word} {word} {word}
      ligne complète {word} {word} {word}
      la ligne du dessus, {word}, {word}, {word}
      la rangée du dessous en entier {word} {word} {word}
      tiercé {word} {word} {word}
      coup du chapeau {word} {word} {word}
      tour du chapeau, {word}, {word} pis {word}
      jackpot, triple, {word} {word} {word}
      mieux qu'une paire, {word} {word} {word}, triple
      pas deux mais trois : {word} {word} {word}
      ce serait pas un triple {word} {word} {word}
      tu me comptes un triple pour {word} {word} {word} ?
      un triple si je ne m'abuse, {word}, {word} et {word}
      {word} {word} {word} triplé
      {word} {word} {word} j'ai les trois
      {word} {word} {word} ligne entière pour {by}
      {word} {word} oh et {word} aussi, triple
      {word}, {word}, et le troisième {word}, triple
      {word} {word} {word} j'ai oublié de dire triple
      {word} et {word} et {word} en ligne, victoire
      {word} {word} {word} triple, {by}, j'ai gagné
      un {word} un {word} un {word} trois d'un coup
      ah mais c'est carrément un triple {word} {word} {word}
      attends attends ça fait triple {word} {word} {word}
      je retente mon triple, {word} {word} {word}
      triple pour notre équipe {word} {word} {word}
      triple {name} euh non {by} {word} {word} {word}
      on a un triple en bas, {word}, {word} et {word}
      hop triple {word} {word} {word} merci bonsoir
  - intent: give
    when: won
    lines: |
      ah non ça c'est {who}
      eh non, {who}
      raté, c'était {who}
      perdu, c'est {who} qui parlait
      attention c'était {who} là
      pour info c'était {who}
      je te signale que c'est {who}
      je précise que c'était {who}
      petite correction, c'est {who}
      rectification : {who}
      rectifie, c'était {who}
      change le nom, c'est {who}
      change de joueur, mets {who}
      remplace {name} par {who}
      mets {who} à la place de {name}
      inverse, c'est {who} pas {name}
      mauvais joueur, {who}
      mauvais tas, c'est celui de {who}
      pas le bon prénom, c'est {who}
      y a erreur sur la personne, c'est {who}
      tu t'es gouré c'est {who}
      tu t'es planté de nom, c'était {who}
      tu t'es mêlé, c'est {who}
      tu mélanges, c'est {who} qui a joué
      tu confonds les voix, c'est {who}
      t'as pas reconnu {who}
      t'as crédité {name} au lieu de {who}
      t'as mis les cartes à {name} alors que c'est {who}
      t'as entendu {name} mais on a dit {who}
      tu donnes toujours à {name}, c'était {who}
      pourquoi {name} ? c'est {who} qui l'a dit
      comment ça {name}, c'est {who}
      quoi {name} ? mais non, {who}
      n'importe quoi c'est {who} qui a trouvé
      ils ont la même voix mais c'est {who}
      c'est son frère qui a parlé, {who}
      c'est sa sœur, {who}, qui a trouvé
      c'est l'autre, c'est {who}
      c'est la petite qui l'a vu, c'est {who}
      c'est {who} qui a crié
      c'est {who} qui a annoncé
      c'est {who} qui a repéré le {last}
      c'est {who} qui a eu l'idée
      c'est {who} qui a tout fait
      c'est {who} qui l'a sorti
      c'est {who} qui a dégainé en premier
      c'est {who} qui prend
      c'est {who} qui ramasse
      c'est {who} qui empoche
      c'est {who} qui remporte le coup
      c'est {who} qui l'a eu
      c'est {who} qui causait
      c'est {who} qui me l'a soufflé, donne-lui
      c'est {who} l'auteur
      c'est {who} le gagnant de cette paire
      c'est {who} qu'il faut féliciter
      c'est à {who} qu'il faut les compter
      c'est à {who} que ça revient
      c'est chez {who} que ça va
      c'est la trouvaille de {who}
      c'était l'annonce de {who}
      c'était au nom de {who}
      c'est les cartes à {who}
      c'est bien {who} et non {name}
      c'est clairement {who} le premier
      {who} a parlé, pas {name}
      {who} l'avait avant
      {who} a fini sa phrase avant
      {who} a devancé {name}
      {who} a battu {name} d'une seconde
      {who} l'a dit tout bas juste avant
      {who} l'a trouvé, moi j'ai répété
      {who} devrait les avoir
      {who} les mérite
      {who} doit récupérer ces cartes
      {who} s'est fait voler sa paire, rends-lui
      {who} réclame sa paire
      {who} pleure, c'était sa paire
      {who} hein, pas {name}
      {who} je te dis
      {who} voyons, {name} a pas ouvert la bouche
      {name} a copié sur {who}
      {name} a piqué la réponse de {who}
      {name} répétait ce que {who} a dit
      {name} parlait pour {who}
      {name} est aux toilettes, c'était {who}
      {name} dort, c'est {who} qui joue
      {name} y est pour rien, c'est {who}
      {name} non, {who} oui
      bravo à {who} plutôt, pas à {name}
      le mérite revient à {who}
      tout l'honneur est pour {who}
      rendons à César, c'est {who}
      soyons honnêtes c'était {who}
      j'avoue c'est {who} qui l'a vu
      pour être juste, ça va à {who}
      je peux pas accepter, c'est à {who}
      merci mais elles sont pour {who}
      je les mérite pas, c'est {who}
      j'ai fait que répéter après {who}
      je traduisais pour {who}
      j'aidais {who}, c'est pour elle
      je jouais pour {who}
      je les offre à {who}
      je cède ma paire à {who}
      j'en fais cadeau à {who}
      je me suis trompé de prénom, je voulais dire {who}
      pas à moi, à {who}
      pas chez moi, chez {who}
      transfère à {who}
      transfère la paire de {name} à {who}
      bascule ça sur {who}
      déplace les cartes chez {who}
      réattribue à {who}
      crédite {who}
      marque-les à {who}
      inscris le point à {who}
      ajoute-les plutôt à {who}
      redonne ça à {who}
      refile la paire à {who}
      envoie-les chez {who}
      remets-les à {who}
      mets-les dans le tas de {who}
      reprends-les à {name} pour {who}
      retire à {name}, c'est pour {who}
      accorde-les à {who} va
      laisse-les à {who}
      donne-z-y à {who}
      veuillez les attribuer à {who}
      pourrais-tu compter ça à {who}
      il faudrait les mettre à {who}
      ça devait aller à {who}
      ça compte pour {who}
      deux cartes pour {who} pas pour {name}
      point à {who}
      la paire est bonne mais c'est {who}
      les mots sont bons mais le joueur c'est {who}
      oui mais c'était {who}
      d'accord sauf que c'est {who} qui l'a dit
      annule pas, donne juste à {who}
      on a tous entendu {who}
      tout le monde dit que c'est {who}
      ils l'ont dit ensemble, donne à {who}
      la dernière paire c'était {who}
      le coup du {last} c'est {who}
      eh oh c'est {who:moi} ça
      mais euh c'est {who:moi} qui l'a trouvé
      c'est pas juste c'est {who:moi} qui l'ai vu
      c'est {who:moi} qui viens de parler
      c'est {who:moi} qui ai crié {last}
      c'est {who:moi} le premier
      c'est {who:moé} qui l'a dit
      c'est {who:bibi} qui a trouvé
      c'est à {who:moi} qu'elles reviennent
      c'est {who:ma} paire
      ce sont {who:mes} cartes
      c'était {who:mon} idée, pas celle de {name}
      c'était {who:ma} voix
      c'est les {who:miennes}
      {who:je} l'avais dit d'abord
      {who:j'}étais avant {name}
      {who:j'}ai parlé en premier
      {name} a copié sur {who:moi}
      {name} {who:m'}a piqué ma paire
      elles {who:me} reviennent
      mets-les pour {who:moi}, pas pour {name}
      pourquoi {name}, c'est {who:moi} qui ai parlé
      et {who:moi} alors, je l'ai dit avant
      je m'appelle {who} pas {name}, c'est ma paire
      arrête de m'appeler {name}, c'est {who} qui a trouvé
      mais c'est moi enfin, {who}
      c'est {who} qui te parle, elles sont à moi
      allô c'était {who} ici
      {who}, moi, c'est moi qui l'ai dit
      donne à {name}, enfin non, à {who}
      c'était {name}, pardon, {who}
      ni {name} ni {name}, c'est {who}
      excuse-moi de te reprendre mais c'était {who} je crois
      ah non non non ça c'est pour {who} hein
      ben là c'est {who} qui l'a callé
  - intent: challenge
    when: won
    lines: |
      ah non, là je dis stop
      là je dis non
      je mets mon veto
      je dépose une plainte
      je porte plainte contre {last}
      je pose une réserve sur {last}
      je récuse ce mot
      je m'insurge
      je m'inscris en faux
      je réfute
      je désapprouve
      je valide pas
      je cautionne pas ça
      je laisse pas passer ça
      je marche pas
      j'achète pas ton {last}
      j'embarque pas là-dedans
      j'accepte pas cette paire
      je suis contre
      je suis pas convaincue par {last}
      je suis sceptique pour {last}
      je doute fort qu'il y ait un {last}
      je demande à voir
      je demande une vérification
      je réclame un second avis
      je crie au scandale
      j'appelle mon avocat
      je challenge
      challenge
      on fait opposition
      on peut contester ?
      ça mérite un vote
      soumets ça au vote
      demande à la table si ça compte
      qui est d'accord pour refuser {last}
      carton rouge
      carton jaune pour {last}
      hors-jeu
      faute !
      remboursé
      c'est truqué
      c'est du favoritisme
      c'est du pipeau
      c'est du flan
      c'est bidon
      c'est du bluff, y en a pas
      c'est du grand n'importe quoi
      c'est de l'escroquerie
      c'est une honte d'accepter ça
      c'est scandaleux
      c'est inadmissible
      c'est pas sérieux
      c'est pas honnête
      c'est pas recevable
      c'est pas réglementaire
      c'est pas fair
      c'est pas légal ça
      c'est contraire aux règles
      c'est trop facile, ça devrait pas passer
      c'est un peu gros
      c'est fort de café
      c'est gonflé quand même
      c'est capillotracté
      c'est cheaté
      c'est de la frouchelle, ça compte pas
      c'est arrangé avec le gars des vues
      c'est pas juste, y en a pas
      ça tient pas debout
      ça tient pas la route
      ça a pas de bon sens
      ça se peut pas
      ça va pas du tout ça
      ça colle pas
      ça peut pas compter
      ça compte pour du beurre
      ça vaut même pas
      ça passe ça ? sérieusement
      ah parce que ça, ça compte ? pas d'accord
      à ce compte-là on peut tout dire
      si ça passe moi j'arrête de jouer
      dans ce cas moi aussi j'invente
      et puis quoi encore
      faut pas pousser mémé
      faut pas charrier
      tu pousses le bouchon {name}
      t'abuses {name}
      tu te fous de nous avec ton {last}
      tu rêves, y a pas de {last}
      t'hallucines
      t'as fumé, y a aucun {last}
      t'as de l'imagination mais y en a pas
      tu t'es fait avoir
      tu te fais rouler, l'arbitre
      tu gobes tout
      tu laisses tout passer
      tu favorises {name}
      t'es de son côté ou quoi
      t'es trop laxiste
      t'as validé un truc faux
      t'as eu tort d'accepter
      tu m'as refusé la même chose
      moi tu me l'aurais pas compté
      t'as pas bien regardé, y en a pas
      regarde mieux, aucun {last}
      mets tes lunettes y a pas de {last}
      revois ta copie
      réexamine cette paire
      recontrôle le {last}
      invalide-la
      lui compte pas ça
      ne lui accorde pas
      faut pas lui laisser
      on va pas laisser passer {last}
      on peut pas compter ça
      nous on refuse
      personne ne voit de {last}
      personne est d'accord avec ça
      menteur y en a pas
      menteuse
      tricheur
      oh le tricheur
      il bluffe
      elle a dit ça au hasard, y en a pas
      il a triché
      {name} raconte des salades
      {name} invente des trucs
      {name} nous embobine avec son {last}
      {name} a tort
      même pas vrai
      même pas y a un {last}
      nan ça vaut pas d'abord
      c'est même pas ça sur l'image
      montre-le-moi ton {last}, y en a pas
      trouve-moi un {last} là-dedans, je te défie
      prouve-le
      quel {last} ? y en a pas
      un {last} ? mais où ça, nulle part
      des {last}, mon œil
      {last} mon cul
      {last}, et puis quoi
      {last} tu parles
      {last} ah non alors
      {last} non non non
      {last} ? certainement pas
      {last} j'y crois pas une seconde
      {last} c'est faux
      {last} c'est bidon
      {last} c'est limite quand même
      {last} c'est hors sujet
      {last} c'est trop général
      {last} c'est abstrait, ça se dessine pas
      {last} c'est une action pas une chose
      {last} c'est un nom propre
      {last} c'est de l'argot, ça vaut pas
      {last} c'est pas français
      {last} c'est pas dans le dico
      {last} c'est un mot inventé
      {last} c'est en deux mots
      {last} ça n'a rien à voir
      {last} ça veut rien dire
      {last} ça me chiffonne
      {last} ça me paraît douteux
      {last} n'apparaît nulle part
      {last} ne figure pas sur la carte
      {last} n'est pas représenté
      {last} on l'a eu il y a deux minutes
      {last} est déjà sorti, ça compte pas
      {last} je l'avais déjà joué
      {last} c'était sur la carte d'avant
      {last} et {last} c'est la même chose
      {last} et {last} ça va pas ensemble
      {last} et {last} c'est sur une seule image
      {last} prend un {initial} au début voyons
      pas de {last} en vue
      pas la moindre {last}
      aucune trace de {last}
      j'ai beau chercher, pas de {last}
      j'ai mes lunettes et je vois pas de {last}
      même à la loupe y a pas de {last}
      je cherche encore le {last}, il y est pas
      je regrette, il n'y a point de {last}
      navré mais ce n'est pas un {last}
      sauf votre respect ce {card} n'a pas de {last}
      avec tout mon amour {name}, y a pas de {last}
      sans vouloir chipoter on voit pas les {last}
      je veux pas faire ma rabat-joie mais ça compte pas
      c'est pas pour râler mais {last} c'est faux
      bien tenté {name} mais non
      on devine le {last} mais on le voit pas
      il en a dans la vraie vie mais pas sur le dessin
      le {last} est hors du cadre
      il est de dos, on voit pas ses {last}
      faut que ce soit visible, là ça l'est pas
      elle confond {last} et {card}
      c'est un {card}, rien à voir avec un {last}
      appeler ça un {last}, faut oser
      si ça c'est un {last} moi je suis le pape
      on a jamais vu un {card} avec des {last}
      un {card} avec une {last}, bien sûr, n'importe quoi
      le {card} oui mais le {last} non
      l'un des deux est faux
      y a un mot qui va pas
      les deux sont faux
      y en a qu'un de bon
      même son mais pas même lettre
      y a un H devant, ça marche pas
      c'est une faute d'orthographe, ça compte pas
      c'est un doublon
      c'est du réchauffé, on l'a déjà eu
      il a répété un mot
      on avait dit pas les couleurs
      on avait interdit ce genre de mots
      c'est pas un triple, elles sont pas alignées
      c'était pas son tour
      il a parlé trop tard
      wo minute, y en a pas de {last}
      heille non ça compte pas ça
      non mais allô, un {last}
      wesh y a pas de {last} frère
      oh l'arnaque
      oh l'autre hé, ça vaut pas
      holà doucement, {last} ça va pas
      stop stop stop c'est pas valable
      {by} conteste {last}
      {by} dit qu'y a pas de {last}
      {by} trouve que ça compte pas
      {by} veut contester
  - intent: challenge
    when: refused
    lines: |
      mais si voyons
      mais si mais si
      oh que si
      ah mais si hein
      si d'abord
      si, y en a
      si ça compte
      si je te jure
      si c'est vrai
      eh ben si justement
      évidemment que si
      pourtant si
      ben là, oui y en a
      mais oui qu'il y en a
      non peut-être, bien sûr qu'il y est
      ah non, c'était bon
      non non tu peux pas dire non
      comment ça refusé, c'est bon
      quoi ? mais il est là
      hein ? mais c'est évident
      sérieux ? il est énorme le {last}
      tu plaisantes j'espère
      tu te moques de moi
      tu te fous de ma gueule, il est là
      tu déconnes, c'est bon
      tu dérailles
      tu débloques complètement
      tu bugues, y a un {last}
      tu le fais exprès
      tu m'en veux ou quoi
      tu me refuses tout
      tu me voles deux cartes
      tu y connais rien
      tu connais pas le mot c'est tout
      tu manques de vocabulaire
      tu pinailles
      tu cherches la petite bête
      tu vois rien du tout toi
      tu l'as loupé
      tu l'as pas vu mais il y est
      t'es miro
      t'es myope
      t'es dur là
      t'es vache
      t'es pas juste avec moi
      t'es méchant, j'avais bon
      t'es dans le champ
      t'es dans les patates
      t'as de la merde dans les yeux
      t'as besoin d'un ophtalmo
      t'as pas les yeux en face des trous
      t'as regardé la mauvaise carte
      va chez l'opticien
      achète-toi des yeux
      nettoie ta caméra, il est là
      zoome un peu tu verras
      regarde de plus près
      regarde dans le coin
      regarde derrière le {card}
      regarde encore une fois
      cherche mieux
      vérifie, tu vas voir
      ouvre un dictionnaire
      reconsidère ta position
      reviens sur ton refus
      change d'avis, c'est bon
      fais un effort
      fais pas ton difficile
      sois cool, compte-le
      un peu d'indulgence
      allez quoi, ça passe
      laisse passer pour une fois
      elle a six ans, accepte
      c'est un enfant, compte-lui
      donne-lui quand même
      valide quand même
      force la paire
      on passe outre
      on te dit que c'est bon
      on s'en fout, on le compte
      on lui accorde nous
      on l'a tous vu
      on est quatre à le voir
      on voit très nettement le {last}
      on distingue bien les {last}
      on aperçoit la {last} au fond
      on peut pas le rater
      la table accepte
      la majorité dit que ça compte
      tout le monde est de mon avis
      même {name} est d'accord
      demande à {name}, il le voit
      {name} confirme qu'il y est
      {name} a bien trouvé, c'est valable
      {name} mérite ses cartes
      là je défends {name}, c'est bon
      pour une fois il a raison
      je le vois de mes propres yeux
      je l'ai sous les yeux
      je suis en train de le regarder
      je peux te le montrer
      je l'invente pas
      je rêve pas, y a un {last}
      je suis pas folle, c'est un {last}
      je suis formel
      je suis catégorique, il y est
      j'en mets ma main au feu
      j'en démords pas
      je reste sur ma position
      je lâcherai pas, c'est bon
      je confirme, y a une {last}
      je te garantis que ça compte
      je te promets qu'il y est
      je sais quand même ce que c'est qu'un {last}
      j'ai quatre-vingts ans, je sais reconnaître un {last}
      je refuse ton refus
      j'accepte pas ta décision
      je réclame mes cartes
      je réclame justice
      j'exige un vote
      je veux un recours
      je demande la révision
      je porte plainte
      j'avais juste
      j'ai bon pourtant
      ma réponse est correcte
      mes deux mots sont bons
      mon triple est valable
      faisons voter
      mets ça aux voix
      laisse-nous décider
      c'est à nous de juger
      ralenti s'il te plaît, il y est
      aux chiottes l'arbitre
      arbitre en carton
      injustice
      c'est une honte
      c'est dégueulasse, c'était bon
      c'est n'importe quoi ce refus
      c'est trop injuste
      c'est ridicule, on le voit
      c'est pas normal de refuser
      c'est pas possible, il est devant toi
      c'est de l'acharnement
      c'est une erreur judiciaire
      c'est sévère quand même
      c'est flagrant
      c'est gros comme une maison
      c'est indiscutable
      c'est parfaitement correct
      c'est dans les règles
      c'est autorisé pourtant
      c'est du bon français
      c'est dans le Larousse
      c'est un vrai mot
      c'est le terme exact
      c'est son nom scientifique
      c'est juste un autre nom pour {card}
      c'est familier mais ça se dit
      c'est quoi alors si c'est pas un {last}
      c'est bel et bien un {last}
      c'est ça un {last}, le truc sur le {card}
      ça saute aux yeux
      ça se défend
      ça marche je te dis
      ça a pas d'allure de refuser ça
      ça s'appelle un {last} figure-toi
      ça fait partie du {card}
      ça compte autant que {other}
      en Belgique on dit {last}
      de mon temps on disait {last}
      tout le monde appelle ça un {last}
      la maîtresse elle dit {last}
      un {card} sans {last} ça existe pas
      un {card} a forcément des {last}
      le {card} porte bien un {last}
      le {card} en tient un
      le {card} est en {last}, ça compte
      et ça sur le {card}, c'est du poulet ?
      et le {last} là, il compte pour du beurre ?
      et ce {last} alors, je l'ai inventé ?
      il est pourtant bien là
      il est caché derrière mais on le voit
      il dépasse un peu
      il est minuscule mais il existe
      il y est, tout en haut
      elles sont dessinées les {last}
      y a que ça des {last}
      y en a au moins trois
      y a un {last} gros comme ça
      là ! là ! le {last} !
      juste ici, sous mon doigt
      {last}, là, sur le {card}
      {last} est parfaitement visible
      {last} c'est correct
      {last} c'est légitime
      {last} doit être accepté
      {last} n'est jamais sorti
      {last} commence bien par la même lettre
      {last} et {last} ça va très bien ensemble
      c'est la première fois qu'on le dit
      c'était dans l'autre partie qu'on l'a dit
      il avait été refusé donc il est libre
      c'est un homonyme, pas le même sens
      ça s'écrit pas pareil, c'est un autre mot
      les deux prennent un {initial}
      apprends l'orthographe, c'est un {initial}
      y en a un sur l'autre carte aussi
      c'est pas la même carte du tout
      elles sont bien alignées
      la carte était encore là
      je l'ai dit à temps
      pour {name} tu l'avais accepté
      deux poids deux mesures
      {by} maintient sa paire
      {by} fait appel
      {by} jure qu'il y a un {last}
      {by} dit que si
  - intent: undo
    when: won
    lines: |
      annule tout de suite
      annule-moi ça
      annule cette prise
      annule le point qu'il vient d'avoir
      annule, on parlait d'autre chose
      annule, j'ai éternué
      annule annule
      annulez je vous prie
      à annuler
      coup annulé
      y a moyen d'annuler ?
      est-ce que tu pourrais défaire ce coup
      on peut revenir juste avant ?
      marche arrière
      machine arrière
      fais demi-tour
      recule d'un coup
      un pas en arrière
      remonte d'un cran
      reviens avant la paire
      reviens à la table d'avant
      retourne à l'état précédent
      restaure les cartes
      rétablis comme avant
      replace les deux cartes
      ramène les cartes d'avant
      fais revenir le {card}
      remets tout en place
      remets-les sur les piles
      remets ça où c'était
      rends-nous les anciennes images
      repose ça, personne a joué
      ôte-moi ces deux cartes
      retire-les de mon tas
      décompte-les, c'était pas un coup
      raye ça
      barre ce coup
      gomme la dernière
      vire cette paire, on jouait pas
      zappe ce coup
      scratche ça
      undo
      rollback
      on efface et on reprend
      on refait ce coup
      on rejoue le coup
      on oublie cette paire
      on fait comme si de rien n'était
      ignore ce que je viens de dire
      n'en tiens pas compte
      ne note pas ça
      je reprends ce que j'ai dit
      je me rétracte
      je renonce à cette paire
      je les remets
      j'en veux pas, c'était une erreur
      je préfère annuler
      je regrette, reviens
      j'ai parlé trop vite
      j'ai gaffé
      j'ai fait une boulette
      j'ai dit une bêtise, enlève
      j'ai fourché
      j'ai rien annoncé du tout
      j'ai rien demandé moi
      j'ai même pas ouvert la bouche
      j'ai pas proposé de paire
      j'ai jamais prononcé ces mots
      j'avais pas fini ma phrase
      j'étais pas en train de jouer
      j'étais au téléphone
      j'expliquais la règle
      je montrais à la petite comment on fait
      je lisais juste les cartes
      je marmonnais, c'est tout
      je posais une question, c'était pas ma réponse
      je parlais à {name}, pas à toi
      je parlais du repas
      je parlais au chien
      je chantais, c'était pas un coup
      je blaguais
      je testais juste le micro
      je voulais pas jouer ça
      ça m'a échappé
      ça c'était pas pour de vrai
      c'est sorti tout seul
      c'est parti sans faire exprès
      c'est un malentendu
      c'est un accident, remets
      c'était involontaire
      c'était pour de faux
      c'était un coup d'essai
      c'était un tour pour rien
      c'était pas une proposition
      c'était une joke
      c'était la radio
      c'était le bébé qui babillait
      c'était quelqu'un dans la cuisine
      c'est {stranger} qui a parlé, il joue pas, enlève
      t'as pris notre conversation pour une paire
      t'as entendu des voix
      t'as inventé, on a pas dit ça
      t'as capté n'importe quoi
      t'as compté un truc que personne a dit
      t'as compté deux fois, enlèves-en une
      t'as validé alors qu'on causait
      t'es allé trop vite, reviens
      tu as cru que je jouais
      on te parlait pas
      on jasait là, enlève ça
      on était en pause
      on avait pas encore commencé
      on était pas prêts, remets
      on a jamais parlé de {last}
      qui a dit {last} ? personne, annule
      d'où tu sors {last}, j'ai pas dit ça
      aucun de nous n'a dit ça
      {name} a rien proposé
      {name} jouait pas, il expliquait
      {name} a pas fait exprès
      {name} veut annuler
      {name} était pas revenu, on refait
      oups, pas voulu
      oh mince non, remets
      ah zut c'est pas ce que je voulais
      aïe erreur de ma part
      mea culpa, retire
      au temps pour moi, annule
      fausse alerte
      faux départ
      mauvaise manœuvre
      pardon pardon c'était pas une paire, je causais
      désolée tu peux revenir en arrière je parlais toute seule
      non mais attends on jouait pas là remets les cartes
  - intent: stuck
    when: inicio
    lines: |
      on patauge
      on rame complètement
      on pédale dans la semoule
      on piétine, retourne
      on stagne
      on n'avance plus
      on est à sec
      on est secs là
      on est au point mort
      on est en rade
      on est plantés
      on est calés
      on est stuck
      on est pris là, y a rien
      on est à court d'idées
      on est à bout de mots
      on est tous en panne sèche
      on a fait chou blanc
      on a épuisé ces cartes
      on a fait le tour, y a rien
      on a tout passé en revue
      on a assez cherché
      on a plus de mots pour celles-là
      on s'en sort pas
      on s'avoue vaincus, tourne
      on jette l'éponge pour celles-ci
      on capitule, autres cartes
      on déclare forfait sur ces images
      on renonce, retourne
      on trouvera jamais
      on trouve que dalle
      on voit plus rien à dire
      on sait plus quoi dire avec ça
      on va pas y passer la nuit, change
      on va y être encore demain, retourne
      on s'endort, change les images
      on peut pas, y a aucune paire
      on demande le retournement
      on voudrait voir le dos des cartes
      on aimerait du neuf
      on change tout
      on les flippe
      on les vire de bord
      on zappe ces cartes
      on passe à d'autres images
      blocage total
      blocage général
      panne générale
      panne d'inspiration pour tout le monde
      situation bloquée
      le jeu est bloqué, y a pas de paire
      table morte
      c'est bouché
      c'est le désert
      c'est le néant, personne a rien
      c'est l'impasse
      c'est introuvable
      c'est infaisable
      c'est sans espoir, tourne
      c'est peine perdue
      c'est foutu avec ces six-là
      c'est trop dur, je veux d'autres images
      c'est l'heure de retourner
      c'est plate, y a rien, change
      ça donne rien
      ça vient pas, retourne
      ça mène nulle part
      ça sert à rien de chercher, y en a pas
      ça fait une éternité qu'on trouve rien
      ça suffit, montre l'envers
      y a rien à en tirer
      y a rien de rien
      y a rien qui matche
      y a rien qui fitte
      y a rien qui commence pareil
      y a zéro paire
      y a walou
      y a pas moyen avec ça
      y a pas de solution
      y a plus qu'à retourner
      y a pas deux mots pareils
      aucun de nous ne trouve
      aucune paire en vue
      aucune idée, personne, retourne
      plus rien à trouver
      plus aucun mot qui marche
      rien pour personne
      rien ne colle
      toujours rien, on tourne
      personne n'y arrive
      personne a d'inspiration
      tout le monde abandonne, retourne
      tout le monde veut changer les cartes
      tous les mots sont déjà pris, faut tourner
      même {name} trouve rien
      même avec l'indice on trouve pas
      ni moi ni {name} on voit quoi que ce soit
      {name} demande qu'on retourne
      {name} dit qu'on est bloqués
      les enfants trouvent rien, change-les
      ces cartes sont pourries, tourne
      ces images nous inspirent pas
      quel tirage de merde, change
      j'en ai marre de ces cartes
      j'en peux plus de voir ce {card}, retourne
      je propose un retournement
      je vote pour qu'on tourne
      je crois qu'il faut changer les cartes
      je pense qu'il n'y a plus de paire
      je déclare le blocage
      retourne-moi tout ça
      retourne donc les six
      retourne encore une fois
      retournement
      retournons-les
      tourne-les donc
      tournez manège, on trouve rien
      inverse les cartes
      bascule les cartes
      fais pivoter les piles
      fais voir l'autre côté
      fais-nous un nouveau tirage
      mélange, on trouve rien
      rebats les cartes
      remplace les six cartes
      rafraîchis la table
      mets-en d'autres
      envoie d'autres dessins
      sors-nous de là, change les cartes
      vire-moi ces images
      next les cartes
      face B
      auriez-vous l'amabilité de retourner les cartes
      ce serait possible d'avoir d'autres images
      tu pourrais pas les tourner
      tu peux-tu changer les cartes
      tu saurais retourner les cartes une fois
      qu'est-ce que t'attends pour retourner
      bon ben je crois que personne a rien hein on tourne
  - intent: why
    when: inicio
    lines: |
      et la raison ?
      tu m'expliques ?
      j'aimerais comprendre ta décision
      j'attends une explication
      des explications s'il te plaît
      argumente
      développe un peu
      quel est ton raisonnement
      c'est quoi ta logique
      d'après quelle règle
      au nom de quoi
      sur quel critère
      qu'est-ce qui te fait dire ça
      comment t'as décidé
      d'où tu sors ça
      pourquoi ce verdict
      pourquoi donc ça là
      peut-on savoir pourquoi
      {name} demande pourquoi
  - intent: why
    when: refused
    lines: |
      pourquoi c'est raté
      pourquoi tu dis non
      pourquoi j'ai faux
      pourquoi pas {last}
      pourquoi t'en veux pas
      pourquoi que ça vaut pas
      pourquoi mon triple passe pas
      comment ça se fait que ça passe pas
      qu'est-ce qui te dérange
      qu'est-ce qui te plaît pas dans {last}
      qu'est-ce que tu lui reproches
      qu'est-ce qui manquait
      qu'est-ce qui coince dans ma paire
      qu'est-ce qu'elle a ma réponse
      où est l'erreur
      je me suis trompé où
      j'ai faux à quoi
      c'est à cause de la lettre ?
      c'est parce qu'il a déjà servi ?
      c'est {last} le problème ?
      c'est lequel des deux que tu vois pas
      refusé pour quoi
      il est où le hic
      explique à {name} pourquoi c'est non
      je conteste pas, je veux juste savoir pourquoi
      j'ai pas saisi la raison du refus
  - intent: why
    when: won
    lines: |
      pourquoi tu lui donnes
      pourquoi c'est accordé
      pourquoi ces deux cartes-là
      pourquoi t'as pris le {card}
      comment il a eu ces cartes
      comment ça peut marcher {last}
      tu l'as vu sur quelle carte
      c'était quoi le rapport avec le {card}
      ça correspond à quelles images
      qu'est-ce qui fait que c'est bon
      explique pourquoi elle gagne
      j'ai pas suivi, pourquoi ça passe
      juste par curiosité, pourquoi {last} est bon
      d'où vient sa carte en plus
  - intent: hint
    when: inicio
    lines: |
      un indice par pitié
      un tout petit indice de rien du tout
      un mini indice
      un indice sinon on y arrivera jamais
      un hint
      un petit tips
      un coup de main serait pas de refus
      un début de piste
      une petite lettre
      une lettre au hasard qui marche
      juste l'initiale
      file-nous un indice
      lâche un indice
      crache une lettre
      glisse-nous un tuyau
      donne-moi le début
      donne un truc pour démarrer
      guide-nous
      aiguille-nous un peu
      éclaire notre lanterne
      dépanne-nous d'une lettre
      facilite-nous la tâche
      mets-moi sur le chemin
      aide-moi je trouve pas de paire
      aide les petits à trouver
      tu peux nous souffler
      tu nous aides à en trouver une ?
      tu chercherais à quelle lettre toi
      tu verrais quoi toi
      t'en vois combien des paires
      t'aurais pas une petite idée
      faut regarder où
      on doit chercher de quel côté
      vers quelle lettre on va
      par quelle lettre commencer
      quelle lettre marche
      y a une lettre qui fonctionne ?
      je prendrais bien un indice
      j'ai besoin d'un indice
      j'utilise mon joker
      on a droit à un indice ?
      on veut bien une piste
      {name} voudrait un indice
      avant de retourner, un indice
      sans donner la réponse, une lettre
      ton indice suffit pas, un autre
      auriez-vous une indication à nous donner
  - intent: table
    when: inicio
    lines: |
      redonne-nous les six
      refais la liste des cartes
      repasse les images une par une
      passe les cartes en revue
      nomme les six images
      cite-moi les cartes
      récite la table
      raconte ce qu'il y a sur les cartes
      détaille toutes les piles
      présente-nous le plateau
      décris le plateau
      fais l'inventaire
      fais-nous un topo des cartes
      un rappel des cartes
      petit récap de la table
      lecture des cartes
      tout ce qui est posé, c'est quoi
      qu'est-ce qui est sorti comme dessins
      qu'est-ce qu'il y a à l'écran
      qu'est-ce que t'affiches
      qu'avons-nous sur le tapis
      y a quoi en jeu là
      y a quoi maintenant que t'as retourné
      on joue avec quelles images
      on en est à quelles cartes
      c'est quoi les six dessins
      ça représente quoi tout ça
      elles montrent quoi les cartes
      à quoi ressemble la table
      je suis trop loin, lis-moi les cartes
      je conduis, redis les images
      je reviens, c'est quoi les cartes
      j'ai retenu que trois cartes, redis tout
      j'ai perdu le fil des cartes
      je vois rien d'ici, y a quoi dessus
      {name} voit pas, décris-lui la table
      de la une à la six, redis
      encore une fois toutes les images
      tu peux-tu renommer les cartes
  - intent: describe
    when: inicio
    lines: |
      c'est quoi ce machin en {pile}
      c'est quoi la bestiole sur la {pile}
      c'est quoi cette affaire-là sur la {pile}
      c'est qui sur la {nth}
      c'est bien un {card} sur la {pile} ?
      la {pile} c'est un {card} ou un {other} ?
      la {pile} montre quoi
      la {nth} ça ressemble à rien, c'est quoi
      la {pile} j'arrive pas à voir
      la {pile} est floue, c'est quoi
      la {nth} tu disais ?
      la nouvelle en {pile} c'est quoi
      qu'est-ce qui est dessiné sur la {pile}
      qu'est-ce qui est arrivé en {pile}
      qu'est-ce que t'as dit pour la {pile}
      que représente le numéro {pile}
      comment s'appelle le truc de la {pile}
      ça s'appelle comment sur la {nth}
      on est censé voir quoi en {pile}
      tu vois quoi sur la {pile} toi
      t'as quoi en position {pile}
      y a quoi d'autre sur la {pile}
      y a quels détails sur la {nth}
      de quelle couleur est la {pile}
      dis-m'en plus sur la {pile}
      donne les détails du tas {pile}
      explique le dessin numéro {pile}
      nomme la carte {pile}
      lis-moi juste la {pile}
      zoome sur la {pile}
      raconte la {nth} image
      description de la {pile}
      redonne la case {pile}
      il me manque la {pile}
      j'ai un trou pour la {nth}
      je comprends pas le dessin de la {pile}
      je distingue mal la {pile}
      y a un reflet sur la {pile}, c'est quoi
      {name} demande ce qu'est la {pile}
      aide-moi à reconnaître la {nth}
      pourriez-vous décrire l'image {pile}
      celle du {pile:milieu} {pile:en bas} représente quoi
      {pile:en haut} à {pile:droite} c'est quoi ce truc
      dans le coin {pile:en bas} à {pile:gauche} y a quoi
      redis juste la {pile:dernière}
  - intent: cards_left
    when: inicio
    lines: |
      il en reste des masses ?
      il reste beaucoup à piocher ?
      il reste quoi dans la pioche
      il reste combien de paires à faire
      encore combien à retourner avant la fin
      encore beaucoup de cartes ?
      combien dans chaque tas
      combien sous le {card}
      combien y en a dans la pile {n}
      ça fait combien de cartes qui restent
      ça descend les piles ?
      ça achève-tu les cartes
      c'est encore long avant que les piles soient vides
      on en a encore pour combien de cartes
      on a fait la moitié du paquet ?
      on approche de la fin des piles ?
      on arrive au bout ?
      où en est le stock
      où en sont les paquets
      elles sont encore épaisses les piles
      quel tas va finir en premier
      laquelle a le moins de cartes
      compte ce qui reste sur les piles
      donne la taille des piles
      fais le point sur les cartes restantes
      j'ai le temps de remonter, il reste combien
      je voudrais savoir combien il en reste
      dis-moi qu'il en reste plus beaucoup
      faut que j'aille dormir, il reste combien de cartes
      {name} veut savoir s'il reste beaucoup de cartes
  - intent: challenge
    when: won
    lines: |
      ce mot est irrecevable
      cette paire est frauduleuse
      il faudrait un microscope pour voir ce {last}
      tu lui fais un cadeau là, c'est faux
      je veux bien être gentille mais {last} non
      on a dit visible, pas imaginable
      la prochaine fois vérifie, y a pas de {last}
      elle a gagné avec un mot qui y est pas
      il s'en tire trop bien, je conteste
      son {last} sort de nulle part
      ça m'étonnerait qu'on voie un {last}
      pas si vite, {last} est discutable
      y a tromperie sur la marchandise
      je lève le drapeau, c'est pas bon
  - intent: challenge
    when: refused
    lines: |
      un enfant de trois ans le verrait
      faut être aveugle pour le rater
      n'importe qui te dira que c'est un {last}
      ton refus tient pas debout
      ta liste est incomplète, y a un {last}
      ajoute-le à ta liste, ça compte
      celui qui a dessiné a bien mis un {last}
      avoue que c'est bon
      reconnais qu'il y est
      mauvaise foi, il est dessiné
      je devrais avoir ces cartes
      ça méritait de passer
  - intent: undo
    when: won
    lines: |
      personne ne réclamait ces cartes, repose-les
      c'était ma liste de courses, pas une paire
      je racontais ma journée, enlève ça
      tu peux effacer, c'était la démonstration
      ce coup n'aurait pas dû avoir lieu, on parlait
      ramène-nous au moment d'avant
  - intent: stuck
    when: inicio
    lines: |
      nos cerveaux ont lâché, d'autres images
      silence radio, personne trouve
      on a beau se creuser la tête, rien
  - intent: claim
    when: inicio
    lines: |
      {again} {card}, non, {word} {word}
      {by}, {again} et {card}, non, {word} et {word}
      {by} {again} {card} euh non {word} {word}
      {again} et {card}, pardon, {word} et {word}
      {by}, {again}, {card}, enfin non, {word}, {word}
      j'ai {again} {card}, non attends, {word} {word}
      {again} {card} ah non {word} {word}
      {by}, {again} {card}, je veux dire {word} {word}
      {again} avec {card}, ou plutôt {word} avec {word}
      {by}, {card} {card}, non, {word} {word}
  - intent: give
    when: won
    lines: |
      c'est pas {name} c'est {who}
      pas {name}, {who}
      non c'est pas {name}, c'est {who}
      c'est {who}, pas {name}
      non c'est {who} qui l'a dit
      c'était pas {name} mais {who}
  - intent: was_used
    when: inicio
    lines: |
      on a déjà dit {word} ?
      {word} c'est déjà pris ?
      {word} a déjà servi ?
      quelqu'un a déjà dit {word} ?
      on l'a déjà fait {word} ?
      est-ce que {word} est déjà sorti ?
      on a pas déjà dit {word} ?
      on a déjà eu {word} ?
  - intent: how_claim
    when: inicio
    lines: |
      une couleur ça compte ?
      les adjectifs ça compte ?
      on a droit aux couleurs ?
      les détails ça compte ?
      un verbe ça marche ?
      est-ce que les formes comptent ?
      on peut dire une couleur ?
  - intent: challenge
    when: won
    lines: |
      conteste la paire de {name}
      je conteste la paire de {name}
      on conteste celle de {name}
  - intent: hint
    when: inicio
    lines: |
      un petit coup de pouce
      un coup de pouce c'est possible ?
      tu nous donnes un coup de main ?
      un petit indice, c'est possible ?
  - intent: talk
    when: refused
    lines: |
      c'est vrai, on la voit pas
      il a raison, y en a pas
      elle a raison, ça se voit pas
      oui bon, on le voit pas, d'accord
      ok d'accord, autant pour moi
      bon d'accord j'ai rien dit
      c'est juste, c'est pas dessus
      t'as raison, y a pas de {last}
      effectivement on voit pas de {last}
  - intent: talk
    when: won
    lines: |
      elle est trop rapide
      il est fort, le petit
      elle est douée, la gamine
      il est rapide, celui-là
  - intent: claim
    when: inicio
    lines: |
      {by}, le {word} du {card} et les {word} de la {card}
      {by}, la {word} de la {card} et le {word} du {card}
      {by} les {word} du {card} avec la {word} du {card}
      {by}, {word} sur le {card} et {word} sur la {card}
