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
  - intent: repeat
    when: any
    lines: |
      redis donc ça
      redis-nous ça tranquillement
      redis la dernière chose
      redis juste le début
      redis le bout d'avant
      redonne ta phrase
      rejoue ton annonce
      relis ce que tu viens de lire
      remets-nous ça, on a pas entendu
      refais ton annonce
      reprends ta dernière phrase
      ressors-moi ta phrase
      rebalance ce que t'as dit
      répète-moi donc ça
      répète voir un coup
      répète, on rigolait
      répète j'étais sur mon tel
      répétez donc, jeune homme
      auriez-vous l'amabilité de répéter
      voudriez-vous redire cela
      je vous demande pardon ?
      excusez-moi, je n'ai pas bien saisi
      navrée, cela m'a échappé
      mille excuses, vous avez dit ?
      ça te dérangerait de le redire
      y a moyen que tu répètes
      faudrait que tu répètes
      je veux bien que tu redises
      va falloir répéter mon grand
      désolé de te faire répéter
      tu saurais le redire ?
      tu veux-tu redire ça
      tu dis quoi là
      t'as dit quoi juste avant
      t'as dit quoi à la fin
      t'as dit quoi après ça, j'ai pas eu la suite
      tu racontes quoi
      tu baragouines quoi
      qu'est-ce que tu marmonnes
      qu'est-ce qu'elle a bafouillé
      qu'est-ce qu'il nous chante
      qu'est-ce qu'il a demandé
      qu'a-t-elle dit
      que dit-il
      que dites-vous
      elle dit quoi la dame
      il a dit quoi le monsieur
      il a dit quoi le robot, j'ai pas entendu
      la voix a dit quoi
      ça a dit quoi
      kessé qu'y a dit
      quossé tu dis
      de quessé ?
      t'as dit de quoi ?
      comment tu dis ?
      comment vous dites
      quoi donc ?
      quoi quoi quoi ?
      hein, comment ?
      eh ? j'ai pas entendu
      s'cuse, quoi ?
      wesh t'as dit quoi
      j'ai R entendu
      j'ai entendu que dalle
      j'ai pas tout entendu
      j'ai entendu que la moitié
      j'ai eu que le dernier bout
      j'ai mal entendu
      j'ai pas entendu pantoute
      j'ai pas pogné ce que t'as dit
      j'ai pas catché la fin
      j'en ai perdu un bout
      j'ai zappé ce que t'as dit
      j'ai pas fait attention, redis
      j'ai pas percuté, tu peux redire
      j'ai pas imprimé, répète
      j'ai déjà oublié ce que tu viens de dire
      j'ai décroché, tu disais quoi
      j'avais la tête ailleurs, tu peux reprendre ta phrase
      j'étais dans la lune, quoi ?
      j'étais à la cuisine, t'as dit quoi
      j'avais mes écouteurs, redis
      mon appareil sifflait, vous disiez ?
      j'ai pas mon sonotone, répétez
      c'est ma mauvaise oreille, redites
      je n'ai pas distingué vos paroles
      on t'écoutait pas, recommence ta phrase
      personne t'a entendu
      personne n'écoutait, redis tout
      on causait, on a raté ton annonce
      on parlait par-dessus, désolé, redis
      ils font trop de boucan, j'ai rien entendu
      avec les chips on a rien entendu
      le bébé pleurait, tu disais ?
      la hotte faisait du bruit, répète
      y a une moto qui est passée, redis
      j'ai éternué pile au mauvais moment, répète
      {name} a toussé, on a pas entendu
      {name} criait, tu peux la refaire
      {name} t'a coupé, redis
      {name} demande ce que tu as dit
      redis-le pour {name} qui écoutait pas
      {name} a rien suivi, répète-lui
      taisez-vous, j'ai pas entendu ce qu'il a dit
      chut les enfants, répète s'il te plaît
      maintenant qu'ils se taisent, redis
      vas-y redis, on t'écoute
      cette fois j'écoute, répète
      ça a coupé, répète
      le son a sauté, redis
      ça a grésillé, j'ai pas compris
      t'as mangé tes mots, redis
      c'était inaudible
      c'était pas clair, redis-le
      c'était quoi ta phrase
      c'était quoi la fin
      c'est quoi que tu demandais
      c'est quoi ta question déjà
      quelle était la question
      redemande pour voir
      tu nous as posé une question ? redis-la
      tu m'as parlé ? j'ai pas entendu
      t'as dit quelque chose ?
      une deuxième fois s'il te plaît, j'ai pas entendu
      dis-le une dernière fois
      répète encore un coup
      bis, on a pas entendu
      repeat
      replay de ta phrase
      tu peux le re-dire, dis
      encore, dis encore ce que t'as dit
      répète répète
      pardon pardon, tu peux nous redire ça, on était distraits
      ah mince j'ai pas écouté du tout, tu recommences ta phrase ?
      attends, quoi, redis
      euh j'ai pas, tu peux répéter
  - intent: help
    when: any
    lines: |
      un coup de main s'il te plaît
      donne-moi un coup de main avec les commandes
      viens à mon secours
      SOS
      assistance
      j'aurais besoin d'assistance
      pourriez-vous m'aider, je suis perdue
      tu saurais m'aider ?
      peux-tu m'aider, je sais pas quoi faire
      éclaire ma lanterne, je fais quoi
      dépanne-moi, je sais pas quoi te dire
      oriente-nous un peu
      mets-moi sur les rails
      prends-moi par la main, je suis perdu
      dis-moi la marche à suivre
      indique-moi quoi faire
      c'est quoi la procédure
      c'est quoi l'étape d'après
      ouvre l'aide
      menu d'aide
      lis-moi l'aide
      donne-moi un exemple de phrase
      quelles phrases tu reconnais
      à quoi tu réponds
      tu obéis à quoi
      quels ordres on peut te donner
      c'est quoi les mots-clés
      y a une formule à dire ?
      faut une phrase spéciale pour te parler ?
      je dois le formuler comment
      comment faut te le dire
      comment je me fais comprendre
      faut t'appeler comment pour que tu répondes
      faut appuyer quelque part ?
      je parle dans quoi
      je lui parle comment à cet engin
      comment ça marche ce bidule
      comment on utilise cette affaire-là
      je sais pas me servir de ça
      je ne connais rien à ces machines, aidez-moi
      tu sers à quoi exactement
      tu peux faire quoi pour nous
      qu'est-ce que j'ai le droit de te demander
      j'ai quoi comme possibilités là
      c'est quoi les choix possibles
      quelles réponses tu acceptes
      je réponds quoi à ça
      je suis censée répondre quoi
      on te répond comment
      qu'est-ce que tu attends là
      t'attends quoi de nous
      qu'attendez-vous de moi
      qu'est-ce qu'il me veut
      elle veut quoi la machine
      il attend quoi l'ordinateur
      qu'est-ce qu'on me demande
      je vois pas ce que tu veux
      je vois pas ce que je dois faire
      je saisis pas ce qu'il faut faire
      je sais plus quoi faire
      j'ai aucune idée de ce que je dois faire
      j'ai quelque chose à faire là ?
      on doit faire quelque chose ?
      faut que je parle ou quoi
      faut que je fasse quoi moi
      c'est quoi que je fais
      je fais quoi, moi, dans tout ça
      quossé qu'on fait astheure
      on fait quoi rendu là
      je fais-tu quelque chose
      qu'est-ce qu'il faut que je dise au juste
      que suis-je censé faire
      comment dois-je procéder
      par quoi je commence
      on s'y prend comment
      comment on avance
      comment on passe à la suite
      bon et ensuite on fait quoi
      ok et après je fais quoi
      il se passe rien, on fait quoi
      ça bouge plus, faut dire quoi
      je nage complètement
      je patauge, aide-moi
      je rame là, aide
      je suis à la ramasse, je fais quoi
      je suis dans le brouillard
      je suis déboussolée
      je suis à l'ouest, faut faire quoi
      je m'y perds
      je m'y retrouve plus
      j'y perds mon latin
      c'est du chinois pour moi, aidez-moi
      j'entrave rien
      je bite rien
      je pane rien
      je comprends rien pantoute
      chu perdu ben raide
      chu tout mélangé, je fais quoi
      j'ai pas la ref, faut faire quoi
      frère je capte R
      on est tous largués ici
      tu m'as perdu
      tu nous as embrouillés, on fait quoi
      personne sait quoi faire
      j'y arrive pas, aide-moi
      moi je sais pas comment on fait
      maman comprend pas ce qu'il faut dire
      {name} a besoin d'aide
      {name} est largué, dis-lui quoi faire
      {name} demande ce qu'elle doit faire
      aide {name}, il patauge
      dis à {name} ce qu'on attend de lui
      excusez-moi de vous déranger, que faut-il faire à présent
      bon là franchement je suis paumée, tu peux me guider un peu
      attends je comprends plus rien, on doit faire quoi là
  - intent: teach
    when: any
    lines: |
      enseigne-nous le jeu
      initie-nous
      apprends-moi
      apprends à {name} à jouer
      forme-nous vite fait aux règles
      briefe-nous
      fais le briefing
      fais-nous un cours sur le jeu
      présente-nous le jeu
      décris le déroulement
      détaille les règles
      déroule les règles
      récite le règlement
      raconte comment on joue
      dis voir comment ça se joue
      balance les règles
      envoie les règles
      sors-nous la notice
      lis la notice
      lis le livret de règles
      que dit le règlement
      lance le tutoriel
      y a un didacticiel ?
      t'as un mode d'emploi ?
      les consignes du jeu s'il te plaît
      les bases du jeu
      donne-nous les grandes lignes
      les règles en deux mots
      en gros ça se joue comment
      c'est quoi le concept
      c'est quoi l'idée du jeu
      c'est quoi le délire de ce jeu
      c'est quoi la mécanique
      quel est le fonctionnement
      de quoi s'agit-il dans ce jeu
      ça se passe comment une partie
      comment ça se pratique
      comment joue-t-on à cela
      comment c'est qu'on joue à ça
      comment ça marche c'te jeu-là
      ça se joue-tu comment
      tu sais nous expliquer le jeu une fois ?
      explique comme si j'avais cinq ans
      explique simplement pour les petits
      explique pour les nuls
      explique tout de A à Z
      explique pas à pas
      explique-moi ça comme il faut
      explique encore le jeu, j'ai pas pigé
      reprends les règles depuis le début
      refais l'explication
      remets les règles
      revois les règles avec nous
      on peut réviser les règles ?
      petite révision des règles
      une piqûre de rappel sur les règles
      un cours de rattrapage s'il te plaît
      mets-nous au parfum pour les règles
      j'aimerais qu'on m'explique le jeu
      faudrait m'expliquer les règles d'abord
      personne m'a expliqué les règles
      on m'a jamais appris ce jeu
      auriez-vous la bonté de nous exposer les règles
      veuillez nous rappeler le règlement
      je ne connais point ce jeu, expliquez
      je suis débutante, explique
      on est novices
      je découvre, ça marche comment
      première fois qu'on y joue, dis-nous tout
      on vient d'ouvrir la boîte, explique
      on a perdu la notice
      j'ai pas lu les règles
      flemme de lire la règle, explique
      je suis rouillé, rappelle le principe
      on y a pas joué depuis Noël, réexplique
      je me rappelle plus du tout comment ça se joue
      les règles me sont sorties de la tête
      je confonds avec un autre jeu, redis les règles
      j'ai pas capté le principe
      je pige pas le jeu
      j'ai toujours pas compris comment on joue
      c'est flou pour moi les règles
      je joue sans comprendre, explique les règles
      on se dispute sur les règles, relis-les
      on est pas d'accord sur la règle, tu la rappelles ?
      j'explique mal, fais-le toi
      vas-y explique-leur, toi
      dis-leur comment on joue
      moi je sais pas y jouer, tu m'apprends ?
      comment on fait pour jouer, dis
      {name} débute, fais-lui les règles
      {name} découvre le jeu, tu lui expliques ?
      {name} a raté l'explication
      {name} a rien compris aux règles
      {name} demande comment on joue
      mets {name} au courant des règles
      on a un invité qui connaît pas, explique le jeu
      avant d'aller plus loin, tu peux redire les règles à tout le monde
      bon ma mère connaît pas du tout, alors explique bien s'il te plaît
  - intent: hush
    when: any
    lines: |
      oh tais-toi la machine, on a compris
      mais il va se taire
      elle s'arrête jamais, chut
      cesse de parler
      cessez ce bavardage
      arrête de jacasser
      arrête de placoter
      arrête ton discours
      arrête ton char, on sait
      coupe ton micro
      ferme ton clapet
      ferme ta boîte
      farme-toi
      mute
      mets-toi en sourdine
      motus
      chuuut
      on s'en fiche, passe
      skip
      passe ton laïus
      saute l'intro
      tu nous saoules, tais-toi
      tu nous fatigues, silence
      n'en dis pas plus
      inutile de finir ta phrase
      on a déjà entendu, stop
      on connaît par cœur, chut
      ok ok ok, stop
      basta l'arbitre
      on s'entend plus, tais-toi
  - intent: faster
    when: any
    lines: |
      speede un peu
      parle en fois deux
      mets la voix en vitesse fois deux
      passe la seconde quand tu parles
      mets le turbo
      appuie sur le champignon l'arbitre
      plus de débit
      débite plus vite
      presse un peu le pas, la voix
      déguédine, parle plus vite
      aboule, t'es lent
      tu parles comme un escargot
      cette voix est d'une lenteur
      tu mets trois heures à finir une phrase
      on a pas toute la nuit, parle plus vite
      tu peux accélérer, on suit
      un poil plus rapide
      un cran plus vite
      c'est mou, accélère
      remets plus vite comme avant
  - intent: slower
    when: any
    lines: |
      ralentis la cadence
      lève le pied, tu parles vite
      freine un peu
      calme le débit
      slaque un peu, ça va trop vite
      tu débites comme une mitraillette
      on dirait un TGV, ralentis
      y a pas le feu, parle lentement
      respire entre les phrases
      détache bien les mots
      parle au ralenti
      un cran plus lent
      un poil moins rapide
      à mon âge il faut parler lentement
      les petits suivent pas, ralentis
      j'apprends le français, parle lentement
      t'es trop rapide pour moi
      j'ai pas le temps de tout saisir, ralentissez
      piano piano, moins vite
      remets plus lent comme avant
  - intent: louder
    when: any
    lines: |
      monte-moi ça, on entend rien
      un cran plus fort
      un poil plus fort
      pousse un peu la voix
      donne de la voix
      élevez la voix, je vous prie
      crie un peu
      gueule plus fort
      booste le son
      remonte le volume
      crinque le son
      tu murmures
      t'as une toute petite voix
      faut tendre l'oreille, monte
      ça porte pas jusqu'ici
      on t'entend pas au bout de la table
      le lave-vaisselle couvre ta voix
      je suis sourd comme un pot, plus fort
      le volume est trop faible pour {name}
      t'as trop baissé
  - intent: softer
    when: any
    lines: |
      un cran moins fort
      un ton en dessous
      mets la sourdine un peu
      atténue le son
      calme le volume
      rebaisse un peu
      baisse-moi ça
      parle à voix basse
      murmure
      fais moins de bruit la machine
      tu gueules
      pourquoi tu cries, baisse
      on est pas sourds
      ça m'explose les tympans
      tu m'as fait sursauter, moins fort
      c'est assourdissant
      j'ai la migraine, baisse
      {name} fait la sieste, parle bas
      ça résonne trop, baisse
      t'as trop monté le son
  - intent: be_brief
    when: any
    lines: |
      fais-la courte
      écourte tes phrases
      synthétise
      sois moins causant
      sois laconique
      économise ta salive
      pas besoin d'un roman à chaque fois
      raconte pas ta vie
      arrête les longs discours
      tu radotes, fais plus court
      limite-toi au nécessaire
      deux mots suffisent à chaque tour
      allège tes annonces
      mode expert, sans blabla
      on est des habitués, abrège
      t'es un moulin à paroles
      accouche, fais court
      moins de parlotte
  - intent: be_full
    when: any
    lines: |
      sois plus explicite
      étoffe tes annonces
      rallonge tes phrases
      sois plus causant
      commente davantage
      accompagne-nous plus à chaque tour
      mode débutant s'il te plaît
      t'es trop sec, donne des détails
      t'es avare de mots
      n'abrège plus
      je préférais quand tu disais tout
      reparle comme avant, en entier
      je vois pas l'écran, dis tout en détail
      {name} a besoin de plus d'explications à chaque fois
  - intent: quit
    when: any
    lines: |
      on jette l'éponge
      on ferme boutique
      on baisse le rideau
      on plie bagage, arrête le jeu
      on met les voiles, éteins
      on tire la plogue
      on met la switch à off
      on ferme les livres pour à soir
      c'est assez pour à soir
      on a notre voyage, on arrête
      on lâche ça là
      on va en rester là pour aujourd'hui
      on s'en tient là
      on met fin à la partie
      mets un terme au jeu
      clôture la soirée
      clos la séance
      la séance est levée
      on stoppe tout
      on coupe, c'est fini
      on décroche pour ce soir
      on raccroche
      on arrête les frais
      on arrête le massacre
      on arrête pour de bon
      on arrête définitivement
      pas une pause, on arrête vraiment
      on ne reprendra pas, éteins
      on range le jeu
      on remet tout dans la boîte
      rangez, on ne joue plus
      fini de jouer
      fini pour aujourd'hui les jeux
      le jeu est terminé pour nous
      game over, on arrête
      extinction des feux
      c'est l'heure du dodo, on arrête
      y a école demain, on arrête
      je bosse tôt, on arrête tous là
      il est minuit, on ferme
      les enfants tombent de sommeil, on arrête
      tout le monde bâille, éteins
      les invités s'en vont, on arrête
      le taxi est là, on doit arrêter
      on a un train à prendre, quitte le jeu
      ça tourne à la dispute, on arrête
      puisque c'est comme ça on arrête de jouer
      plus personne veut jouer
      personne a envie de continuer
      on en peut plus, arrête la partie
      ras le bol, on arrête
      ça nous gave, on quitte
      on se casse, ferme le jeu
      vas-y on arrête c'est nul
      on va regarder un film, éteins-toi
      on passe à table et on ne rejoue pas
      nous allons nous arrêter là, merci
      nous souhaitons terminer
      veuillez fermer le programme
      vous pouvez disposer
      tu peux aller te coucher, on a fini
      on a plus besoin de toi ce soir
      t'as fini ta journée l'arbitre
      déconnecte-toi
      désactive-toi
      mets-toi hors tension
      ferme tout
      quitte l'appli
      exit
      ciao la machine, on arrête
      salut l'arbitre, à la prochaine
      bye bye, on a fini de jouer
      adieu l'ordinateur
      merci pour tout, bonne nuit
      à une autre fois, on ferme
      on terminera la semaine prochaine
      garde la partie pour demain
      on remet ça à un autre jour
      la suite demain, éteins
      bon ben c'était sympa mais on va arrêter là, merci
      allez les enfants c'est terminé, arbitre tu peux couper
  - intent: standings
    when: any
    lines: |
      le tableau d'honneur de la soirée
      le hit-parade de ce soir
      qui domine la soirée
      qui est le grand vainqueur de la soirée
      au cumul ça donne quoi
      sur l'ensemble des parties qui mène
      tous jeux confondus je suis combien
      j'en ai gagné combien depuis tantôt, des parties
      qui n'a encore gagné aucune partie
      combien de victoires pour {name}
      ça fait combien de parties à combien
      le leaderboard de la soirée
      récapitule les vainqueurs
      qui a la médaille d'or ce soir
      le bilan des victoires
      qui a perdu le plus de parties
  - intent: the_code
    when: any
    lines: |
      c'est quoi le code du salon
      le numéro de la salle pour le téléphone
      le PIN pour entrer
      donne le lien pour rejoindre
      je scanne quoi
      où je flashe pour me connecter
      mon portable s'est éteint, redonne le code
      mon cell demande le code
      j'arrive pas à me connecter, c'est quoi le code
      il dit code invalide, redis-le
      c'est quoi les lettres à taper
      dicte-moi le code
      je veux suivre sur ma tablette, comment j'entre
      {name} veut connecter son téléphone
  - intent: score
    when: play
    lines: |
      fais les comptes
      fais-nous le décompte
      le décompte s'il te plaît
      où en sont les comptes
      les compteurs sont à combien
      relève les compteurs
      état des points
      fais l'état des scores
      le tableau des scores
      lis la feuille de marque
      donne la marque
      le total de chacun
      les totaux
      totalise les points
      additionne nos points
      calcule le score
      balance les scores
      envoie le score
      crache les points
      sors-nous les scores
      énonce les résultats provisoires
      le résultat pour l'instant
      score intermédiaire
      petit bilan des points
      un point score
      topo sur les points
      check le score
      mets-nous à jour sur le score
      rafraîchis-moi la mémoire sur les points
      auriez-vous l'obligeance de donner les scores
      puis-je connaître mon total
      serait-il possible d'avoir les points
      tu sais me dire les points ?
      c'est combien le score
      c'est rendu combien
      c'est combien à combien
      ça en est où les points
      ça se présente comment au score
      ça donne quoi au compteur
      ça nous fait combien avec ça
      ça me fait combien maintenant
      ça lui fait combien à {name}
      après ce coup on est à combien
      niveau score on est comment
      côté points ça dit quoi
      question points, on en est où
      et les points dans tout ça ?
      et moi j'ai combien
      et pour moi ça fait combien de points
      j'ai marqué combien
      j'ai ramassé combien de cartes
      j'ai récolté combien de points
      j'ai combien au compteur
      j'ai-tu des points
      j'ai des points au moins ?
      je suis toujours à zéro ?
      j'ai bien {n} points ?
      je suis à {n} c'est ça ?
      mon tas fait combien
      il y a combien de cartes dans mon paquet
      combien en ai-je
      dis-moi mes points
      mes points s'il te plaît
      mon total
      je me situe où
      je suis à quelle place
      je suis bien placée ?
      je suis dernier ?
      je suis encore première ?
      je gagne ou je perds
      est-ce que je gagne, dis
      c'est moi le plus fort en points ?
      je mène de combien
      j'ai combien d'avance
      il me manque combien pour rattraper {name}
      je suis loin derrière ?
      j'ai dépassé {name} ?
      est-ce que je bats {name}
      qui a plus, moi ou {name}
      entre {name} et {name} qui est devant
      {name} mène toujours ?
      {name} est à combien
      {name} en a combien déjà
      {name} est rendu à combien
      {name} a marqué combien en tout
      {name} a vraiment {n} points ?
      ça lui fait quel total à {name}
      les points de {name} s'il te plaît
      {name} veut savoir le score
      {name} dit qu'il gagne, c'est vrai ?
      dis à {name} combien j'ai de points
      qui a l'avantage
      qui domine
      qui est en avance
      qui tient la corde
      qui fait la course en tête
      c'est qui le leader
      qui est premier là
      qui est deuxième
      qui est à la traîne
      qui ferme la marche
      c'est qui la lanterne rouge
      qui est bon dernier
      qui a le moins de points
      qui est à zéro
      qui est proche de gagner
      y en a-tu un qui mène
      c'est serré au score ?
      on est ex æquo ?
      on est à combien nous deux
      quelle équipe mène
      combien pour nous et combien pour eux
      les autres ont combien
      on gagne ou pas nous
      j'ai perdu le compte des points
      j'ai pas suivi les points
      je sais plus combien j'ai
      personne a compté, on est à combien
      t'as compté les points ? dis-les
      on se dispute sur le score, tranche
      avant de continuer, dis-nous les scores
      juste par curiosité, qui mène
      vas-y dis le score que je rigole
      bon alors avec tout ça on en est à combien chacun, dis-moi
      le sco, le score s'il te plaît
  - intent: history
    when: play
    lines: |
      refais-nous le film
      repasse les derniers coups
      remonte le fil de la partie
      rappelle-moi les événements
      quoi de neuf depuis que je suis parti
      j'étais au téléphone, raconte ce qui s'est joué
      je me suis assoupi, il s'est passé quoi
      j'ai décroché cinq minutes, résume
      quossé que j'ai manqué
      il y a eu quoi pendant mon absence
      comment on en est arrivés là
      c'était quoi l'action d'avant
      qui vient de marquer
      qui a gagné le dernier coup
      le coup d'avant c'était qui
      fais le compte rendu
      raconte à {name} ce qu'il a raté
      ça s'est terminé comment le tour d'avant
      ça a été trop vite, il s'est passé quoi
      dis les derniers trucs enregistrés
  - intent: undo
    when: play
    lines: |
      annule-moi ça
      annule donc ça
      annule vite
      annule, c'était pas sérieux
      annule, le petit a crié n'importe quoi
      annule, c'était la télé
      annule, on était pas prêts
      annule, {name} était pas là
      annule ta dernière décision
      annule le point que tu viens de donner
      annule l'action précédente
      annule juste le dernier, pas tout
      veux-tu bien annuler
      auriez-vous la gentillesse d'annuler
      tu saurais annuler ça ?
      tu peux-tu canceller
      y a moyen d'annuler ce coup
      ce serait bien d'annuler
      je demande l'annulation
      on est d'accord pour annuler
      {name} veut annuler
      {name} demande qu'on revienne en arrière
      undo
      cancel
      fais un retour arrière
      fais un rollback
      un pas en arrière
      un cran en arrière
      recule
      recule d'une étape
      remonte d'un coup
      remonte le temps
      machine arrière
      demi-tour, reviens au coup d'avant
      retourne en arrière
      reviens sur ce coup
      revenons à l'instant d'avant
      ramène-nous avant ce coup
      reprends juste avant l'erreur
      repars du coup précédent
      restaure le coup d'avant
      rétablis la situation d'avant
      remets tout comme y a dix secondes
      replace les choses comme avant
      défaites cela je vous prie
      défais le dernier
      biffe ça
      gomme le dernier coup
      barre ce que t'as noté
      vire ça
      vire le dernier truc
      dégage ce coup
      ôte ça
      ôte-moi ce dernier coup
      scrape ça
      supprime ce que tu viens d'enregistrer
      invalide le dernier coup, c'était une erreur
      efface-moi ça tout de suite
      efface, on recommence ce coup
      retire ce que tu viens de compter
      ne tiens pas compte du dernier coup
      ignore ce que je viens de dire
      considère que j'ai rien dit
      on fait comme si de rien n'était, enlève
      on dit que ça s'est pas passé
      c'était pour du beurre
      c'était un coup pour rien, enlève
      c'était un test, efface
      c'était pour montrer à {name}, enlève-le
      je montrais comment on fait, compte pas
      coup à refaire
      on la refait celle-là
      laisse-moi rejouer mon coup
      laisse {name} refaire son coup
      je reprends ce que j'ai joué
      je peux revenir sur mon coup ?
      j'ai fait une bêtise, reviens
      j'ai fait une gaffe, annule
      j'ai merdé, annule
      boulette, reviens en arrière
      oups j'ai cliqué sans le vouloir
      j'ai appuyé au mauvais endroit
      mon doigt a glissé, annule
      le chat a marché sur le clavier, annule
      on s'est emmêlés, reviens d'un coup
      on a fait une erreur juste avant
      t'as enregistré un truc qu'on a pas dit
      t'as compté un coup en trop
      t'as pris notre conversation pour un coup
      fallait pas noter ça
      c'était pas à enregistrer
      encore un en arrière
      recule encore une fois
      et celui d'avant aussi, annule
      ah non non non, reviens en arrière s'il te plaît, on s'est plantés
      pardon c'est ma faute, tu peux enlever le dernier coup
  - intent: undo
    when: won
    lines: |
      repose les cartes
      remets-les sur les piles
      reprends-moi ces cartes, j'ai rien annoncé
      je rends les cartes
      je voulais pas annoncer ça
      je pensais tout haut, c'était pas une paire
      enlève-moi cette paire
      efface la dernière paire
      je décrivais la carte, je jouais pas
      t'as compris d'autres mots que les miens
  - intent: pause
    when: play
    lines: |
      on fait un arrêt de cinq minutes
      petit arrêt technique
      arrêt au stand
      on fait une halte
      petite coupure
      on coupe cinq minutes
      on fait relâche un moment
      récré
      c'est la récréation
      on fait une trêve
      interruption de séance
      suspension de séance
      je réclame une interruption
      pourrions-nous faire une courte pause
      auriez-vous la bonté de suspendre le jeu
      tu sais mettre sur pause ?
      tu peux-tu mettre ça sur pause
      pèse sur pause
      mets ça sur la glace deux minutes
      mets le jeu en attente
      mets en stand-by
      mets la partie de côté un instant
      mets la partie entre parenthèses
      fige le jeu
      freeze
      stoppe le chrono
      coupe le minuteur un moment
      arrête la pendule
      pause pause pause
      pause deux minutes
      pause générale
      pause clope
      pause apéro
      pause dessert
      pause pizza, le livreur est là
      pause tisane
      pause technique
      pause, j'ai renversé mon verre
      pause, le bébé pleure
      pause, ça brûle dans le four
      pause, faut sortir le chien
      pause, je réponds à ma mère
      pause, je cherche mes lunettes
      pause, on règle un truc entre nous
      je vais chercher à boire, mets pause
      je vais coucher la petite, suspends le jeu
      je dois prendre cet appel, pause
      faut que j'aille au petit coin, pause
      j'ai envie de faire pipi, pouce
      pouce, je reviens
      je dis pouce
      jouez pas sans moi, mets pause
      personne joue, je reviens dans cinq minutes
      bloque tout le temps que je revienne
      AFK deux minutes, pause
      je re, mets pause
      on va souper, on continue tantôt
      on dîne et on reprend après
      à table, on reprendra ensuite
      le gâteau arrive, on s'interrompt
      on débarrasse et on revient
      on va prendre l'air dix minutes
      on se dégourdit les jambes et on reprend
      on se pose cinq minutes
      on respire deux minutes
      j'ai besoin de souffler, pause
      accorde-nous un quart d'heure
      donne-nous dix minutes de pause
      on s'absente un moment
      on revient dans un quart d'heure
      garde notre place, on revient
      garde tout au chaud, on revient
      repose-toi cinq minutes l'arbitre
      fais une sieste, on te rappelle
      va prendre un café la machine
      bouche-toi les oreilles un moment
      ne note rien pendant cinq minutes
      on arrête pas, c'est juste une pause
      juste une pause hein, éteins pas
      on se fait un petit break ?
      break
      ça vous dit une pause ? allez pause
      {name} a besoin d'une pause
      {name} est aux toilettes, suspends
      {name} pleure, on fait une pause
      {name} va ouvrir la porte, mets en attente
      bon écoute y a les voisins qui arrivent, mets en pause un moment merci
  - intent: go_on
    when: paused
    lines: |
      on redémarre
      on relance la machine
      on remet ça
      on s'y recolle
      on y retourne les amis
      on repart où on s'était arrêtés
      on reprend le fil
      on reprend les hostilités
      reprise des hostilités
      reprise du match
      la séance reprend
      la récré est finie
      fin de la récré
      fin de l'entracte
      fin du temps mort
      le break est terminé
      assez soufflé, on joue
      assez bavardé, on reprend
      trêve de bavardage, jouons
      revenons à nos moutons
      revenons au jeu
      retour aux choses sérieuses
      au boulot l'arbitre
      au travail la machine
      en piste
      en selle
      en avant
      en route
      action
      feu
      top c'est reparti
      et ça repart
      roule ma poule
      allez zou on continue
      hop on reprend
      go go go on reprend
      vas-y relance
      vas-y remets
      envoie la suite
      la suite s'il te plaît
      passe à la suite
      poursuis
      poursuivons
      poursuivez je vous prie
      nous pouvons reprendre
      nous sommes de retour, continuez
      veuillez reprendre la partie
      si vous voulez bien reprendre
      on peut-tu continuer
      envoye, repars ça
      on est repartis mon homme
      on sait reprendre maintenant
      ôte la pause
      lève la pause
      coupe la pause
      désactive la pause
      sors de la pause
      sors de veille
      dépause
      dégèle le jeu
      débloque la partie
      réactive le jeu
      remets le chrono en marche
      fais repartir le temps
      appuie sur lecture
      remets play
      dépouce
      pouce cassé
      tu peux réécouter, on joue
      rouvre tes oreilles
      fini la sieste l'arbitre
      coucou on est de retour
      me revoilà, on continue
      re, on reprend
      j'ai raccroché, on peut jouer
      j'ai fini mon appel, vas-y
      le bébé dort, on reprend
      le chien est rentré, on continue
      on a bien mangé, on rejoue
      le café est servi, reprenons
      tout le monde est rassis
      on est au complet, relance
      chacun est à sa place, vas-y
      {name} est de retour, relance
      {name} a fini, on peut y retourner
      on attend plus {name}, on reprend
      tant pis pour {name}, continue
      c'est réglé, on continue
      fausse alerte, on reprend
      merci d'avoir attendu, continue
      désolé pour l'attente, on y va
      j'ai pas demandé de pause, continue
      pourquoi t'es en pause, reprends
      je veux rejouer, on continue dis
      bon allez tout le monde est revenu, tu peux relancer s'il te plaît
  - intent: wait
    when: play
    lines: |
      attends-moi deux secondes
      attendez voir un peu
      attends une petite seconde
      attends minute
      attends donc
      attends un brin
      attends un chouïa
      attends cinq secondes
      attends, pas encore
      wait
      une sec
      juste deux sec
      un petit moment s'il te plaît
      un instant je te prie
      rien qu'une minute
      une toute petite seconde
      patientez
      veuillez patienter un instant
      patience l'arbitre
      accorde-moi un instant
      donne-nous trente secondes
      laisse-moi une minute
      bouge pas deux secondes
      ne bougez pas
      tiens bon une seconde
      hop hop, attends
      holà, une seconde
      doucement, attends
      deux minutes, j'arrive
      enchaîne pas tout de suite
  - intent: challenge
    when: play
    lines: |
      je récuse cette décision
      je dépose une réclamation
      je porte plainte contre l'arbitre
      je demande une révision
      je réclame un second avis
      je m'insurge
      je m'inscris en faux
      je refuse ce verdict
      j'accepte pas ta décision
      veto
      challenge
      on demande le ralenti
      aux chiottes l'arbitre, je conteste
      arbitre vendu, on conteste
      c'est du vol, je proteste
      c'est un scandale, je conteste
      tu juges mal là
      t'as mal arbitré
      reconsidère ça
      demande aux autres si ça compte
      soumets ça au vote
      on est tous contre ta décision
      sauf votre respect, vous avez tort
      chu pas d'accord pantoute
  - intent: challenge
    when: refused
    lines: |
      mais enfin il crève les yeux
      il est en plein milieu de la carte
      si, dans le coin, en petit
      je l'ai sous le nez
      j'ai le doigt dessus
      mets tes lunettes, il y est
      tout le monde le voit sauf toi
      {name} le voit aussi
      chez nous on appelle ça comme ça
      ça se dit au Québec
      c'est un synonyme, accepte
      t'es trop sévère, ça compte
      donne-lui, c'était bon
      je te jure qu'il y a un {last}
      c'est bien un {last}, je suis pas folle
  - intent: challenge
    when: won
    lines: |
      faut de l'imagination pour voir un {last}
      montre-le-moi ton {last}, y en a pas
      il est où ce {last}, je le vois pas
      elle l'a inventé son {last}
      ça ressemble pas du tout à un {last}
      c'est du vol, y a pas ça
      t'acceptes n'importe quoi
      t'es trop gentil, ça compte pas
      il mérite pas ces cartes, c'est faux
      ça s'écrit pas avec cette lettre
  - intent: why
    when: play
    lines: |
      pourquoi donc ça
      pourquoi diable
      mais pourquoi enfin
      pourquoi pourquoi
      et pour quel motif
      pour quoi faire tu refuses
      à cause de quoi
      à cause ?
      d'où ça compte pas
      d'où tu refuses
      comment ça ça compte pas
      comment ça non
      comment ça c'est pas valable
      comment se fait-il que ce soit refusé
      comment t'expliques ça
      au nom de quoi
      en vertu de quelle règle
      c'est quelle règle qui dit ça
      sur quoi tu te bases
      t'as jugé sur quoi
      quel est ton raisonnement
      c'est quoi ta logique
      c'est quoi ton argument
      donne tes raisons
      donne-moi une bonne raison
      motive ta décision
      argumente
      explique-toi
      expliquez-vous monsieur l'arbitre
      explique ton refus
      explique ce verdict
      j'exige une explication
      j'attends une explication
      tu me dois une explication
      on peut savoir pourquoi ?
      puis-je en connaître la raison
      pourriez-vous justifier ce refus
      je serais curieuse de savoir pourquoi
      je conteste pas, je veux juste savoir pourquoi
      juste pour comprendre, pourquoi
      je vois pas pourquoi
      je vois pas ce qui va pas
      je saisis pas la raison
      j'ai pas compris pourquoi t'as dit non
      j'ai pas compris ta décision
      qu'est-ce qui te gêne
      qu'est-ce qui te plaît pas
      qu'est-ce qui coince
      qu'est-ce qui bloque
      qu'est-ce qui manquait
      qu'est-ce qui était faux
      qu'est-ce que tu lui reproches à mon mot
      qu'est-ce qu'il a de mal {last}
      il est où le souci
      c'est quoi le hic
      c'est quoi qui va pas
      c'est quoi le bug avec {last}
      quossé qui marche pas
      en quoi c'est faux
      en quoi {last} pose problème
      où je me suis trompée
      j'ai faux où
      j'ai fait quoi comme faute
      c'est à cause de la lettre ?
      c'est refusé parce qu'on l'a déjà dit ?
      c'est à cause de {last} que tu refuses ?
      pourquoi tu dis non
      pourquoi tu veux pas
      pourquoi t'as pas pris {last}
      pourquoi tu rejettes ça
      pourquoi j'ai pas le droit
      pourquoi j'ai perdu
      pourquoi j'ai faux
      pourquoi c'est trop tard
      pourquoi j'ai pas les cartes
      pourquoi c'est pas moi qui gagne le point
      pourquoi lui ça passe et pas moi
      pourquoi t'as validé {last}
      pourquoi t'as dit oui à {name}
      pourquoi {name} a eu deux points
      pourquoi les espions marquent pas
      d'où il sort ce point
      d'où viennent les points de {name}
      comment t'arrives à ce résultat
      pourquoi c'est que ça marche pas
      ça marche pas pourquoi
      c'est non pourquoi
      refusé pour quelle raison
      ah bon, et pourquoi
      wesh pourquoi
      mais euh pourquoi t'es méchant avec mon mot
      {name} demande pourquoi
      dis à {name} pourquoi c'est refusé
      bon d'accord mais dis-moi au moins ce qui allait pas
  - intent: whose_turn
    when: play
    lines: |
      à qui la main
      à qui la parole
      qui a la parole
      la parole est à qui
      c'est à qui de causer
      c'est à qui de s'y coller
      qui s'y colle
      à qui de dire un mot
      à qui de se lancer
      c'est à qui là, on s'endort
      c'est à qui du coup
      c'est à qui le prochain coup
      à qui donc
      à qui revient le tour
      à qui appartient-il de jouer
      de qui est-ce le tour
      pourriez-vous dire qui doit jouer
      c'est le tour à qui
      c'est à qui le tour astheure
      c'est qui qui est rendu
      on est rendus où dans le tour
      le tour est chez qui
      ça tombe sur qui
      c'est pour qui là
      c'est qui maintenant
      c'est qui qui y va
      qui y va
      qui enchaîne
      qui prend la suite
      qui passe ensuite
      qui suit
      qui ouvre le bal
      qui démarre
      qui parle en premier
      qui attaque
      qui est censé jouer
      qui est supposé parler
      qui devait jouer
      qui c'est qu'on attend
      qui est-ce qu'on attend là
      on attend après qui
      qui bloque le jeu
      qui nous fait attendre
      qui traîne
      c'est qui qui dort
      personne parle, c'est à qui
      y a un blanc, qui doit jouer
      tout le monde se regarde, c'est à qui
      tu parles à qui là
      t'as appelé qui
      tu demandes à qui
      qui n'a pas encore parlé
      qui a pas donné son mot
      il manque le vote de qui
      il te manque qui
      qui reste à passer
      qui vote maintenant
      le prochain à voter c'est qui
      c'est moi là ?
      c'est encore à moi ?
      c'est déjà mon tour ?
      c'est bientôt à moi ?
      c'est à moi de parler ou pas
      c'est moi qu'on attend ?
      vous m'attendez ?
      c'est à moi que tu demandes ?
      est-ce mon tour
      serait-ce à moi
      c'est-tu à moi là
      je dois jouer là ?
      je peux jouer, c'est à moi ?
      quand est-ce que c'est à moi
      c'est quand que je joue moi
      je passe après qui
      qui est avant moi
      qui joue après moi
      on m'a sauté ou c'est pas encore à moi
      c'est pas à {name} plutôt ?
      c'est bien à {name} de jouer ?
      c'est toujours à {name} ?
      on attend {name} ?
      {name} a déjà joué ou c'est à elle ?
      c'est {name} ou {name} qui joue
      {name} vient de jouer, donc c'est à qui
      {name} demande si c'est son tour
      j'ai perdu le fil, c'est à qui
      j'ai pas suivi, qui joue
      on sait plus qui doit parler
      on se dispute pour savoir à qui c'est
      désigne celui qui doit jouer
      appelle le prochain joueur
      redis à qui c'est
      bon avec tout ça on en était à qui déjà
      c'est à, c'est à qui
  - intent: words
    when: play
    lines: |
      refais la liste des mots
      déroule la liste
      passe les mots en revue
      récite les mots
      cite-moi tous les mots
      égrène les mots
      balance les mots
      envoie la liste
      ressors les mots
      remets-nous les mots en tête
      rafraîchis-nous la mémoire sur les mots
      fais l'inventaire des mots
      fais le point sur les mots
      lis ce que t'as comme mots
      lis ta liste
      dis voir les mots
      fais voir tous les mots
      montre la liste des mots
      petit rappel des mots
      le rappel des mots s'il vous plaît
      récap des mots vite fait
      un dernier récap
      tous les mots dans l'ordre
      les mots depuis le début
      les mots qui sont sortis
      les mots déjà joués
      les mots déjà passés
      les mots qu'on a eus
      les mots précédents
      auriez-vous l'amabilité de relire les mots
      puis-je réentendre la liste
      tu sais redire les mots ?
      tu peux-tu nous redire les mots
      y a moyen d'avoir les mots
      j'aurais besoin de la liste des mots
      il me faudrait tous les mots
      quels mots sont tombés
      quels mots ont été prononcés
      quels mots t'as notés
      quels sont les mots déjà proposés
      on a sorti quoi comme mots
      on a déjà dit quoi
      on avait quoi comme mots déjà
      c'est quoi qui a été dit
      quossé qu'on a dit comme mots
      ça donne quoi la liste des mots
      on en est où dans les mots, relis
      je retiens pas tous ces mots, redis-les
      j'ai une mémoire de poisson rouge, les mots ?
      ma mémoire flanche, rappelez les mots
      j'ai pas noté les mots
      je mélange tous les mots, récapitule
      il me manque des mots, relis tout
      j'ai raté les premiers mots
      je veux pas répéter un mot, lesquels sont dits
      {name} a oublié les mots
      redis les mots pour {name}
      {name} voudrait la liste
      avant de jouer je voudrais tous les mots s'il te plaît
      encore une fois les mots
  - intent: words
    when: linq
    lines: |
      qui a donné quoi
      qui a mis quoi
      qui a sorti quel mot
      chacun a proposé quoi
      les mots avec les prénoms
      redis les mots joueur par joueur
      refais le tour de table des mots
      les indices de tout le monde
      tous les indices s'il te plaît
      quels indices on a
      rappelle les indices donnés
      relis les deux tours
      les mots du deuxième tour
      les mots de cette manche
      c'était quoi le tout premier mot
      c'était quoi le mot juste avant moi
      ils ont dit quoi avant moi
      ils ont mis quoi tous
      vous avez dit quoi déjà, relis arbitre
      {other} c'était de qui
      c'était le mot de qui {other}
      qui a sorti {other}
      qui a proposé {other} tantôt
      quelqu'un a dit {other}, c'est qui
      je peux pas voter sans réentendre les mots
      pour voter il me faut les mots
      redonne les mots que je mène l'enquête
      je sais plus qui a dit quoi
  - intent: how_undo
    when: play
    lines: |
      c'est quoi le mot pour revenir en arrière
      si je dis une bêtise je la retire comment
      si jamais tu notes mal, je dis quoi
      on a droit à l'erreur ?
      est-ce qu'un coup peut s'annuler en général
      comment on défait un coup
      quelle est la marche à suivre pour corriger
      comment qu'on efface une gaffe
      pour la prochaine fois, comment j'annule
      n'annule rien, dis-moi juste comment on fait
  - intent: how_challenge
    when: play
    lines: |
      y a un recours contre tes décisions ?
      c'est quoi la procédure de contestation
      si un jour je suis pas d'accord je dis quoi
      qui a le dernier mot, toi ou nous
      on peut passer outre ton avis ?
      comment on te contredit
      comment on fait voter la table
      faut être combien pour contester
      j'ai combien de temps pour contester
      je conteste pas, je demande comment on fait
  - intent: how_win
    when: play
    lines: |
      c'est quoi qui fait gagner
      faut atteindre quel score
      la victoire est à combien
      le premier à combien l'emporte
      on va jusqu'à combien de points
      qu'est-ce qui met fin à la partie
      à quel moment c'est fini
      ça se gagne comment ce jeu
      comment l'emporte-t-on
      on cherche à faire quoi pour gagner
      comment on départage les ex æquo
      y a un seul gagnant ?
  - intent: how_variants
    when: play
    lines: |
      on peut pimenter le jeu comment
      y a des règles optionnelles ?
      t'as quoi comme modes
      existe-t-il une version pour les petits
      on est en quel mode là
      quelles options sont activées
      ça consiste en quoi {notvariant}
      qu'est-ce que ça change {notvariant}
      y a des extensions ?
      décris-nous les autres versions
  - intent: another_game
    when: play
    lines: |
      on tente autre chose
      on varie un peu, change de jeu
      sors-nous un autre jeu
      t'as quoi d'autre, on change
      ce jeu nous plaît pas, un autre
      c'est trop dur pour les petits, changeons de jeu
      on a fait le tour de celui-là, un autre jeu
      c'est plate, on change de jeu
      jeu suivant
      menu principal
      ramène-nous à l'accueil
      reset la partie
      on fait table rase
      on remet les compteurs à zéro
      on reprend une partie toute neuve
      cette partie est fichue, on en relance une
      maintenant qu'on a compris, on recommence du début
      pourrions-nous essayer un autre jeu
  - intent: choose_game
    when: play
    lines: |
      on enchaîne sur {game}
      on switche sur {game}
      sors-nous {game}
      ouvre {game}
      charge {game} à la place
      remplace par {game}
      on serait mieux à {game}
      j'aime mieux {game}, on change
      tout le monde réclame {game}
      la majorité veut {game}
      on tente {game} pour changer
      pourrions-nous passer à {game}
      on joue-tu à {game} à la place
      assez de {notgame}, mets {game}
      {notgame} c'est trop dur, on fait {game}
      allez on se refait {game:l'autre} jeu
  - intent: joins
    when: play
    lines: |
      {new} débarque et veut jouer
      {new} prend part au jeu
      {new} entre en jeu
      {new} entre en piste
      {new} monte à bord
      {new} rejoint la table
      {new} rejoint la bande
      {new} se rajoute
      {new} se greffe à la partie
      {new} se met avec nous
      {new} participe aussi
      {new} s'inscrit
      {new} prend une chaise et joue
      {new} en est aussi
      {new} est partante pour jouer
      {new} est chaud pour jouer
      {new} a envie d'essayer, ajoute-le
      {new} demande à jouer
      {new} souhaiterait se joindre à nous
      {new} se décide enfin à jouer
      {new} a fini la vaisselle, elle joue
      {new} a fini ses devoirs, il peut jouer
      {new} est réveillé et veut jouer
      {new} rentre du travail, mets-la dans la partie
      {new} en a marre de regarder, il joue
      {new} revient dans le jeu
      {new} veut embarquer
      {new} peut-tu jouer avec nous
      {new} joue avec, hein
      {new} fera le prochain tour avec nous
      voilà {new}, ajoute-la
      voici {new} qui va jouer
      je te présente {new}, il joue avec nous
      dis bonjour à {new}, nouvelle joueuse
      on a du renfort : {new}
      on a une recrue, {new}
      un retardataire à inscrire, {new}
      une personne de plus, {new}
      y a de la place pour {new} ?
      il reste une place pour {new} dans la partie ?
      c'est trop tard pour ajouter {new} ?
      y a moyen de rajouter {new}
      pourriez-vous inscrire {new}
      veuillez compter {new} parmi nous
      enregistre {new} comme joueur
      note {new} dans les joueurs
      mets {new} sur la liste
      inclus {new}
      incorpore {new} à la partie
      invite {new} dans le jeu
      fais jouer {new}
      laisse entrer {new}
      laisse jouer {new} aussi
      donne un rôle à {new} aussi
      distribue aussi pour {new}
      embarque {new}
      rentre {new} dans la partie
      case {new} entre {name} et moi
      crée un joueur {new}
      il manque {new} dans ta liste
      {new} n'est pas inscrite, ajoute-la
      faut compter avec {new} maintenant
      on joue avec {new} en plus
      notre voisine {new} va jouer
      mon petit frère {new} veut participer
      le copain de {name} joue aussi, c'est {new}
      {name} veut qu'on ajoute {new}
      salut, {new}, je viens jouer
      coucou c'est {new}, inscris-moi
      moi aussi je veux jouer, c'est {new}
      je m'incruste, mon prénom c'est {new}
      je suis nouvelle, {new}
      comptez-moi aussi, je suis {new}
      {new} et {new} viennent d'arriver, ils jouent
      {new} pis {new} embarquent
      inscris les jumeaux, {new} et {new}
      fais de la place pour {new} et {new}
      ajoute {stranger}, non pardon, {new}
      attends avant de continuer y a {new} qui voudrait jouer, tu peux l'ajouter
  - intent: leaves
    when: play
    lines: |
      {who} se barre
      {who} se tire
      {who} se sauve
      {who} file
      {who} décroche, il joue plus
      {who} jette l'éponge
      {who} rend son tablier
      {who} tire sa révérence
      {who} prend congé
      {who} nous abandonne
      {who} nous lâche
      {who} nous laisse finir
      {who} quitte la table pour de bon
      {who} sacre son camp
      {who} s'en retourne chez eux
      {who} rentre à la maison
      {who} a son bus, il arrête
      {who} a un train, retire-le
      {who} part travailler
      {who} monte dormir
      {who} va au dodo
      {who} va prendre son bain, enlève-la
      {who} tombe de sommeil, sors-le du jeu
      {who} ronfle sur le canapé, on continue sans lui
      {who} boude, elle ne joue plus
      {who} a rage quit
      {who} est tanné, il lâche
      {who} en peut plus, elle arrête
      {who} va faire à manger, ne la compte plus
      {who} ne reviendra pas
      {who} ne participe plus
      {who} n'est plus des nôtres
      {who} n'est plus dans la partie
      {who} est hors jeu pour ce soir
      {who} devient spectateur
      {who} souhaite se retirer
      {who} demande à sortir du jeu
      c'est fini pour {who}
      c'est l'heure du lit pour {who}
      dis au revoir à {who}, il s'en va
      raye {who} de la liste
      barre {who} des joueurs
      efface {who} de la partie
      ôte {who}
      exclus {who}
      éjecte {who}
      dégage {who} du jeu
      kick {who}
      libère {who}, elle doit partir
      oublie {who}, il est parti
      n'attends plus {who}, elle est partie
      n'appelle plus {who}
      veuillez retirer {who}
      tu peux-tu enlever {who}
      faudra faire sans {who}
      on se passera de {who}
      on poursuit sans {who}
      on est un de moins, {who} est parti
      {name} dit que {who} arrête
      {name} reste, enlève seulement {who}
      enlève {name}, euh non, {who}
      {who} et {who} rentrent chez eux
      {who} pis {who} s'en vont
      les petits vont au lit, retire {who} et {who}
      {who} part et {who} aussi
      {who:je} me casse
      {who:je} me sauve, amusez-vous bien
      {who:je} file, continuez
      {who:je} rentre chez moi
      {who:je} déclare forfait
      {who:je} jette l'éponge, finissez entre vous
      {who:je} sors du jeu
      {who:je} veux plus jouer, continuez vous
      {who:je} suis crevée, finissez la partie entre vous
      {who:je} vais vous regarder, comptez plus sur ma présence
      {who:moi} c'est fini, continuez
      c'est fini pour {who:moi}, jouez entre vous
      ne comptez plus sur {who:moi}
      ce sera sans {who:moi} pour la suite
      retire {who:moi} de la liste
      sors {who:moi} de la partie
      vous pouvez {who:me} rayer
      ici {who}, je quitte le jeu
      bon ben {who} doit y aller, tu peux l'enlever s'il te plaît
  - intent: add_bot
    when: play
    lines: |
      rajoute un ordi comme joueur
      mets un PNJ
      fais jouer l'ordinateur avec nous
      active un bot
      crée un joueur robot
      il manque du monde, ajoute un bot
      bouche le trou avec un robot
      je veux un copain robot
      on aimerait affronter une IA
      pourriez-vous ajouter un automate
      invite {bots} à la table
      fais venir {bots}
  - intent: rename
    when: play
    lines: |
      tu écorches mon nom, c'est {new} pas {who}
      {who} c'est mal écrit, c'est {new}
      y a une faute à {who}, mets {new}
      {who} se dit {new}
      {who} se prénomme {new}
      {who} a pour surnom {new}, utilise ça
      tout le monde appelle {who} {new}
      personne dit {who}, on dit {new}
      surnomme {who} {new}
      mets {new} comme pseudo pour {who}
      modifie le prénom de {who}, c'est {new}
      rectifie {who} en {new}
      à partir de maintenant {who} c'est {new}
      je déteste qu'on m'appelle {who}, dis {new}
      veuillez m'appeler {new} et non {who}
      c'est qui {who} ? moi c'est {new}
  - intent: ready
    when: ready
    lines: |
      c'est dans la boîte
      c'est gravé
      je l'ai en tête
      je m'en souviendrai
      message reçu
      bien compris chef
      affirmatif
      opérationnel
      au taquet
      à vos ordres
      je suis parée
      chu prêt
      tiguidou
      ça joue
      impec
      c'est carré
      tout est clair
      j'ai pris connaissance
      j'ai mes lunettes, montrez
      je suis tout ouïe
      quand vous voulez
      tu peux masquer
      retire-le de l'écran
      je passe la tablette
      je rends l'écouteur
      personne peut voir, affiche
      dévoile mon rôle
      moi j'ai vu, ça y est
  - intent: pause
    when: play
    lines: |
      on arrête deux minutes, je reviens
      on s'arrête cinq minutes, je vais chercher à boire
      on arrête un instant, y a le téléphone
      tu peux suspendre la partie un instant ?
      ça t'embête pas de suspendre le jeu ?
  - intent: leaves
    when: play
    lines: |
      {who} joue plus, elle a son cours
      {who} joue plus, il part au foot
      {who} ne joue plus, elle doit partir
  - intent: repeat
    when: any
    lines: |
      tu peux redire ça plus doucement
      vous pouvez répéter ça lentement
      redis-le lentement
