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
  - intent: "yes"
    when: yes_no
    lines: |
      ouais grave
      ouais c'est bon
      ouais vas-y
      ouais pourquoi pas
      ouais si tu le dis
      ouais bon ça va
      ouais je pense
      ouais carrément ouais
      ouin ok
      ouan
      ui
      vi
      wé
      yeah
      yup
      yes sir
      yes papa
      oh yeah
      of course
      sure
      si señor
      ja
      oki
      okidoki
      okay d'accord
      d'accodac
      dacodac
      ça joue
      ça va
      ça ira
      ça le fait
      ça colle
      ça se tient
      ça se défend
      ça convient
      ça me convient parfaitement
      ça me paraît bien
      ça me semble correct
      ça m'a l'air bon
      ça m'arrange
      ça me dérange pas
      ça me gêne pas
      ça me pose aucun souci
      ça fait mon affaire
      ça a de l'allure
      ça a ben du bon sens
      ça va de soi
      ça coule de source
      ça ne fait aucun doute
      ça se discute même pas
      ça serait bien
      ça vaut mieux oui
      ça c'est sûr
      c'est sûr et certain ça
      c'est évident
      c'est ok
      c'est good
      c'est carré
      c'est tout bon
      c'est ben correct
      c'est parfait comme ça
      c'est d'accord
      c'est acté
      c'est décidé, oui
      c'est pas faux
      c'est pas de refus
      c'est tout à fait ça
      c'est pile ça
      c'est l'idée
      c'est ce qu'on veut
      c'est ce que je demande
      c'est moi qui te le dis
      et comment
      un peu mon neveu
      un peu que oui
      je veux mon neveu
      pardi
      parbleu
      pour sûr
      ma foi oui
      dame oui
      mon Dieu oui
      certes
      fort bien
      à la bonne heure
      qu'il en soit ainsi
      faites donc
      faites, je vous en prie
      je vous en prie, oui
      très volontiers
      de bon cœur
      cela me va
      cela va sans dire
      indubitablement
      incontestablement
      indéniablement
      manifestement
      visiblement oui
      apparemment oui
      définitivement
      précisément
      tout juste
      pile poil
      dans le mille
      bingo
      gagné
      correct
      vrai
      juste
      sans conteste
      sans problème
      sans souci
      sans l'ombre d'un doute
      y a pas photo
      y a pas de doute
      y a pas de lézard
      y a intérêt
      pas de trouble
      no problem
      aucune objection
      rien contre
      j'ai rien contre
      je vois pas d'inconvénient
      je m'y oppose pas
      je suis pas contre
      je suis d'accord
      je suis partante
      je suis favorable
      je suis de cet avis
      chu d'accord
      j'approuve
      j'accepte
      j'achète
      j'adhère
      j'embarque
      j'avoue oui
      j'allais le dire
      j'ai dit oui
      je t'ai dit oui
      je te le confirme
      je l'admets
      je le reconnais, oui
      je m'incline
      je dois dire que oui
      je signe
      je plussoie
      je prends
      je marche
      on est pour
      on approuve
      on confirme
      on fait comme ça
      on va dire oui
      on y va
      on a voté, c'est oui
      on lève tous la main
      tout le monde dit oui
      tout le monde hoche la tête
      à l'unanimité
      oui général
      deux voix pour, ça passe
      le oui l'emporte
      le jury dit oui
      la table valide
      avis favorable
      approuvé
      confirmé
      adopté
      autorisé
      pouce en l'air
      tope là
      marché conclu
      deal
      à fond
      à donf
      de fou
      trop
      tellement
      mais tellement oui
      bah ouais logique
      bah évidemment quelle question
      quelle question, bien sûr
      à ton avis ? bien sûr
      non peut-être
      oui da
      oui hein
      oui sais-tu
      oui là
      oui madame
      oui mon capitaine
      oui mon grand
      oui enfin
      oui quoi
      oui voyons
      oui pitié
      oui vite
      oui et dépêche-toi
      oui pour la troisième fois
      oui t'es sourd
      oui je crois bien que oui
      oui sans regret
      oui malheureusement
      oui hélas
      oui tant pis
      oui à contrecœur
      oui mais c'est la dernière fois
      oui mais de justesse
      oui même si ça m'arrange pas
      un petit oui
      trois fois oui
      deux cents pour cent
      probablement oui
      sans doute oui
      a priori oui
      en principe oui
      techniquement oui
      dans le doute oui
      tout compte fait oui
      en fait oui
      j'hésite mais oui
      j'allais dire non mais oui
      non attends si c'est bon
      ah si pardon
      bon allez d'accord
      bon ok t'as gagné
      bon va pour cette fois
      s'il le faut
      puisqu'il le faut
      si ça peut te faire plaisir
      si tout le monde veut, ok
      comme tu veux, vas-y
      mettons que oui
      allez soyons fous
      allez zou
      allez hop
      feu
      roule
      fais-le
      fais-toi plaisir
      te gêne pas
      n'hésite pas
      tu peux
      tu peux y aller
      vas-y donc
      aweille
      go go go
      bonne idée
      excellente idée
      super
      génial
      top
      impec
      au poil
      il était temps
      on attend que ça
      {name} est d'accord
      {name} fait oui de la tête
      elle dit oui
      il a dit oui
      même {name} dit oui
      pareil que {name}, oui
      bien sûr qu'on le voit
      effectivement il y est
      ah oui je le vois maintenant
      ah oui tiens, j'avais pas vu
      ah oui dans le coin
      en regardant bien oui
      en plissant les yeux oui
      on en voit un bout donc oui
      on le distingue
      on peut pas le nier
      il est bien là
      elle y est
      y en a
      y en a même plusieurs
      le {card} en a bien
      le {last} est visible
      ça ressemble bien à un {last}
      on peut appeler ça un {last}
      {last} ça passe
      {last} accepté
      {last} ça me va
      d'accord pour {last}
      ok pour {last}
      rien à dire sur {last}
      ça se dit oui
      le mot existe
      c'est un synonyme donc oui
      c'est du français oui
      c'est dans les règles
      c'est réglo
      c'est légit
      c'est recevable
      c'est acceptable
      c'est permis
      c'est de bonne guerre
      c'est bien trouvé, on accepte
      c'est malin, ça compte
      c'est tordu mais c'est bon
      c'est tiré par les cheveux mais d'accord
      c'est pas idiot, on prend
      c'est pas interdit donc oui
      ça vaut
      ça vaut le point
      ça mérite les cartes
      ça peut passer
      ça rentre dans le thème
      ça respecte la consigne
      ça s'écrit en un mot oui
      même racine, oui
      bien joué, accordé
      bien vu, je valide
      bénéfice du doute
      on va pas chipoter
      on ferme les yeux
      on laisse passer
      on tolère
      on lui compte
      on lui fait cadeau
      on peut pas lui refuser
      elle est petite, on accepte
      il l'a bien gagné
      qu'il les garde
      qu'elle prenne ses cartes
      donne-lui le point
      accorde
      valide
      accepte-le
      compte-lui
      garde-le
      je retire mon objection, ça compte
      j'avais tort, c'est bon
      t'as tout compris
      t'as capté
      t'as l'oreille fine
      tu m'as bien comprise
      tu y es
      bien entendu, c'est mon mot
      mot pour mot
      c'est bien ce mot-là
      c'est le bon
      c'est bien mon vote
      oui ces deux-là
      oui c'était pour toi
      oui c'est ma réponse
      oui c'est mon dernier mot
      voilà exactement
      eh ben voilà
      enfin, oui c'est ça
      oui tourne, y a rien
      oui on sèche tous
      oui on a assez cherché
      oui de nouvelles images
      retourne-les donc
      tourne tout
      change-les oui
      oui montre-la
      oui on a oublié ce qu'y a dessous
      oui abandonne la partie
      oui tant pis pour la partie
      oui il est tard
      oui on est sûrs d'arrêter
      oui efface
      oui annule
      oui recommence
      oui on prend les mêmes et on recommence
      oui personne bouge
      oui la même bande
      oui on reste tous
      mêmes joueurs
      la même gang
      on est toujours là
      tous pareil
      on change pas une équipe qui gagne
  - intent: "no"
    when: yes_no
    lines: |
      nan mais non
      nan c'est mort
      nan laisse
      nan je crois pas
      nan merci
      naan
      nah
      nop
      nein
      no no no
      non non non non
      non mais ça va pas
      non mais oh
      non mais tu rêves
      non mais sérieux
      non et non
      non point
      non hein
      non là
      non voyons
      non quand même
      non franchement
      non vraiment
      non du tout
      non madame
      non mon grand
      non sans façon
      non c'est gentil
      non je regrette
      non ça va aller
      non ça suffit pas
      non pour la troisième fois
      non t'es sourd
      non point final
      non catégorique
      non ferme et définitif
      trois fois non
      mille fois non
      un petit non
      ah bah non alors
      ah non surtout pas ça
      oh là non
      houla non
      mon Dieu non
      grands dieux non
      ma foi non
      certes non
      ben non voyons donc
      ben là non
      pas une miette
      pas pour deux sous
      pas le moins du monde
      pas une seconde
      pas d'un poil
      pas ici
      pas cette fois
      pas ce coup-ci
      pas aujourd'hui
      pas pour moi
      pas à mon avis
      pas que je sache
      pas franchement
      pas forcément
      pas spécialement
      pas possible
      pas envie
      pas chaud
      pas convaincu
      pas de ça chez nous
      pas si vite
      nullement
      aucunement
      en aucune façon
      d'aucune manière
      sous aucun prétexte
      pour rien au monde
      jamais de la vie non
      au grand jamais
      loin de là
      au contraire
      bien au contraire
      impossible
      exclu
      c'est exclu
      c'est niet
      c'est hors de question
      c'est pas la peine
      c'est pas nécessaire
      c'est pas une bonne idée
      c'est pas le moment
      c'est trop tôt
      c'est toujours non
      mauvaise idée
      inutile
      sans moi
      très peu pour moi
      plutôt mourir
      tu peux rêver
      tu peux toujours courir
      tu peux te brosser
      compte pas là-dessus
      n'y pense même pas
      oublie ça
      oublie
      laisse faire
      laisse béton
      des clous
      que dalle
      walou
      macache
      mon œil
      et puis quoi
      t'es fou
      t'es malade
      t'es ouf toi
      es-tu fou
      tu plaisantes
      tu veux rire
      ça va pas la tête
      ça risque pas
      ça me dit rien
      ça me plaît pas
      ça me convient pas
      ça m'arrange pas
      ça se peut pas
      ça a pas d'allure
      ça fait pas mon affaire
      ça ira pas
      ça joue pas
      flemme, non
      bof
      veto
      opposition
      avis défavorable
      pouce en bas
      zéro
      le non l'emporte
      le jury dit non
      la table refuse
      deux voix contre
      on a voté, c'est non
      on est tous contre
      on est pas pour
      on préfère pas
      on va dire non
      personne veut
      personne est d'accord
      personne lève la main
      tout le monde secoue la tête
      {name} dit non
      {name} fait non de la tête
      {name} est contre et moi aussi
      elle a dit non
      comme {name}, non
      j'ai dit non
      je t'ai dit non
      j'ai pas dit oui
      j'ai bien peur que non
      j'ai pas l'impression
      j'en doute
      j'y tiens pas
      j'aimerais mieux pas
      j'approuve pas
      j'achète pas
      je m'y oppose
      je décline
      je confirme pas
      je valide pas
      je dirais pas ça
      je trouve pas
      je suis pas d'accord
      je suis pas pour
      je suis pas sûr du tout, non
      chu pas d'accord
      je peux pas dire oui
      je voudrais bien mais non
      j'allais dire oui mais non
      j'hésite mais non
      oui mais non
      ouais bah non en fait
      ah si, ah non, non
      a priori non
      apparemment pas
      probablement pas
      sans doute pas
      techniquement non
      honnêtement non
      objectivement non
      dans le doute non
      après réflexion non
      à bien y penser non
      désolée mon chéri, non
      navré, c'est non
      avec regret non
      dommage mais non
      presque mais non
      joli mais non
      c'est drôle mais ça compte pas
      c'est malin mais on refuse
      c'est pas recevable
      c'est pas réglo
      c'est pas permis
      c'est pas du jeu
      c'est pas juste
      c'est pas vrai
      c'est pas acceptable
      c'est pas assez précis
      c'est pas français
      c'est pas un mot
      c'est interdit
      c'est inexact
      c'est incorrect
      c'est bidon
      c'est inventé
      c'est exagéré
      c'est trop vague
      c'est trop facile sinon
      c'est trop gros
      c'est hors sujet
      c'est à côté
      c'est loupé
      ça tient pas
      ça tient pas debout
      ça mérite pas
      ça existe pas
      ça se dit pas
      ça ressemble pas
      ça rentre pas dans le thème
      ça respecte pas la consigne
      ça n'a rien à voir avec le mot
      ça compte pour du beurre
      ça devrait pas compter
      ça passera pas
      on peut pas accepter ça
      on laisse pas passer
      on lui accorde pas
      on lui compte pas
      on fait pas de cadeau
      on rejette
      on l'a refusé à {name} donc non
      une règle est une règle, non
      sinon on accepte tout, non
      pas de point
      pas de cartes pour ça
      refuse
      refuse-lui
      ne valide pas
      n'accepte pas
      lui donne pas
      retire-lui
      qu'il rende les cartes
      éliminé
      disqualifié
      irrecevable
      non valable
      mauvaise réponse
      t'avais raison de refuser
      j'avoue, y en a pas
      ok j'ai inventé, ça compte pas
      j'ai beau regarder, non
      même en cherchant bien, non
      même à la loupe non
      je vois rien de tel
      je vois pas de {last}
      personne le voit
      on distingue rien
      on le devine seulement
      il est caché donc non
      il n'y en a aucun
      elle y est pas
      invisible
      introuvable
      pas de {last}
      pas l'ombre d'une {last}
      le {card} en a pas
      {last} ça passe pas
      {last} refusé
      {last} c'est pas bon
      pas d'accord pour {last}
      non pour {last}
      t'as rien compris
      t'as tout faux
      t'as pas bien entendu
      t'as compris de travers
      t'as rêvé
      t'entends des voix
      tu confonds
      tu inventes
      tu y es pas du tout
      raté
      perdu
      pas ce mot-là
      pas ceux-là
      mauvais mot
      c'est pas le bon
      c'est pas mon vote
      c'était autre chose
      c'était pas pour toi
      c'était pas un coup
      c'était pas ma réponse
      c'était une blague
      non c'était la télé
      non je réfléchissais
      non je toussais
      non je jouais pas
      non on parlait entre nous
      non j'ai pas encore choisi
      j'ai rien demandé
      on t'a rien demandé
      personne a demandé ça
      j'ai dit autre chose
      non garde-les
      non laisse-les
      non j'en tiens une
      non j'y suis presque
      non je sens qu'y en a une
      non donne-nous une minute
      non on est pas bloqués
      non {name} cherche encore
      tourne pas
      les change pas
      ne touche à rien
      ne fais rien
      fais pas ça
      bouge rien
      garde ces cartes
      on garde celles-là
      on retourne pas
      attends encore
      encore trente secondes
      plus tard
      tout à l'heure peut-être
      frotte pas
      non on s'en souvient
      non n'efface rien
      non annule pas
      non quitte pas
      non ferme pas
      non je rigolais, on joue
      non on termine d'abord
      non je suis en train de gagner
      non on a encore le temps
      on arrête pas
      on abandonne pas
      on veut continuer
      surtout n'arrête rien
      non pas tout le monde
      non c'est plus la même bande
      non y a des nouveaux
      non certains sont partis
      non on refait la liste
      non je te redonne les prénoms
      non on est moins nombreux
  - intent: pick_pile
    when: sides
    lines: |
      j'opte pour la {pile}
      je pars sur la {pile}
      je me sers dans la {pile}
      je rafle la {pile}
      je chope la {pile}
      je ramasse sur la {pile}
      je récupère celle de la {pile}
      je tape dans la {pile}
      j'attrape la {pile}
      j'embarque la {pile}
      je vide la {pile}
      je me contenterai de la {pile}
      je prendrais volontiers la {pile}
      mon choix c'est la {pile}
      mon bonus en {pile}
      mon chiffre porte-bonheur, {pile}
      le dessus de la {pile}
      la case {pile}
      position {pile}
      l'image numéro {pile}
      pioche dans la {pile}
      prends-la sur la {pile}
      passe-moi la {pile}
      envoie la {pile}
      aboule la {pile}
      retire celle de la {pile}
      débarrasse-nous de la {pile}
      am stram gram la {pile}
      plouf plouf {pile}
      au pif {pile}
      ça m'est égal, la {pile}
      sans hésiter la {pile}
      voyons voir, la {pile}
      j'ai dit la {pile}
      je peux avoir la {pile} ?
      la {pile} si possible
      la {pile} fera l'affaire
      la {pile} c'est la plus haute
      la {pile} pour embêter {name}
      la {pile}, personne trouve rien dessus
      la {pile}, oui la {pile}
      {pile} et on n'en parle plus
      {by} veut la {pile}
      elle a choisi la {pile}
      il montre la {pile}
      laisse la {n}, je prends la {pile}
      j'allais dire {n} mais {pile}
      surtout pas la {n}, plutôt la {pile}
      le {nth} paquet
      la {nth} en partant du début
      je choisis la {nth} image
      va pour le {nth}
      la {nth} me plaît bien
      celle tout au bout, la {pile:dernière}
      rangée {pile:du bas} à {pile:gauche}
      à {pile:gauche} {pile:en haut}
      je veux celle {pile:en bas} à {pile:droite} là
      je choisis le {word}
      je pique la {word}
      je chope l'{word}
      je ramasse les {word}
      j'aimerais la carte du {word}
      je préfère le {word}
      je veux le {word} il est trop mignon
      moi je veux la {word} parce qu'elle est belle
      file-moi le {word}
      vire le {word}
      débarrasse-nous de ce {word}
      l'image du {word}
      le dessin avec les {word}
      celle où on voit un {word}
      celle qui a la {word} dessus
      le paquet sous le {word}
      ce fichu {word}
      allez le {word} tiens
      ce sera la {word}
      le {word} si je peux
      le {word}, ça fait longtemps qu'il traîne
      {by} prend le {word}
      laisse le {card}, donne la {word}
      entre le {card} et le {word}, allez, le {word}
  - intent: pick_player
    when: centre
    lines: |
      je rançonne {who}
      je braque {who}
      je plume {who}
      je détrousse {who}
      je pille {who}
      je vise {who}
      je cible {who}
      je punis {who}
      je désigne {who}
      je me sers chez {who}
      je me venge de {who}
      je tape chez {who}
      je fauche à {who}
      j'en tire une à {who}
      j'en pogne une à {who}
      j'emprunte à {who}
      je vais embêter {who}
      je fais les poches de {who}
      m'as voler {who}
      on dépouille {who}
      sers-toi chez {who}
      pioche chez {who}
      ôte-en une à {who}
      moins une pour {who}
      aux dépens de {who}
      dans la réserve de {who}
      haro sur {who}
      c'est {who} qui trinque
      c'est {who} qui paie
      c'est {who} qui va y passer
      {who} va prendre cher
      {who} a trop de cartes
      {who} mène donc {who}
      {who} le mérite
      {who}, aboule
      {who}, m'en veux pas
      {who}, je t'aime quand même
      {who}, c'est le jeu
      {who}, fallait pas rigoler
      pleure pas {who}, c'est toi
      ma pauvre {who}
      mon frère, {who}
      le premier au score, {who}
      plouf plouf ce sera {who}
      sans pitié, {who}
      ça me fend le cœur mais {who}
      pas la petite, plutôt {who}
      je laisse {name} tranquille, {who}
      j'hésite avec {name} mais {who}
      {by} choisit {who}
      elle veut voler {who}
  - intent: pick_player
    when: who
    lines: |
      c'est {who} qui a crié
      c'est {who} qui vient de jouer
      c'est {who} le plus rapide
      c'est la petite, {who}
      c'est signé {who}
      c'était la paire de {who}
      ça sortait de chez {who}
      il me semble que c'est {who}
      on a entendu {who}
      d'après moi {who}
      {who} a trouvé
      {who} a dégainé avant
      {who} d'un cheveu
      {who} en personne
      {who} comme d'habitude
      {who}, qui veux-tu que ce soit
      {who} à l'appareil
      {who}, j'ai oublié de le dire
      mon nom c'est {who}
      ben c'est moi voyons, {who}
      je te l'ai dit, {who}
      mets ça à {who}
      compte pour {who}
      note {who}
      les deux mais {who} d'abord
      {name} a répété, c'est {who}
      {who:moi} pardi
      {who:moi} là, ici
      {who:moi} m'sieur
      c'est {who:moé}
      c'est toujours {who:moi}
      {who:moi}, qui d'autre
      c'est {who:ma} paire
      {who:je} l'ai dit
      c'est {who:moi} qui ai trouvé ça
  - intent: pick_word
    when: which
    lines: |
      c'est {word} qui coince
      c'est {word} qui pose problème
      c'est {word} qui me chiffonne
      c'est {word} qu'on voit pas
      c'est {word} que je refuse
      c'est sur {word} que je tique
      c'est pour {word} que je râle
      je parle de {word}
      je vise {word}
      je doute de {word}
      je trouve pas le {word}
      je vois aucun {word}
      j'accepte pas {word}
      j'ai un souci avec {word}
      on conteste le mot {word}
      l'intrus c'est {word}
      le fautif c'est {word}
      l'erreur c'est {word}
      le mot litigieux, {word}
      son histoire de {word}
      le soi-disant {word}
      il est où le {word}
      où t'as vu une {word}
      pas de {word} sur l'image
      raye {word}
      retire {word}
      {word} est inventé
      {word} est absent
      {word} n'y est pas
      {word} existe pas
      {word} c'est abusé
      {word} c'est tiré par les cheveux
      {word} me dérange
      {word} sans hésiter
      {word} pardi
      {word}, ça tient pas debout
      {word}, l'autre je dis rien
      {word}, j'ai dit {word}
      va pour {last} mais {word} non
      rien contre {last}, c'est {word}
      {last} passe encore, mais {word}
      autant {last} oui, autant {word} non
  - intent: no
    when: yes_no
    lines: |
      ça marche pas
      ça fonctionne pas
      ça serait pas juste de l'accepter
      ce serait pas honnête
      on peut pas accepter ça
      oui mais non
      oui enfin non, ça compte pas
      bon non, ça va pas
  - intent: yes
    when: yes_no
    lines: |
      non mais oui
      non mais si, ça compte
      non mais oui c'est bon
      nan mais ouais
      non enfin oui
      non mais d'accord, on l'accepte
  - intent: pick_pile
    when: sides
    lines: |
      le tas du {word}
      la pile avec le {word}
      celle du {word}
      le paquet où y a le {word}
      je prends celle avec la {word}
      sous le {word}
  - intent: pick_player
    when: centre
    lines: |
      chez {who}, il m'a embêté tout à l'heure
      à {who}, elle l'a bien cherché
      {who}, ça lui apprendra
      chez {who}, pour me venger
  - intent: "yes"
    when: yes_no
    lines: |
      pourquoi pas
      oui pourquoi pas
      allez, pourquoi pas
      ma foi pourquoi pas
      pourquoi pas après tout
      pourquoi pas, oui
