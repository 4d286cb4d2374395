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
