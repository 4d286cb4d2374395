# The moves, corrections and questions of LINQ, as families say them. The lines are model-written.
version: 1
examples:
  - intent: clue
    when: clue given
    lines: |
      {word}
      hmm… {word}
      mon mot est {word}
      mon mot c'est {word}
      mon mot ce sera {word}
      mon mot à moi, {word}
      mon premier mot c'est {word}
      mon deuxième mot sera {word}
      mon second mot : {word}
      mon dernier mot, {word}
      le mien c'est {word}
      le mot que j'ai choisi c'est {word}
      le mot auquel je pense est {word}
      le mot {word}
      mon indice c'est {word}
      comme indice je donne {word}
      comme mot je mets {word}
      ma proposition c'est {word}
      ma réponse est {word}
      mon choix se porte sur {word}
      voici mon mot : {word}
      voilà le mien, {word}
      je dis {word}
      moi je dis {word}
      je dirais {word}
      je dirais bien {word}
      je dirai {word} pour ma part
      j'dis {word}
      j'dirais genre {word}
      je vais dire {word}
      j'vais dire {word} moi
      je vais te dire {word}
      je vais vous dire {word}
      m'as dire {word}
      j'vas dire {word}
      je propose {word}
      je vous propose {word}
      je proposerais volontiers {word}
      je vais proposer le mot {word}
      je choisis {word}
      j'ai choisi {word}
      je vais choisir {word}
      je prends {word}
      je vais prendre {word}
      je prendrais bien {word}
      je mets {word}
      je vais mettre {word}
      je mettrais {word}
      je joue {word}
      je vais jouer {word} sur ce coup
      je tente {word}
      je vais tenter {word}, on verra bien
      je tenterais bien un petit {word}
      j'essaie {word}
      je vais essayer avec {word}
      je pars sur {word}
      je vais partir sur {word}
      je partirais sur {word}
      on part sur {word}
      j'y vais avec {word}
      je vais y aller avec {word}
      j'irais avec {word}
      m'a y aller avec {word}
      on va y aller pour {word}
      j'opte pour {word}
      je penche pour {word}
      je me lance, {word}
      je me jette à l'eau : {word}
      je me décide pour {word}
      je me risque à dire {word}
      je prends un risque, {word}
      je tente le coup avec {word}
      je tente ma chance {word}
      je donne {word}
      je te donne {word}
      je lance {word}
      je balance {word}
      je sors {word}
      je pose {word}
      j'annonce {word}
      j'ajoute {word}
      je rajoute {word}
      je suggère {word}
      je réponds {word}
      je pense à {word}
      j'ai pensé à {word}
      je pensais à {word} moi
      ça me fait penser à {word}
      ça m'évoque {word}
      ça m'inspire {word}
      j'ai envie de dire {word}
      j'aurais tendance à dire {word}
      j'aimerais dire {word}
      je voudrais dire {word}
      je veux dire {word} moi
      j'ai le goût de dire {word}
      je suis tenté de dire {word}
      je crois que je vais dire {word}
      je pense que je vais mettre {word}
      je peux dire {word}
      on va dire {word}
      on n'a qu'à dire {word}
      on dit {word}
      disons {word}
      disons {word} pour voir
      mettons {word}
      admettons {word}
      essayons {word}
      tentons {word}
      partons sur {word}
      allons-y pour {word}
      va pour {word}
      go pour {word}
      c'est parti pour {word}
      allez {word}
      allez hop, {word}
      allez zou {word}
      allez soyons fous, {word}
      allez tant pis {word}
      bon allez je dis {word} et puis voilà
      bon ben {word} quoi
      vas-y {word}
      vas-y mets {word}
      mets {word}
      mets-moi {word}
      note {word}
      tu peux noter {word}
      notez {word} je vous prie
      marque {word} pour moi
      écris {word}
      inscris-moi {word}
      tu me mets {word}
      t'as qu'à mettre {word}
      prends {word} pour moi
      arbitre, {word}
      monsieur l'arbitre je dis {word}
      ok la machine, mon mot c'est {word}
      moi {word}
      moi c'est {word}
      moi ce sera {word}
      et moi {word}
      moi j'ai {word}
      moi mon mot ben c'est {word}
      moi je sais, {word}
      moé c'est {word}
      pour moi {word}
      pour moi ça sera {word}
      pour ma part {word}
      quant à moi, {word}
      de mon côté {word}
      en ce qui me concerne ce sera {word}
      perso je dis {word}
      personnellement {word}
      ce sera {word}
      ça va être {word}
      ça serait {word}
      à moi, {word}
      c'est à moi ? {word}
      ah c'est mon tour, {word}
      c'est déjà à moi ? bon, {word}
      ah pardon c'est à moi, {word}
      oups c'est moi, {word}
      à mon tour : {word}
      c'est rendu à moi ? {word}
      encore moi ? eh bien {word}
      c'est moi qui commence ? {word}
      je commence, {word}
      j'ouvre avec {word}
      pour commencer {word}
      j'enchaîne avec {word}
      je continue avec {word}
      je termine par {word}
      et pour finir {word}
      pour ce tour {word}
      deuxième tour, {word}
      cette fois je dis {word}
      ce coup-ci {word}
      maintenant {word}
      ensuite {word}
      du coup {word}
      donc {word}
      et ben du coup moi {word}
      fait que {word}
      ben là, {word}
      ben coudonc {word}
      bof {word}
      pff {word}
      oh là là, {word}
      ouh là c'est dur, {word}
      pas facile… {word}
      c'est chaud, bon {word}
      la galère, je dis {word}
      facile, {word}
      trop simple {word}
      fastoche : {word}
      sans hésiter {word}
      direct {word}
      évidemment {word}
      forcément {word}
      tout simplement {word}
      carrément {word}
      franchement {word}
      en vrai {word}
      genre {word}
      wesh {word}
      ma foi, {word}
      eh bien mes enfants, {word}
      voyons voir… {word}
      voyons, que dire, {word}
      attends… {word}
      attends attends, ah oui, {word}
      attendez je réfléchis… {word}
      deux secondes… voilà, {word}
      laisse-moi réfléchir, hmm, {word}
      qu'est-ce que je pourrais dire… {word}
      comment dire, {word}
      je sais pas moi, {word}
      chais pas, {word}
      j'sais pas trop je vais dire {word}
      j'en sais rien, allez {word}
      aucune idée, {word}
      j'ai pas d'idée donc {word}
      j'ai pas mieux que {word}
      faute de mieux {word}
      je trouve rien d'autre que {word}
      tout ce qui me vient c'est {word}
      le premier truc qui me passe par la tête, {word}
      au hasard {word}
      au pif, {word}
      à tout hasard je dirais {word}
      peut-être {word}
      pourquoi pas {word}
      et pourquoi pas {word} tiens
      et si je disais {word}
      par exemple {word}
      un truc comme {word}
      quelque chose comme {word}
      tiens, {word}
      ah je sais ! {word}
      ça y est j'ai trouvé, {word}
      j'ai trouvé {word}
      j'en ai un, {word}
      j'ai une idée : {word}
      j'ai mon mot, c'est {word}
      c'est bon je l'ai, {word}
      ok {word}
      d'accord, {word}
      oui, {word}
      ouais ben {word}
      oui oui j'arrive, {word}
      très bien, {word}
      attention, {word}
      écoutez bien : {word}
      tenez-vous bien, {word}
      roulement de tambour, {word}
      vous allez rire mais {word}
      vous allez pas comprendre mais je dis {word}
      ne me jugez pas, {word}
      c'est tiré par les cheveux mais {word}
      pour brouiller les pistes, {word}
      histoire de vous embrouiller {word}
      pour rester dans le thème {word}
      dans le même genre, {word}
      pour changer {word}
      je reste vague, {word}
      moi aussi je dis {word}
      pareil, {word}
      je redis {word}
      {word} pour moi
      {word} moi
      {word}, voilà
      {word} et puis c'est tout
      {word}, c'est mon mot
      {word} sera mon mot
      {word} c'est mon dernier mot
      {word} je dirais
      {word} je pense
      {word}, je crois
      {word} on va dire
      {word} peut-être
      {word} tiens
      {word} quoi
      {word} hein
      {word} là
      {word}, allez
      {word} d'abord
      {word}, mettons
      {word} une fois
      {word} frère
      {word} mdr
      {word}, tout bêtement
      {word} bien sûr
      {word} merci
      {word}, on verra
      {word} ça me paraît bien
      {word}, ça ira
      {word} ça fera l'affaire
      {word} ça marche ?
      {word}, ça passe ?
      {word} si j'ai le droit
      {word}, je valide
      {word} et j'assume
      {word}, débrouillez-vous avec ça
      {word}, comprenne qui pourra
      {word} cherchez pas
      {word}, j'en dis pas plus
      {word}, me demandez pas pourquoi
      {word} même si c'est nul
      {word} mais je suis pas sûre
      {word} parce que j'ai rien d'autre
      {word}, désolé
      {word}, à toi
      {word}, au suivant
      {word}, à toi {name}
      {word} vas-y {name} c'est ton tour
      {word} et arrête de me regarder comme ça
      {word} au pluriel
      {word} avec un s
      {word} en un seul mot
      {word} comme l'animal
      {word} comme dans {other}
      {other}, non, plutôt {word}
      {other} euh non {word}
      {other}… non attends, {word}
      {other} enfin non {word}
      {other}, ah non pardon, {word}
      {other} ou plutôt {word}
      je dis {other}, non, je dis {word}
      mon mot c'est {other} non non {word}
      j'allais dire {other} mais je vais dire {word}
      j'hésite entre deux mais je prends {word}
      j'avais pensé à {other} mais ce sera {word}
      {other} c'est trop facile, alors {word}
      je voulais {other} mais c'est pris donc {word}
      {name} m'a piqué mon mot, bon, {word}
      comme {name} je dis {word}
      pour répondre à {name}, {word}
      chut {name}, je dis {word}
      {name} a dit {last} donc moi {word}
      après {last} je dirais {word}
      {last} ? ok, alors moi {word}
      ah {last}, intéressant, moi je mets {word}
      ça va avec {last} : {word}
      {by}, {word}
      {by} dit {word}
      {by} propose {word}
      {by} a choisi {word}
      c'est {by}, je dis {word}
      ici {by}, mon mot c'est {word}
      moi {by} je dis {word}
      pour {by} : {word}
      pour {by} ce sera {word}
      le mot de {by} c'est {word}
      {by} elle dit {word}
      {by} il veut dire {word}
      {word} pour {by}
      je parle pour {by}, {word}
      de la part de {by}, {word}
      la petite dit {word}
  - intent: clue
    when: clue
    lines: |
      c'est {word}
      j'ai dit {word}
      je t'ai dit {word}
      je répète, {word}
      je viens de le dire, {word}
      t'as pas entendu ? {word}
      ça fait deux fois que je dis {word}
      allô, {word}
      je disais {word}
      non, {word}
      bon alors {word} à la place
      plutôt {word}
      finalement {word}
      je change, {word}
      un autre mot ? {word}
      ah ça va pas, alors {word}
      ok juste {word}
      un seul mot, d'accord, {word}
      dans ce cas {word}
      sinon {word}
      puisque c'est refusé je dis {word}
      je recommence : {word}
      je maintiens {word}
      je reste sur {word}
      je garde {word}
      pas {other}, {word}
      elle a dit {word}
      il a dit {word}
      {by} a dit {word}
  - intent: correct
    when: given
    lines: |
      non, {word}
      non non {word}
      nan {word}
      mais non, {word} !
      ah non, c'est {word}
      non c'était {word}
      non j'ai dit {word}
      j'ai dit {word}
      moi j'ai dit {word} hein
      j'avais dit {word}
      je t'ai dit {word}
      je disais {word}
      je viens de dire {word} pas {last}
      j'ai bien dit {word}
      ce que j'ai dit c'est {word}
      c'est {word} que j'ai dit
      c'est {word} pas {last}
      c'était {word}
      c'était {word} mon mot
      mon mot c'était {word}
      le mot c'était {word} en fait
      non mon mot c'est {word}
      le bon mot c'est {word}
      mon vrai mot c'est {word}
      pas {last}, {word}
      non pas {last}, {word}
      mais pas {last} enfin, {word}
      c'est pas {last} c'est {word}
      ce n'est pas {last} mais {word}
      c'était pas {last}, c'était {word}
      j'ai pas dit {last} j'ai dit {word}
      je n'ai pas dit {last}, mais {word}
      j'ai jamais dit {last}, c'est {word}
      qui a parlé de {last} ? j'ai dit {word}
      {last} ? non, {word}
      {last} ? mais non j'ai dit {word}
      comment ça {last} ? {word} !
      quoi {last} ? c'est {word}
      pourquoi {last}, j'ai dit {word}
      d'où tu sors {last}, c'est {word}
      {word}, pas {last}
      {word} et non {last}
      {word} et non pas {last}
      {word} j'ai dit
      {word}, je t'ai dit !
      {word} que j'ai dit
      {word} au lieu de {last}
      {word} à la place de {last}
      {word} à la place
      {word} plutôt que {last}
      {word} je voulais dire
      {word}, t'as mal entendu
      {word} voyons, pas {last}
      t'as mal entendu, c'est {word}
      tu as mal compris, j'ai dit {word}
      vous avez mal entendu, c'était {word}
      t'as pas compris, {word}
      t'as rien compris c'est {word}
      tu m'as mal comprise, {word}
      tu te trompes, c'est {word}
      tu t'es trompé c'était {word}
      tu t'es gouré, {word}
      t'es sourd ou quoi, {word}
      elle est sourde cette machine, j'ai dit {word}
      débouche tes oreilles, {word}
      écoute bien, c'est pas ça, c'est {word}
      il a compris {last} mais c'est {word}
      il a entendu {last} au lieu de {word}
      t'as noté {last} alors que j'ai dit {word}
      tu as écrit {last}, il fallait {word}
      fallait comprendre {word}
      n'importe quoi, {word}
      n'importe quoi j'ai dit {word}
      pas du tout, {word}
      pantoute, j'ai dit {word}
      ben non voyons, {word}
      rien à voir, c'est {word}
      c'est pas ça, {word}
      c'est pas mon mot, le mien c'est {word}
      faux, c'est {word}
      raté, c'était {word}
      presque, c'est {word}
      pas tout à fait, {word}
      pas exactement, c'était {word}
      erreur, {word}
      y a erreur c'est {word}
      petite erreur, j'avais dit {word}
      correction : {word}
      rectification, {word}
      je corrige, {word}
      je rectifie c'est {word}
      corrige, c'est {word}
      corrige en {word}
      tu peux corriger par {word} ?
      veuillez corriger, j'ai dit {word}
      remplace par {word}
      remplace {last} par {word}
      je remplace mon mot par {word}
      change {last} en {word}
      change pour {word}
      je change, {word}
      je change mon mot, je dis {word}
      je peux changer ? {word}
      est-ce que je peux changer pour {word}
      j'ai changé d'avis, {word}
      je me ravise, ce sera {word}
      je me reprends : {word}
      je me suis trompé, {word}
      je me suis trompée de mot c'est {word}
      me suis planté, {word}
      ma langue a fourché, {word}
      j'ai mal articulé, c'est {word}
      j'ai mal prononcé, {word}
      je voulais dire {word}
      pardon je voulais dire {word} pas {last}
      oups non, {word}
      ah mince non, {word}
      désolée c'était {word}
      excuse-moi mais j'ai dit {word}
      s'cuse, c'est {word} que je voulais
      attends non, {word}
      non attends je préfère {word}
      non plutôt {word}
      ou plutôt {word}
      enfin non, {word}
      en fait non {word}
      non finalement je dis {word}
      tout compte fait mets {word} à la place
      mets plutôt {word}
      non mets {word}
      enlève {last} et mets {word}
      efface, c'est {word}
      annule, c'est {word}
      annule {last}, je dis {word}
      oublie {last}, {word}
      je retire {last} et je prends {word}
      barre ça et note {word}
      reviens en arrière, c'était {word}
      stop stop, c'est {word} le mot
      non, {word} comme dans {other}
      non {word} avec un {initial}
      non elle a dit {word}
      il a dit {word}, pas {last}
      elle a pas dit {last} elle a dit {word}
      non {name} a dit {word}
      {name} avait dit {word}
      le mot de {name} c'était {word}, pas {last}
      il voulait dire {word}
      non ça c'était pas mon mot, mon mot c'est {word}
      {last} c'était pas pour toi, mon mot c'est {word}
      je réfléchissais tout haut, en vrai c'est {word}
      non, {other}, euh non, {word}
  - intent: vote
    when: vote voted
    lines: |
      {who} et {who}
      {who} {who}
      {who} avec {who}
      {who} et puis {who}
      {who} pis {who}
      {who} plus {who}
      {who} et aussi {who}
      {who} ainsi que {who}
      {who} et… hmm… {who}
      {who} et évidemment {who}
      {who} et peut-être {who}
      {who} et, allez, {who}
      {who} et disons {who}
      {who} et je sais pas, {who}
      {who} et puis ben {who} quoi
      je vote {who} et {who}
      je vote pour {who} et {who}
      je vote pour {who} et pour {who}
      je vote contre {who} et {who}
      moi je vote {who} {who}
      j'vote {who} pis {who}
      je vais voter {who} et {who}
      je voterais pour {who} avec {who}
      j'ai voté {who} et {who}
      vote {who} et {who}
      on vote {who} et {who}
      mon vote c'est {who} et {who}
      mon vote va à {who} et à {who}
      voici mon vote : {who}, {who}
      ma voix va pour {who} et {who}
      je donne mes voix à {who} et {who}
      je désigne {who} et {who}
      j'ai désigné {who} et {who}
      je vais désigner {who} puis {who}
      j'accuse {who} et {who}
      j'accuse {who} d'être de mèche avec {who}
      j'accuse formellement {who} ainsi que {who}
      je dénonce {who} et {who}
      je balance {who} et {who}
      je soupçonne {who} et {who}
      je soupçonne fortement {who} et un peu {who}
      je suspecte {who} et {who}
      mes soupçons se portent sur {who} et {who}
      j'ai des doutes sur {who} et sur {who}
      je me méfie de {who} et de {who}
      mes suspects sont {who} et {who}
      mes deux suspects, {who}, {who}
      premier suspect {who}, deuxième suspect {who}
      je pointe {who} et {who}
      j'ai pointé {who} et {who}
      je pointais vers {who} et {who}
      je montre {who} et {who}
      j'ai montré du doigt {who} et {who}
      mes doigts sont sur {who} et {who}
      main gauche {who}, main droite {who}
      je vise {who} et {who}
      je nomme {who} et {who}
      je choisis {who} et {who}
      j'ai choisi {who} avec {who}
      mon choix c'est {who} et {who}
      je prends {who} et {who}
      je mets {who} et {who}
      j'ai mis {who} et {who}
      je vais mettre {who} avec {who}
      je dis {who} et {who}
      je dirais {who} et {who}
      j'dirais bien {who} et puis {who}
      je vais dire {who} {who}
      j'vas dire {who} pis {who}
      m'as voter pour {who} pis {who}
      j'y vais avec {who} et {who}
      je pars sur {who} et {who}
      je tente {who} et {who}
      je propose {who} et {who}
      je penche pour {who} et {who}
      j'opte pour {who} et {who}
      je parie sur {who} et {who}
      je te parie que c'est {who} et {who}
      je mise tout sur {who} et {who}
      je gage que c'est {who} pis {who}
      mon pronostic : {who} et {who}
      mon verdict, {who} et {who}
      ma réponse c'est {who} et {who}
      ma théorie c'est {who} avec {who}
      mon petit doigt me dit {who} et {who}
      mon instinct me dit que c'est {who} et {who}
      c'est {who} et {who}
      c'est {who} avec {who}
      ce sont {who} et {who}
      ce sera {who} et {who}
      ça doit être {who} et {who}
      ça serait pas {who} et {who} par hasard
      ça peut être que {who} et {who}
      c'est forcément {who} et {who}
      c'est clairement {who} et {who}
      c'est sûrement {who} et {who}
      c'est obligé c'est {who} et {who}
      c'est grave {who} et {who}
      c'est sûr et certain, {who} et {who}
      ça crève les yeux, {who} et {who}
      ça sent {who} et {who} à plein nez
      y a pas photo, {who} et {who}
      aucun doute {who} et {who}
      sans hésiter, {who} et {who}
      à tous les coups c'est {who} et {who}
      je pense {who} et {who}
      je pense à {who} et à {who}
      je pense que c'est {who} et {who}
      je crois que c'est {who} et {who}
      je crois bien que ce sont {who} et {who}
      je suis sûr que c'est {who} et {who}
      chuis sûre c'est {who} et {who}
      je suis persuadée que {who} est avec {who}
      je suis convaincu que {who} et {who} sont espions
      je mettrais ma main au feu que c'est {who} et {who}
      j'ai l'impression que c'est {who} et {who}
      il me semble que c'est {who} et {who}
      j'imagine {who} et {who}
      je suppose que c'est {who} et {who}
      je sens bien {who} et {who}
      je verrais bien {who} avec {who}
      j'ai dans l'idée que c'est {who} et {who}
      pour moi {who} et {who}
      pour moi c'est {who} et {who}
      pour ma part {who} et {who}
      à mon avis c'est {who} et {who}
      à mon humble avis, {who} et {who}
      selon moi {who} et {who}
      d'après moi c'est {who} pis {who}
      quant à moi ce sera {who} et {who}
      de mon côté {who} et {who}
      perso {who} et {who}
      moi c'est {who} et {who}
      moi je dis {who} et {who}
      alors moi, {who} et {who}
      et moi j'ai {who} et {who}
      moi aussi {who} et {who}
      pareil, {who} et {who}
      même chose pour moi, {who} et {who}
      les espions sont {who} et {who}
      les espions c'est {who} et {who}
      les deux espions, {who} et {who}
      les espionnes ce sont {who} et {who}
      pour moi les espions c'est {who} avec {who}
      les coupables sont {who} et {who}
      les traîtres c'est {who} et {who}
      les imposteurs, {who} et {who}
      les taupes c'est {who} et {who}
      les menteurs c'est {who} et {who}
      les méchants c'est {who} et {who}
      nos agents secrets sont {who} et {who}
      le duo {who} {who}
      le binôme c'est {who} et {who}
      la paire {who} et {who}
      {who} et {who} sont les espions
      {who} et {who} c'est les espions
      {who} et {who} sont complices
      {who} et {who} sont ensemble
      {who} et {who} sont de mèche
      {who} et {who} ont le mot de passe
      {who} et {who} ils sont trop louches
      {who} et {who}, vous êtes grillés
      {who} et {who} vous êtes démasqués
      {who} et {who} sont cramés
      {who} et {who} je pense
      {who} et {who} pour moi
      {who} et {who}, c'est mon vote
      {who} et {who} c'est sûr
      {who} et {who}, à cent pour cent
      {who} et {who} sans conviction
      {who} et {who} mais je suis pas sûr
      {who} et {who}, on verra bien
      {who} et {who}, désolée
      {who} et {who} voilà
      {who} et {who} c'est mon dernier mot
      {who} et {who}, obligé
      {who} et {who} j'en suis certaine
      {who} et {who} hein, je vous ai vus
      {who} et {who} à cause de leurs mots
      {who} et {who} parce qu'ils rigolent
      {who} et {who}, ils arrêtent pas de se regarder
      {who} et {who} à cause de {other}
      {who} pour {other} et {who} pour {other}
      {who} parce qu'il a dit {other}, et {who}
      {who} avec son {other} là, et puis {who}
      {who} qui rougit et {who} qui dit rien
      {who} c'est sûr, et l'autre je dirais {who}
      {who} déjà, et ensuite {who}
      {who} d'abord et {who} après
      {who} en premier, {who} en deuxième
      {who} évidemment, et pour le second {who}
      {who} est espion et {who} aussi
      {who} est avec {who}
      {who} fait équipe avec {who}
      {who} et son complice {who}
      {who} et sa copine {who}
      {who} est louche, {who} aussi
      {who} est chelou et {who} pareil
      l'un c'est {who}, l'autre c'est {who}
      d'un côté {who} et de l'autre {who}
      y a {who} et y a {who}
      un vote pour {who} et un pour {who}
      toi {who} et toi {who}
      c'est toi {who}, avec {who}
      vous deux, {who} et {who}
      ces deux-là, {who} et {who}
      je vous ai grillés {who} et {who}
      j'ai repéré {who} et {who}
      j'ai démasqué {who} et {who}
      désolé {who} mais je vote pour toi et {who}
      mets {who} et {who}
      note {who} et {who} pour moi
      tu peux marquer {who} et {who}
      inscrivez {who} et {who} je vous prie
      allez {who} et {who}
      va pour {who} et {who}
      on va dire {who} et {who}
      disons {who} et {who}
      mettons {who} pis {who}
      du coup {who} et {who}
      bon ben {who} et {who} quoi
      au hasard, {who} et {who}
      au pif {who} {who}
      aucune idée, je dis {who} et {who}
      j'en sais rien moi, {who} et {who}
      chais pas, genre {who} et {who}
      c'est dur… {who} et {who}
      j'hésite mais bon, {who} et {who}
      par élimination {who} et {who}
      en toute logique {who} et {who}
      vu les mots, {who} et {who}
      attends… {who} et {who}
      c'est à moi ? {who} et {who}
      à mon tour, je vote {who} et {who}
      ah oui pardon, {who} et {who}
      je me trompe peut-être mais {who} et {who}
      si je ne m'abuse, {who} et {who}
      {who:moi} et {who}
      {who} et {who:moi}
      {who:moi} avec {who}
      {who} avec {who:moi}
      {who} pis {who:moi}
      {who:moi} pis {who}
      {who:moi-même} et {who}
      {who} et {who:moi-même}
      c'est {who:moi} et {who}
      c'est {who} et {who:moi}
      ben {who:moi} et puis {who}
      je vote {who:moi} et {who}
      je vote {who} et {who:moi}
      je vote pour {who:moi} et pour {who}
      moi je vote pour {who} et {who:moi}
      je désigne {who} et {who:moi-même}
      je pointe {who:moi} et {who}
      je dirais {who:moi} et {who}
      pour moi c'est {who} et {who:moi}
      je {who:me} désigne avec {who}
      je {who:me} désigne, et {who} aussi
      je {who:me} pointe avec {who}
      je {who:me} montre et je montre {who}
      je {who:me} dénonce avec {who}
      je {who:me} vote avec {who}
      je {who:me} mets avec {who}
      je {who:me} suis désignée avec {who}
      je {who:me} choisis et je choisis {who}
      {who:je} suis avec {who}
      {who:je} suis espion avec {who}
      {who:je} suis l'espionne et je pense que l'autre c'est {who}
      je crois que {who:je} suis avec {who}
      {who:je} fais équipe avec {who}
      j'avoue c'est {who:moi}, avec {who}
      c'est {who:moi} l'espion et mon complice c'est {who}
      l'espion c'est {who:moi}, et {who} j'espère
      {who:moi} et mon partenaire {who}
      {who:moi} évidemment, et sans doute {who}
      {who} est avec {who:moi}
      {who}, t'es avec {who:moi}
      toi et {who:moi}, {who}
      nous deux, {who} et {who:moi}
      un doigt sur {who:moi}, un doigt sur {who}
      {who} et le {who:carnet}
      le {who:carnet} et {who}
      je vote {who} et le {who:carnet}
      je vote pour le {who:carnet} et pour {who}
      {who:moi} et le {who:carnet}
      le {who:carnet} et {who:moi}
      je {who:me} désigne avec le {who:carnet}
      je pense que {who} est avec le {who:carnet}
      c'est le {who:carnet} avec {who}
      {who} et puis le {who:carnet} du coup
      {name}, non, {who} et {who}
      {who} et {name}, euh non, {who}
      {who} et {name} enfin plutôt {who}
      {name} et {name}, non attends, {who} et {who}
      je vote {name} pardon {who} et {who}
      je vote {who} et {name} ah non {who}
      je vote {who} et… pas {name}… {who}
      pas {name}, je dis {who} et {who}
      c'est pas {name} donc {who} et {who}
      {who} et {who}, pas {name}
      {who} et {who} mais sûrement pas {name}
      {name} est innocent, alors {who} et {who}
      {name} je crois pas, plutôt {who} et {who}
      j'élimine {name}, il reste {who} et {who}
      j'hésitais avec {name} mais je vote {who} et {who}
      j'aurais bien dit {name} mais ce sera {who} et {who}
      {who} et {who} même si {name} est bizarre
      je fais confiance à {name}, donc {who} et {who}
      comme {name}, {who} et {who}
      je vote comme {name} : {who} et {who}
      je suis d'accord avec {name}, c'est {who} et {who}
      contrairement à {name} je dis {who} et {who}
      tais-toi {name}, je vote {who} et {who}
      {who} et {who}, à toi {name}
      c'est pas moi, c'est {who} et {who}
      moi je suis innocente, je vote {who} et {who}
      je suis pas espion donc {who} et {who}
      {by} vote {who} et {who}
      {by} vote pour {who} et pour {who}
      {by} désigne {who} et {who}
      {by} accuse {who} et {who}
      {by} pointe {who} et {who}
      {by} a montré {who} et {who}
      {by} dit {who} et {who}
      {by} pense que c'est {who} et {who}
      {by} elle a voté {who} et {who}
      {by} il choisit {who} avec {who}
      c'est {by}, je vote {who} et {who}
      ici {by}, pour moi c'est {who} et {who}
      moi {by} je désigne {who} et {who}
      {by}, je vote {who:moi} et {who}
      c'est {by} qui parle, je {who:me} désigne avec {who}
      pour {by} c'est {who} et {who}
      le vote de {by} : {who} et {who}
      de la part de {by}, {who} et {who}
      je vote à la place de {by}, {who} et {who}
      {who} et {who} pour {by}
      elle montre {who} et {who}
      il vote {who} et {who}
      les espions c'était {who} et {who}
      les espions étaient {who} et {who:moi}
      c'était {who} et {who} les espions
      c'était nous, {who} et {who:moi}
      c'est nous les espions, {who} et {who}
      on était espions {who} et {who:moi}
      eh oui c'était {who:moi} avec {who}
      on avoue, {who} et {who}
      {who} et {who} avaient le mot
      {who} et {who} étaient les deux espions
  - intent: vote
    when: vote
    lines: |
      c'était {who} et {who}
      c'était {who:moi} et {who}
      j'ai dit {who} et {who}
      je répète, {who} et {who}
      je t'ai déjà dit {who} et {who}
      finalement {who} et {who}
      plutôt {who} et {who}
      en fait {who} et {who}
      non, {who} et {who}
      je maintiens {who} et {who}
      je reste sur {who} et {who}
      je revote {who} et {who}
      ah il en faut deux, alors {who} et {who}
      deux noms ? {who} et {who}
      tout bien réfléchi {who} et {who}
  - intent: correct_vote
    when: voted
    lines: |
      non, {who} et {who}
      non non c'est {who} et {who}
      non j'ai dit {who} et {who}
      j'ai dit {who} et {who}
      j'avais dit {who} et {who:moi}
      mais non, {who:moi} et {who}
      non attends, {who} et {who}
      attends je change, {who} et {who}
      je change mon vote : {who} et {who}
      je change pour {who} et {who}
      change mon vote en {who} et {who}
      je peux changer ? {who} et {who}
      j'ai changé d'avis, je vote {who} et {who}
      je modifie mon vote, {who} et {who}
      je corrige, {who} et {who}
      correction {who} et {who}
      je rectifie, c'est {who} avec {who}
      je me suis trompé, {who} et {who}
      je me suis trompée je voulais dire {who} et {who}
      je me suis gouré, c'est {who:moi} et {who}
      oups, je voulais voter {who} et {who}
      pardon, je voulais dire {who} et le {who:carnet}
      en fait non, {who} et {who}
      non finalement je vote {who} et {who}
      ah non plutôt {who} et {who}
      ou plutôt {who} et {who}
      mets plutôt {who} et {who}
      réflexion faite je change, {who} et {who}
      je reviens sur mon vote, {who} et {who}
      je me ravise : {who} et {who}
      je refais mon vote, {who} pis {who}
      je revote, {who} et {who}
      annule, je vote {who} et {who}
      efface mon vote et mets {who} et {who}
      oublie ce que j'ai dit, {who} et {who}
      remplace par {who} et {who}
      {who} et {who} à la place
      pas {name}, j'ai dit {who} et {who}
      non pas {name}, {who} et {who}
      c'était pas {name} et {name}, c'était {who} et {who}
      j'ai pas dit {name} j'ai dit {who} et {who}
      je garde {who} mais je remplace {name} par {who}
      enlève {name}, c'est {who} et {who}
      {who} et {who} j'ai dit, pas {name}
      {who} oui mais l'autre c'est {who}, pas {name}
      t'as mal entendu, {who} et {who}
      tu as mal compris mon vote c'était {who} et {who}
      erreur, c'est {who} et {who}
      non en fait je {who:me} désigne avec {who}
      non elle a dit {who} et {who}
      {by} change son vote, {who} et {who}
      {by} s'est trompé, c'est {who} et {who}
      c'est {by}, je change pour {who} et {who}
  - intent: undo
    when: given voted
    lines: |
      non
      non non non
      nan
      ah non
      mais non !
      non c'est pas ça
      c'est pas ça du tout
      pas ça
      pas du tout
      pantoute
      ben non voyons
      non pas ça, enlève
      c'est pas ce que j'ai dit
      ce n'est pas ce que j'ai dit
      j'ai pas dit ça
      j'ai jamais dit ça moi
      je n'ai rien dit de tel
      c'est pas ce que je voulais dire
      c'est pas ce qu'elle a dit
      il a pas dit ça
      {name} a pas dit ça
      t'as mal entendu
      tu as mal compris
      vous avez mal entendu
      tu m'as mal compris là
      il a mal entendu
      elle a compris de travers
      t'as rien compris
      t'as pas bien compris ce que j'ai dit
      t'es sourd ou quoi
      tu t'es trompé
      tu te trompes
      tu t'es planté
      c'est faux
      y a une erreur
      il y a erreur
      c'est pas le bon
      non c'est pas bon, je refais
      j'ai rien dit
      mais j'ai encore rien dit !
      j'avais pas fini
      j'ai pas fini ma phrase
      j'avais pas encore choisi
      je réfléchissais
      non je réfléchissais tout haut
      je parlais pas à toi
      c'est pas à toi que je parlais
      je parlais à {name}
      c'était pas pour le jeu
      non c'était une blague
      je rigolais, note pas ça
      c'était pour rire, enlève
      c'est pas moi qui ai parlé
      c'est {name} qui a parlé, pas moi
      c'était la télé, ça
      quelqu'un a parlé à ma place
      ne note pas ça
      compte pas ça, je recommence
      attends non
      non attends, je change
      oups, non
      ah zut non pas ça
      mince je me suis trompée
      je peux changer ?
      je veux changer
      j'ai changé d'avis
      je retire
      je retire ce que j'ai dit
      oublie ce que j'ai dit
      laisse-moi recommencer
      je peux le redire ?
      je la refais
      je me reprends
      en fait non
      finalement non
      ma langue a fourché
  - intent: undo
    when: given
    lines: |
      pas {last}
      non pas {last}
      c'est pas {last}
      ce n'était pas {last}
      j'ai pas dit {last}
      je n'ai jamais dit {last}
      personne a dit {last}
      qui a dit {last} ? pas moi
      {last} ? non
      {last} ? mais pas du tout
      comment ça {last}, j'ai pas dit ça
      mais d'où tu sors {last}
      n'importe quoi, c'était pas {last}
      {last} c'est pas mon mot
      {last} c'était pas pour toi
      elle a pas dit {last}
      {name} n'a pas dit {last}
      il a compris {last}, c'est pas ça
      je voulais pas dire {last}
      enlève {last}
      efface {last}
      annule {last}
      retire {last} s'il te plaît
      oublie {last}
      c'est pas mon mot
      ça c'était pas mon mot
      c'est pas le bon mot
      mauvais mot
      t'as pris le mauvais mot
      j'ai pas encore donné mon mot
      je change de mot
      je peux changer de mot ?
      je veux dire un autre mot
      je voudrais reprendre mon mot
      annule mon mot
      efface le dernier mot
      je me suis trompé de mot
      mon mot est nul, j'en veux un autre
      je regrette, je peux en dire un autre ?
      {name} veut changer son mot
      c'était pas son mot
      c'était une question, pas mon mot
  - intent: undo
    when: voted
    lines: |
      je change mon vote
      je veux changer mon vote
      je peux changer de vote ?
      est-ce que je pourrais modifier mon vote
      annule mon vote
      efface mon vote
      je retire mon vote
      je reprends mon vote
      je reviens sur mon vote
      je veux revoter
      laisse-moi revoter
      je refais mon vote
      j'ai mal voté
      je me suis trompé dans mon vote
      je me suis trompée de nom
      c'est pas les bons noms
      c'était pas mon vote
      j'ai pas voté ça
      j'avais pas encore voté
      je votais pas, je réfléchissais
      non pas eux
      non pas {name}
      j'ai pas dit {name}
      j'ai pas voté pour {name}
      je voulais pas désigner {name}
      c'est pas {name} et {name} que je voulais
      enlève {name} de mon vote
      {name} veut changer son vote
      annule le vote de {name}
      elle s'est trompée dans son vote
      je veux accuser quelqu'un d'autre
  - intent: challenge
    when: given
    lines: |
      ça fait deux mots
      c'est deux mots ça
      y a deux mots là
      ça fait trois mots
      {last} ça fait deux mots
      {last} c'est en deux mots
      ça s'écrit en deux mots
      c'est pas un seul mot
      on a dit un seul mot !
      t'as droit qu'à un mot
      il a dit plusieurs mots
      c'est une phrase ça, pas un mot
      c'est une expression, ça compte pas
      y a pas de trait d'union à {last}
      c'est pas un mot
      {last} c'est pas un vrai mot
      ça existe pas
      {last} ça existe même pas
      ce mot n'existe pas
      c'est pas dans le dictionnaire
      elle l'a inventé ce mot
      c'est pas français
      c'est de l'anglais, ça vaut pas
      c'est pas un nom propre
      c'est pas dans le thème
      {last} c'est pas dans le thème
      hors sujet
      c'est hors thème
      ça respecte pas la contrainte
      ce mot ne respecte pas la consigne
      ça va pas avec la contrainte
      {name} a pas respecté le thème
      et la contrainte alors ?
      le chef a dit non à ce genre de mot
      c'est pas dangereux
      {last} c'est pas dangereux du tout
      depuis quand {last} c'est dangereux
      c'est pas un animal
      {last} c'est pas un animal, hein
      ça se mange pas
      ça se boit pas et ça se mange pas
      {last} ça se mange pas voyons
      ça fait pas de bruit
      y a pas ça dans une maison
      on trouve pas de {last} dans la nature
      ça commence pas par {initial}
      ça commence pas par une voyelle
      y a un e dedans
      ça fait plus de cinq lettres
      il est trop court son mot
      y a trop de lettres
      on a pas le droit à ce mot
      t'as pas le droit de dire {last}
      c'est interdit ce mot
      ce mot est pas valable
      {last} ça compte pas
      je conteste {last}
      je conteste le mot de {name}
      tu vas pas accepter {last} quand même
      faut refuser ce mot
      tu laisses passer ça ?
      c'est de la même famille
      {last} c'est de la famille du mot de passe
  - intent: tell_password
    when: password
    lines: |
      {word}
      c'était {word}
      c'est {word}
      le mot de passe était {word}
      le mot de passe c'est {word}
      le mot de passe c'était {word}
      notre mot de passe, {word}
      notre mot c'était {word}
      le mot était {word}
      le mot secret c'était {word}
      le code c'était {word}
      mot de passe : {word}
      on avait {word}
      nous avions le mot {word}
      nous on avait {word}
      j'avais {word}
      moi j'avais {word} sur mon carnet
      ils avaient {word}
      on a eu {word}
      on est tombés sur {word}
      sur le carnet c'est écrit {word}
      y avait marqué {word}
      mon carnet dit {word}
      je lis {word}
      il fallait trouver {word}
      fallait deviner {word}
      on devait faire deviner {word}
      la réponse était {word}
      il s'agissait de {word}
      eh ben c'était {word} figurez-vous
      et c'était… {word} !
      roulement de tambour, {word}
      attends je regarde, {word}
      au numéro {n} c'était {word}
      {word} bien sûr
      {word}, tout simplement
      {word} c'était le mot
      {word}, c'était pourtant facile
      {word}, c'est pour ça que j'ai dit {other}
      c'était pas {other}, c'était {word}
      {other} euh non {word}
      j'ai dit {word}
      {name} et moi on avait {word}
      vas-y dis-le {name}, bon, c'était {word}
  - intent: words_of
    when: linq paused
    lines: |
      les mots de {who}
      les mots d'{who}
      qu'a dit {who}
      qu'est-ce qu'a dit {who}
      qu'est-ce que {who} a dit
      {who} a dit quoi
      {who} il a dit quoi déjà
      {who} elle avait dit quoi au premier tour
      il a dit quoi {who}
      elle a mis quoi {who} ?
      c'était quoi le mot de {who}
      c'est quoi les deux mots de {who}
      quel était le premier mot de {who}
      quels mots a donnés {who}
      le deuxième mot de {who} c'était quoi
      et {who} c'était quoi ses mots
      rappelle-moi les mots de {who}
      redis ce qu'a dit {who}
      répète le mot de {who}
      tu peux me redonner les indices de {who}
      pourriez-vous me rappeler ce que {who} a proposé
      j'ai oublié ce que {who} a dit
      je me souviens plus du mot de {who}
      j'ai pas entendu le mot de {who}
      je voudrais réentendre les mots de {who}
      qu'est-ce qu'il a joué {who} tantôt
      c'est quoi que {who} a dit
      {who} a sorti quoi comme mot
      relis-moi juste ceux de {who}
      on a quoi pour {who}
      t'as noté quoi pour {who}
      pas {name}, les mots de {who}
      qu'est-ce que j'ai dit {who:moi} déjà
      {who:moi} j'avais dit quoi
      c'était quoi mon premier mot à {who:moi}
      rappelle-moi ce que {who:je} viens de donner comme mot
  - intent: constraint
    when: linq paused ready
    lines: |
      quelle est la contrainte
      c'est quoi la contrainte déjà
      rappelle la contrainte
      redis-nous la consigne
      la consigne c'est quoi
      c'est quoi le thème
      quel est le thème de la manche
      on est sur quel thème
      j'ai oublié le thème
      je me rappelle plus de la contrainte
      y a une contrainte ?
      est-ce qu'il y a un thème ce tour-ci
      qui est le chef
      c'est qui le chef de mission là
      on a quel chef cette manche
      il veut quoi le chef
      qu'est-ce qu'elle a demandé la cheffe
      le chef il a dit quoi
      quels sont les ordres du chef
      répète ce qu'impose le chef
      faut dire quel genre de mots cette fois
      nos mots doivent être comment
      ça doit commencer par quelle lettre
      faut combien de lettres déjà
      c'est toujours les animaux ?
      faut que ce soit dangereux c'est ça ?
      ça doit se manger ou pas
      c'est quoi la règle spéciale de cette manche
      qu'est-ce qu'on doit respecter
      elle a changé la contrainte ?
      la contrainte s'il vous plaît
  - intent: spell
    when: clue given password
    lines: |
      j'épelle
      je l'épelle
      je vais épeler
      je vais te l'épeler
      attends je te l'épelle
      je peux épeler ?
      est-ce que je peux épeler mon mot
      laisse-moi l'épeler
      tu veux que j'épelle ?
      bon j'épelle ce sera plus simple
      tu comprends pas, je vais l'épeler
      non, j'épelle
      je préfère épeler
      je voudrais vous l'épeler
      on va épeler
      elle va épeler son mot
      {name} va l'épeler
      je te le dis lettre par lettre
      je te donne les lettres
      je le fais une lettre à la fois
      je vais te dire comment ça s'écrit
      je te dicte l'orthographe
      m'as te l'épeler
      faut que je l'épelle je crois
      passe en mode épellation
  - intent: roles
    when: linq paused
    lines: |
      mon rôle
      quel est mon rôle
      c'est quoi mon rôle déjà
      j'ai oublié mon rôle
      revoir les rôles
      on peut revoir nos rôles ?
      je peux revoir mon rôle
      remontre-moi mon rôle
      redonne-nous les rôles
      j'ai pas vu mon rôle
      j'ai pas eu le temps de lire mon rôle
      j'ai pas entendu mon rôle dans l'écouteur
      je sais plus ce que je suis
      je suis quoi moi déjà
      je suis espion ou pas ?
      je sais plus si je suis espionne
      chuis innocent ou espion
      est-ce que je suis un espion
      je ne me souviens plus de mon personnage
      j'ai oublié le mot de passe
      c'est quoi le mot de passe déjà
      je me rappelle plus du mot secret
      je peux revoir mon mot de passe
      remets le mot de passe sur l'écran
      j'ai un trou, c'était quoi mon mot secret
      faut que je revérifie mon rôle
      laisse-moi regarder ma carte encore une fois
      réaffiche mon secret
      {name} a oublié son rôle
      {name} sait plus s'il est espion
      remontre son rôle à {name}
      elle a pas vu son rôle
      refais passer l'écran
      repasse-moi l'écouteur j'ai oublié
      je ne sais plus dans quel camp je suis
      j'ai oublié mon indice secret
  - intent: number
    when: linq paused
    lines: |
      quel numéro
      c'est quel numéro déjà
      rappelle le numéro
      c'était quoi le numéro
      le numéro s'il te plaît
      redis le numéro de la manche
      on est à quel numéro dans le carnet
      quel numéro a été tiré
      t'as tiré quel nombre
      c'était quel chiffre
      j'ai pas entendu le numéro
      j'ai oublié le nombre
      on ouvre le carnet à combien
      faut regarder quelle ligne
      c'est à quelle page
      je regarde où dans mon carnet
      quelle case je dois lire
      c'est bien le {n} ?
      t'as dit numéro {n} ?
      c'était le numéro {n} ou pas
      numéro combien ?
      tu peux redonner le tirage
      pourriez-vous répéter le numéro du carnet
  - intent: how_word
    when: linq paused ready
    lines: |
      comment je donne un mot
      comment on donne son mot
      quel mot dire
      je dois dire quoi comme mot
      quel genre de mot faut dire
      faut dire combien de mots
      c'est un seul mot ?
      on peut dire deux mots ?
      j'ai droit aux mots composés ?
      les noms propres c'est autorisé ?
      on a le droit aux verbes
      est-ce qu'un adjectif ça marche
      je peux dire un prénom ?
      les marques c'est permis ?
      un mot avec un trait d'union ça compte pour un ?
      on peut-tu dire un mot en anglais
      je peux dire n'importe quel mot ?
      on peut reprendre le mot de quelqu'un d'autre
      on a le droit de redire un mot déjà dit
      quels mots sont autorisés
      comment je choisis mon mot
      si je suis innocent je dis quoi
      un espion il doit dire quoi comme mot
      qu'est-ce qu'on dit quand on a pas le mot de passe
      je le dis juste à voix haute mon mot ?
      faut dire quelque chose avant le mot ?
      explique comment on propose un mot
      et si mon mot c'est une commande
      c'est quoi la règle pour les mots
  - intent: how_vote
    when: linq paused ready
    lines: |
      comment on vote
      comment je vote
      comment voter
      on vote comment
      ça marche comment le vote
      explique le vote
      je fais comment pour voter
      je sais pas comment on vote
      j'ai pas compris le vote
      qu'est-ce qu'il faut dire pour voter
      faut voter pour combien de personnes
      je dois donner deux noms ?
      on désigne un ou deux joueurs
      je peux voter pour une seule personne ?
      je peux voter pour moi ?
      est-ce qu'on a le droit de se désigner soi-même
      les espions ils votent aussi ?
      un espion doit voter pour qui
      si je suis espion je pointe qui
      on pointe du doigt ou on le dit
      on vote tous en même temps ?
      c'est secret le vote ?
      on peut discuter avant de voter
      on est obligé de voter ?
      je peux voter blanc
      comment on accuse quelqu'un
      comment fait-on pour désigner les espions
      comment qu'on vote
      c'est quoi la règle du vote
  - intent: how_score
    when: linq paused ready
    lines: |
      comment on marque
      comment marquer des points
      comment on compte les points
      ça marche comment les points
      explique les points
      c'est quoi le barème
      comment sont attribués les points
      comment tu calcules le score
      je comprends pas le système de points
      on gagne des points comment
      qu'est-ce qui rapporte des points
      ça rapporte combien de trouver les espions
      ça vaut combien si on a bon
      les espions gagnent combien de points
      les innocents marquent quand
      et si je trouve qu'un seul espion
      si personne trouve il se passe quoi
      si les espions se trouvent ils ont combien
      et si les espions se font démasquer
      on perd des points si on se trompe ?
      qui marque quand tout le monde se plante
      faut trouver les deux pour marquer ?
      c'est combien de points par manche
      comment ça fonctionne le pointage
      rappelle-nous la règle des points
      c'est quoi communications brouillées
  - intent: how_family
    when: linq paused ready
    lines: |
      c'est quoi la famille
      c'est quoi un mot de la même famille
      ça veut dire quoi même famille
      qu'est-ce que tu entends par famille
      explique la règle de la famille
      la famille du mot de passe c'est-à-dire ?
      je comprends pas l'histoire de la famille
      donne un exemple de mot de la même famille
      comment on sait si c'est la même famille
      un synonyme c'est de la famille ?
      on a le droit aux dérivés du mot de passe
      même racine c'est interdit ?
      le pluriel du mot de passe ça compte comme famille
      un espion peut dire le mot de passe ?
      il se passe quoi si on dit le mot de passe
      et si un innocent dit le mot de passe sans faire exprès
      qu'est-ce qu'on risque avec un mot de la famille
      quels mots sont interdits aux espions
      les espions ont pas le droit de dire quoi
      on peut dire un mot qui ressemble au mot de passe
      {other} et {other} ce serait la même famille ?
      c'est quoi la sanction pour un mot trop proche
  - intent: how_hint
    when: linq paused ready
    lines: |
      c'est quoi l'indice
      comment marche l'indice
      à quoi sert l'indice
      ça veut dire quoi ton indice
      explique l'indice
      j'ai pas compris l'indice
      c'est quoi cette histoire d'indice
      pourquoi j'ai un prénom avec mon rôle
      c'est quoi le nom écrit sous mon rôle
      ça veut dire quoi n'espionne pas
      qui reçoit un indice
      tout le monde a un indice ?
      les espions ont un indice aussi ?
      pourquoi j'ai pas d'indice
      l'indice est toujours vrai ?
      je fais quoi de mon indice
      on a le droit de révéler son indice
      y a des indices à partir de combien de joueurs
      qu'est-ce qui change à sept ou huit
      comment fonctionne la règle de l'indice à huit joueurs
  - intent: how_spare
    when: linq paused ready
    lines: |
      c'est quoi le carnet
      c'est qui le carnet
      comment on joue à trois
      ça marche comment à trois joueurs
      qu'est-ce qui change quand on est que trois
      à quoi sert le carnet en plus
      explique le carnet
      pourquoi y a un carnet qui joue
      c'est quoi cette histoire de carnet
      c'est qui le quatrième joueur
      c'est quoi le joueur fantôme
      le carnet peut être espion ?
      on peut voter pour le carnet ?
      comment on désigne le carnet
      il dit pas de mot le carnet ?
      est-ce que le carnet vote
      le carnet marque des points ?
      et si mon complice c'est le carnet
      comment savoir si le carnet est espion
      il peut y avoir un seul espion à trois ?
      je comprends pas le quatrième carnet
      on fait quoi du carnet qui reste
  - intent: how_chief
    when: linq paused ready
    lines: |
      c'est quoi le chef
      c'est quoi le chef de mission
      c'est quoi un chef de mission exactement
      à quoi sert le chef
      il sert à quoi ce chef de mission
      comment marche le chef de mission
      explique le chef
      ça veut dire quoi chef de mission
      j'ai pas compris le principe du chef
      c'est quoi cette histoire de chef
      quel est le rôle du chef
      le chef c'est un joueur ?
      c'est l'un de nous le chef ?
      le chef change à chaque manche ?
      on est obligés d'obéir au chef
      comment fonctionnent les contraintes
      ça veut dire quoi une contrainte
      pourquoi y a une contrainte
      la contrainte c'est pour tout le monde ?
      les innocents aussi doivent suivre la contrainte ?
      il se passe quoi si on respecte pas la contrainte
      y a combien de chefs différents
  - intent: round
    when: linq paused
    lines: |
      on est à quelle manche
      c'est quelle manche là
      quelle manche ?
      c'est la combientième manche
      on en est à la manche combien
      on a fait combien de manches
      combien de manches on a jouées
      c'est la première manche ?
      c'est la manche {n} ?
      c'est la dernière manche ou pas
      il reste combien de manches
      on est rendus à quelle ronde
      c'est quel round
      on est à quel tour
      c'est le premier ou le deuxième tour
      on est au deuxième tour de table ?
      c'est le dernier tour ?
      il reste combien de tours
      y a encore un tour après ?
      il reste combien de mots
      encore combien de mots avant le vote
      combien de mots il manque
      on doit encore dire un mot chacun ?
      il me reste un mot à dire ?
      c'est quand qu'on vote
      on vote bientôt ?
      on vote après ce tour ?
      c'est maintenant le vote ?
      où en est la manche
      elle finit quand cette manche
