# What players say before a game and between games. The lines are model-written.
version: 1
examples:
  - intent: choose_game
    when: game over
    lines: |
      {game}
      à {game}
      un {game}
      le {game}
      {game} !
      on joue à {game}
      on va jouer à {game}
      on veut jouer à {game}
      on voudrait jouer à {game}
      on aimerait faire un {game}
      nous allons jouer à {game}
      nous souhaiterions jouer à {game}
      je veux jouer à {game}
      moi je veux {game}
      je voudrais essayer {game}
      j'aimerais bien {game}
      j'ai envie d'un {game}
      j'ai le goût de jouer à {game}
      je préfère {game}
      je choisis {game}
      je propose {game}
      je vote pour {game}
      je dirais {game}
      jouons à {game}
      faisons un {game}
      essayons {game}
      on fait {game}
      on se fait un petit {game}
      on se fait une partie de {game}
      une partie de {game}
      une game de {game}
      un petit {game} vite fait
      on prend {game}
      on part sur {game}
      on essaye {game}
      on teste {game}
      on tente {game}
      on commence par {game}
      on attaque avec {game}
      on a choisi {game}
      on a décidé, c'est {game}
      on est chauds pour {game}
      on est partants pour un {game}
      lance {game}
      lance-nous un {game}
      tu peux lancer {game}
      démarre {game}
      mets {game}
      mets-nous le jeu {game}
      ouvre {game}
      prépare une partie de {game}
      pourriez-vous lancer {game}
      va pour {game}
      allez {game}
      go {game}
      c'est parti pour {game}
      en route pour {game}
      ce sera {game}
      ce soir c'est {game}
      plutôt {game}
      disons {game}
      pourquoi pas {game}
      et si on jouait à {game}
      on peut jouer à {game} ?
      est-ce qu'on pourrait faire {game}
      on joue-tu à {game}
      {game} évidemment
      {game} ça me dit bien
      {game} ça nous tente
      {game} c'est mieux
      {game} pour commencer
      {game} pour changer
      {game} cette fois
      {game} comme d'habitude
      {game} merci
      bonjour, on voudrait faire {game}
      salut, {game}
      les enfants veulent {game}
      tout le monde veut {game}
      la majorité dit {game}
      {stranger} veut jouer à {game}
      {game}, pas {notgame}
      pas {notgame}, {game}
      {notgame} euh non {game}
      {notgame}, non attends, plutôt {game}
      on a déjà fait {notgame} donc {game}
      marre de {notgame}, on fait {game}
      {game} d'abord et {notgame} après
      {notgame} c'est trop dur, {game}
      je connais pas {notgame} alors {game}
      on est {n}, on joue à {game}
      {game} à {n} joueurs
      le jeu des {game:espions}
      celui avec les {game:espions}
      on joue aux {game:espions}
      le truc d'{game:espions} là
      le jeu des {game:images}
      celui avec les {game:images}
      celui où on cherche des {game:images}
      pas {notgame}, {game:l'autre}
      {game} avec {new} et {new}
      on joue à {game} avec {new}, {new} et {new}
      {game}, {new} {new} {new} {new}
      {game}, y a {new}, {new} et {new}
      un {game} pour {new} et {new}
      {game}, les joueurs sont {new}, {new}, {new} et {new}
      {new} et {new} veulent jouer à {game}
      on est {new}, {new} et {new} et on veut faire {game}
      moi c'est {new} et je veux jouer à {game}
      {game} {new} contre {new}
      {game} avec {bots}
      je veux faire un {game} contre {bots}
      {game} avec {new}, {new} et {bots}
      {game}, moi {new}, contre {bots}
      {game} {variant}
      {game} en {variant}
      {game} en mode {variant}
      on joue à {game} version {variant}
      un {game} avec la variante {variant}
      {game} avec {variant} et {variant}
      la variante {variant} de {game}
      {game} {variant} avec {new} et {new}
      {game} avec {new}, {new} et {new}, en {variant}
      lance {game} en {variant} avec {bots}
      {game} mais sans {notvariant}
      {game} {coop:tous ensemble}
      on fait {game} à {teams:deux contre deux}
      {game} {turns:à tour de rôle}
      {game} avec {box:le vrai jeu}
  - intent: choose_game
    when: names more variants
    lines: |
      en fait on joue à {game}
      finalement {game}
      non, plutôt {game}
      attends on préfère {game}
      on a changé d'avis, {game}
      je me suis trompé de jeu, c'est {game}
      non on voulait {game}
      j'ai dit {game}
      j'avais dit {game}, pas {notgame}
      c'est pas {notgame} c'est {game}
      t'as mal compris, on veut {game}
      pas {notgame}, {game}
      pas {notgame}, {game:l'autre}
      non {game:l'autre} jeu
      on prend {game:l'autre} finalement
      pas celui-là, {game:l'autre}
      mets {game} à la place
      {game} au lieu de {notgame}
      change pour {game}
      on passe à {game}
      on peut faire {game} plutôt ?
      tout compte fait, un {game}
      oublie {notgame}, on fait {game}
      on est pas assez pour {notgame}, mets {game}
      les petits préfèrent {game}
      reviens au jeu, on choisit {game}
      en fait le jeu des {game:espions}
      non celui avec les {game:images}
      finalement {game} en {variant}
  - intent: choose_game
    when: over
    lines: |
      maintenant {game}
      maintenant on joue à {game}
      on passe à {game}
      on enchaîne sur {game}
      on change, {game}
      au tour de {game}
      place à {game}
      un {game} pour finir
      après ça un {game}
      on retourne à {game}
      pas de revanche, on fait {game}
      un autre jeu, {game}
      assez de {notgame}, passons à {game}
      on essaie {game:l'autre}
      {game:l'autre} jeu maintenant
      on fait {game:l'autre} pour voir
      {game} avec les mêmes
      les mêmes joueurs mais à {game}
      {game} sans {who}
      on joue à {game} mais sans {who}
      {who} va se coucher, nous on fait {game}
      {who} arrête et on passe à {game}
      un {game} sans {who} ni {who}
      {game}, et {new} joue avec nous
      on passe à {game} avec {new} en plus
      {game} avec {new} à la place de {who}
  - intent: players
    when: names more
    lines: |
      {new}
      {new} {new}
      {new} et {new}
      {new}, {new}, {new}
      {new} {new} et {new}
      {new} {new} {new} {new}
      {new}, {new}, {new} et {new}
      {new} et {new} et {new}
      {new}, {new}, {new}, {new} et {new}
      {new} {new} {new} {new} {new} {new}
      {new}, {new}, {new}, {new}, {new}, {new} et {new}
      {new} pis {new} pis {new}
      {new} puis {new} puis {new}
      {new} euh {new} et euh {new}
      {new} avec {new}
      {new} contre {new}
      moi c'est {new}
      moi {new}
      c'est {new}
      je m'appelle {new}
      moi je m'appelle {new}
      je suis {new}
      je me nomme {new}
      mon prénom c'est {new}
      mon nom est {new}
      appelle-moi {new}
      on m'appelle {new}
      tu peux m'appeler {new}
      ici {new}
      bonjour moi c'est {new}
      salut c'est {new}
      coucou, {new}
      {new}, enchantée
      {new} présent
      {new} c'est moi
      je joue, {new}
      moi je joue, c'est {new}
      moi c'est {new} et elle c'est {new}
      moi {new}, lui {new}
      je suis {new} et voici {new}
      moi c'est {new} et je joue avec {new} et {new}
      y a moi, {new}, et puis {new}
      {new}, {new} et moi, {new}
      {new} et moi c'est {new}
      lui c'est {new}
      elle s'appelle {new}
      le petit s'appelle {new}
      la grande c'est {new}
      voici {new}
      je te présente {new} et {new}
      il y a {new}
      y a {new} et {new}
      y a {new}, y a {new} et y a {new}
      il y aura {new}, {new} et {new}
      alors on a {new}, {new} et {new}
      t'as {new} et {new}
      on est {new} et {new}
      nous sommes {new}, {new} et {new}
      nous c'est {new} et {new}
      on s'appelle {new} et {new}
      on est {n} : {new}, {new} et {new}
      on sera {n}, {new} {new} {new} {new}
      {n} joueurs, {new} et {new}
      les joueurs sont {new}, {new} et {new}
      les prénoms c'est {new} {new} {new}
      ceux qui jouent c'est {new} et {new}
      les participants : {new}, {new}, {new}
      autour de la table y a {new}, {new} et {new}
      ce soir c'est {new}, {new} et {new}
      dans l'ordre {new} {new} {new}
      dans le sens des aiguilles d'une montre, {new}, {new}, {new}
      d'abord {new} ensuite {new} et après {new}
      en premier {new}, en deuxième {new}
      on commence par {new}
      premier joueur {new}
      joueur un {new} joueur deux {new}
      à ma gauche {new}, à ma droite {new}
      en face c'est {new}
      avec {new} et {new}
      on joue avec {new}, {new} et {new}
      {new} joue
      {new} et {new} vont jouer
      {new} veut jouer
      {new} est de la partie
      {new} participe
      note {new}
      inscris {new} et {new}
      mets {new}, {new} et {new}
      tu peux noter {new}
      écris {new}
      ma sœur {new}
      mon frère {new} et ma cousine {new}
      mon fils {new} et sa copine {new}
      ma femme {new} et moi {new}
      mon mari, {new}
      mon chum {new} pis ma fille {new}
      ma blonde {new}
      notre voisin {new}
      mon pote {new}
      les enfants, {new} et {new}
      les jumeaux {new} et {new}
      mes petits-enfants {new}, {new} et {new}
      je m'appelle {new} et j'ai {n} ans
      {new}, {n} ans
      {new} avec un {initial}
      {stranger}, euh non, {new}
      {new} et {stranger}, pardon, {new}
      {new} et {new}, {stranger} joue pas
      {new} et {new} mais pas {stranger}
      {stranger} regarde seulement, donc {new} et {new}
      {stranger} est pas là, y a {new} et {new}
      {new}, {new}, attends je réfléchis
      {new}, {new} et c'est pas fini
      {new} et {new} pour l'instant
      {new} et y en a d'autres
      {new}, {new}, et qui d'autre
      {bots}
      avec {bots}
      ajoute {bots}
      mets {bots}
      on veut {bots}
      il nous faut {bots}
      on peut avoir {bots} ?
      {new} et {bots}
      {new}, {new} et {bots}
      {new} contre {bots}
      moi c'est {new} et je joue contre {bots}
      {bots} et {new}
      {new} {new} plus {bots} pour compléter
  - intent: players
    when: more
    lines: |
      et {new}
      et aussi {new}
      et puis {new}
      pis {new}
      ensuite {new}
      après c'est {new}
      après y a {new} et {new}
      puis {new}, {new}
      plus {new}
      {new} aussi
      {new} également
      {new} en plus
      et moi {new}
      et moi c'est {new}
      moi aussi je joue, {new}
      et moi alors ! {new}
      m'oublie pas, {new}
      y a aussi {new}
      il y a encore {new}
      oui {new}
      oui y a {new} aussi
      oui encore un, {new}
      encore une, {new}
      ajoute {new}
      rajoute {new} et {new}
      tu peux rajouter {new}
      compte aussi {new}
      il manque {new}
      il te manque {new} et {new}
      il reste {new}
      t'as oublié {new}
      j'ai oublié {new}
      n'oublie pas {new}
      sans oublier {new}
      ah oui et {new}
      attends y a {new} aussi
      c'est pas tout, y a {new}
      t'as pas noté {new}
      t'as pas entendu {new}
      {new} joue aussi
      {new} arrive
      {new} veut jouer finalement
      {new} se joint à nous
      {new} embarque aussi
      le suivant c'est {new}
      à côté de {name} y a {new}
      après {name} c'est {new}
      la copine de {name}, {new}
      et {bots}
      rajoute {bots}
      plus {bots}
      {bots} en plus
      complète avec {bots}
      on n'est pas assez, mets {bots}
      et aussi {new} et {bots}
  - intent: players_done
    when: names more
    lines: |
      {new} et {new} c'est tout
      {new}, {new}, {new}, c'est tout
      {new} {new} {new} {new} et c'est tout
      {new}, {new} et {new}, voilà c'est tout
      {new} {new} {new} et voilà
      {new} et {new}, terminé
      {new}, {new}, {new}, fini
      {new} {new} et {new} c'est bon
      {new}, {new} et {new}, on y va
      {new} et {new} c'est parti
      {new} {new} {new} on peut commencer
      {new}, {new}, {new} et {new}, on est au complet
      {new} et {new}, personne d'autre
      {new}, {new} et {new}, ce sera tout
      {new} {new} {new} tout le monde est là
      {new} et {new} et puis c'est tout
      {new} pis {new} c'est toute
      {new}, {new}, {new}, that's it
      {new} et {new} point final
      {new} {new} et basta
      {new}, {new} et {new}, le compte est bon
      {new}, {new}, {new}, tu peux lancer
      {new} et {new}, rien que nous deux
      {new}, {new} et {new}, y a que nous
      juste {new} et {new}
      seulement {new}, {new} et {new}
      y a que {new} et {new}
      on est que deux, {new} et {new}
      c'est juste nous trois : {new}, {new}, {new}
      uniquement {new} et {new}
      juste moi, {new}
      {new} tout seul
      je joue toute seule, {new}
      {new} en solo
      moi c'est {new} et je suis seul
      moi c'est {new}, elle c'est {new}, et c'est tout
      il y a {new}, {new} et {new}, pas plus
      on est {n}, {new} {new} {new}, c'est tout
      {new} et {bots} c'est tout
      {new}, {new} et {bots}, on y va
      juste {new} contre {bots}
      {new} et {stranger} non {new} et c'est tout
      {new} et {new} c'est tout, {stranger} joue pas
  - intent: players_done
    when: more
    lines: |
      et {new} c'est tout
      {new} et c'est tout
      et {new} et c'est bon
      et enfin {new}
      et pour finir {new}
      et le dernier c'est {new}
      la dernière, {new}
      {new} en dernier et on y va
      plus que {new} et on est complets
      il manque juste {new} et c'est bon
      ajoute {new} et on commence
      rajoute {new} et {new} et ce sera tout
      et moi {new}, voilà tout le monde
      {new} aussi, après c'est fini
      encore {new} et on est bons
      et {bots} et c'est tout
      mets {bots} et lance
      {bots} pour finir et c'est parti
  - intent: done
    when: more
    lines: |
      c'est tout
      voilà c'est tout
      oui c'est tout
      non c'est tout
      ce sera tout
      ça sera tout merci
      c'est tout pour ce soir comme joueurs
      c'est tout le monde
      c'est toute
      je crois que c'est tout
      et c'est tout
      voilà
      et voilà
      ça y est
      c'est bon
      c'est bon comme ça
      non c'est bon
      c'est bon pour les prénoms
      c'est ça
      oui c'est bien ça
      c'est exact
      c'est correct
      c'est beau
      parfait
      nickel
      impeccable
      ok c'est good
      terminé
      fini
      j'ai fini
      on a terminé
      la liste est finie
      c'est complet
      on est au complet
      l'équipe est au complet
      le compte est bon
      le compte y est
      tout le monde est là
      tout le monde y est
      on est tous là
      t'as tout le monde
      tu nous as tous
      on a fait le tour
      il manque personne
      t'as oublié personne
      personne
      personne d'autre
      non personne d'autre
      plus personne
      y a plus personne
      y en a pas d'autres
      pas d'autre joueur
      y a que nous
      juste nous
      rien que nous trois
      on est que {n}
      on reste à {n}
      ça fait {n}, c'est bon
      pas plus
      ça suffit
      c'est assez
      ça ira comme ça
      les autres jouent pas
      les autres regardent
      {stranger} veut pas jouer donc c'est tout
      pas de robot, c'est bon
      on y va
      allons-y
      c'est parti
      on peut commencer
      on commence
      on est prêts
      on est bons
      tu peux lancer
      vas-y démarre
      go
      that's it
      basta
      on passe à la suite
      suite
      je valide
  - intent: leaves
    when: names more variants
    lines: |
      enlève {who}
      retire {who}
      supprime {who}
      efface {who}
      vire {who}
      ôte {who}
      raye {who} de la liste
      barre {who}
      oublie {who}
      annule {who}
      tu peux enlever {who}
      faut retirer {who}
      enlève {who} et {who}
      ne compte pas {who}
      pas {who}
      non pas {who}
      sans {who}
      finalement sans {who}
      on joue sans {who}
      {who} joue pas
      {who} ne joue pas finalement
      {who} ne veut plus jouer
      {who} veut pas
      {who} a changé d'avis
      {who} fait que regarder
      {who} préfère regarder
      {who} est pas là
      {who} est parti
      {who} s'en va
      {who} va se coucher
      {who} est trop petit pour jouer
      {who} et {who} jouent pas
      {who} se désiste
      {who} est en trop
      y a pas de {who}
      personne s'appelle {who}
      j'ai jamais dit {who}
      {who} c'est le chien, enlève-le
      {who} c'est pas un joueur
      {who:je} joue pas en fait
      {who:je} vais juste regarder
      jouez sans {who:moi}
      enlève-{who:moi} de la liste
      enlève {name}, non, {who}
      garde {name} mais retire {who}
  - intent: leaves
    when: over
    lines: |
      {who} s'en va
      {who} arrête
      {who} ne rejoue pas
      {who} doit partir
      {who} va au lit
      {who} et {who} rentrent chez eux
      {who} en a marre, enlève-le
      retire {who} pour la prochaine
      {who} fera pas la suivante
      {who:je} rejoue pas, continuez
      la prochaine ce sera sans {who:moi}
      {who} nous quitte
  - intent: rename
    when: names more variants over
    lines: |
      c'est pas {who} c'est {new}
      ce n'est pas {who}, c'est {new}
      non pas {who}, {new}
      pas {who} mais {new}
      {new}, pas {who}
      c'est {new} et pas {who}
      j'ai dit {new}, pas {who}
      j'ai pas dit {who} j'ai dit {new}
      je m'appelle pas {who}, je m'appelle {new}
      je m'appelle {new} pas {who}
      moi c'est {new}, pas {who}
      elle s'appelle {new}, pas {who}
      il s'appelle pas {who} mais {new}
      son prénom c'est {new}, pas {who}
      {who} c'est {new} en fait
      {who} s'appelle {new}
      {who} ça se dit {new}
      {who} ça s'écrit {new}
      {who} ? non, {new}
      t'as compris {who} mais c'est {new}
      t'as mis {who} au lieu de {new}
      tu as mal entendu, pas {who}, {new}
      t'as écorché mon nom, c'est {new} pas {who}
      remplace {who} par {new}
      change {who} en {new}
      corrige {who} en {new}
      renomme {who} en {new}
      mets {new} à la place de {who}
      {new} au lieu de {who}
      appelle {who} plutôt {new}
      {who} préfère qu'on l'appelle {new}
      {who} veut s'appeler {new}
      pour {who} mets {new}
      {who} devient {new}
      y a une erreur, {who} c'est {new}
      m'appelle pas {who}, appelle-moi {new}
  - intent: undo
    when: names more variants
    lines: |
      annule
      annule ça
      reviens en arrière
      retour
      retour en arrière
      on peut revenir en arrière ?
      étape précédente
      reviens à la question d'avant
      recule d'un cran
      oups je me suis trompé
      je me suis gouré
      erreur, efface
      non c'est pas ça
      t'as mal compris
      t'as mal entendu, enlève
      c'est pas ce que j'ai dit
      oublie ce que je viens de dire
      je te parlais pas, efface
      efface ça
  - intent: undo
    when: more
    lines: |
      enlève le dernier
      retire le dernier prénom
      efface le dernier nom
      supprime la dernière
      annule le dernier joueur
      pas le dernier
      le dernier est faux
      le dernier prénom c'est pas bon
      non pas celui-là
      non pas lui
      non enlève-la
      c'est pas un prénom ça
      c'était pas un nom
      y en a un de trop
      t'en as mis un en trop
      c'est pas le bon prénom
      tu l'as mis deux fois
      retire celui que tu viens d'ajouter
  - intent: undo
    when: variants
    lines: |
      reviens aux prénoms
      on retourne aux joueurs
      attends on n'avait pas fini les prénoms
      la liste des joueurs est pas bonne
      je veux corriger les noms
  - intent: joins
    when: variants over
    lines: |
      attends il manque {new}
      on a oublié {new}
      ajoute {new}
      rajoute aussi {new} et {new}
      {new} veut jouer aussi
      {new} vient d'arriver, inscris-la
      {new} nous rejoint
      y a {new} en plus
      fais une place à {new}
      moi aussi je veux jouer, je m'appelle {new}
  - intent: variants
    when: variants
    lines: |
      {variant}
      en {variant}
      le {variant}
      avec {variant}
      mode {variant}
      en mode {variant}
      la variante {variant}
      version {variant}
      l'option {variant}
      la règle {variant}
      oui {variant}
      oui, la variante {variant}
      ouais avec {variant}
      on prend {variant}
      on va prendre le {variant}
      on joue en {variant}
      on joue avec {variant}
      on veut {variant}
      on voudrait la version {variant}
      on fait {variant}
      on essaie {variant}
      on teste le mode {variant}
      on tente {variant} pour voir
      on part sur {variant}
      je veux {variant}
      je voudrais essayer {variant}
      j'aimerais bien {variant}
      je préfère {variant}
      je choisis {variant}
      je propose {variant}
      mets {variant}
      mets-nous en {variant}
      active {variant}
      ajoute l'option {variant}
      tu peux mettre {variant}
      lance en {variant}
      va pour {variant}
      allez {variant}
      pourquoi pas {variant}
      plutôt {variant}
      juste {variant}
      seulement {variant}
      on peut faire {variant} ?
      et si on jouait en {variant}
      {variant} ça a l'air bien
      {variant} ça me tente
      {variant} pour changer
      {variant} c'est plus drôle
      {variant} pour les petits
      {variant} pour corser un peu
      {variant} comme la dernière fois
      {variant} et c'est tout
      {variant} et c'est parti
      {variant}, rien d'autre
      {name} veut {variant}
      les enfants réclament {variant}
      {variant} et {variant}
      {variant} {variant}
      {variant} plus {variant}
      {variant} avec {variant}
      en {variant} et en {variant}
      {variant}, {variant} et {variant}
      on prend {variant} et aussi {variant}
      les deux, {variant} et {variant}
      on combine {variant} et {variant}
      {variant} pis {variant}
      {variant} mais pas {notvariant}
      {variant} sans {notvariant}
      pas {notvariant}, {variant}
      pas de {notvariant} mais {variant} oui
      {notvariant} euh non {variant}
      {notvariant}, enfin plutôt {variant}
      {variant} au lieu de {notvariant}
      {notvariant} c'est trop dur, on prend {variant}
      aucune, ah si, {variant}
      normal mais avec {variant}
      {coop:tous ensemble}
      on joue {coop:tous ensemble}
      on veut jouer {coop:ensemble}, pas les uns contre les autres
      {coop:contre la montre}
      celle {coop:contre le chrono}
      on {coop:coopère}
      on {coop:s'entraide}
      en mode {coop:collaboratif}
      {coop:tous dans la même équipe}
      {coop:sans compétition}
      celle où {coop:tout le monde gagne}
      on veut {coop:battre le record}
      {teams:deux contre deux}
      on joue à {teams:deux contre deux}
      un {teams:trois contre trois}
      on fait {teams:deux équipes}
      {teams:par équipes}
      on se met {teams:par deux}
      en {teams:binômes}
      en {teams:duo}
      {teams:les filles contre les garçons}
      {teams:les parents contre les enfants}
      {teams:les grands contre les petits}
      on fait {teams:deux camps}
      en {teams:team}
      {turns:à tour de rôle}
      on joue {turns:à tour de rôle}
      {turns:l'un après l'autre}
      {turns:un par un}
      {turns:chacun notre tour}
      on préfère {turns:chacun à son tour}
      {turns:un à la fois} sinon c'est le bazar
      {turns:pas tous en même temps}
      {turns:au tour par tour}
      avec {box:le vrai jeu}
      on a {box:le vrai jeu}
      on a {box:la boîte}
      on a sorti {box:la boîte} du placard
      avec {box:les vraies cartes}
      on utilise {box:nos propres cartes}
      {box:le jeu physique}
      avec {box:le matériel du jeu}
      on a {box:acheté le jeu}
      avec {box:les carnets de la boîte}
      {box:le jeu en carton}
      avec un {chef:chef}
      celle du {chef:chef de mission}
      avec {chef:des contraintes}
      avec {chef:un thème imposé}
      on veut {chef:un thème} à chaque manche
      le truc avec {chef:la mission}
      avec {chef:une consigne} pour les mots
      avec {chef:le patron}
      celle où on peut {chiper:voler les cartes}
      on veut pouvoir {chiper:piquer les cartes des autres}
      avec {chiper:le vol}
      on peut {chiper:se voler}
      le mode {chiper:voleur}
      celle où on {chiper:chipe}
      avec le droit de {chiper:prendre chez les autres}
      avec la {second-letter:seconde lettre}
      c'est la {second-letter:deuxième lettre} qui compte
      la {second-letter:lettre numéro deux}
      pas la première, la {second-letter:deuxième lettre}
      on joue sur la {second-letter:lettre d'après}
      {hidden:sans regarder}
      {hidden:sans voir les cartes}
      {hidden:à l'aveugle}
      {hidden:les yeux fermés}
      on joue {hidden:sans écran}
      {hidden:juste au son}
      {hidden:cache les images}
      seulement {hidden:en écoutant}
      en mode {hidden:audio}
      on a {printed:imprimé les cartes}
      avec {printed:les cartes qu'on a imprimées}
      avec {printed:les cartes en papier}
      {printed:nos cartes découpées}
      on a {printed:les cartes du PDF}
      avec {printed:le paquet imprimé}
      seulement {adjacent:les cartes qui se touchent}
      {adjacent:les cartes voisines}
      juste les cartes {adjacent:adjacentes}
      faut qu'elles soient {adjacent:l'une à côté de l'autre}
      avec les cartes {adjacent:collées}
      celle avec {adjacent:moins de possibilités}
      on a {booklets:imprimé les carnets}
      avec {booklets:les carnets en papier}
      {booklets:les livrets imprimés}
      on utilise {booklets:les carnets qu'on a imprimés}
      pas de téléphone, on a {booklets:nos carnets}
      avec {booklets:les petits livrets}
      {coop:tous ensemble} et {turns:à tour de rôle}
      {teams:deux contre deux} avec {variant}
      {variant} et {hidden:sans regarder}
      pas {notvariant}, on joue {coop:tous ensemble}
      avec {box:le vrai jeu} et {chef:un chef}
  - intent: start
    when: variants
    lines: |
      aucune
      aucun
      aucune variante
      non aucune
      non
      nan
      non non
      non merci
      non ça ira
      non c'est bon
      pas de variante
      pas de variantes pour nous
      sans variante
      zéro variante
      on n'en veut pas
      on en prend pas
      pas besoin
      pas la peine
      pas cette fois
      pas pour l'instant
      pas aujourd'hui
      une autre fois peut-être
      rien
      rien du tout
      rien de spécial
      rien de tout ça
      ni l'une ni l'autre
      pantoute
      que dalle
      sans rien
      sans option
      sans chichis
      nature
      normal
      le jeu normal
      on joue normalement
      une partie normale
      en mode normal
      classique
      la version classique
      un bon vieux classique
      standard
      basique
      le jeu de base
      les règles de base
      juste les règles normales
      la partie ordinaire
      le jeu régulier
      l'original
      à l'ancienne
      par défaut
      simple
      on fait simple
      on reste simple pour commencer
      le plus simple
      c'est notre première partie, on fait sans
      on débute donc normal
      comme d'habitude
      comme ça c'est bien
      laisse comme ça
      on change rien
      chacun pour soi, normal
      pas de {notvariant}, normal
      sans {notvariant}
      non pas {notvariant}, aucune
      {notvariant}, non, finalement rien
      on verra {notvariant} plus tard, normal d'abord
      on s'en fiche des variantes
      laisse tomber les variantes
      passe
      c'est bon
      c'est tout
      c'est parti
      c'est parti mon kiki
      on y va
      allons-y
      allez go
      let's go
      en avant
      on commence
      commence
      on peut commencer
      on joue
      on veut juste jouer
      lance
      lance la partie
      vas-y démarre
      envoie
      distribue
      balance les cartes
      on est prêts
      pars la game
      on attaque direct
  - intent: what_is
    when: setup
    lines: |
      c'est quoi {notgame}
      {notgame} c'est quoi
      {notgame} c'est quoi déjà
      qu'est-ce que c'est que {notgame}
      ça consiste en quoi {notgame}
      {notgame} ça parle de quoi
      c'est quoi le principe de {notgame}
      c'est quel genre de jeu {notgame}
      présente-nous {notgame}
      parle-moi de {notgame}
      je connais pas {notgame}
      jamais entendu parler de {notgame}
      {notgame} c'est lequel
      {notgame} c'est celui avec les espions ?
      {notgame} ça se joue à combien
      c'est long {notgame} ?
      {notgame} c'est bien pour les enfants ?
      c'est quoi la différence entre {notgame} et {notgame}
      c'est quoi {notvariant}
      {notvariant} c'est quoi
      ça veut dire quoi {notvariant}
  - intent: what_is
    when: game over
    lines: |
      y a quoi comme jeux
      quels jeux tu as
      tu connais quels jeux
      quels sont les jeux disponibles
      à quoi on peut jouer
      qu'est-ce que tu proposes
      t'as quoi en stock
      c'est quoi les choix
      la liste des jeux
      c'est quoi ces jeux
      c'est quoi la différence
      décris les deux jeux
      on connaît aucun des deux
      lequel est le plus facile
      lequel tu conseilles
      lequel se joue à deux
      c'est lequel celui avec les images
      y a d'autres jeux ?
      c'est quoi l'autre jeu
  - intent: what_is
    when: variants
    lines: |
      quelles variantes
      lesquelles ?
      oui, lesquelles
      y a quoi comme variantes
      c'est quoi les variantes
      c'est quoi une variante
      qu'est-ce qu'il y a comme options
      quels sont les modes de jeu
      on a le choix entre quoi
      tu proposes quoi
      explique les variantes
      liste-moi les variantes
      elles font quoi ces variantes
      laquelle tu conseilles
      laquelle est la plus facile
      c'est quoi la dernière que t'as dite
      ça change quoi
      qu'est-ce que {notvariant}
      qu'est-ce que ça veut dire {notvariant}
      {notvariant} ça veut dire quoi
      {notvariant} ça change quoi
      ça fait quoi {notvariant}
      ça marche comment {notvariant}
      comment on joue en {notvariant}
      en quoi consiste la variante {notvariant}
      explique {notvariant}
      tu peux m'expliquer le mode {notvariant}
      {notvariant} c'est-à-dire ?
      comment ça {notvariant}
      {notvariant} kézako
      j'ai pas compris {notvariant}
      je sais pas ce que c'est {notvariant}
      c'est dur {notvariant} ?
      il faut quoi pour {notvariant}
      quelle différence entre {notvariant} et {notvariant}
      dis-m'en plus sur {notvariant}
  - intent: rematch
    when: over
    lines: |
      revanche
      la revanche !
      on fait la revanche
      je veux ma revanche
      j'exige une revanche
      revanche évidemment
      oui la revanche
      va pour la revanche
      on fait la belle
      la belle !
      match retour
      on rejoue
      on rejoue tout de suite
      on peut rejouer ?
      je veux rejouer
      rejouer
      on recommence
      on recommence pareil
      on remet ça
      on repart
      c'est reparti
      c'est reparti pour un tour
      rebelote
      bis
      encore
      encore encore
      encore une
      encore une fois
      encore une partie
      encore un coup
      une autre
      une autre partie
      une autre game
      une deuxième
      une dernière
      allez une petite dernière
      une dernière et au lit
      la der des ders
      une de plus
      on en refait une
      on s'en refait une petite
      on en fait-tu une autre
      refais-nous une partie
      relance
      relance la même
      redistribue
      remets-en une
      la même
      la même chose
      le même jeu
      même jeu mêmes joueurs
      pareil
      on garde ce jeu-là
      on continue
      on enchaîne
      partie suivante
      oui
      ouais
      oui oui on rejoue
      carrément
      bien sûr
      avec plaisir
      d'accord
      ok vas-y
      allez
      pourquoi pas
      je suis chaud
      on est partants
      c'était trop bien, encore
      cette fois je vais gagner, on rejoue
      on va pas rester sur une défaite
      {name} veut sa revanche
      revanche, {name} a eu de la chance
      pas un autre jeu, la revanche
      on arrête pas, on en refait une
      on rejoue sans {who}
      revanche mais sans {who}
      encore une sans {who} et {who}
      {who} va se coucher mais nous on rejoue
      on en refait une, {who} arrête
      la même, {who} joue plus
      {who} s'en va, on continue sans lui
      rejouez sans {who:moi}
      on rejoue avec {new}
      revanche avec {new} en plus
      encore une et {new} joue aussi
      {new} nous rejoint pour la revanche
      on recommence, ajoute {new} et {new}
      on rejoue, {new} remplace {who}
      la même avec {new} à la place de {who}
      on rejoue en {variant}
      revanche mais avec {variant}
      encore une avec {bots}
  - intent: quit
    when: over
    lines: |
      on arrête
      on arrête là
      on s'arrête pour ce soir
      on va en rester là
      restons-en là
      c'est fini pour ce soir
      c'est tout pour aujourd'hui
      ce sera tout merci
      fini
      terminé pour nous
      on a fini
      fin de la soirée
      on termine la soirée
      ça suffit
      ça suffit pour aujourd'hui
      c'est assez pour à soir
      on a assez joué
      on joue plus
      on rejoue pas
      pas de revanche
      ni l'un ni l'autre
      aucun des deux, on arrête
      non merci
      non
      non c'est bon
      non ça ira
      non on arrête
      plus envie
      j'en peux plus, on arrête
      on en a marre
      on est fatigués
      on est crevés, stop
      chu tanné, on arrête
      il est trop tard pour une autre
      on va se coucher
      tout le monde au lit
      c'est l'heure du dodo
      on passe à table, on arrête
      on doit y aller
      on range
      on plie
      on remballe
      une autre fois
      on rejouera demain
      la revanche ce sera demain
      à demain
      à la prochaine
      au revoir
      bonne nuit
      bonne soirée, merci
      merci c'était sympa, à bientôt
      salut, à plus
      ciao
      bye
      tu peux t'éteindre
      éteins tout
      ferme le jeu
      quitter
  - intent: quit
    when: game names more variants
    lines: |
      finalement on joue pas
      on joue plus, laisse tomber
      à rien, on arrête
      aucun jeu ce soir
      on annule la soirée
      on n'a plus le temps de jouer
      on jouera une autre fois
      personne veut jouer, au revoir
      tant pis on arrête tout
      ferme, on s'en va
  - intent: another_game
    when: over
    lines: |
      un autre jeu
      autre jeu
      oui un autre jeu
      plutôt un autre jeu
      on change
      on change de jeu
      changeons de jeu
      changement de jeu
      change de jeu
      on peut changer ?
      autre chose
      on joue à autre chose
      on passe à autre chose
      on essaie autre chose
      je veux un autre jeu
      je préfère changer
      j'aimerais un jeu différent
      un nouveau jeu
      jeu suivant
      pas le même
      pas celui-là, un autre jeu
      pas de revanche, on change
      non, autre chose
      marre de ce jeu, on change
      plus de {notgame}, autre chose
      tout sauf {notgame}
      on varie un peu
      propose-nous un autre jeu
      retour au menu
      reviens au choix des jeux
      on switche de jeu
  - intent: another_game
    when: names more variants
    lines: |
      on change de jeu
      en fait pas ce jeu-là
      je me suis trompé de jeu
      c'est pas le bon jeu
      on veut pas {notgame}
      reviens au choix du jeu
      on peut choisir un autre jeu
      on recommence tout depuis le début
  - intent: resume_game
    when: game
    lines: |
      on reprend
      reprends
      reprendre
      on reprend la partie
      reprends la partie d'hier
      on reprend la dernière partie
      on reprend où on en était
      reprends là où on s'est arrêtés
      on voudrait reprendre notre partie
      tu peux reprendre la partie d'avant
      on continue
      continue la partie
      on continue celle de tout à l'heure
      on continue la partie en cours
      on poursuit
      on finit la partie
      on termine celle d'hier soir
      on voudrait finir ce qu'on a commencé
      on avait pas fini
      on avait une partie en cours
      y a une partie pas terminée
      il nous reste une partie à finir
      la partie d'hier
      l'ancienne partie
      la partie interrompue
      la partie sauvegardée
      celle qu'on a laissée en plan
      la suite de la partie
      recharge la partie
      charge la sauvegarde
      récupère notre partie
      retrouve la partie de dimanche
      remets la partie enregistrée
      rouvre la partie de tantôt
      on retourne à notre partie
      on s'y remet
      ça a coupé, remets la partie
      pas une nouvelle, on reprend
      on reprend le {notgame} d'hier
      on finit notre partie de {notgame}
