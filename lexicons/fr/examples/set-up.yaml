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
  - intent: choose_game
    when: game over
    lines: |
      on se lance dans {game}
      on se tape un {game}
      on se met un {game}
      on se cale sur {game}
      on s'offre un {game}
      on s'essaye à {game}
      on s'est mis d'accord sur {game}
      on opte pour {game}
      on penche pour {game}
      on vote tous {game}
      on a voté, {game} gagne
      on a tiré au sort, c'est {game}
      on a promis un {game} aux enfants
      on a le temps pour un {game}
      on a hâte d'essayer {game}
      on nous a parlé de {game}, on essaie
      on aimerait découvrir {game}
      on va tester ce fameux {game}
      on va y aller avec {game}
      on ouvre le bal avec {game}
      on s'échauffe avec {game}
      on démarre sur {game}
      on sort {game}
      on est venus pour {game}
      on est d'humeur {game}
      on est plutôt {game} ce soir
      on pensait à {game}
      on ferait bien un {game}
      on devrait faire {game}
      on n'a qu'à faire {game}
      on dit {game} alors
      on jouerait pas à {game} ?
      on se ferait pas un petit {game}
      on peut-tu faire {game}
      nous optons pour {game}
      nous prendrons {game}
      notre choix c'est {game}
      je prends {game}
      je pencherais pour {game}
      je suggère {game}
      je réclame {game}
      je kiffe {game}, mets ça
      j'adore {game}, on fait ça
      j'aime mieux {game}
      j'irais avec {game}
      je me laisserais bien tenter par {game}
      je ferais volontiers une partie de {game}
      je dirais pas non à un {game}
      je suis pour {game}
      je suis chaud {game}
      je suis team {game}
      je veux {game} je veux {game}
      je veux faire que {game}
      chu partant pour {game}
      moi c'est {game} ou rien
      moi ce qui me plairait c'est {game}
      c'est moi qui choisis, {game}
      c'est mon anniversaire donc {game}
      c'est l'heure du {game}
      c'est soirée {game}
      c'est {game} qu'on veut
      ça sera un {game}
      ça vous dit un {game}, allez
      ça me tenterait un {game}
      ça fait longtemps qu'on a pas fait {game}, lance-le
      ça serait le fun un {game}
      rien ne vaut un bon {game}
      rien de tel qu'un {game}
      le choix est fait : {game}
      le jeu qui s'appelle {game}
      le peuple réclame {game}
      la petite demande {game}
      les ados préfèrent {game}
      {stranger} a choisi {game}
      {stranger} insiste pour {game}
      pour faire plaisir à {stranger}, {game}
      envoie {game}
      balance {game}
      fais péter {game}
      charge {game}
      installe {game}
      sors-nous {game}
      sers-nous un {game}
      organise un {game}
      arbitre-nous un {game}
      fais-nous jouer à {game}
      distribue pour {game}
      active {game}
      sélectionne {game}
      choisis {game}
      pars-nous un {game}
      commence une partie de {game}
      crée une partie de {game}
      nouvelle partie de {game}
      veuillez démarrer {game}
      auriez-vous la gentillesse de mettre {game}
      tu nous mets {game} ?
      tu saurais lancer {game} une fois
      t'as {game} ? mets-le
      ce serait possible de faire {game}
      y a moyen de faire un {game}
      si tu pouvais lancer {game} ce serait gentil
      direction {game}
      cap sur {game}
      en avant pour {game}
      feu pour {game}
      banco pour {game}
      d'accord pour {game}
      ok pour un {game}
      let's go {game}
      vas-y {game} frère
      aweille {game}
      allez zou, {game}
      une manche de {game}
      un tour de {game}
      un coup de {game}
      une petite partie de {game} avant de manger
      un {game} en attendant le dessert
      un bon vieux {game}
      un {game} sinon rien
      {game} sans hésiter
      {game} à l'unanimité
      {game} à fond
      {game} direct
      {game} pardi
      {game} quelle question
      {game} je suppose
      {game} si tout le monde est d'accord
      {game} si ça vous va
      {game} fera l'affaire
      {game} me va très bien
      {game} a l'air marrant
      {game} l'emporte
      {game} c'est mon préféré
      {game} c'est plus rapide
      {game} c'est plus facile pour les petits
      {game} parce que j'y gagne toujours
      {game} on connaît déjà les règles
      {game} on l'a jamais essayé
      {game} et que ça saute
      {game} et on verra après
      {game} pour se mettre en jambes
      {game} {game} {game}
      {game}, oui, {game}
      {game}, je sais pas si je prononce bien
      comment ça s'appelle déjà, {game}
      le truc là, {game}
      celui d'hier, {game}
      peu importe, mets {game}
      pile ou face, bon, {game}
      m'en fous, {game}
      si on est obligés, {game}
      à choisir, {game}
      vu l'heure, {game}
      vu qu'on est {n}, {game}
      bonsoir, alors ce soir on aimerait bien {game} si possible
      bon les enfants on se calme, on joue à {game} d'accord
      alors après discussion ce sera {game} merci
      {game} plutôt que {notgame}
      {game}, on garde {notgame} pour demain
      {game}, {notgame} c'est nul
      {game} et surtout pas {notgame}
      {notgame} hier, donc {game} aujourd'hui
      {notgame} c'est trop long, mets {game}
      {notgame} me saoule, {game}
      {notgame} une autre fois, là {game}
      {notgame}, enfin je veux dire {game}
      j'aime pas {notgame}, je veux {game}
      j'allais dire {notgame} mais {game}
      personne veut {notgame} donc {game}
      tant pis pour {notgame}, va pour {game}
      laisse tomber {notgame}, prends {game}
      {stranger} voulait {notgame} mais on fait {game}
      tout sauf {notgame}, donc {game:l'autre}
      celui où on démasque les {game:espions}
      je veux être un {game:espion}
      on fait les {game:espions} ce soir
      l'histoire d'{game:espions} avec le mot secret
      le jeu où y a deux {game:espions}
      mets le jeu avec les petites {game:images}
      celui des {game:images} et des lettres
      je veux les {game:images}
      le jeu de rapidité avec les {game:images}
      {game} pour {new}, {new}, {new} et {new}
      {game} entre {new} et {new}
      {game} à trois : {new}, {new}, {new}
      {game}, on sera {new}, {new} et {new}
      {game} avec ma fille {new} et moi {new}
      {game} et comme joueurs {new} et {new}
      {game}, inscris {new} et {new}
      salut c'est {new}, lance {game}
      {new} et {new} pour un {game}
      {new} défie {new} à {game}
      {new}, {new} et {new} vont faire un {game}
      je suis {new}, avec {new}, on voudrait {game}
      {game} et complète avec {bots}
      {game} tout seul face à {bots}
      on est que deux alors {game} avec {bots}
      {game} façon {variant}
      {game} option {variant}
      {game} mais en {variant} cette fois
      en {variant}, un {game}
      {game} en {variant} pour {new} et {new}
      {game} {teams:par équipes}
      {game} {coop:contre la montre}
      {game} {hidden:sans écran}, on est en voiture
      {game}, on a {box:la boîte}
      {game} avec {chef:des contraintes}
      {game} et {turns:chacun son tour}
      {game} avec {printed:nos cartes imprimées}
  - intent: choose_game
    when: over
    lines: |
      on bascule sur {game}
      on switche sur {game}
      on embraye sur {game}
      on continue avec {game}
      on poursuit par {game}
      on termine par {game}
      on finit la soirée sur un {game}
      on revient à {game}
      on alterne, {game}
      on change de registre, {game}
      on se repose avec un {game}
      on avait dit {game} après
      passons donc à {game}
      et maintenant un peu de {game}
      ensuite {game}
      la suite c'est {game}
      prochain jeu {game}
      deuxième jeu, {game}
      changement de programme : {game}
      pour varier, {game}
      cette fois-ci ce sera {game}
      à mon tour de choisir, {game}
      le perdant choisit, {game}
      {name} a gagné, il veut {game}
      {name} préférerait {game}
      t'avais promis {game} après
      je prendrai ma revanche à {game}
      je suis nul à ça, mets {game}
      je vous bats tous à {game}, lance
      c'était bien mais maintenant {game}
      bravo {name}, bon, on fait {game}
      ça suffit {notgame}, {game} maintenant
      fini {notgame}, vive {game}
      on a fait le tour de {notgame}, {game}
      trois {notgame} c'est assez, un {game}
      range {notgame} et sors {game}
      non pas encore ça, {game}
      non merci, plutôt {game}
      oui mais à {game}
      une autre mais de {game}
      on rejoue mais à {game} cette fois
      on arrête celui-là et on fait {game}
      un dernier {game} et dodo
      garde les joueurs et lance {game}
      même bande, {game}
      et si on tentait {game:l'autre}
      mets {game:l'autre}, celui qu'on a pas fait
      on va voir ce que donne {game:l'autre} jeu
      j'aimais mieux {game:l'autre}, remets-le
      maintenant les {game:espions}
      on passe aux {game:images}
      {game}, mais {who} joue pas
      {game}, enlève {who}
      {game} pour les grands, {who} va au lit
      {who} rentre, les autres font un {game}
      {who} et {who} sont partis, on passe à {game}
      faites un {game} sans {who:moi}
      {new} est arrivé, on fait un {game}
      {game} et rajoute {new}
      {game}, {new} remplace {who}
      on passe à {game} en {variant}
      {game} avec {bots} en renfort
  - intent: choose_game
    when: names more variants
    lines: |
      ah non zut, on voulait {game}
      stop, mauvais jeu, {game}
      minute, c'est {game} qu'on veut
      réflexion faite {game}
      à bien y penser {game}
      contre-ordre, {game}
      rectification, on joue à {game}
      les enfants ont changé d'avis, {game}
      ça râle ici, mets {game}
      remplace par {game}
      bascule sur {game}
      t'as lancé {notgame}, on demandait {game}
      qui a dit {notgame} ? c'est {game}
      j'ai confondu, je pensais à {game}
      garde les noms mais fais {game}
      c'est trop tard pour prendre {game} ?
      je voulais dire {game:l'autre}
      trompé, c'est {game:l'autre} qu'on aime
  - intent: rematch
    when: over
    lines: |
      on y retourne
      on s'y remet
      on repart pour une
      on relance
      on refait
      on la refait
      on rempile
      on remet le couvert
      on remet une pièce
      on redémarre
      on reprend du début
      on prend les mêmes et on recommence
      on en enchaîne une
      on en tente une autre
      on s'en tape une autre
      on se refait ça
      on va pas s'arrêter là
      on va pas s'arrêter en si bon chemin
      on vient à peine de commencer, encore
      on est chauds, relance
      on est lancés
      on a compris maintenant, on refait
      on a le temps pour une autre
      on peut faire mieux, on recommence
      on doit battre le record, encore
      on fait deux manches gagnantes
      on se départage
      on continue jusqu'à ce que je gagne
      on rejoue ou quoi
      on recommence-tu
      faut qu'on rejoue
      faut une belle
      faut nous départager
      il me faut une revanche
      je demande réparation
      je veux me refaire
      je veux me venger
      je veux encore jouer
      je veux pas arrêter
      je veux pas aller au lit, encore une
      je reste pas là-dessus
      je peux pas finir sur une défaite
      je remets mon titre en jeu
      je vous laisse une chance, on rejoue
      je vous reprends quand vous voulez
      je vais vous écraser à la prochaine, lance
      je m'échauffais, on recommence
      je suis partante pour une autre
      j'en redemande
      j'en referais bien une
      j'ai pas dit mon dernier mot
      j'ai pas sommeil, on continue
      c'était l'échauffement, maintenant la vraie
      c'était un tour d'essai, on refait
      c'était trop court, encore
      c'était de la chance, revanche
      c'est addictif, une autre
      c'est pas fini entre nous {name}, revanche
      ça compte pas, on recommence
      ça mérite une deuxième
      ça repart
      jamais deux sans trois
      quitte ou double
      vengeance
      deuxième manche
      deuxième round
      round deux
      troisième partie
      manche décisive
      la finale
      la consolante
      la prochaine
      la suivante
      nouvelle partie
      nouvelle donne
      re
      rematch
      replay
      again
      one more
      same
      idem
      la même en mieux
      la même, patron
      remets-nous ça
      remets la même sauce
      ressers-nous
      renvoie
      rebalance
      relance la machine
      rebats les cartes
      remélange et on y va
      refais pareil
      recommence
      redonne des rôles
      distribue à nouveau
      repars-en une
      envoie la suivante
      fais-nous rejouer
      tu nous en relances une ?
      tu peux en remettre une
      pourrions-nous en refaire une
      encore une toute petite
      encore une steuplaît
      encore une et après promis on arrête
      encore ce jeu
      encore pareil
      juste une dernière
      rien qu'une
      une petite pour la route
      une rapide avant de manger
      une ultime
      une nouvelle
      une autre une autre
      une dernière pour l'honneur
      allez, la dernière des dernières
      bon une seule alors
      bon d'accord mais c'est la dernière
      il est tôt, on en refait une
      le gâteau est pas prêt, on rejoue
      tout le monde en reveut
      les enfants en redemandent
      {name} réclame une autre partie
      {name} boude, on lui fait sa revanche
      faut détrôner {name}, on rejoue
      bravo {name} mais je veux ma revanche
      évidemment qu'on rejoue
      un peu qu'on rejoue
      et comment
      mets-en
      volontiers
      grave
      à fond
      oh oui
      ouiii encore
      yes go
      oui le même
      oui tout de suite
      quelle question, bien sûr
      pas besoin de changer, le même
      non pas {notgame}, on refait celui-là
      on arrête, ah non allez, encore une
      on remet ça mais {who} regarde
      une autre, {who} passe son tour cette fois
      relance, {who} est parti
      encore une entre adultes, {who} va dormir
      {who} en a assez mais nous on continue
      revanche, enlève {who}
      refaites-en une, {who:je} vais faire la vaisselle
      on repart et {new} entre dans le jeu
      relance en ajoutant {new}
      une autre, {new} veut essayer
      {new} prend la place de {who} et on rejoue
      on refait pareil mais en {variant}
      une autre, cette fois {teams:par équipes}
      on recommence {coop:tous ensemble}
      la revanche {turns:à tour de rôle}
      remets ça avec {bots} de plus
  - intent: quit
    when: over
    lines: |
      on s'en tient là
      on en reste là pour ce soir
      on lève la séance
      on lève le camp
      on ferme boutique
      on baisse le rideau
      on met les voiles
      on file
      on se sauve
      on rentre
      on décroche
      on raccroche
      on stoppe
      on clôture
      on tire la plogue
      on va faire dodo
      on va souper
      on va dîner, merci
      on va regarder un film
      on va prendre l'air
      on monte se coucher
      on a eu notre dose
      on a notre compte
      on a bien joué, ça suffit
      on a école demain
      on a de la route
      on bosse demain, stop
      on est vannés
      on est claqués
      on est brûlés
      on tombe de sommeil
      on tient plus debout
      on finit là-dessus
      on s'arrête sur cette victoire
      on avait dit que c'était la dernière
      on remettra ça un autre jour
      on verra ça le week-end prochain
      on garde la revanche pour dimanche
      on te laisse
      on te libère
      on n'en refait pas
      je m'arrête tant que je gagne, c'est fini
      je crois qu'on va arrêter
      je pense que c'est bon pour ce soir
      je suis mort, on arrête tout
      je sature
      j'ai ma dose
      j'ai plus de cerveau, stop
      j'ai les yeux qui piquent, on range
      c'était la dernière
      c'était chouette, bonne nuit
      c'était le fun, à la revoyure
      c'est bon on a fini
      c'est l'heure d'y aller
      c'est l'heure du bain, on arrête
      c'est prêt, à table, on éteint
      c'est terminé les jeux
      c'est plié pour ce soir
      ça ira pour ce soir
      ça va faire pour aujourd'hui
      ça sera pour une prochaine
      assez pour ce soir
      assez rigolé, au lit
      fini de jouer
      finito
      fin des jeux
      game over, on range
      rideau
      basta
      stop
      extinction des feux
      la séance est levée
      la soirée est finie
      les meilleures choses ont une fin
      les enfants dorment debout, on arrête
      les invités s'en vont
      le repas est servi, terminé
      il se fait tard
      il est minuit, ça suffit
      il est temps de dormir
      tout le monde est parti
      tout le monde est fatigué
      plus personne veut jouer
      personne en reveut
      plus de partie
      plus rien merci
      rien d'autre
      pas d'autre partie
      pas ce soir
      pas maintenant, demain
      ni revanche ni autre jeu
      sans façon
      flemme d'en refaire une
      nan c'est mort, dodo
      non on a assez donné
      non il est trop tard
      non les petits sont crevés
      non merci bien, c'était parfait
      j'aimerais bien mais faut qu'on parte
      une autre ? non, au lit
      encore une, ah non, t'as vu l'heure, on arrête
      brossage de dents et au lit
      merci pour la soirée
      merci pour tout, au revoir
      merci l'arbitre, à la prochaine fois
      merci et bonne nuit tout le monde
      à plus tard
      à un de ces jours
      à dimanche
      à tantôt
      à la semaine prochaine
      adieu
      tchao bonsoir
      bye bye
      bonne fin de soirée
      dors bien
      tu peux disposer
      tu peux aller te coucher
      tu peux couper
      repose-toi, on a terminé
      déconnecte-toi
      mets-toi en veille
      arrête le programme
      ferme l'application
      coupe tout
      range les cartes, c'est fini
  - intent: quit
    when: game names more variants
    lines: |
      laisse tomber, on jouera pas
      oublie, on fait autre chose que jouer
      en fait on va manger, éteins
      en fait il est trop tard, bonne nuit
      on t'a allumé par erreur, au revoir
      on voulait juste voir, tu peux fermer
      on remet ça à demain
      on abandonne l'idée
      on renonce pour ce soir
      plus personne a envie, on range
      pas de jeu finalement
      ni l'un ni l'autre, on va dormir
      les invités arrivent, on coupe
      c'est trop long à installer, on arrête
      désolé, faut qu'on file
      quitte le programme
  - intent: players
    when: names more
    lines: |
      bonsoir, je me présente, {new}
      je me présente je m'appelle {new}
      enchanté, moi c'est {new}
      salut la machine, moi c'est {new}
      yo c'est {new}
      allô, ici {new}
      mon petit nom c'est {new}
      mon surnom c'est {new}
      mon pseudo c'est {new}
      je me prénomme {new}
      je réponds au nom de {new}
      tout le monde m'appelle {new}
      les enfants m'appellent {new}
      vous pouvez m'appeler {new}
      moi ce sera {new}
      moi on dit {new}
      pour moi tu mets {new}
      inscris-moi sous {new}
      mets-moi comme {new}
      note-moi, {new}
      je suis la maman, {new}
      je suis le grand-père, {new}
      c'est moi le papa, {new}
      moi je suis {new} et je suis en CP
      moi c'est {new} et je vais gagner
      moi c'est {new}, j'ai jamais joué
      {new} pour vous servir
      {new} à l'appareil
      {new} au rapport
      {new}, ravi de te connaître
      {new}, c'est mon prénom
      {new}, comme ça se prononce
      {new} tout court
      {new}, la championne en titre
      {new}, le plus jeune
      {new}, c'est ma mère
      {new} c'est mon petit frère
      {new}, mon épouse
      {new} ma nièce et {new} mon neveu
      {new} et son mari {new}
      {new} et sa fille {new}
      {new} avec ses deux garçons {new} et {new}
      {new} et moi-même, {new}
      {new} ainsi que {new}
      {new} suivi de {new}
      {new} ici et {new} là-bas
      {new} sur le canapé et {new} par terre
      {new} qui est à côté de moi
      {new} qui arrive dans deux minutes
      {new} bien sûr, et {new}
      {new} évidemment
      {new} en est
      {new} est partante
      {new} s'inscrit
      {new} se lance
      {new} veut essayer
      {new} a dit oui
      {new} et {new} sont chauds
      {new} et {new} seront là
      {new} face à {new}
      {new} versus {new}
      mon père {new} et ma mère {new}
      mon grand-père {new}
      ma grand-mère s'appelle {new}
      mon oncle {new} et ma tante {new}
      mon cousin {new}
      ma petite sœur elle s'appelle {new}
      mon grand frère c'est {new}
      mon beau-frère {new}
      ma belle-sœur {new} et son copain {new}
      ma belle-mère, {new}
      mon beau-père {new} joue
      mon gendre {new}
      ma bru {new}
      ma belle-fille {new}
      mon demi-frère {new}
      mon parrain {new} et ma marraine {new}
      mon filleul {new}
      ma petite-fille {new}
      mon petit-fils {new} qui a {n} ans
      mon arrière-petite-fille {new}
      mon aîné {new} et ma cadette {new}
      notre petit dernier, {new}
      mon compagnon {new}
      ma compagne s'appelle {new}
      mon amoureux {new}
      ma chérie {new}
      mon fiancé {new}
      ma meuf {new}
      mon mec {new}
      mon reuf {new}
      ma meilleure amie {new}
      mon coloc {new}
      ma collègue {new}
      un copain de classe, {new}
      une amie de la famille, {new}
      notre invitée {new}
      la voisine {new}
      la nounou, {new}
      le correspondant allemand, {new}
      mon vieil ami {new}
      mes parents, {new} et {new}
      mes deux filles {new} et {new}
      mes cousins {new} {new} et {new}
      mes potes {new} et {new}
      nos amis {new} et {new}
      les grands-parents {new} et {new}
      les voisins, {new} et {new}
      les filles c'est {new} et {new}
      chez les garçons {new} et {new}
      côté adultes {new} et {new}, côté enfants {new}
      les ados {new} et {new}
      le monsieur c'est {new}
      la dame en face s'appelle {new}
      le barbu c'est {new}
      celle qui rigole c'est {new}
      celui qui boude c'est {new}
      lui là c'est {new}
      eux c'est {new} et {new}
      elle est timide, elle s'appelle {new}
      dis ton prénom ma puce, {new}
      son nom c'est {new}
      il se prénomme {new}
      à côté de moi j'ai {new}
      au bout de la table {new}
      je suis avec {new} et {new}
      je suis accompagnée de {new}
      j'ai avec moi {new} et {new}
      je joue contre ma sœur {new}
      je vous présente mon fils {new}
      laisse-moi te présenter {new}
      je fais le tour : {new}, {new}, {new}
      je te les donne : {new} {new} {new}
      je te dis les noms, {new} et {new}
      du plus jeune au plus vieux {new} {new} {new}
      par ordre d'âge, {new}, {new}, {new}
      en partant de moi, {new}, {new}, {new}
      honneur aux dames, {new} et {new}
      toute la famille : {new}, {new}, {new}, {new}
      la bande habituelle, {new} {new} {new}
      la gang c'est {new}, {new} pis {new}
      l'équipe du soir, {new} et {new}
      sont présents {new} et {new}
      nous avons {new}, {new} et {new}
      les candidats sont {new} et {new}
      les concurrents, {new}, {new}
      comme joueurs y aura {new} et {new}
      ça va être {new} et {new}
      ce sera {new}, {new} et puis {new}
      déjà {new}
      pour commencer {new} et {new}
      enregistre {new}
      marque {new} et {new}
      prends {new} {new}
      compte {new} et {new}
      tu notes ? {new}, {new}
      t'es prêt ? alors {new} et {new}
      voyons, qui est là, {new}, {new}
      alors attends que je compte, {new} {new} {new}
      {new} et comment tu t'appelles déjà, {new}
      {new} et le petit là, {new}
      {new}, tu joues ? oui, {new}
      {stranger} dort, donc y a {new} et {new}
      {stranger} fait la cuisine, mets {new} et {new}
      {new} et {new}, {stranger} viendra plus tard
      c'est {stranger} sur les papiers mais dis {new}
      ma fille {stranger}, pardon, {new}
      moi {new}, mon fils {new} et {bots}
      {new} avec {bots} comme adversaire
      donne-nous {bots} pour faire le nombre
  - intent: players
    when: more
    lines: |
      on a aussi {new}
      on ajoute ma tante {new}
      et son frère {new}
      et mon mari {new} aussi
      et la petite {new}
      et bien sûr {new}
      et à côté {new}
      et en face y a {new}
      et n'oublions pas {new}
      et tant qu'à faire {new}
      et moi et moi, {new}
      hé je suis là aussi, {new}
      moi j'ai pas été dit, {new}
      tu m'as sauté, {new}
      t'as zappé {new}
      j'allais oublier ma femme, {new}
      on oubliait {new}
      ah {new} vient de descendre
      {new} s'est décidé
      {new} se rajoute
      {new} veut en être
      {new} itou
      {new} est pas dans la liste
      faut mettre {new} aussi
      un de plus, {new}
      deux autres, {new} et {new}
      oui ma cousine {new}
      oui il en reste, {new}
      pas fini, {new}
      je continue : {new}, {new}
      au suivant, {new}
      le mari de {name}, {new}
      la sœur de {name} s'appelle {new}
      entre {name} et {name} y a {new}
  - intent: players_done
    when: names more
    lines: |
      {new} et {new}, ni plus ni moins
      {new} et {new} en tête à tête, c'est tout
      {new} {new} {new} et on est bons
      {new}, {new}, {new}, la liste est close
      {new} et {new}, y a personne d'autre
      {new} et {new}, les autres regardent
      {new} {new} {new} vas-y démarre
      {new}, {new} et {new}, t'as tout le monde
      {new} et {new} et ça s'arrête là
      {new} {new} fin de la liste
      un simple duel, {new} contre {new}, c'est tout
      rien que ma fille {new} et moi {new}
      seulement mon mari {new} et moi, {new}
      on n'est que trois, {new} {new} {new}
      y a personne à part {new} et {new}
      je suis tout seul ce soir, {new}
      mes parents {new} et {new}, moi {new}, et voilà tout
  - intent: players_done
    when: more
    lines: |
      et {new} ferme la marche
      et pour terminer ma sœur {new}
      un dernier, {new}, et on joue
      reste {new} et on a tout le monde
      {new} et la boucle est bouclée
      et {new}, cette fois c'est complet
      ah et {new}, après promis c'est tout
  - intent: done
    when: more
    lines: |
      y a tout le monde
      y a personne d'autre qui joue
      y a pas d'autres volontaires
      y en a plus
      on y est tous
      on est complets
      on est assez
      on est assez nombreux comme ça
      on sera pas plus
      on attend personne
      on n'ajoute personne
      on s'arrête là pour les noms
      on ferme les inscriptions
      on joue comme ça
      on fera avec ça
      on est juste nous autres
      toute la famille y est
      toute la gang est là
      la table est pleine
      la troupe est au complet
      la liste est bonne
      liste complète
      inscriptions closes
      effectif complet
      complet
      c'est nous tous
      c'est toute la bande
      c'est déjà pas mal
      c'est bien assez
      c'est bouclé
      c'est tout bon
      c'est la bonne liste
      c'était le dernier
      {name} était la dernière
      après {name} y a plus personne
      ça fait tout le monde
      ça fait le compte
      ça fait le tour
      ça s'arrête là
      ça me paraît complet
      t'as tous les noms
      t'as bien tout noté
      t'as personne à ajouter
      tu les as tous
      j'ai dit tout le monde
      j'ai fait le tour
      j'ai plus de noms
      j'oublie personne
      je vois personne d'autre
      je pense qu'on y est
      rien à ajouter
      pas d'autres
      pas un de plus
      aucun autre
      plus aucun joueur
      nan y a que nous
      non on est tous inscrits
      non non, juste ceux-là
      non ça fait le compte
      non tu peux continuer
      à part le chat, personne
      le bébé joue pas, c'est tout
      {stranger} dort, donc on est complets
      {stranger} viendra pas, vas-y
      tant pis pour {stranger}, on commence
      les autres sont à la cuisine, c'est bon
      quelqu'un d'autre ? non, c'est tout
      personne en plus ? bon c'est bon
      question suivante
      passe à la suite
      enchaîne
      en route
      lance avec ceux-là
      tiguidou, tout le monde est là
  - intent: start
    when: variants
    lines: |
      aucune merci bien
      aucune de celles-là
      aucune option
      pas la moindre
      pas d'options
      pas de fioritures
      pas de complications
      pas de règle en plus
      pas de truc bizarre
      pas de bonus, le jeu tout court
      pas envie de variantes
      pas ce soir les variantes
      sans rien de plus
      sans supplément
      sans extras
      sans façon
      sans, merci
      on fait sans
      on s'en passe
      on oublie les variantes
      on zappe
      on complique pas
      on va pas se compliquer la vie
      on se prend pas la tête
      on garde les règles habituelles
      on reste sur du classique
      on suit la règle officielle
      on apprend d'abord le jeu simple
      on verra ça à la prochaine partie
      on joue comme d'hab
      on veut le vrai de base, rien en plus
      on a assez attendu, joue
      on se lance
      on démarre
      on embarque
      le jeu tout simple
      le jeu tel quel
      le jeu pur
      le mode de base
      la formule habituelle
      la règle traditionnelle
      la version de départ
      les règles ordinaires
      tout ce qu'il y a de plus normal
      normal normal
      normal ça ira très bien
      du classique s'il vous plaît
      vanilla
      brut
      ben ordinaire
      au plus simple pour les petits
      c'est déjà assez compliqué comme ça
      c'est très bien sans
      ça ira sans
      ça nous intéresse pas
      ça me dit rien, normal
      j'en veux pas
      j'y comprends rien à tes variantes, normal
      je préfère sans
      je veux juste jouer
      garde tes variantes
      épargne-nous ça, lance
      saute ça
      skip
      n'ajoute rien
      touche à rien et commence
      ne change rien aux règles
      assez parlé, on joue
      trêve de bavardage
      arrête les questions et démarre
      dépêche, on veut jouer
      que la partie commence
      que le meilleur gagne, lance
      à vos marques
      top départ
      feu
      action
      en piste
      roule ma poule
      envoie la sauce
      fais péter les cartes
      donne les rôles
      aweille, pars ça
      non rien de particulier
      non on commence direct
      non non comme c'est prévu
      bof non, normal
      {name} connaît pas, alors sans variante
      ni {notvariant} ni {notvariant}
      surtout pas {notvariant}, le jeu simple
      {notvariant} une autre fois, là normal
      {notvariant} c'est trop dur, on fait sans
      enlève {notvariant}, on joue classique
  - intent: variants
    when: variants
    lines: |
      on aimerait {coop:jouer en coopération}
      on va {coop:s'aider} plutôt
      on {coop:fait front commun}
      on {coop:unit nos forces}
      on joue {coop:main dans la main}
      {coop:tous contre le jeu}
      {coop:nous tous contre toi}
      {coop:tous dans le même camp}
      {coop:une seule équipe}
      {coop:en collaboration} si possible
      {coop:sans perdant}, sinon la petite pleure
      {coop:pas de gagnant ni de perdant}
      celle où {coop:on cherche ensemble}
      le truc {coop:chronométré}
      avec {coop:le chrono}
      on veut {coop:faire le meilleur temps}
      {coop:solidaires} ce soir
      pour éviter les disputes, {coop:tous ensemble}
      on forme {teams:des équipes}
      fais-nous {teams:deux groupes}
      on se divise {teams:en deux}
      on joue {teams:en couples}
      {teams:couple contre couple}
      {teams:équipe contre équipe}
      {teams:les jeunes contre les vieux}
      {teams:les hommes contre les femmes}
      {teams:les adultes contre les enfants} ça serait drôle
      {teams:un grand avec un petit}
      {teams:quatre contre quatre}
      {teams:deux par deux}
      {teams:en tandem}
      {teams:en double} comme au tennis
      chacun {teams:avec un partenaire}
      je veux {teams:un coéquipier}
      {turns:chacun son tour} pour que les petits suivent
      {turns:l'un à la suite de l'autre}
      {turns:en alternance}
      {turns:tour à tour}
      {turns:un joueur à la fois}
      on parle {turns:dans l'ordre}
      {turns:on attend son tour}
      {turns:sans se couper la parole}
      {turns:sans la course}, je suis trop lente
      {turns:pas au plus rapide}
      celle où {turns:tu donnes la parole}
      {name} crie trop, alors {turns:chacun son tour}
      on possède {box:le jeu}
      on a {box:le jeu à la maison}
      on a {box:l'original en boîte}
      {box:la boîte} est sur la table
      on joue avec {box:le jeu du commerce}
      {box:les cartes de la boîte}
      {box:notre exemplaire}
      on a reçu {box:le jeu à Noël}
      on a {box:tout le matériel}, tu fais juste l'arbitre
      {box:la version physique}
      {box:le jeu du magasin}
      avec {chef:un thème à respecter}
      {chef:impose-nous un thème}
      donne-nous {chef:des consignes}
      {chef:une contrainte par manche}
      avec {chef:des mots imposés par catégorie}
      celle où {chef:le chef décide}
      avec {chef:le boss}
      rajoute {chef:les missions}
      {chef:des défis sur les mots}
      on veut {chiper:se piquer des cartes}
      {chiper:vol autorisé}
      avec {chiper:la fauche}
      celle où on {chiper:dépouille les autres}
      on peut {chiper:taper dans le tas du voisin}
      {chiper:les cartes gagnées peuvent être reprises}
      je veux pouvoir {chiper:voler} {name}
      mode {chiper:pickpocket}
      le truc pour {chiper:chaparder}
      celle de la {second-letter:deuxième lettre du mot}
      on regarde la {second-letter:seconde lettre} cette fois
      {second-letter:pas l'initiale, la suivante}
      avec la {second-letter:lettre juste après la première}
      même {second-letter:lettre en deuxième position}
      on corse avec la {second-letter:lettre deux}
      {hidden:tout à l'oreille}
      {hidden:de mémoire}, tu nous lis les cartes
      {hidden:sans les images}
      {hidden:sans rien afficher}
      {hidden:écran éteint}
      {hidden:uniquement à la voix}
      {hidden:à l'oral seulement}
      {hidden:dans le noir}
      on est en voiture donc {hidden:sans écran}
      {name} voit pas, on joue {hidden:tous sans voir}
      {hidden:masque les cartes}
      on a {printed:sorti les cartes à l'imprimante}
      j'ai {printed:imprimé ton paquet}
      on a {printed:découpé les planches}
      {printed:les cartes faites maison}
      {printed:la version à imprimer}
      avec {printed:les cartes que j'ai plastifiées}
      {printed:nos impressions}
      uniquement {adjacent:côte à côte}
      {adjacent:les voisines seulement}
      faut que {adjacent:ça se touche}
      {adjacent:pas en diagonale}
      {adjacent:bord à bord}
      les paires {adjacent:entre piles voisines}
      celle qui {adjacent:limite les combinaisons}
      chacun a {booklets:son carnet imprimé}
      j'ai {booklets:agrafé les livrets}
      les rôles {booklets:sur papier}
      {booklets:les carnets faits maison}
      on a {booklets:les feuilles avec les numéros}
      avec {booklets:tes carnets à imprimer}
      {teams:en équipes} et {chiper:avec le vol}
      {hidden:à l'oreille} et {turns:un par un}
      {coop:ensemble} avec la {second-letter:deuxième lettre}
      {printed:cartes imprimées} et {variant}
      pas {notvariant}, plutôt {teams:en deux camps}
      on pimente avec {variant}
      on opte pour {variant}
      on a jamais essayé {variant}, allons-y
      soyons fous, {variant}
      coche {variant}
      enclenche {variant}
      une seule, {variant}
      celle qui s'appelle {variant}
      {variant} fera l'affaire
      {variant} puisque {name} insiste
      va pour {variant} et on commence
  - intent: leaves
    when: names more variants
    lines: |
      sors {who} de la partie
      désinscris {who}
      dégage {who}
      zappe {who}
      exclus {who}
      fais sauter {who}
      tu peux rayer {who}
      ne garde pas {who}
      n'inscris pas {who}
      mets pas {who}
      on enlève {who}
      on fera sans {who}
      on attend pas {who}
      un de moins, {who}
      tout le monde sauf {who}
      {who} en moins
      {who} se retire
      {who} déclare forfait
      {who} se dégonfle
      {who} abandonne déjà
      {who} boude, enlève-la
      {who} s'est endormi
      {who} est au téléphone, on joue sans
      {who} doit faire ses devoirs
      {who} prépare le repas finalement
      {who} a plus envie
      {who} sera spectateur
      {who} ne participe pas
      {who} viendra pas
      {who} est rentrée chez elle
      {who} débarque, il joue plus
      {who} ça lui tente plus
      {who} jouera la prochaine, pas celle-là
      {who} c'est le bébé, il joue pas
      {who} n'existe pas
      c'est qui {who} ? y en a pas ici
      t'as inventé {who}, retire
      j'ai cité {who} par erreur
      j'appelais {who}, il joue pas
      ni {who} ni {who}, enlève-les
      {who} et {who} vont se promener
      {who:je} me retire
      {who:je} passe pour cette partie
      {who:je} préfère vous regarder
      ne {who:me} compte pas
      raye-{who:moi}
      commencez sans {who:moi}
      {name} reste, c'est {who} qui sort
  - intent: leaves
    when: over
    lines: |
      {who} tire sa révérence
      {who} a son train
      {who} monte dormir
      {who} prend son bain
      {who} a eu sa dose
      {who} jette l'éponge
      {who} s'arrête là
      {who} laisse sa place
      on perd {who}
      dis au revoir à {who}, elle part
      {who} et {who} vont coucher le bébé
      {who:je} vous laisse, jouez entre vous
      pour {who:moi} c'est fini, mais continuez
  - intent: rename
    when: names more variants over
    lines: |
      mon prénom c'est {new}, t'as noté {who}
      mon vrai nom c'est {new} pas {who}
      je suis {new}, pas {who} enfin
      je préfère {new} à {who}
      j'aime pas {who}, mets {new}
      personne m'appelle {who}, dis {new}
      arrête de dire {who}, c'est {new}
      ne dis pas {who} mais {new}
      dis {new} plutôt que {who}
      qui ça {who} ? c'est {new}
      comment ça {who}, {new} !
      d'où tu sors {who}, j'ai dit {new}
      y a pas de {who}, c'est {new}
      presque, pas {who}, {new}
      {who} c'est faux, c'est {new}
      {who} c'est mal écrit, {new}
      {who} se prononce {new}
      {who} doit être {new}
      {who} en vrai c'est {new}
      {who} s'appelle en réalité {new}
      {who} se fait appeler {new}
      {who} veut son surnom, {new}
      {who} aimerait être {new} ce soir
      {who} sera {new} maintenant
      {who}, on l'appelle {new} à la maison
      {who} c'est trop long, mets {new}
      {who} non non, {new}, avec un {initial}
      {new} voyons, pas {who}
      {new} et non {who}
      {new}, je répète, {new}, pas {who}
      rebaptise {who} en {new}
      rectifie {who}, c'est {new}
      modifie {who} en {new}
      transforme {who} en {new}
      écris {new} là où t'as mis {who}
      change le prénom de {who} pour {new}
      le nom de {who} c'est {new}
      le bon prénom c'est {new}, pas {who}
      petite faute, {who} c'est {new}
      tu as déformé {new} en {who}
      tu l'as appelée {who} mais c'est {new}
      t'as entendu {who}, je disais {new}
      tu prononces {who}, faut dire {new}
      ma fille c'est {new}, pas {who}
      mon mari s'appelle {new} et pas {who}
      celui que t'appelles {who} c'est {new}
      tu peux appeler {who} {new} ?
      excusez-moi, ce n'est pas {who} mais bien {new}
      j'ai dit {who} mais je voulais dire {new}
      à la place de {who} écris {new}, c'est son surnom
  - intent: another_game
    when: over
    lines: |
      on ferait pas autre chose
      on tourne, un autre jeu
      on a fait le tour de celui-là
      j'en ai soupé de ce jeu, un autre
      je veux bien jouer mais pas à ça
      n'importe quoi d'autre
      quelque chose de différent
      un truc plus calme maintenant
      un jeu où je peux gagner, un autre
      fais-nous rechoisir
      remontre le menu
      ça devient lassant, change
      oui mais pas le même jeu
      place à un autre jeu
  - intent: joins
    when: variants over
    lines: |
      ma sœur {new} voudrait jouer aussi
      {new} débarque, compte-le
      {new} s'incruste
      on accueille {new}
      un joueur de plus, {new}
      avant de commencer rajoute {new}
      mince, et {new} alors
      {new} a fini ses devoirs, elle joue
      les voisins {new} et {new} se joignent à nous
      je peux venir ? moi c'est {new}
  - intent: choose_game
    when: game over
    lines: |
      on s'était dit {game} dans la voiture
      on mérite bien un {game}
      on inaugure {game}
      on initie les cousins à {game}
      on veut montrer {game} à {stranger}
      apprends-nous {game} en jouant, lance-le
      fais-nous découvrir {game}
      emmène-nous sur {game}
      j'ai un faible pour {game}
      j'ai rêvé d'un {game} toute la journée
      j'impose {game}
      je tranche, {game}
      je me range à l'avis général, {game}
      je cède, {game}
      ma préférence va à {game}
      mon vote va à {game}
      notre dévolu tombe sur {game}
      verdict : {game}
      au programme, {game}
      au menu ce soir {game}
      la pièce a dit {game}
      trois voix contre une pour {game}
      tout le monde crie {game}
      il pleut, parfait pour un {game}
      le temps que ça cuise, un {game}
      pour l'apéro un {game}
      pour digérer, un petit {game}
      pourvu que ce soit {game}
      pitié, {game}
      dis, on peut faire {game}, dis
      {game} nous conviendrait
      {game} s'impose
      {game} ferait plaisir à tout le monde
      {game}, ça bouge plus
      {game}, ça fait moins de bruit
      {game}, c'est tout vu
      {game} et pas de discussion
      {game} est demandé par ici
      {game} vaut mieux que {notgame}
      entre {notgame} et l'autre je prends {game}
      faute de monde pour {notgame}, {game}
      {notgame} fait pleurer le petit, donc {game}
  - intent: choose_game
    when: over
    lines: |
      assez réfléchi, défoulons-nous sur {game}
      voyons si {name} est aussi fort à {game}
      la belle se jouera à {game}
      après l'effort, {game}
      il reste un quart d'heure, vite un {game}
      chose promise chose due, {game}
      avant de partir on teste {game}
      tournons la page, {game}
      on laisse {notgame} de côté pour {game}
      les petits sont couchés, place à {game}
  - intent: rematch
    when: over
    lines: |
      on efface l'ardoise et on repart
      compteurs à zéro, on rejoue
      personne se lève, on en refait une
      rasseyez-vous, deuxième partie
      restez assis, ça recommence
      l'honneur de la famille exige une revanche
      tu vas voir ce que tu vas voir, relance
      cette fois je me concentre, vas-y
      maintenant que j'ai pigé, encore
      un partout, faut la belle
      match nul donc on rejoue
      le perdant demande une seconde chance
      accorde-moi une revanche
      qui m'aime me suive, on recommence
      tant qu'on y est, une autre
      la nuit est jeune, on continue
      dix minutes de plus, une partie
      maman a dit oui pour une autre
      prolongations
      et une de plus, une
  - intent: quit
    when: over
    lines: |
      je bâille, on va s'arrêter
      le marchand de sable est passé
      le taxi est en bas, au revoir
      la baby-sitter attend, on y va
      le match commence, on coupe
      la pizza est arrivée, on arrête
      faut débarrasser la table, c'est fini
      faut coucher les enfants, à demain
      ça va finir en dispute, on arrête
      vaut mieux s'arrêter là
      soyons raisonnables, au dodo
      point final pour ce soir
      clap de fin
      tu as bien travaillé, bonne nuit
      ce fut un plaisir, au revoir
      au plaisir
      à une prochaine fois peut-être
      allez, pyjama tout le monde
  - intent: players
    when: names more
    lines: |
      ma jumelle {new}
      mon ex, {new}
      mon époux se nomme {new}
      ma petite cousine de Liège, {new}
      mon grand-oncle {new}
      ma filleule {new} et son frère {new}
      le fiston, {new}
      la frangine {new}
      mon frangin {new} et sa femme {new}
      le paternel, {new}
      ma daronne {new}
      notre doyenne {new}
      la benjamine s'appelle {new}
      notre hôte {new}
      la maîtresse de maison, {new}
      le nouveau c'est {new}
      le copain de ma fille, {new}
      la maman de {stranger}, {new}
      j'ai amené un ami, {new}
      on reçoit {new} et {new}
      trois générations : {new}, {new} et {new}
      tu me connais, c'est {new}
      c'est encore nous, {new} et {new}
      je signe {new}
      votre serviteur, {new}
      madame {new}
      monsieur {new} et madame {new}
      une place pour {new}
      {new}, dit le professeur
      {new}, débutante
      {new} répond présent
      {new} lève la main
      {new} nous fait l'honneur de jouer
      {new} s'est laissé convaincre
  - intent: done
    when: more
    lines: |
      l'appel est terminé
      aucun absent
      pas de retardataire
      toutes les chaises sont prises
      chacun a dit son prénom
      tout le monde s'est présenté
      les présentations sont faites
      le casting est bouclé
      ceux-là suffiront
      plus de candidats
  - intent: start
    when: variants
    lines: |
      la recette de base
      le strict minimum
      rien d'exotique
      pas d'expériences ce soir
      restons sobres, aucune
      tel que l'auteur l'a prévu
      réglages d'origine
      les variantes attendront
      droit au but, commence
      coup d'envoi
  - intent: variants
    when: variants
    lines: |
      {coop:un pour tous et tous pour un}
      {coop:on gagne ou on perd ensemble}
      {coop:on met nos cartes en commun}
      {teams:ce côté de la table contre l'autre}
      {teams:ma famille contre la sienne}
      {teams:les cousins contre les oncles}
      {turns:en suivant le tour de table}
      {turns:tu nous appelles un par un}
      {box:nos cartes achetées en boutique}
      {chef:un sujet différent à chaque manche}
      {chiper:on a le droit de faucher}
      {hidden:comme à la radio}
      {adjacent:seulement les piles qui se jouxtent}
  - intent: choose_game
    when: game
    lines: |
      tout sauf {notgame}
      n'importe lequel sauf {notgame}
      surtout pas {notgame}
      pas {notgame} en tout cas
      le jeu du {game:mot de passe}
      celui avec le {game:mot de passe} secret
      le jeu des {game:dessins}
  - intent: start
    when: variants
    lines: |
      pas {notvariant}
      non, pas {notvariant}
      surtout pas {notvariant}
      sans {notvariant}
      on veut pas {notvariant}
      pas de {notvariant}, normal
  - intent: variants
    when: variants
    lines: |
      {variant}, sinon ça va se disputer
      en {variant}, sinon les petits vont pleurer
      {turns:l'un après l'autre}
      {turns:un par un}, sinon on suit pas
      on a {box:les vraies cartes} sur la table
      {variant} et {variant}, les deux
  - intent: rematch
    when: over
    lines: |
      oh oui s'il te plaît, une dernière
      oui, et après au lit
      oui promis après on arrête
      oh oui, après on va dormir
  - intent: what_is
    when: setup
    lines: |
      comment on joue à {notgame} ?
      on y joue comment, à {notgame}
      comment ça se joue {notgame}
      c'est quoi les règles de {notgame}
      comment on fait pour jouer à {notgame}
      tu nous apprends à jouer à {notgame} ?
      on sait pas jouer à {notgame}, explique
      comment est-ce qu'on joue à {notgame}
      on joue comment à {notgame} déjà
      à combien on joue à {notgame} ?
  - intent: players
    when: names more
    lines: |
      {new}, {stranger}, non pas lui, {new}
      {new} et {stranger}, euh non, {new}
      {stranger}, non pardon, {new} et {new}
      {new}, {new}, {stranger}, ah non il joue pas
      {new}, {stranger}, enfin non, {new} plutôt
      {new} et {new} mais pas {stranger}
      {new}, {new}, et {stranger} non, elle regarde
      y a {new}, {stranger}, non je me trompe, {new}
