# Answers to the referee's open questions. The lines are model-written.
version: 1
examples:
  - intent: "yes"
    when: yes_no
    lines: |
      oui
      ouais
      ouaip
      oui oui
      oui oui oui
      ouais ouais
      mouais
      moui
      voui
      ouiii
      bah oui
      ben oui
      ah oui
      mais oui
      eh oui
      oh que oui
      ah ça oui
      oui bien sûr
      bien sûr
      bien sûr que oui
      bien entendu
      bien évidemment
      évidemment
      forcément
      naturellement
      absolument
      tout à fait
      parfaitement
      complètement
      totalement
      carrément
      grave
      de ouf
      clairement
      c'est clair
      exact
      exactement
      c'est exact
      effectivement
      en effet
      affirmatif
      positif
      certainement
      assurément
      sans aucun doute
      sans hésiter
      à cent pour cent
      mille fois oui
      un grand oui
      c'est oui
      c'est un oui
      je dis oui
      on dit oui
      la réponse est oui
      pour moi oui
      pour nous c'est oui
      oui pour moi
      moi je dirais oui
      je pense que oui
      je crois que oui
      je crois bien
      il me semble que oui
      on dirait bien
      plutôt oui
      oui je suppose
      oui si tu veux
      si vous voulez
      pourquoi pas
      à la rigueur
      à la limite oui
      admettons
      soit
      bon d'accord
      d'accord
      d'acc
      dac
      ok
      okay
      oké ça roule
      ok ok
      ça marche
      ça me va
      ça nous va
      ça va pour moi
      entendu
      c'est entendu
      très bien
      parfait
      nickel
      impeccable
      tiguidou
      c'est beau
      c'est correct
      mets-en
      certain
      ben certain
      ben sûr
      yes
      yep
      yes c'est ça
      ouep
      si
      si si
      mais si
      bah si quand même
      bien sûr que si
      volontiers
      avec plaisir
      je veux bien
      on veut bien
      oui merci
      oui s'il vous plaît
      oui monsieur
      oui chef
      vas-y
      allez
      allez oui
      allez-y
      allons-y
      go
      fonce
      fais donc ça
      envoye
      banco
      vendu
      adjugé
      ça roule
      c'est parti
      feu vert
      pas de problème
      pas de souci
      aucun problème pour moi
      je dis pas non
      rien à redire
      pas d'objection
      personne n'est contre
      je suis pour
      je vote pour
      on vote oui
      tout le monde est d'accord
      on est tous d'accord
      oui à l'unanimité
      la majorité dit oui
      trois contre un, c'est oui
      {name} dit oui et moi aussi
      non enfin si
      non, euh, oui pardon
      finalement oui
      après réflexion oui
      ça compte
      oui ça compte
      ça compte quand même
      bien sûr que ça compte
      moi je dis que ça compte
      ça doit compter
      on le compte
      compte-le
      c'est bon
      oui c'est bon pour nous
      c'est valable
      c'est valide
      validé
      on valide
      je valide
      accepté
      on accepte
      allez on l'accepte
      tu peux accepter
      accordé
      on lui accorde
      on lui laisse
      allez donne-lui
      laisse-lui les cartes
      on le garde
      ça passe
      ça passe pour cette fois
      c'est limite mais ça passe
      ça passe crème
      on va être gentils, oui
      c'est juste
      c'est mérité
      il a raison
      {name} a raison ça compte
      oui on le voit
      on le voit bien
      on la voit, là
      je le vois aussi
      oui il y est
      oui y en a un
      y a bien un {last}
      oui on voit les {last}
      oui sur le {card}
      c'est petit mais on le voit
      c'est bien visible
      c'est dessiné oui
      oui c'est un {last}
      {last} ça compte
      {last} c'est bon
      va pour {last}
      oui c'est dans le thème
      oui c'est un seul mot
      oui c'est de la même famille
      c'est ça
      oui c'est ça
      c'est bien ça
      voilà
      voilà c'est ça
      c'est cela même
      c'est en plein ça
      c'est vrai
      je confirme
      tu as bien entendu
      t'as bien compris
      c'est ce que j'ai dit
      oui j'ai dit ça
      oui j'ai bien dit {last}
      oui {last}
      oui {last} et {last}
      oui c'est moi
      oui c'est mon mot
      oui retourne
      oui on retourne, on trouve rien
      vas-y retourne-les
      oui change les cartes
      oui frotte
      d'accord pour frotter
      oui on compte
      oui on arrête
      oui on quitte
      oui on en a marre de cette partie
      oui je suis sûr
      sûr et certain
      les mêmes
      oui les mêmes joueurs
      toujours les mêmes
      oui toujours nous
      on change rien
      pareil que tout à l'heure
      oui tout le monde rejoue
      on garde la même équipe
  - intent: "no"
    when: yes_no
    lines: |
      non
      nan
      non non
      non non non
      nan nan
      nooon
      bah non
      ben non
      ah non
      mais non
      eh non
      oh non
      oh que non
      ah ça non
      alors là non
      non merci
      non désolé
      non pardon
      hélas non
      malheureusement non
      non monsieur
      nope
      no
      niet
      nada
      que nenni
      négatif
      pas du tout
      du tout
      absolument pas
      certainement pas
      sûrement pas
      surtout pas
      vraiment pas
      pas vraiment
      pas trop
      pas tellement
      pas exactement
      pas tout à fait
      même pas
      clairement pas
      carrément pas
      bien sûr que non
      évidemment que non
      pantoute
      pas pantoute
      non pantoute
      jamais
      jamais de la vie
      en aucun cas
      pas question
      hors de question
      il n'en est pas question
      même pas en rêve
      dans tes rêves
      c'est mort
      no way
      pas moyen
      aucune chance
      et puis quoi encore
      tu rigoles
      ça va pas non
      n'importe quoi
      faut pas pousser
      faut pas exagérer quand même
      c'est non
      c'est un non
      non c'est non
      un grand non
      je dis non
      on dit non
      la réponse est non
      pour moi non
      pour nous c'est non
      moi je dirais non
      je pense pas
      je crois pas
      je ne pense pas non
      je crois que non
      il me semble pas
      ça m'étonnerait
      plutôt non
      j'aime mieux pas
      je préfère pas
      vaut mieux pas
      je veux pas
      on veut pas
      ça me va pas
      ça me tente pas
      bof non
      mouais non
      ouais non
      oui enfin non
      oui, euh, non pardon
      finalement non
      en fait non
      tout compte fait non
      je suis contre
      je vote contre
      on vote non
      tout le monde dit non
      non à l'unanimité
      la majorité est contre
      trois contre un, c'est non
      {name} veut pas
      pas d'accord
      on n'est pas d'accord
      non {name} est pas d'accord
      ça compte pas
      ça ne compte pas
      non ça compte pas
      ça peut pas compter
      moi je dis que ça compte pas
      on le compte pas
      le compte pas
      ça vaut pas
      ça vaut rien
      c'est pas bon
      non c'est pas bon du tout
      pas bon
      c'est pas valable
      pas valide
      invalide
      on valide pas
      on accepte pas
      je l'accepte pas
      refusé
      on refuse
      je refuse
      rejeté
      recalé
      tu peux refuser
      ça passe pas
      ça marche pas
      ça va pas
      ça le fait pas
      ça colle pas
      c'est pas correct
      c'est faux
      faux
      c'est raté
      c'est de la triche
      c'est abusé
      trop tiré par les cheveux
      c'est trop limite, non
      bien essayé mais non
      désolé {name} mais non
      il a tort
      on lui donne pas
      enlève-lui les cartes
      on le voit pas
      non on voit rien
      on ne la voit pas du tout
      je le vois pas
      ça se voit pas
      y en a pas
      non y a pas de {last}
      aucun {last} là-dessus
      nulle part
      il y est pas
      c'est pas dessiné
      c'est pas visible
      non pas sur le {card}
      c'est pas un {last}
      non ça c'est un {card}
      {last} ça compte pas
      {last} non
      non ça a déjà été dit
      non c'est hors thème
      c'est pas dans le thème
      non ça fait deux mots
      non c'est pas la même famille
      rien à voir
      aucun rapport
      c'est pas ça
      non c'est pas ça du tout
      pas ça
      j'ai pas dit ça
      j'ai jamais dit ça
      je n'ai pas dit {last}
      non pas {last}
      c'est pas ce que j'ai dit
      c'est pas mon mot
      j'ai rien dit
      personne n'a parlé
      non c'est pas moi
      t'as mal entendu
      t'as mal compris
      tu te trompes
      erreur
      t'es à côté de la plaque
      non je te parlais pas
      non on discutait
      non je parlais à {name}
      non laisse tomber
      non oublie
      pas encore
      pas maintenant
      pas tout de suite
      pas pour l'instant
      non attends
      non on cherche encore
      laisse-nous chercher
      non encore un peu
      retourne pas
      ne retourne surtout pas
      touche pas aux cartes
      non laisse comme ça
      non j'ai presque trouvé
      non on frotte pas
      pas besoin
      pas la peine
      non ça ira
      non c'est bon laisse
      non on continue
      on continue la partie
      non on reste
      on quitte pas
      n'arrête pas
      non on veut finir
      on va jusqu'au bout
      non c'était une erreur
      non pas les mêmes
      non on change de joueurs
      non y a du changement
      pas avec les mêmes
      non d'autres joueurs
      non on n'est plus les mêmes
  - intent: pick_pile
    when: sides
    lines: |
      {pile}
      la {pile}
      le {pile}
      pile {pile}
      la pile {pile}
      numéro {pile}
      la numéro {pile}
      la pile numéro {pile}
      le tas {pile}
      le paquet {pile}
      la carte {pile}
      sur la {pile}
      dans la {pile}
      en {pile}
      celle de la pile {pile}
      je prends la {pile}
      je prends sur la pile {pile}
      j'en prends une dans le tas {pile}
      je vais prendre la {pile}
      m'as prendre la {pile}
      je choisis la {pile}
      je veux la {pile}
      je voudrais la pile {pile}
      j'aimerais bien la {pile}
      je préfère la {pile}
      je pioche dans la {pile}
      je pige dans la {pile}
      je tire la {pile}
      je pique la {pile}
      je dirais la {pile}
      donne-moi la {pile}
      file-moi la {pile}
      mets-moi la {pile}
      enlève la {pile}
      va pour la {pile}
      allez la {pile}
      disons {pile}
      on va dire la {pile}
      ce sera la {pile}
      au hasard la {pile}
      n'importe, la {pile}
      peu importe, mettons {pile}
      la {pile} tiens
      la {pile} merci
      la {pile} évidemment
      la {pile} pour la vider
      la {pile} elle est presque finie
      la {pile}, elle m'énerve cette carte
      ma carte bonus sur la {pile}
      la {n}, non, la {pile}
      {n} euh non {pile}
      pas la {n}, la {pile}
      la {pile}, pas la {n}
      la {n} ou plutôt la {pile}
      la {n} est vide alors la {pile}
      j'hésite, bon, la {pile}
      {by} prend la {pile}
      la {pile}, celle du {card}
      le {card}, pile {pile}
      la {nth}
      {nth}
      la {nth} pile
      {nth} tas
      la {nth} carte
      je prends la {nth}
      sur la {nth}
      donne la {nth}
      plutôt la {nth}
      la {nth} ça ira
      la {pile:dernière}
      la {pile:dernière} pile
      je prends la toute {pile:dernière}
      celle du {pile:milieu}
      au {pile:milieu}
      la pile du {pile:milieu}
      celle de {pile:droite}
      à {pile:droite}
      tout à {pile:droite}
      celle de {pile:gauche}
      le tas de {pile:gauche}
      {pile:en haut} à {pile:gauche}
      {pile:en haut} à {pile:droite}
      {pile:en haut} au {pile:milieu}
      {pile:en bas} à {pile:gauche}
      celle d'{pile:en bas} à {pile:droite}
      je prends {pile:en bas} au {pile:milieu}
      celle du {pile:milieu} {pile:en haut}
      à {pile:droite} {pile:en bas}
      dans le coin {pile:en haut} à {pile:droite}
      {word}
      le {word}
      l'{word}
      je prends le {word}
      je veux la {word}
      donne-moi les {word}
      celle du {word}
      celle avec la {word}
      la pile du {word}
      la carte avec l'{word}
      le tas où y a le {word}
      là où il y a une {word}
      sur le {word}
      va pour le {word}
      la carte {word}
      le petit {word} là
      le {card}, non, la {word}
      pas le {card}, le {word}
      j'enlève le {word} il nous bloque
  - intent: pick_player
    when: centre who
    lines: |
      {who}
      c'est {who}
      bah {who} évidemment
      {who} bien sûr
      {who} je crois
      {who} voyons
      encore {who}
      toujours {who}
      {name}, non, {who}
      {name} euh pardon {who}
      pas {name}, {who}
      {who}, pas {name}
      je dirais {who}
      pour {who}
      à {who}
      plutôt {who}
  - intent: pick_player
    when: centre
    lines: |
      chez {who}
      sur {who}
      je vole {who}
      je vole à {who}
      je vole une carte à {who}
      je vais voler {who}
      je la prends à {who}
      j'en prends une à {who}
      je prends chez {who}
      je pique à {who}
      je la pique à {who}
      je chipe à {who}
      je chourave à {who}
      je taxe {who}
      je dépouille {who}
      j'attaque {who}
      je choisis {who}
      je veux celle de {who}
      la carte de {who}
      une de {who}
      dans le tas de {who}
      prends-la à {who}
      enlève une carte à {who}
      retire-en une à {who}
      ce sera {who}
      ça tombe sur {who}
      va pour {who}
      allez {who}
      ma victime c'est {who}
      au hasard {who}
      désolé {who}
      pardon {who} c'est pour toi
      {who} désolée
      tant pis pour {who}
      à toi {who}
      {who} donne-moi une carte
      {who} passe à la caisse
      {who}, sans rancune
      vengeance, {who}
      à {who} parce qu'il en a trop
      {who} elle est en tête
      {who}, il m'en a volé une tout à l'heure
      à {who}, ça lui apprendra
      à mon cher {who}
      {name} n'a rien donc {who}
      j'épargne {name}, je vole {who}
      à {name}, ah non, à {who}
      {by} vole à {who}
  - intent: pick_player
    when: who
    lines: |
      c'était {who}
      c'est {who} qui a parlé
      c'est {who} qui l'a dit
      c'est {who} qui a trouvé
      {who} a parlé
      {who} l'a dit en premier
      {who} était avant {name}
      ça c'est {who}
      ça venait de {who}
      c'est la voix de {who}
      c'est pour {who}
      donne à {who}
      les cartes sont à {who}
      le point pour {who}
      je crois que c'était {who}
      c'est elle, {who}
      c'est lui c'est {who}
      c'est pas moi c'est {who}
      c'est pas {name} c'était {who}
      moi {who}
      c'est moi {who}
      moi, c'est {who}
      c'était moi, {who}
      {who}, c'est moi
      je suis {who}
      je m'appelle {who}
      ici {who}
      pardon j'ai oublié, {who}
      ah oui mon prénom, {who}
      tu me reconnais pas ? {who}
      {who} qui a dit {last} et {last}
      {who:moi}
      c'est {who:moi}
      c'était {who:moi}
      {who:moi} moi moi
      bah {who:moi}
      c'est {who:moi} qui ai parlé
      c'est {who:moi} qui l'a dit
      encore {who:moi}
      c'est à {who:moi}
      pour {who:moi}
      {who:moi} évidemment
      c'est {who:moi}, pas {name}
      c'est {who:bibi}
  - intent: pick_word
    when: which
    lines: |
      {word}
      le {word}
      les {word}
      c'est {word}
      c'est le {word}
      le mot {word}
      c'est le mot {word}
      {word} évidemment
      {word} bien sûr
      {word} je pense
      je dirais {word}
      plutôt {word}
      surtout {word}
      juste {word}
      seulement {word}
      pour moi c'est {word}
      {word} compte pas
      {word} ne compte pas
      c'est {word} qui compte pas
      c'est {word} qui va pas
      {word} ça marche pas
      {word} c'est pas bon
      {word} est faux
      {word} c'est n'importe quoi
      {word} passe pas
      {word} est de trop
      {word} n'est pas valable
      le problème c'est {word}
      celui qui cloche c'est {word}
      le mauvais c'est {word}
      ce qui me gêne c'est {word}
      je conteste {word}
      on refuse {word}
      enlève {word}
      vire {word}
      pas d'accord avec {word}
      y a pas de {word}
      on voit pas de {word}
      on ne voit pas les {word}
      {word}, on le voit pas
      {word} y en a pas
      aucun {word} sur le {card}
      le {card} a pas de {word}
      c'est pas un {word}
      {word} a déjà été dit
      le premier, {word}
      le deuxième, {word}
      {word}, l'autre est bon
      {last} ça va mais pas {word}
      {last} c'est bon, c'est {word} qui va pas
      {last} d'accord, {word} non
      {word}, parce que {last} on le voit
      {last}, euh non, {word}
      c'est pas {last} c'est {word}
