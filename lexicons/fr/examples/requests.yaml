# What families ask of the referee in any game. The lines are model-written.
version: 1
examples:
  - intent: repeat
    when: any
    lines: |
      répète
      répétez
      répète un peu
      répète pour voir
      répète ça
      répète la question
      répète la fin
      répète ta dernière phrase
      répète ce que tu viens de dire
      tu peux répéter
      tu peux répéter la question ?
      tu pourrais répéter s'il te plaît
      peux-tu répéter
      vous pouvez répéter ?
      pourriez-vous répéter je vous prie
      veuillez répéter
      tu peux-tu répéter
      tu sais répéter une fois ?
      ça t'embête de répéter
      est-ce que tu veux bien le redire
      redis
      redis-le
      redis-moi ça
      redis voir
      tu peux redire
      redites-nous ça
      dis-le encore
      dis-le encore une fois
      refais-la moi
      tu peux me la refaire
      recommence ta phrase
      repasse le message
      on peut réentendre ?
      j'aimerais réécouter
      je n'ai pas entendu
      j'ai pas entendu
      j'ai rien entendu
      on a pas entendu ce que t'as dit
      j'ai pas bien entendu la fin
      j'ai loupé le début
      j'ai raté ce que tu as dit
      j'ai manqué un bout
      j'ai pas écouté
      j'écoutais pas, tu disais ?
      pardon j'étais ailleurs, redis
      j'ai pas saisi
      j'ai pas capté ce que t'as dit
      j'ai pas compris ce que tu as dit
      j'ai pas compris, répète
      y avait du bruit, tu peux répéter
      tout le monde parlait, on a rien entendu
      le chien a aboyé, redis
      {name} a pas entendu
      répète pour {name}
      {name} parlait en même temps, répète
      t'as dit quoi
      tu as dit quoi là ?
      tu dis ?
      tu disais
      vous dites ?
      qu'est-ce que tu as dit
      qu'est-ce que tu viens de dire
      qu'est-ce t'as dit
      qu'est-ce qu'il a dit
      qu'est-ce qu'elle raconte
      il a dit quoi l'arbitre
      elle a dit quoi la machine
      qu'est-ce qu'il dit l'ordinateur
      c'est quoi que t'as dit
      de quoi ?
      quoi ?
      hein ?
      hein quoi ?
      comment ?
      pardon ?
      plaît-il ?
      quoi, j'ai pas entendu
      pardon, vous disiez ?
      c'était quoi la question
      tu m'as demandé quoi
      repose la question
      arbitre, répète
      encore une fois, j'ai pas suivi
  - intent: help
    when: any
    lines: |
      aide
      à l'aide
      aide-moi
      aidez-nous
      de l'aide s'il te plaît
      un peu d'aide
      j'ai besoin d'aide
      tu peux m'aider ?
      au secours je comprends rien
      help
      qu'est-ce que je peux dire
      que dire
      qu'est-ce qu'on peut te demander
      on peut te dire quoi
      quelles sont les commandes
      c'est quoi les commandes vocales
      liste des commandes
      tu comprends quoi comme phrases
      qu'est-ce que tu sais faire
      quelles sont mes options
      j'ai quoi comme choix
      comment on te parle
      comment je m'adresse à toi
      comment on se sert de ce truc
      comment ça s'utilise cette machine
      je fais quoi
      je fais quoi maintenant
      je dois faire quoi là
      qu'est-ce que je dois faire
      qu'est-ce qu'on fait maintenant
      qu'est-ce qu'il faut faire
      que dois-je faire
      que faut-il dire
      faut dire quoi
      faut faire quoi là
      on est censés faire quoi
      je suis supposé faire quoi
      c'est quoi qu'il faut que je fasse
      kess je fais
      et maintenant ?
      et là on fait quoi
      c'est quoi la suite
      quelle est la prochaine étape
      tu attends quoi de moi
      qu'est-ce que tu veux que je dise
      je dois te répondre quoi
      dis-moi quoi faire
      dis-nous ce qu'il faut dire
      guide-moi
      je sais pas quoi faire
      je ne sais pas ce qu'on attend de moi
      on sait pas quoi te dire
      je comprends pas
      je comprends rien
      je ne comprends pas ce qu'il faut faire
      j'y comprends que dalle
      je pige rien
      je capte rien là
      je catche pas
      je suis perdu
      je suis complètement perdue
      on est paumés
      chuis largué
      je suis toute mêlée
      je ne suis plus du tout
      j'ai perdu le fil, aide-moi
      {name} sait pas quoi faire
      {name} est perdue, tu peux l'aider
      comment je fais
      comment on fait pour continuer
  - intent: teach
    when: any
    lines: |
      explique les règles
      explique le jeu
      explique-nous
      explique-moi comment on joue
      expliquez-nous les règles s'il vous plaît
      tu peux expliquer les règles
      tu nous expliques ?
      pourrais-tu nous expliquer le principe
      réexplique
      réexplique tout depuis le début
      tu peux réexpliquer le jeu vite fait
      les règles
      la règle du jeu
      les règles s'il te plaît
      c'est quoi les règles
      c'est quoi la règle déjà
      quelles sont les règles du jeu
      rappelle les règles
      rappelle-nous comment ça se joue
      un petit rappel des règles
      redis les règles
      répète les règles
      lis-nous la règle
      donne les instructions
      dis-nous les règlements
      c'est quoi les règlements
      le mode d'emploi du jeu
      fais-nous un tuto
      fais un topo sur les règles
      résume les règles
      on peut avoir les explications
      je voudrais entendre les règles
      comment on joue
      comment jouer
      ça se joue comment
      on joue comment à ça
      comment est-ce qu'on y joue
      comment qu'on joue
      comment ça marche ce jeu
      comment fonctionne le jeu
      comment se déroule une partie
      c'est quoi le principe
      ça consiste en quoi
      en quoi consiste le jeu
      apprends-nous à jouer
      montre-nous comment on joue
      je connais pas les règles
      on ne connaît pas ce jeu, explique
      je sais pas jouer
      j'ai jamais joué, tu m'expliques
      c'est ma première fois, comment on joue
      j'ai oublié les règles
      on se souvient plus comment on joue
      ça fait longtemps, rafraîchis-nous la mémoire sur les règles
      j'ai pas compris les règles
      j'ai rien compris au jeu
      {name} connaît pas les règles
      explique à {name}
      {name} n'a jamais joué, explique-lui
      redis les règles pour les nouveaux
  - intent: hush
    when: any
    lines: |
      tais-toi
      taisez-vous la machine
      mais tais-toi donc
      tais-toi un peu
      tu peux te taire
      tu vas te taire oui
      veux-tu bien te taire
      chut
      chut l'arbitre
      chut chut on sait
      stop
      stop stop stop
      stop on a compris
      silence
      silence l'ordinateur
      arrête de parler
      arrête de causer
      arrête ton blabla
      arrête de jaser
      arrête tes explications
      arrête de lire
      ne dis plus rien
      plus un mot
      ferme-la
      la ferme
      ta gueule
      boucle-la
      mets-la en veilleuse
      ça suffit on a compris
      c'est bon on a compris
      oui oui on sait, arrête
      ça va ça va on connaît
      assez parlé
      pas besoin de continuer
      pas la peine de tout lire
      saute les explications
      passe l'explication
      zappe ça
      épargne-nous la suite
      coupe le son
      faites-le taire
      qu'elle se taise cette machine
      laisse-nous parler
      merci ça ira, tu peux t'arrêter de parler
  - intent: faster
    when: any
    lines: |
      plus vite
      parle plus vite
      parlez plus rapidement
      un peu plus vite s'il te plaît
      tu peux parler plus vite
      tu pourrais aller plus vite
      va plus vite
      lis plus vite
      encore plus vite
      beaucoup plus rapide
      accélère
      accélère un peu la voix
      accélère le débit
      augmente la vitesse
      monte la vitesse de la voix
      mets en vitesse rapide
      passe en accéléré
      tu parles trop lentement
      t'es trop lent
      qu'est-ce qu'elle est lente cette voix
      c'est trop lent
      il parle au ralenti
      tu traînes, active
      parle moins lentement
      on s'endort, plus de rythme
      dépêche-toi de parler
      grouille-toi l'arbitre
      magne-toi la machine
  - intent: slower
    when: any
    lines: |
      moins vite
      parle moins vite
      plus lentement
      parlez plus lentement s'il vous plaît
      un peu moins vite
      pas si vite
      pas aussi vite, voyons
      va moins vite
      tu peux aller plus lentement
      pourrais-tu ralentir
      ralentis
      ralentis un peu le débit
      ralentissez
      encore plus lent
      baisse la vitesse
      réduis la vitesse de la voix
      tu parles trop vite
      vous parlez beaucoup trop vite pour moi
      ça va trop vite
      c'est trop rapide
      il parle à toute allure
      j'arrive pas à suivre, moins vite
      on a pas le temps de comprendre
      prends ton temps pour parler
      articule
      parle posément
      doucement, pas si vite
      tu vas trop vite pour {name}
      mollo sur la vitesse
      wô, moins vite
  - intent: louder
    when: any
    lines: |
      plus fort
      parle plus fort
      parlez plus fort je vous prie
      un peu plus fort
      encore plus fort
      beaucoup plus fort
      tu peux parler plus fort
      monte le son
      monte le volume
      monte un peu
      augmente le son
      augmentez le volume
      tu peux monter le son ?
      mets plus fort
      mets le son à fond
      volume au maximum
      plus de volume
      hausse la voix
      lève le son
      pousse le volume
      on t'entend pas
      on t'entend à peine
      je t'entends mal d'ici
      on entend rien, plus fort
      c'est pas assez fort
      le son est trop bas
      c'est trop faible
      tu parles trop bas
      arrête de chuchoter
      je suis un peu dur d'oreille, parle fort
      {name} t'entend pas, monte
      parle moins bas
  - intent: softer
    when: any
    lines: |
      moins fort
      parle moins fort
      parlez moins fort s'il vous plaît
      un peu moins fort
      pas si fort
      encore moins fort
      baisse le son
      baisse le volume
      baisse un peu
      baisse d'un ton
      tu peux baisser ?
      diminue le volume
      réduis le son
      descends le volume
      mets moins fort
      moins de volume
      plus bas
      parle plus bas
      parle tout bas
      chuchote
      c'est trop fort
      tu parles trop fort
      le son est beaucoup trop haut
      arrête de crier
      pas besoin de hurler
      tu nous casses les oreilles
      ça fait mal aux oreilles, baisse
      le bébé dort, moins fort
      tu vas réveiller les petits
      doucement le son, y a les voisins
  - intent: be_brief
    when: any
    lines: |
      sois bref
      sois plus brève
      soyez bref
      fais court
      fais plus court
      fais des phrases plus courtes
      moins de détails
      pas tant de détails
      moins de blabla
      moins de commentaires
      sans les commentaires
      parle moins
      tu parles trop
      t'es trop bavard
      quelle pipelette, fais court
      abrège
      abrège un peu tes phrases
      raccourcis tes annonces
      va à l'essentiel
      va droit au but
      dis juste l'essentiel
      juste le minimum
      sois concis
      mode rapide sans explications
      version courte
      passe en mode bref
      c'est trop long ce que tu dis
      pas besoin de tout expliquer à chaque fois
      arrête de tout répéter à chaque tour
      on connaît le jeu, fais simple
  - intent: be_full
    when: any
    lines: |
      plus de détails
      donne des détails
      donne-nous tous les détails
      avec les détails s'il te plaît
      détaille davantage
      sois plus précis
      sois plus complet
      sois plus bavard
      parle plus
      tu peux en dire plus à chaque fois
      dis-en davantage
      fais des phrases complètes
      refais des phrases entières
      version longue
      remets la version complète
      mode détaillé
      repasse en mode normal avec les explications
      remets les commentaires
      remets les explications
      explique plus à chaque tour
      arrête d'abréger
      ne fais plus court
      t'es trop bref
      c'est trop court ce que tu dis
      tu dis pas assez de choses
      développe un peu plus
      on débute, dis-nous tout à chaque fois
  - intent: quit
    when: any
    lines: |
      on arrête
      on s'arrête là
      on arrête de jouer
      on arrête tout
      on va arrêter là
      on va s'arrêter pour ce soir
      arrêtons-nous ici
      arrête le jeu
      arrête la partie
      arrêtez le jeu s'il vous plaît
      tu peux arrêter la partie
      on voudrait arrêter
      je veux qu'on arrête
      stop on arrête le jeu
      stoppe la partie
      quitter
      quitter la partie
      quitte le jeu
      on quitte
      sortir du jeu
      ferme le jeu
      ferme l'application
      éteins-toi
      tu peux t'éteindre
      éteins tout
      coupe le jeu
      on joue plus
      on ne veut plus jouer
      on a plus envie de jouer
      ça nous tente plus de jouer
      on en a marre, on arrête
      on est tannés, on lâche
      y en a assez de ce jeu, on range
      on abandonne la partie
      on laisse tomber le jeu
      on remballe
      on plie
      on range tout, c'est fini
      c'est fini pour ce soir
      c'est tout pour aujourd'hui
      terminé pour ce soir
      ça suffit pour aujourd'hui
      on a assez joué
      on en reste là
      restons-en là
      fin de la soirée
      on lève la séance
      on finira demain
      sauvegarde et quitte
      enregistre, on continuera un autre jour
      il est tard, on arrête
      tout le monde au lit, on arrête le jeu
      on doit tous partir, arrête
      au revoir l'arbitre
      bonne nuit la machine, à demain
      merci pour la partie, on s'en va
  - intent: standings
    when: any
    lines: |
      le classement
      classement de la soirée
      quel est le classement
      c'est quoi le classement général
      donne le classement
      tu peux nous dire le classement
      on en est où au général
      qui gagne la soirée
      qui mène sur toute la soirée
      qui est en tête ce soir, toutes parties confondues
      qui a gagné le plus de parties
      qui a le plus de victoires
      c'est qui le champion de la soirée
      qui est le meilleur depuis le début de la soirée
      combien de parties j'ai gagnées
      {name} a gagné combien de parties
      ça fait combien de victoires chacun
      on a joué combien de parties ce soir
      le palmarès
      annonce le palmarès de ce soir
      le podium de la soirée
      fais le bilan de la soirée
      le total de toutes les parties
      les résultats de la soirée
      le score général
      le score cumulé des parties
      qui a gagné les parties d'avant
      qui avait gagné la partie précédente
      rappelle les gagnants de ce soir
      le tableau des victoires
  - intent: the_code
    when: any
    lines: |
      quel est le code
      c'est quoi le code
      le code de la table
      donne le code
      redonne-moi le code s'il te plaît
      répète le code
      c'est quoi le code pour les téléphones
      le code pour se connecter
      il me demande un code
      mon téléphone veut un code
      faut taper quel code
      je rentre quoi comme code
      j'ai oublié le code
      j'ai pas noté le code d'accès
      quel code pour rejoindre
      comment je me connecte
      comment on connecte son portable
      comment je rejoins avec mon téléphone
      je veux jouer sur mon cellulaire, c'est quoi le code
      le code pour mon GSM
      comment on branche la tablette au jeu
      c'est quoi l'adresse pour les téléphones
      faut aller sur quel site
      il est où le QR code
      affiche le QR code
      j'ai été déconnecté, c'est quoi le code
      {name} a besoin du code
      épelle le code de la partie
  - intent: score
    when: play
    lines: |
      score
      les scores
      le score s'il te plaît
      quel est le score
      c'est quoi le score
      c'est quoi les scores là
      donne le score
      donne-nous les points
      dis-moi les scores
      annonce les points
      rappelle le score
      tu peux redire les scores
      on peut avoir le score ?
      pourriez-vous nous indiquer le score
      je voudrais connaître le score
      j'aimerais savoir où on en est des points
      fais voir les points
      montre les scores
      affiche le score
      un petit point sur les scores
      fais le compte des points
      le score actuel
      score de la partie
      les points
      ça donne quoi les points
      ça dit quoi le score
      il est à combien le score
      c'est quoi le pointage
      le pointage est rendu à combien
      quelle est la marque
      on en est où
      où en est-on
      où on en est niveau points
      on en est à combien
      on est à combien
      on est rendus à combien
      ça fait combien
      ça fait combien à combien
      y a combien
      combien partout ?
      combien on a
      combien de points chacun
      chacun a combien
      qui a combien
      j'ai combien
      j'ai combien de points
      combien j'ai de points moi
      j'en suis à combien
      je suis à combien là
      c'est quoi mon score
      combien de cartes j'ai gagnées
      j'ai combien de cartes
      on a combien de paires chacun
      {name} a combien
      {name} a combien de points
      il a combien {name}
      elle en est à combien {name}
      combien de cartes a {name}
      le score de {name}
      notre équipe a combien
      ils ont combien en face
      qui gagne
      qui c'est qui gagne
      c'est qui qui gagne là
      qui est en train de gagner
      qui mène
      qui mène pour l'instant
      qui est en tête
      qui est devant
      c'est qui le premier
      qui a le plus de points
      qui a le plus de cartes
      qui est dernier
      qui perd
      c'est moi qui gagne ?
      est-ce que je suis en tête
      je suis combientième
      {name} est toujours devant ?
      on est à égalité ?
      y a combien d'écart
      j'ai combien de retard sur {name}
  - intent: history
    when: play
    lines: |
      historique
      l'historique s'il te plaît
      donne l'historique de la partie
      les derniers coups
      rappelle les derniers coups
      c'était quoi le dernier coup
      quel a été le coup précédent
      redis les trois derniers coups
      les dernières actions
      qu'est-ce qui s'est passé
      il s'est passé quoi
      il vient de se passer quoi là
      qu'est-ce qui s'est passé avant
      il s'est passé quoi à la manche d'avant
      qu'est-ce qui est arrivé pendant que j'étais pas là
      j'ai raté quoi
      qu'est-ce que j'ai loupé
      j'ai manqué quelque chose ?
      j'étais aux toilettes, il s'est passé quoi
      je reviens, j'ai raté des trucs ?
      raconte ce qui s'est passé
      résume la partie
      fais-moi un résumé
      résumé des épisodes précédents
      mets-moi à jour
      retrace le déroulement
      qu'est-ce qui a été joué
      on a joué quoi jusqu'ici
      qui a joué en dernier
      qui a fait quoi
      c'était quoi la dernière paire
      qui a pris les dernières cartes
      qu'est-ce que t'as noté en dernier
      lis le journal de la partie
  - intent: undo
    when: play
    lines: |
      annule
      j'annule
      annuler
      annulez
      on annule
      annule ça
      annule annule
      annule le dernier coup
      annule ce que je viens de dire
      annule le coup de {name}
      annule encore
      annule aussi celui d'avant
      tu peux annuler ?
      est-ce qu'on peut annuler le dernier truc
      faut annuler
      il faudrait annuler ce coup
      je voudrais annuler
      veuillez annuler la dernière action
      non annule
      oups annule
      attends annule ça
      annulation
      cancelle ça
      reviens en arrière
      retour en arrière
      on revient en arrière
      revenez un coup en arrière
      on peut revenir en arrière ?
      reviens au coup d'avant
      reviens juste avant
      retourne à l'étape précédente
      recule d'un coup
      fais marche arrière
      rembobine
      contrôle z
      défais ça
      défais ce que tu viens de faire
      efface
      efface ça
      efface le dernier
      supprime le dernier coup
      enlève ça
      enlève ce que tu viens de noter
      retire le dernier coup
      oublie ça
      oublie le dernier coup
      raye ça
      remets comme avant
      remets comme c'était
      on refait le dernier coup
      on rejoue ce coup-là
      je reprends mon coup
      fais comme si j'avais rien dit
      je me suis trompé
      je me suis trompée, annule
      je me suis gouré
      on s'est trompés
      {name} s'est trompé, reviens en arrière
      c'est une erreur
      erreur de ma part, enlève
      c'était pas voulu
      j'ai pas fait exprès, annule
      fausse manip
      t'as mal entendu, annule
      tu as mal noté, efface
      on discutait, fallait pas le compter
      on jouait pas là, enlève ça
      c'était juste un exemple, annule
  - intent: undo
    when: won
    lines: |
      remets les cartes
      rends les cartes, c'était une erreur
      annule la paire
      annule ma paire
      j'ai pas dit ça
      c'est pas ce que j'ai dit
      personne n'a dit ça
      c'était pas une annonce
      t'as mal compris, j'ai rien annoncé
      je retire ma paire
  - intent: pause
    when: play
    lines: |
      pause
      une pause
      petite pause
      pause s'il te plaît
      on fait une pause
      on fait une petite pause
      fais une pause
      faisons une pause
      on peut faire une pause ?
      on pourrait prendre une pause
      on prend un break
      on fait un break de cinq minutes
      je demande une pause
      j'ai besoin d'une pause
      il nous faudrait une petite pause
      mets en pause
      mets pause
      mets sur pause
      mets le jeu en pause
      mettez la partie en pause je vous prie
      tu peux mettre en pause
      appuie sur pause
      mets-toi en pause
      mets-toi en veille un moment
      pause pipi
      pause goûter
      pause café tout le monde
      pause, le téléphone sonne
      pause je vais aux toilettes
      on sonne à la porte, pause
      stop, pause
      attends, mets pause
      temps mort
      je demande un temps mort
      pouce
      pouce on joue plus deux minutes
      time out
      mi-temps
      entracte
      suspends la partie
      on suspend le jeu un moment
      interromps le jeu quelques minutes
      gèle la partie
      arrête le chrono
      bloque le temps
      on s'arrête cinq minutes
      on arrête deux minutes et on reprend
      arrête un moment, on revient
      on reprend dans dix minutes
      on va manger, on reprend après
      on continue après le dessert
      on revient tout de suite, garde la partie
      laisse-nous cinq minutes
      on souffle un peu
      arrête d'écouter un moment
      n'écoute pas, on discute cinq minutes
      {name} est au téléphone, mets en pause
      on attend que {name} revienne, pause
  - intent: go_on
    when: paused
    lines: |
      on reprend
      reprends
      reprenez
      reprenons
      reprise
      reprendre
      on reprend la partie
      reprends le jeu
      on peut reprendre
      tu peux reprendre
      c'est bon on reprend
      allez on reprend où on en était
      on va reprendre si tu veux bien
      continue
      on continue
      continuer
      continuons la partie
      vous pouvez continuer
      on poursuit
      c'est parti
      c'est reparti
      allez c'est reparti mon kiki
      on repart
      on y va
      on y retourne
      allons-y
      vas-y
      go
      let's go
      envoye, on continue
      on s'y remet
      on se remet à jouer
      on rejoue
      on joue
      relance
      relance la partie
      remets le jeu
      remets en route
      redémarre le chrono
      enlève la pause
      fin de la pause
      la pause est finie
      arrête la pause
      plus de pause
      play
      réveille-toi
      debout l'arbitre
      on est là
      on est revenus
      nous revoilà
      je suis de retour, on peut y aller
      tout le monde est là
      {name} est revenu, on continue
      on est prêts
      c'est bon
      ça y est on a fini de manger, on joue
      retour au jeu
  - intent: wait
    when: play
    lines: |
      attends
      attendez
      attends attends
      attends attends attends
      attends un peu
      attends voir
      attends là
      attends-moi
      attendez-nous
      attends deux secondes
      attends une minute
      attendez un instant s'il vous plaît
      mais attends !
      hé attends
      oh là attends
      tu peux attendre ?
      tu peux patienter un peu
      patiente
      une seconde
      deux secondes
      deux petites secondes
      juste une seconde
      trente secondes
      une minute
      deux minutes
      une petite minute
      minute
      minute papillon
      un instant
      un petit instant
      un moment
      un moment je vous prie
      juste un instant
      donne-moi une seconde
      laisse-moi deux secondes
      laisse-nous un instant
      bouge pas
      ne quitte pas
      pas tout de suite
      pas maintenant, attends
      wô minute
      attends une menute
      deux sec
  - intent: challenge
    when: play
    lines: |
      conteste
      je conteste
      on conteste
      je conteste ta décision
      je veux contester
      j'aimerais contester ce coup
      nous contestons
      {name} conteste
      contestation
      objection
      objection votre honneur
      je proteste
      réclamation
      je fais appel
      je m'y oppose
      pas d'accord
      je suis pas d'accord
      je ne suis pas du tout d'accord avec l'arbitre
      on est pas d'accord avec toi
      chuis pas d'accord là
      ah non là je conteste
      erreur d'arbitrage
      l'arbitre a tort
      t'as tort
      mauvaise décision
      ta décision est injuste
      revois ta décision
      je demande la VAR
      arbitrage vidéo
      je demande l'avis de la table
      que la table tranche
      on vote pour savoir si ça compte
  - intent: challenge
    when: refused
    lines: |
      mais si
      mais si, on le voit
      si si il y est
      bien sûr que si
      ben si regarde
      mais si ça compte
      ça devrait compter
      c'est valable pourtant
      mais c'est bon ma paire
      elle est bonne ma paire
      y en a un sur la carte
      mais il y a bien un {last}
      on voit bien le {last} là
      {last} c'est sur l'image
      il est là le {last}, sur la {card}
      une {card} ça a des {last} quand même
      je le vois moi
      regarde mieux
      t'es aveugle ou quoi
      ça commence bien par la même lettre
      mais on l'a jamais dit ce mot
      tu dois l'accepter
      accepte, tout le monde le voit
      t'as pas le droit de refuser ça
      c'est pas juste, j'avais bon
      j'ai raison pourtant
  - intent: challenge
    when: won
    lines: |
      y a pas de {last} là-dessus
      il n'y a aucun {last}
      je vois pas de {last}
      on voit pas de {last} sur la {card}
      où tu vois un {last} toi
      c'est pas un {last} ça
      une {card} ça a pas de {last}
      {last} ça compte pas
      ça compte pas
      ça vaut pas
      c'est pas valable
      ça se voit pas sur l'image
      c'est même pas sur la carte
      c'est pas la même lettre
      c'est sur la même carte
      on l'a déjà dit ce mot
      ça devrait pas passer
      tu peux pas accepter ça
      c'est trop tiré par les cheveux, je refuse
      {name} a triché, ça compte pas
  - intent: challenge
    when: clue
    lines: |
      mais si c'est dangereux
      mais si ça se mange
      si, c'est un animal
      mais ça fait du bruit pourtant
      mais c'est dans le thème
      mon mot respecte la contrainte
      mais c'est un seul mot
      ça s'écrit en un mot
      y a un trait d'union
      c'est un nom propre, ça compte
      il est très bien mon mot, accepte-le
      mais si, {last} ça marche
  - intent: why
    when: play
    lines: |
      pourquoi
      pourquoi ça
      mais pourquoi ?
      ben pourquoi
      pourquoi donc
      et pourquoi pas ?
      pourquoi non
      comment ça ?
      comment ça se fait
      comment ça, refusé ?
      pour quelle raison
      c'est quoi la raison
      quel est le motif
      en quel honneur
      pourquoi tu refuses
      pourquoi t'as refusé mon mot
      pourquoi c'est refusé
      pourquoi ça compte pas
      pourquoi ça marche pas
      pourquoi ça passe pas
      pourquoi c'est pas bon
      pourquoi t'en veux pas
      pourquoi pas {last}
      pourquoi {last} c'est refusé
      il a quoi mon mot
      qu'est-ce qui va pas avec {last}
      qu'est-ce qui cloche
      c'est quoi le problème
      où est l'erreur
      qu'est-ce que j'ai fait de mal
      c'est lequel qui va pas
      pourquoi tu acceptes ça
      pourquoi ça compte
      pourquoi c'est {name} qui marque
      pourquoi j'ai pas eu de point
      comment ça se fait que {name} gagne les cartes
      explique ta décision
      justifie-toi
      dis-moi pourquoi
      tu peux m'expliquer pourquoi
      je comprends pas pourquoi c'est non
      j'aimerais savoir pourquoi
      pourquoi que ça compte pas
  - intent: whose_turn
    when: play
    lines: |
      à qui le tour
      c'est à qui
      à qui ?
      c'est à qui le tour
      c'est à qui de jouer
      c'est à qui maintenant
      c'est à qui déjà
      à qui de jouer
      à qui est-ce
      à qui est-ce de parler
      c'est le tour de qui
      c'est au tour de qui là
      c'est rendu à qui
      on est rendu à qui
      on en est à qui
      qui joue
      qui doit jouer
      qui c'est qui joue
      c'est qui qui doit parler
      qui est-ce qui joue maintenant
      qui a la main
      qui commence
      c'est qui qui commence
      qui est le prochain
      c'est qui le suivant
      c'est qui après
      après {name} c'est qui
      qui vient ensuite
      on attend qui
      tu attends qui
      t'attends après qui
      il manque qui
      qui n'a pas joué
      qui n'a pas voté
      qui doit encore voter
      il reste qui à voter
      c'est à qui de voter
      tout le monde a voté ?
      qui doit donner son mot
      c'est à moi ?
      c'est mon tour ?
      est-ce que c'est à moi de jouer
      c'est-tu mon tour
      c'est pas à moi ?
      c'est à moi ou à {name}
      c'est à {name} ?
      c'est le tour de {name} non ?
      c'est quand mon tour
      je joue quand
      dis-nous à qui c'est
      rappelle-moi qui doit jouer
      je sais plus à qui c'est
      on a perdu le tour, c'est à qui
  - intent: words
    when: play
    lines: |
      les mots
      les mots s'il te plaît
      quels sont les mots
      c'est quoi les mots déjà
      c'était quoi les mots
      rappelle les mots
      rappelle-nous tous les mots
      redis les mots
      répète tous les mots
      relis les mots depuis le début
      redonne la liste
      la liste des mots
      liste les mots joués
      énumère les mots
      tu peux nous relire les mots
      pourriez-vous rappeler les mots donnés
      on peut réentendre les mots
      je voudrais revoir les mots
      affiche les mots
      récapitule
      récap
      un petit récap
      fais un récapitulatif des mots
      tu peux récapituler
      résume les mots
      quels mots ont été dits
      on a dit quels mots
      qu'est-ce qu'on a dit comme mots
      qu'est-ce qui a été dit jusqu'ici
      qu'est-ce qui est déjà sorti
      y a eu quoi comme mots
      on a quoi comme mots pour l'instant
      les mots déjà dits
      les mots utilisés
      quels mots sont pris
      quels mots on a déjà utilisés
      j'ai oublié les mots
      je me souviens plus des mots
  - intent: words
    when: linq
    lines: |
      qui a dit quoi
      rappelle qui a dit quoi
      chacun a dit quoi
      les mots de tout le monde
      les mots de chacun
      ils ont dit quoi les autres
      qu'est-ce que les autres ont dit
      les mots du premier tour
      c'était quoi les mots du tour d'avant
      redis les indices
      refais le tour des mots avant que je vote
      c'est qui qui a dit {other}
      qui avait dit {other} déjà
      c'était quoi le dernier mot
  - intent: how_undo
    when: play
    lines: |
      comment on annule
      comment annuler
      comment j'annule un coup
      on annule comment
      comment on fait pour annuler
      faut dire quoi pour annuler
      c'est quoi la commande pour annuler
      ça marche comment l'annulation
      explique comment annuler
      comment corriger
      comment on corrige une erreur
      comment je te corrige
      comment on revient en arrière
      comment faire pour revenir au coup d'avant
      comment on efface
      comment je change mon mot
      comment on fait pour changer son vote
      je fais quoi si je me trompe
      et si on se trompe ?
      et si tu entends mal on fait quoi
      qu'est-ce qu'on dit quand tu comprends de travers
      en cas d'erreur on fait comment
      on peut annuler combien de fois
      jusqu'où on peut revenir en arrière
      y a moyen de rattraper une erreur si ça arrive
  - intent: how_challenge
    when: play
    lines: |
      comment on conteste
      comment contester
      je conteste comment
      comment on fait pour contester une décision
      faut dire quoi pour contester
      ça marche comment la contestation
      c'est quoi contester
      ça veut dire quoi conteste
      explique la contestation
      quand est-ce qu'on peut contester
      on a le droit de contester en général ?
      on peut contester combien de fois
      il se passe quoi quand on conteste
      qui tranche quand on conteste
      qui décide en cas de désaccord
      et si on n'est pas d'accord avec toi
      on fait quoi si on est pas d'accord
      que faire si l'arbitre se trompe
      et si tu refuses un mot qui est bon
      comment on fait appel
      comment je proteste
      comment faire une réclamation
      comment on règle un litige
      comment te faire changer d'avis
      on risque quelque chose à contester ?
  - intent: how_win
    when: play
    lines: |
      comment on gagne
      comment gagner
      on gagne comment
      comment on fait pour gagner
      faut faire quoi pour gagner
      qu'est-ce qu'il faut pour gagner la partie
      comment je peux gagner
      comment qu'on gagne
      c'est quoi le but
      quel est le but du jeu
      c'est quoi l'objectif
      les conditions de victoire
      explique comment on remporte la partie
      faut combien de points pour gagner
      on gagne à combien
      on joue en combien de points
      ça se joue jusqu'à combien
      faut arriver à combien
      il faut combien de cartes pour gagner
      quand est-ce qu'on a gagné
      ça se termine quand
      la partie s'arrête quand
      comment ça finit
      c'est quand la fin du jeu
      comment on sait qui a gagné
      qui gagne à la fin
      comment est désigné le vainqueur
      et en cas d'égalité
      on peut gagner à plusieurs ?
      c'est celui qui a le plus de cartes qui gagne ?
  - intent: how_variants
    when: play
    lines: |
      c'est quoi les variantes
      explique les variantes
      les variantes
      quelles sont les variantes
      y a des variantes ?
      il y a quoi comme variantes
      quelles variantes existent
      liste les variantes
      parle-nous des variantes
      comment marchent les variantes
      ça veut dire quoi variante
      ça change quoi les variantes
      on joue avec quelle variante
      on a mis une variante ?
      c'est quoi la variante qu'on a choisie
      c'est quoi {notvariant}
      ça marche comment la variante {notvariant}
      explique-moi le mode {notvariant}
      y a d'autres modes de jeu ?
      c'est quoi les différents modes
      y a d'autres façons de jouer
      on peut jouer autrement ?
      il existe des règles spéciales ?
      quelles options on peut ajouter au jeu
      y a une version plus difficile ?
  - intent: another_game
    when: play
    lines: |
      autre jeu
      un autre jeu
      on change de jeu
      change de jeu
      changeons de jeu
      on peut changer de jeu ?
      je veux changer de jeu
      j'aimerais bien un autre jeu
      on joue à autre chose
      si on jouait à autre chose
      on fait autre chose comme jeu
      on passe à un autre jeu
      on essaie un jeu différent
      mets un autre jeu
      propose-nous un autre jeu
      t'as pas un autre jeu ?
      il est nul ce jeu, on en prend un autre
      j'en ai marre de celui-là, on change
      on arrête celui-ci et on en fait un autre
      on switche de jeu
      retour au menu
      reviens au choix du jeu
      nouvelle partie
      lance une nouvelle partie
      on refait une partie depuis le début
      on recommence
      on recommence tout
      on recommence la partie
      recommence à zéro
      on repart de zéro
      on reprend tout depuis le début
      remets tout à zéro
      remets les scores à zéro et on recommence
      redémarre la partie
      réinitialise le jeu
      on efface tout et on recommence
      annule toute la partie, on en refait une
      c'était un essai, on commence pour de vrai
  - intent: choose_game
    when: play
    lines: |
      on joue à {game}
      on joue plutôt à {game}
      on passe à {game}
      passe à {game}
      passons à {game} maintenant
      on change pour {game}
      change de jeu, mets {game}
      mets {game}
      mets-nous {game} à la place
      lance {game}
      lance une partie de {game}
      démarre {game}
      bascule sur {game}
      on fait un {game}
      on se fait un petit {game} ?
      on peut jouer à {game} ?
      si on faisait {game} plutôt
      et si on essayait {game}
      je veux jouer à {game}
      je préfère jouer à {game}
      on voudrait faire {game}
      les enfants veulent jouer à {game}
      {name} préfère {game}, on change
      ça nous tente de jouer à {game}
      on arrête ça et on joue à {game}
      on laisse tomber, place à {game}
      marre de {notgame}, on fait {game}
      on arrête {notgame} et on passe à {game}
      pas {notgame}, on voulait {game}
      {game} au lieu de {notgame}
      on s'est trompés de jeu, c'était {game}
      on retourne à {game}
      nouvelle partie de {game}
      on joue à {game:l'autre} jeu
      mets {game:l'autre} jeu plutôt
      on passe à {game:l'autre}
      on passe à {game} avec {variant}
      on recommence un {game} en mode {variant}
  - intent: joins
    when: play
    lines: |
      {new} nous rejoint
      {new} rejoint la partie
      {new} vient jouer
      {new} veut jouer
      {new} veut jouer aussi
      {new} joue aussi
      {new} joue avec nous
      {new} va jouer avec nous maintenant
      {new} aimerait participer
      {new} voudrait bien faire la prochaine manche
      {new} se joint à nous
      {new} entre dans la partie
      {new} rentre dans le jeu
      {new} s'ajoute
      {new} s'incruste dans la partie
      {new} embarque avec nous autres
      {new} est arrivée, elle joue
      {new} vient d'arriver et il veut jouer
      {new} s'installe à la table pour jouer
      {new} a changé d'avis, elle joue
      {new} est de la partie
      {new} peut jouer ?
      est-ce que {new} peut nous rejoindre
      y a {new} qui veut jouer
      il y a aussi {new} maintenant
      ajoute {new}
      ajoutez {new} s'il vous plaît
      rajoute {new} à la partie
      tu peux ajouter {new} ?
      on ajoute {new}
      on rajoute un joueur, {new}
      faut rajouter {new} dans les joueurs
      inscris {new}
      compte {new} aussi
      compte {new} avec nous
      mets {new} dans le jeu
      fais entrer {new}
      fais une place à {new}
      intègre {new} à la prochaine manche
      on prend {new} avec nous
      on accueille {new} dans la partie
      on a oublié d'inscrire {new}
      t'as oublié {new}
      nouveau joueur : {new}
      une nouvelle joueuse, elle s'appelle {new}
      un joueur de plus, c'est {new}
      on est un de plus avec {new}
      ma cousine {new} joue aussi
      mon copain {new} vient jouer
      je veux jouer aussi, je m'appelle {new}
      moi c'est {new}, je peux jouer ?
      bonjour je suis {new} et je rejoins la partie
      ajoute-moi, c'est {new}
      {new} et {new} nous rejoignent
      {new} et {new} veulent jouer
      ajoute {new} et {new}
      deux joueurs en plus, {new} et {new}
      rajoute {new}, {new} et {new}
      {new} vient jouer à côté de {name}
      {name} a ramené {new}, ajoute-le
  - intent: leaves
    when: play
    lines: |
      {who} s'en va
      {who} nous quitte
      {who} quitte la partie
      {who} arrête
      {who} arrête de jouer
      {who} ne joue plus
      {who} joue plus
      {who} veut plus jouer
      {who} va se coucher
      {who} va au lit, on continue sans elle
      {who} part
      {who} doit partir
      {who} est parti
      {who} est rentrée chez elle
      {who} abandonne
      {who} déclare forfait
      {who} se retire du jeu
      {who} sort de la partie
      {who} se casse
      {who} lâche la partie
      {who} débarque, il joue plus
      {who} en a marre, il arrête
      {who} s'est endormi, enlève-le
      {who} va faire ses devoirs, retire-la
      {who} préfère regarder, elle joue plus
      enlève {who}
      enlève {who} de la partie
      retire {who}
      retirez {who} des joueurs
      supprime {who}
      sors {who} du jeu
      vire {who}
      désinscris {who}
      tu peux enlever {who} ?
      ne compte plus {who}
      on continue sans {who}
      on joue sans {who} maintenant
      on a perdu {who}, il est parti
      un joueur en moins, {who}
      y a {who} qui s'en va
      {who} et {who} s'en vont
      {who} et {who} vont se coucher
      enlève {who} et {who}
      on finit sans {who} ni {who}
      c'est pas {name} qui part, c'est {who}
      {who} arrête mais {name} reste
      {who:je} m'en vais
      {who:je} quitte la partie
      {who:je} ne joue plus
      {who:je} vais me coucher, continuez
      {who:je} dois y aller, finissez tout seuls
      {who:je} vous laisse, bonne fin de partie
      {who:moi} j'arrête
      continuez sans {who:moi}
      jouez sans {who:moi}
      enlève {who:moi} de la partie
      je {who:me} retire
      tu peux {who:me} retirer du jeu
      c'est {who}, je m'en vais
      {who} et {who:moi} on s'en va
  - intent: add_bot
    when: play
    lines: |
      ajoute un robot
      ajoutez un robot
      rajoute un robot dans la partie
      ajoute un bot
      mets un robot
      mets-nous un robot en plus
      tu peux ajouter un robot ?
      on peut avoir un robot
      on veut un robot
      je voudrais jouer contre un robot
      il nous faudrait un robot
      un robot de plus
      encore un robot
      un autre robot s'il te plaît
      fais jouer un robot
      fais entrer un bot
      invite un robot
      on prend un robot avec nous
      complète avec un robot
      on est pas assez, mets un robot
      ajoute un joueur virtuel
      ajoute un joueur ordinateur
      rajoute une IA
      mets une intelligence artificielle avec nous
      un faux joueur en plus
      ajoute un adversaire automatique
      ajoute {bots}
      rajoute-nous {bots}
      on continue avec {bots} en plus
  - intent: rename
    when: play
    lines: |
      c'est pas {who}, c'est {new}
      ce n'est pas {who} mais {new}
      je m'appelle pas {who}, je m'appelle {new}
      je m'appelle {new}, pas {who}
      mon prénom c'est {new} et pas {who}
      mon nom c'est pas {who} c'est {new}
      elle s'appelle {new}, pas {who}
      il s'appelle pas {who} il s'appelle {new}
      {who} s'appelle {new}
      {who} s'appelle {new} en fait
      {who} en vrai c'est {new}
      {who} veut qu'on l'appelle {new}
      {who} préfère être appelée {new}
      {who} devient {new}
      {who} change de nom, c'est {new} maintenant
      le vrai prénom de {who} c'est {new}
      renomme {who} en {new}
      tu peux renommer {who} en {new} ?
      rebaptise {who} {new}
      change le nom de {who} en {new}
      change le prénom {who} pour {new}
      remplace le nom {who} par {new}
      corrige le prénom, {who} c'est {new}
      appelle {who} {new}
      appelle-la {new} au lieu de {who}
      appelle-moi {new}, pas {who}
      arrête de m'appeler {who}, c'est {new}
      dis {new} à la place de {who}
      on dit {new}, pas {who}
      ça se prononce {new} pas {who}
      t'as mal compris mon prénom, c'est {new} pas {who}
      tu as écrit {who} mais son nom c'est {new}
      y a pas de {who} ici, c'est {new}
      appelle {who:moi} {new}
      {who:je} m'appelle {new} en fait
      {who:moi} mon vrai prénom c'est {new}
  - intent: ready
    when: ready
    lines: |
      prêt
      prête
      je suis prêt
      je suis prête
      chuis prêt
      j'suis prête là
      fin prêt
      prêt quand tu veux
      on est prêts
      oui prêt
      paré
      ready
      c'est vu
      vu
      j'ai vu
      bien vu, merci
      ok j'ai vu
      c'est bon j'ai vu mon rôle
      j'ai lu
      c'est lu
      j'ai bien lu, tu peux cacher
      j'ai regardé
      j'ai entendu
      bien entendu mon rôle
      bien reçu
      reçu cinq sur cinq
      c'est bon
      c'est bon pour moi
      c'est tout bon
      c'est correct
      c'est beau
      c'est fait
      c'est noté
      c'est enregistré dans ma tête
      c'est retenu
      j'ai mémorisé
      j'ai compris
      compris
      pigé
      capté
      ok
      okay c'est ok
      oui
      ouais
      d'accord
      ça marche
      ça roule
      nickel
      parfait
      très bien
      voilà
      ça y est
      ça y est je sais ce que je suis
      je connais mon rôle
      j'ai fini
      terminé
      fini, au suivant
      suivant
      tu peux passer au suivant
      à la personne suivante
      tu peux cacher
      cache-le
      tu peux effacer l'écran
      vas-y
      vas-y montre
      montre-moi
      montre mon rôle
      affiche
      fais voir
      tu peux y aller
      allez-y je vous écoute
      envoie
      balance mon rôle
      dis-moi mon rôle
      go
      on y va
      j'ai l'écran
      j'ai la tablette en main
      j'ai mis l'écouteur
      l'écouteur est dans mon oreille
      j'ai le casque, vas-y
      j'écoute
      je suis là
      présent
      personne regarde, vas-y
      ils ont les yeux fermés, c'est bon
      je suis caché, tu peux montrer
      {name} est prête
      {name} a vu
      c'est bon il a lu
