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
  - intent: clue
    when: clue given
    lines: |
      je dégaine {word}
      je lâche {word}
      je te sors un bon vieux {word}
      je place {word}
      je glisse {word} discrètement
      j'avance {word}
      j'avancerais prudemment {word}
      je hasarde {word}
      je soumets {word} à l'assemblée
      je vous offre {word}
      je vous sers {word}
      je vous livre {word}
      je vous laisse avec {word}
      je vous donne en mille : {word}
      je me contente de {word}
      je me contenterai de dire {word}
      je me rabats sur {word}
      je me dirige vers {word}
      je m'oriente vers {word}
      je m'arrête sur {word}
      je m'en tiens à {word}
      je tranche pour {word}
      je retiens {word}
      je sélectionne {word}
      je valide {word}
      je mise sur {word}
      je parie sur {word}
      je table sur {word}
      je fonce avec {word}
      j'attaque avec {word}
      j'attaque fort, {word}
      je démarre sur {word}
      je débute par {word}
      j'entame avec {word}
      je poursuis avec {word}
      je complète par {word}
      je conclus avec {word}
      je boucle le tour avec {word}
      je ferme la marche, {word}
      je rebondis avec {word}
      je riposte, {word}
      je réplique {word}
      je renchéris avec {word}
      je contre avec {word}
      je déclare {word}
      je prononce le mot {word}
      j'indique {word}
      j'envoie {word}
      je t'envoie {word}, attrape
      je claque un {word}
      je tape {word}
      je drop {word}
      je call {word}
      je teste {word}
      j'ose {word}
      oserais-je dire {word}
      je me permets {word}
      permettez-moi de proposer {word}
      si vous le voulez bien, ce sera {word}
      si personne n'y voit d'inconvénient, {word}
      avec votre permission je dirai {word}
      cher monsieur, mon mot sera {word}
      madame, notez {word} je vous prie
      veuillez inscrire {word}
      ayez la gentillesse de noter {word}
      auriez-vous l'obligeance de mettre {word}
      enregistre {word}
      rentre {word} dans ta machine
      tape {word} pour moi
      ajoute {word} à ta liste
      rajoute-moi {word} là-dedans
      retiens {word}
      valide {word}
      compte-moi {word}
      tu notes ? {word}
      t'es prêt ? {word}
      tu m'écoutes ? je dis {word}
      vous êtes prêts ? {word}
      tout le monde écoute ? bon, {word}
      silence s'il vous plaît, mon mot est {word}
      taisez-vous deux secondes, {word}
      laissez-moi parler, {word}
      je peux en placer une ? {word}
      si on me laisse finir, {word}
      arrêtez de rire, je dis {word}
      sérieusement, {word}
      blague à part {word}
      plus sérieusement je mets {word}
      bon assez rigolé, {word}
      bref {word}
      enfin bref je dis {word}
      en tout cas {word}
      entéka {word}
      anyway {word}
      de toute façon moi c'est {word}
      quoi qu'il en soit, {word}
      advienne que pourra, {word}
      à la grâce de Dieu, {word}
      ça passe ou ça casse : {word}
      quitte ou double, {word}
      banco, {word}
      yolo {word}
      tant qu'à faire {word}
      tant qu'à y être, {word}
      au point où j'en suis, {word}
      foutu pour foutu {word}
      perdu pour perdu je tente {word}
      qui ne tente rien n'a rien, {word}
      allez on croise les doigts, {word}
      allez je me mouille, {word}
      je me mouille pas, {word}
      je prends pas de risque, {word}
      je joue la sécurité avec {word}
      je la joue fine, {word}
      restons prudents, {word}
      restons simples : {word}
      faisons sobre, {word}
      on va faire classique, {word}
      un grand classique, {word}
      soyons originaux, {word}
      soyons subtils, disons {word}
      un peu de poésie, {word}
      je monte le niveau, {word}
      je corse un peu, {word}
      je vais vous surprendre, {word}
      vous l'attendiez pas celui-là, {word}
      accrochez-vous, {word}
      ouvrez grand les oreilles, {word}
      mesdames et messieurs, {word}
      tadam, {word}
      et bim {word}
      et paf, {word}
      boum, {word}
      hop là, {word}
      et toc, {word}
      abracadabra {word}
      un deux trois, {word}
      suspense… {word}
      eurêka, {word}
      bingo j'ai {word}
      ah voilà ça me revient, {word}
      je l'avais sur le bout de la langue, {word}
      comment ça s'appelle déjà, ah oui, {word}
      le machin là, le truc, {word}
      zut j'ai oublié, ah non, {word}
      j'avais un mot, c'était quoi, ah {word}
      mince alors, eh bien {word}
      punaise c'est dur, {word}
      purée je sais pas, {word}
      oh la vache, bon {word}
      putain euh {word}
      merde c'est à moi, {word}
      saperlipopette, {word}
      mon Dieu mon Dieu, {word}
      doux Jésus, mettons {word}
      ouille, {word}
      aïe aïe aïe, {word}
      oufti, {word}
      allez dis, {word} hein
      non peut-être, {word}
      je ne sais rien dire d'autre que {word}
      tantôt j'avais une idée, allez {word}
      awel, {word}
      ça va aller avec {word}, sais-tu
      mets seulement {word}
      de bleu, {word}
      peuchère, je dis {word}
      boudu, {word}
      té, {word}
      tabarnouche, {word}
      mautadine c'est pas évident, {word}
      câline, j'vas mettre {word}
      ayoye, ok {word}
      heille, {word}
      tsé genre {word}
      faque moi ça va être {word}
      m'en vas dire {word}
      j'm'en vais y aller avec {word}
      m'as prendre {word}
      m'a t'dire {word}
      j'prendrais ben {word}
      pis moi c'est {word}
      ouin, {word} d'abord
      c'est-tu à moi ? {word}
      j'ai pas pantoute d'idée, {word}
      c'est pas pire ça, {word}
      envoye donc, {word}
      tiguidou, {word}
      check ben ça, {word}
      chu pas sûre mais {word}
      vas-y c'est bon, {word}
      azy {word}
      frérot, {word}
      gros je dis {word}
      wallah j'ai que {word}
      sah je mets {word}
      j'avoue je sèche, {word}
      flemme, {word}
      la flemme de chercher, {word}
      ça me saoule, {word}
      c'est relou, bon {word}
      osef, {word}
      je m'en fiche, {word}
      peu importe, {word}
      n'importe, mets {word}
      si ça peut vous faire plaisir, {word}
      puisqu'il le faut, {word}
      puisqu'il faut dire quelque chose, {word}
      je suis obligé ? bon, {word}
      ça va j'arrive, {word}
      oui bon ça va, {word}, content ?
      me presse pas, {word}
      minute, ça vient, {word}
      y a pas le feu, {word}
      easy, {word}
      tranquille, {word}
      en mode {word}
      style {word}
      ça va être carré, {word}
      masterclass, {word}
      j'ai une dinguerie, {word}
      j'ai le mot parfait : {word}
      j'en tiens un bon, {word}
      j'ai une pépite, {word}
      j'ai ce qu'il faut, {word}
      j'ai préparé {word}
      j'avais prévu {word} depuis le début
      je gardais {word} en réserve
      il me reste {word}
      en stock j'ai {word}
      dans ma tête y a {word}
      moi moi moi, {word}
      moi j'ai un mot, c'est {word}
      moi eh ben je dis {word}
      et ben moi et ben c'est {word}
      moi ze dis {word}
      maman j'ai trouvé, {word}
      papa écoute, {word}
      c'est moi qui dis, {word}
      je veux le dire tout seul, {word}
      m'aide pas, je sais, {word}
      mon mot à moi que j'ai c'est {word}
      mon mot il est trop bien c'est {word}
      mon mot rigolo c'est {word}
      mon petit mot sera {word}
      mon nouveau mot c'est {word}
      mon autre mot, {word}
      mon prochain mot va être {word}
      mon mot du jour, {word}
      mon mot numéro deux, {word}
      mot numéro un : {word}
      premier indice, {word}
      second indice {word}
      ma contribution sera {word}
      ma suggestion, {word}
      mon idée c'est {word}
      ma petite piste, {word}
      mon association c'est {word}
      mon message codé : {word}
      le terme que je retiens est {word}
      le mot magique c'est {word}
      l'heureux élu est {word}
      et le gagnant est {word}
      en un mot, {word}
      un seul mot : {word}
      je n'ai qu'un mot à dire, {word}
      je dirai simplement {word}
      je dirais même plus, {word}
      je dis juste {word}
      rien que {word}
      ni plus ni moins que {word}
      en guise de mot, {word}
      en deuxième je mets {word}
      en premier lieu {word}
      pour le second passage, {word}
      pour cette manche je choisis {word}
      pour la peine, {word}
      pour la route, {word}
      pour le fun {word}
      pour rigoler je mets {word}
      pour faire simple {word}
      pour semer le doute je dis {word}
      pour noyer le poisson, {word}
      pour pas me faire griller, {word}
      pour aider mon complice, {word}
      pour ceux qui suivent, {word}
      pour les connaisseurs : {word}
      avis à mon partenaire, {word}
      à bon entendeur, {word}
      petit clin d'œil, {word}
      sans vouloir trop en dire, {word}
      sans rien dévoiler je dirais {word}
      sans transition, {word}
      sans grande conviction {word}
      sans surprise {word}
      sans réfléchir, {word}
      spontanément je dirais {word}
      instinctivement {word}
      au feeling, {word}
      à vue de nez {word}
      à première vue {word}
      a priori {word}
      à la limite {word}
      à la rigueur {word}
      au pire {word}
      éventuellement {word}
      logiquement {word}
      naturellement je réponds {word}
      tout bien pesé, {word}
      après mûre réflexion ce sera {word}
      j'ai bien réfléchi et c'est {word}
      ma décision est prise, {word}
      c'est décidé, {word}
      adjugé, {word}
      ça m'amène à {word}
      ça me rappelle {word}
      ça me donne envie de mettre {word}
      ce qui me vient à l'esprit c'est {word}
      y a {word} qui me vient
      il y aurait bien {word}
      je vois bien {word}
      je verrais plutôt {word} pour moi
      je sens bien {word}
      j'aime bien {word}, je prends ça
      j'imagine {word}
      je songe à {word}
      je songeais au mot {word}
      que diriez-vous de {word}
      qu'est-ce que vous dites de {word}
      on pourrait dire {word}
      il faut que je dise {word}
      je suis bien obligée de dire {word}
      je peux pas m'empêcher de dire {word}
      ce serait peut-être bien {word}
      ma foi ça sera {word}, mon petit
      à mon âge on dit {word}
      attendez que je mette mes lunettes, {word}
      c'est à moi qu'on parle ? ah, {word}
      comment ? c'est mon tour ? {word}
      hein, moi ? {word}
      qui, moi ? ben {word}
      on m'attend ? {word}
      vous m'attendiez ? pardon, {word}
      j'étais dans la lune, {word}
      désolé je dormais, {word}
      j'avais la bouche pleine, {word}
      je finis ma gorgée, voilà, {word}
      me revoilà, alors {word}
      je pose mon verre et je dis {word}
      vite avant que le four sonne, {word}
      vite fait, {word}
      avant qu'on me le pique, {word}
      ouf personne l'a pris, {word}
      vous avez tout pris, il reste {word}
      c'est dur de commencer, {word}
      c'est pas drôle d'être premier, bon, {word}
      je passe en dernier donc {word}
      vu ce qui a été dit, {word}
      avec tout ça je vais dire {word}
      dans la même veine, {word}
      dans un autre registre {word}
      rien à voir mais {word}
      aucun rapport mais je dis {word}
      je change de sujet, {word}
      dans la continuité je mets {word}
      je suis le mouvement, {word}
      je crois que j'ai compris, {word}
      je vois où vous allez, {word}
      j'y comprends rien mais je dis {word}
      ça va me trahir mais {word}
      je vais me faire cramer, {word}
      je vais le regretter mais {word}
      c'est peut-être bête mais {word}
      c'est un peu gros mais tant pis, {word}
      c'est bateau mais {word}
      ça vaut ce que ça vaut, {word}
      vous moquez pas, {word}
      promis c'est logique, {word}
      faites-moi confiance, {word}
      je bluffe pas, {word}
      en toute innocence, {word}
      je suis pas espion hein, {word}
      il faut que ça se mange donc {word}
      un truc dangereux, {word}
      un animal alors, {word}
      quelque chose qui fait du bruit, {word}
      avec la contrainte je dirais {word}
      pour obéir au chef, {word}
      faut un mot en {initial}, alors {word}
      un verbe : {word}
      un nom propre, {word}
      un mot composé, {word}
      {word}, c'est ma réponse
      {word}, c'est mon choix
      {word}, voilà mon indice
      {word}, telle est ma proposition
      {word}, c'est définitif
      {word}, point
      {word} point final
      {word}, point barre
      {word} et basta
      {word} épicétou
      {word} et voilà le travail
      {word}, et hop
      {word}, na
      {word}, ça c'est fait
      {word}, bon débarras
      {word}, j'ai fini
      {word}, terminé pour moi
      {word}, note-le
      {word}, tu peux l'écrire
      {word}, t'as noté ?
      {word}, c'est enregistré ?
      {word} monsieur l'arbitre
      {word}, madame la machine
      {word} je vous prie
      {word}, s'il vous plaît bien
      {word} mon cher
      {word} ma chérie
      {word} les amis
      {word} les gars
      {word} mon pote
      {word} wesh
      {word} en vrai
      {word} de ouf
      {word}, genre
      {word} du coup
      {word}, j'imagine
      {word} je suppose
      {word}, disons
      {word}, admettons
      {word} par exemple
      {word}, pourquoi pas
      {word} à la rigueur
      {word}, faute de mieux
      {word} au pif
      {word} sans hésitation
      {word}, évidemment
      {word} pardi
      {word}, voyons
      {word} tsé
      {word} là là
      {word}, c'est-tu correct
      {word}, ça a-tu de l'allure
      {word}, ça fait la job
      {word}, sais-tu
      {word} hein dis
      {word} ou bien
      {word}, ça joue ?
      {word}, ça te va ?
      {word}, ça vous convient ?
      {word} si ça vous va
      {word}, j'espère que ça compte
      {word}, c'est bien un seul mot
      {word} tout attaché
      {word} avec un trait d'union
      {word} au singulier
      {word} au féminin
      {word}, le verbe
      {word}, l'objet
      {word}, au sens propre
      {word} dans tous les sens du terme
      {word} comme ça se prononce
      {word}, celui qui se mange
      {word} comme à la maison
      {word}, comme en vacances
      {word}, ça devrait parler à quelqu'un
      {word}, y en a un qui va comprendre
      {word}, tu me suis ?
      {word}, si tu vois ce que je veux dire
      {word}, suivez mon regard
      {word}, clin d'œil clin d'œil
      {word}, je dis ça je dis rien
      {word}, je me comprends
      {word}, j'ai mes raisons
      {word}, vous verrez à la fin
      {word}, j'expliquerai après
      {word}, méditez là-dessus
      {word}, faites-en ce que vous voulez
      {word}, bon courage
      {word}, bonne chance avec ça
      {word}, ça vous en bouche un coin
      {word}, pas mal hein
      {word}, je suis trop fort
      {word}, je suis fière de moi
      {word}, c'est pas terrible je sais
      {word}, c'est tout ce que j'ai
      {word}, on fait ce qu'on peut
      {word}, tant pis si je me grille
      {word} et je rougis même pas
      {word}, rigolez pas
      {word}, ben quoi
      {word}, et alors
      {word}, pas de commentaire
      {word}, ça n'engage que moi
      {word}, ça m'est venu comme ça
      {word} parce que j'aime bien
      {word} parce que j'ai faim
      {word} vu que c'est de saison
      {word}, j'aurais pu dire {other}
      {word} plutôt que {other} je pense
      {word}, suivant
      {word}, à vous
      {word}, à qui le tour
      {word}, je passe la main
      {word}, à ton tour ma grande
      {word}, débrouille-toi {name}
      {word}, ça c'est pour toi {name}
      {word}, fais pas cette tête {name}
      {word}, tiens passe-moi l'eau
      {word}, je peux y aller maintenant ?
      {word} que je dis
      {word} que ce sera
      {word} ce sera très bien
      {word} me semble parfait
      {word} me plaît bien
      {word} me tente
      {word} fera très bien
      {word}, c'est ça que je choisis
      {word}, je prends ça
      {word}, je pars là-dessus
      {word}, c'est à ça que je pense
      {word} pour commencer
      {word} pour mon deuxième
      {word} en ce qui me concerne
      {word} de mon bord
      {word} cette fois-ci
      bon alors moi je vais dire {word} et on verra ce que ça donne
      ah c'est à moi, ben {word}, voilà, à toi
      alors écoutez je crois que ce sera {word} pour cette fois
      franchement j'ai pas d'idée donc {word}, désolée tout le monde
      ok ok je mets {word} mais c'est pas ouf
      eh bien ma foi je propose {word} si ça ne dérange personne
      allez va pour {word}, de toute façon je perds
      moi je dirais {word} mais me regardez pas comme ça
      bon je tente {word}, tu me dis si ça passe
      attends je sais, {word}, trop bien
      du coup pour moi ça va être {word} je pense hein
      ben là j'vas dire {word} pis on verra ben
      alors le mien il est facile c'est {word} voilà
      je vais dire, je vais dire, {word}
      mon mot, mon mot, c'est {word}
      je pro, je propose {word}
      c'est, enfin je veux dire, je mets {word}
      je prends, non je prends pas ça, je prends {word}
      {other}, non c'est nul, {word}
      {other}, non ça fait deux mots, {word}
      {other} ah non déjà dit, {word}
      {other}, oh non trop évident, disons {word}
      {other}… mouais… non, {word}
      {other} non je rigole, {word}
      {other}, je blague, mon vrai mot c'est {word}
      {other}, ou mieux, {word}
      {other} quoique non, {word}
      {other}, que dis-je, {word}
      {other} oups je voulais dire {word}
      {other}, note pas, je prends {word}
      pas {other} quand même, allez {word}
      je peux pas dire {other} alors je dis {word}
      j'ose pas dire {other}, donc {word}
      j'ai failli dire {other}, mais {word}
      j'étais parti sur {other} et puis non, {word}
      entre {other} et l'autre, bon, je choisis {word}
      j'abandonne {other}, ce sera {word}
      tout à l'heure j'ai dit {other}, maintenant {word}
      pour aller avec mon {other}, {word}
      après mon {other} je rajoute {word}
      {last} c'est malin, moi je dis {word}
      {last}, pas mal, à moi : {word}
      {last} ? bizarre, bon, {word}
      oh {last}, je voulais le dire, tant pis {word}
      puisque t'as dit {last} je réponds {word}
      face à {last} je mets {word}
      qui dit {last} dit {word}
      {last} me fait penser à {word}
      toi {last} et moi {word}
      merci {name}, alors moi {word}
      bien joué {name}, moi ce sera {word}
      souffle pas {name}, je dis {word}
      {name} arrête, mon mot c'est {word}
      écoute bien {name} : {word}
      je copie sur {name}, {word}
      contrairement à {name} je fais simple, {word}
      je passe après {name} ? alors {word}
      {by} a trouvé {word}
      {by} met {word}
      {by} joue {word}
      {by} tente {word}
      {by} part sur {word}
      {by} prend {word}
      {by} annonce {word}
      {by} va dire {word}
      {by} voudrait mettre {word}
      {by} me souffle {word}
      {by} m'a chuchoté {word}
      {by} ose pas le dire, c'est {word}
      {by} est timide, son mot c'est {word}
      {by} a la bouche pleine, il dit {word}
      {by} crie {word} depuis la cuisine
      {by} a écrit {word} sur son papier
      {by} son mot c'est {word}
      je traduis pour {by} : {word}
      je joue pour {by}, elle choisit {word}
      mets {word} pour {by}
      note {word} au nom de {by}
      l'indice de {by} sera {word}
      au tour de {by}, qui dit {word}
      {by} à l'appareil, {word}
      {by} au rapport, mon mot : {word}
      c'est {by} qui parle et je propose {word}
      agent {by}, {word}
      {word}, signé {by}
      {word}, c'est le mot de {by}
      {word} de la part de {by}
      le petit a choisi {word}
      ma femme propose {word}
      son mot à lui c'est {word}
  - intent: clue
    when: clue
    lines: |
      ça marche pas ? bon {word}
      refusé ? alors je prends {word}
      ah pas le droit, ben {word}
      d'accord d'accord, {word} tout court
      bon alors seulement {word}
      je raccourcis : {word}
      deuxième essai, {word}
      je retente avec {word}
      je réessaie, {word}
      plan B, {word}
      mon mot de secours c'est {word}
      et {word}, ça te va mieux ?
      et {word} alors, j'ai le droit ?
      t'es difficile, {word}
      puisque monsieur insiste, {word}
      pour la troisième fois, {word}
      je le redis plus fort, {word}
      j'articule : {word}
      je me rapproche du micro, {word}
      tu m'entends ? {word}
      eh oh, j'ai dit {word}
      je l'ai déjà donné, c'est {word}
      comme je disais, {word}
      toujours {word}
      {word}, tu l'as cette fois ?
      je persiste, {word}
      je confirme {word}
      {by} vient de dire {word}
      {by} t'a répondu {word}
      ah oui la contrainte, alors {word}
      j'avais oublié le thème, {word} du coup
  - intent: correct
    when: given
    lines: |
      hé ho, c'est {word} que j'ai donné
      hop hop hop, j'ai dit {word}
      holà, c'était {word}
      minute, mon mot c'était {word}
      wô wô, j'ai dit {word} moi
      heille non, {word}
      voyons donc, c'était {word}
      ben voyons, pas {last}, {word}
      c'est pas ça pantoute, c'est {word}
      t'es dans le champ, j'ai dit {word}
      t'es dans les patates, c'est {word}
      t'es tout mêlé, c'était {word}
      non hein, {word}, une fois
      mais non dis, j'ai dit {word}
      oufti non, c'est {word}
      tu ne sais pas comprendre {word} ?
      nan mais allô, {word}
      wesh j'ai dit {word}
      frère c'est {word}, pas {last}
      mais il est bête, j'ai dit {word}
      elle bugue, c'est {word}
      ça a buggé, c'était {word}
      t'abuses, j'avais dit {word}
      t'es sérieux ? c'est {word}
      tu délires, {word}
      tu rêves, j'ai dit {word}
      tu dérailles, c'est {word}
      tu inventes, moi c'était {word}
      t'hallucines, {word} pas {last}
      tu le fais exprès ? {word} !
      t'es bouché, {word}
      t'es dur de la feuille, c'est {word}
      achète-toi des oreilles, {word}
      lave-toi les oreilles j'ai dit {word}
      il lui faut un sonotone, c'était {word}
      t'es à côté de la plaque, {word}
      t'as tout faux, c'est {word}
      t'as mal capté, {word}
      t'as confondu, c'est {word}
      tu confonds {last} et {word}
      tu as déformé mon mot, c'est {word}
      t'as écorché mon mot, {word}
      tu l'as mal noté, c'est {word}
      t'as mal retranscrit, {word}
      t'as mangé la fin, c'est {word}
      il manque le début, c'est {word}
      t'as pris que la moitié, {word}
      t'as pris le mauvais, je gardais {word}
      ça ressemble mais c'est {word}
      t'es pas loin, c'est {word}
      tu y es presque : {word}
      bien essayé mais c'était {word}
      perdu, c'était {word}
      loupé, {word}
      négatif, {word}
      nope, {word}
      que nenni, {word}
      absolument pas, {word}
      certainement pas, j'ai dit {word}
      jamais de la vie, c'est {word}
      mais enfin non, {word}
      oh non pas ça, {word}
      haha non, {word}
      mdr {last}, non c'est {word}
      {last}, elle est bonne celle-là, j'ai dit {word}
      {last} n'importe quoi, {word}
      {last} ça veut rien dire, c'est {word}
      {last} toi-même, j'ai dit {word}
      hein, {last} ? c'était {word}
      où t'as entendu {last} ? {word}
      t'es allé chercher {last} où, c'est {word}
      qu'est-ce que tu racontes avec {last}, c'est {word}
      il est pas question de {last} mais de {word}
      il ne s'agit pas de {last}, il s'agit de {word}
      je parle de {word}, pas de {last}
      aucun rapport avec {last}, c'est {word}
      pourquoi j'aurais dit {last} ? c'est {word}
      ça sonne comme {last} mais c'est {word}
      ça rime avec {last}, mais j'ai dit {word}
      c'est écrit {last}, ça devrait être {word}
      l'écran affiche {last} au lieu de {word}
      tu me fais dire {last} alors que c'est {word}
      au lieu de {last} mets {word}
      à la place de {last} je veux {word}
      pas {last} mais bien {word}
      non point {last} mais {word}
      {last} non, {word} oui
      plus {last}, maintenant {word}
      vire {last}, mets {word}
      raye {last} et écris {word}
      supprime {last}, c'est {word}
      gomme {last}, je veux {word}
      laisse tomber {last}, je prends {word}
      j'échange {last} contre {word}
      je troque {last} pour {word}
      transforme {last} en {word}
      modifie {last} par {word}
      je veux plus {last}, je veux {word}
      {last} c'est nul en fait, je préfère {word}
      {last} c'est trop facile, change en {word}
      je regrette {last}, mets {word}
      {last} ça m'a échappé, je voulais {word}
      {last} c'était pour rire, le vrai c'est {word}
      {last} c'était une question, je joue {word}
      je disais {last} à {name}, mon mot c'est {word}
      c'est {name} qui a dit {last}, moi c'est {word}
      ça c'était la télé, moi j'ai dit {word}
      on a parlé en même temps, c'était {word}
      j'avais pas fini, c'est {word}
      tu m'as coupé, je disais {word}
      t'as été trop vite, c'était {word} le mot
      j'hésitais encore, je prends {word} à la place
      j'ai parlé trop vite, c'est {word}
      j'ai bafouillé, c'était {word}
      j'ai marmonné pardon, {word}
      j'avais la bouche pleine, c'était {word}
      je suis enrhumé, j'ai dit {word}
      c'est mon accent, je disais {word}
      lapsus, je voulais dire {word}
      autant pour moi, c'est {word}
      au temps pour moi, {word} plutôt
      ma faute, c'était {word}
      mea culpa, je pensais {word}
      my bad, c'est {word}
      j'ai fait une boulette, c'est {word}
      j'ai dit une bêtise, mets {word}
      je me suis emmêlé, c'était {word}
      je me suis mélangée, {word}
      je me suis mal exprimé, {word}
      j'ai confondu, je voulais {word}
      suis-je bête, c'est {word} que je voulais
      qu'est-ce que je raconte, {word}
      rectificatif : {word}
      erratum, {word}
      petite correction, c'est {word}
      petit changement, {word}
      changement de programme, {word}
      modification, je mets {word}
      je modifie, {word}
      je switche pour {word}
      je reviens dessus, ce sera {word}
      je reprends mon mot et je dis {word}
      je me rétracte, {word}
      j'annule et je remplace par {word}
      j'ai mieux, remplace par {word}
      attends j'ai trouvé mieux, {word}
      ah j'aurais dû dire {word}, change
      réflexion faite, {word} plutôt
      à bien y penser je change pour {word}
      il est trop tard pour mettre {word} à la place ?
      je peux encore changer, c'est {word}
      y a moyen de remplacer par {word}
      ça te dérange de corriger en {word}
      pourriez-vous rectifier, c'est {word}
      pardonnez-moi, j'avais dit {word}
      sauf votre respect c'était {word}
      je crains que vous n'ayez mal saisi, {word}
      il y a méprise, c'est {word}
      y a un malentendu, j'ai dit {word}
      non monsieur, {word}
      non madame c'est {word}
      mais non mon petit, {word}
      non euh, moi z'ai dit {word}
      maman il s'est trompé, j'ai dit {word}
      c'est même pas vrai, j'ai dit {word}
      mais euh, c'était {word}
      je répète, {word}, pas {last}
      je redis mon mot, c'était {word}
      je te le redis lentement, {word}
      ouvre tes oreilles : {word}
      combien de fois faut le dire, {word}
      j'ai pourtant dit {word}
      j'ai clairement dit {word}
      tout le monde a entendu {word} sauf toi
      vous êtes témoins, j'ai dit {word}
      hein que j'ai dit {word} ?
      il fallait entendre {word}
      il faut lire {word}
      {word}, bon sang, pas {last}
      {word} nom d'une pipe, j'ai dit
      {word}, enfin, c'est pas compliqué
      {word}, pas ce que t'as dit
      {word}, corrige
      {word}, tu t'es trompé
      {word} que c'était
      {word} était mon mot
      {word}, c'est ça que j'ai dit
      {word} et pas autre chose, t'as mal noté
      {word} en remplacement
      {word}, oublie l'autre
      {word}, rien à voir avec {last}
      {word}, qui t'a parlé de {last}
      {word} pardon, pas {last}
      {word} finalement, enlève {last}
      non c'est {word} avec un {initial} au début
      non, {word}, comme l'animal
      non non non c'est {word} que je veux, change-le
      attends avant de continuer, c'était {word} et pas {last}, merci
      ah mais non t'as mal compris, c'est {word}, corrige-moi ça
      avant que {name} joue, je change pour {word}
      joue pas {name}, mon mot c'était {word}
      {name} a bien dit {word}, tu as mal entendu
      {name} voulait dire {word}
      {name} change pour {word}
      {name} se corrige, c'est {word}
      corrige le mot de {name}, c'est {word}
      la petite disait {word}, pas {last}
      il zozote, c'était {word}
      je crois qu'elle a dit {word} en fait
      nous on a entendu {word}
      son mot c'était {word}
  - intent: vote
    when: vote voted
    lines: |
      j'inculpe {who} et {who}
      j'incrimine {who} et {who}
      je condamne {who} et {who}
      j'arrête {who} et {who} pour espionnage
      je fais coffrer {who} et {who}
      j'envoie {who} et {who} en prison
      au cachot {who} et {who}
      les menottes pour {who} et {who}
      je déclare {who} et {who} coupables
      je démasque {who} et {who}
      je grille {who} et {who}
      je crame {who} et {who}
      je cible {who} et {who}
      je flaire {who} et {who}
      j'épingle {who} et {who}
      je coche {who} et {who}
      j'entoure {who} et {who}
      je sélectionne {who} puis {who}
      je retiens {who} et {who}
      j'indique {who} et {who}
      je cite {who} et {who}
      j'appelle {who} et {who} à la barre
      je nomine {who} et {who}
      j'élis {who} et {who}
      j'annonce {who} et {who}
      je joue {who} et {who}
      je table sur {who} et {who}
      je fonce sur {who} et {who}
      je tape sur {who} et {who}
      je tire sur {who} et sur {who}
      je me rabats sur {who} et {who}
      je m'oriente vers {who} et {who}
      je me prononce pour {who} et {who}
      je me décide : {who} et {who}
      je tranche, {who} et {who}
      je me lance, {who} avec {who}
      je me mouille : {who} et {who}
      je risque {who} et {who}
      j'associe {who} à {who}
      je marie {who} et {who}
      je relie {who} à {who}
      je mets {who} et {who} dans le même sac
      je mets une pièce sur {who} et {who}
      je mets mon billet sur {who} et {who}
      dix balles sur {who} et {who}
      je parie ma chemise que c'est {who} et {who}
      ma main à couper, {who} et {who}
      ma tête à couper que c'est {who} avec {who}
      je jurerais que c'est {who} et {who}
      je vous garantis que c'est {who} et {who}
      je te jure c'est {who} et {who}
      j'affirme que {who} et {who} sont les espions
      j'en déduis que c'est {who} et {who}
      j'en conclus {who} et {who}
      j'estime que ce sont {who} et {who}
      je présume {who} et {who}
      je devine {who} et {who}
      je pressens {who} et {who}
      je subodore {who} et {who}
      je crains que ce soit {who} et {who}
      j'ai bien peur que ce soient {who} et {who}
      je me demande si c'est pas {who} et {who}, allez oui
      je serais pas étonnée que ce soit {who} et {who}
      quelque chose me dit que c'est {who} et {who}
      tout porte à croire que c'est {who} et {who}
      tout accuse {who} et {who}
      les indices mènent à {who} et {who}
      mon enquête désigne {who} et {who}
      mon flair dit {who} et {who}
      mon intuition féminine, {who} et {who}
      mon radar sonne sur {who} et {who}
      mon feeling c'est {who} et {who}
      mon guess c'est {who} pis {who}
      mon hypothèse : {who} et {who}
      ma conclusion, {who} et {who}
      mon pari c'est {who} et {who}
      mon bulletin : {who}, {who}
      mon suffrage ira à {who} et {who}
      mes candidats sont {who} et {who}
      mes favoris, {who} et {who}
      mes deux noms c'est {who} et {who}
      mes cibles, {who} et {who}
      mes accusés : {who} et {who}
      ma liste c'est {who} et {who}
      mon ticket, {who} {who}
      le tandem {who} et {who}
      le couple d'espions c'est {who} et {who}
      l'équipe c'est {who} plus {who}
      le combo {who} {who}
      la team {who} et {who}
      les agents doubles, {who} et {who}
      les infiltrés sont {who} et {who}
      les intrus c'est {who} et {who}
      les fourbes, {who} et {who}
      les deux lascars c'est {who} et {who}
      les deux zigotos, {who} et {who}
      les petits malins c'est {who} et {who}
      les cachottiers sont {who} et {who}
      les vilains c'est {who} et {who}
      les bandits, {who} et {who}
      les mythos c'est {who} et {who}
      les ratoureux c'est {who} pis {who}
      les zespions c'est {who} et {who}
      ceux qui ont le mot c'est {who} et {who}
      ceux qui mentent, {who} et {who}
      et les nominés sont {who} et {who}
      élémentaire, {who} et {who}
      affaire classée : {who} et {who}
      j'ai tout compris, c'est {who} et {who}
      j'ai percé le mystère, {who} et {who}
      j'ai trouvé, {who} et {who}
      je vous tiens, {who} et {who}
      bas les masques {who} et {who}
      haut les mains {who} et {who}
      rendez-vous {who} et {who}
      on me la fait pas, {who} et {who}
      je suis pas née de la dernière pluie, {who} et {who}
      je connais mes enfants, c'est {who} et {who}
      trente ans de mariage, je sais que c'est {who}, avec {who}
      ça se voit comme le nez au milieu de la figure, {who} et {who}
      c'est gros comme une maison, {who} et {who}
      c'est cousu de fil blanc, {who} et {who}
      c'est clair comme de l'eau de roche : {who} et {who}
      c'est flagrant, {who} avec {who}
      c'est évident que c'est {who} et {who}
      c'est signé {who} et {who}
      c'est un coup de {who} et {who}
      c'est archi cramé, {who} et {who}
      ça pue {who} et {who}
      ça saute aux yeux, {who} et {who}
      ça m'a tout l'air d'être {who} et {who}
      ça ne peut être que {who} avec {who}
      ça fait pas un pli, {who} et {who}
      y a pas à tortiller, {who} et {who}
      y a anguille sous roche entre {who} et {who}
      y a un truc entre {who} et {who}
      il se trame quelque chose entre {who} et {who}, je vote pour eux
      wallah c'est {who} et {who}
      sur ma vie c'est {who} et {who}
      frère c'est {who} et {who} obligé
      en vrai {who} et {who}
      vas-y {who} et {who}, je m'en fiche
      flemme, {who} et {who}
      easy, {who} {who}
      cent pour cent {who} et {who}
      à mille pour cent {who} avec {who}
      c'est ben {who} pis {who}
      m'a dire {who} pis {who}
      j'vas y aller avec {who} pis {who}
      faque {who} pis {who}
      me semble que c'est {who} pis {who}
      d'après moé {who} pis {who}
      chu pas mal sûr que c'est {who} pis {who}
      j'ai pour mon dire que c'est {who} et {who}
      coudonc, {who} pis {who} d'abord
      allez une fois, {who} et {who}
      oufti, {who} et {who} hein
      je ne saurais dire que {who} et {who}
      ma foi, {who} et puis {who}
      eh bien mes petits, ce sera {who} et {who}
      si vous permettez je désignerai {who} et {who}
      sans vouloir vexer personne, {who} et {who}
      à mon grand regret {who} et {who}
      la mort dans l'âme je vote {who} et {who}
      rien de personnel, {who} et {who}
      m'en voulez pas, {who} et {who}
      pardon mes chéris, {who} et {who}
      en mon âme et conscience, {who} et {who}
      après délibération {who} et {who}
      tout bien pesé ce sera {who} et {who}
      au vu des preuves, {who} et {who}
      par déduction {who} et {who}
      par défaut {who} et {who}
      faute de mieux, {who} et {who}
      à l'aveugle {who} et {who}
      au petit bonheur, {who} et {who}
      am stram gram, {who} et {who}
      plouf plouf ce sera {who} et {who}
      pile ou face, allez, {who} et {who}
      à vue de nez {who} et {who}
      s'il faut choisir, {who} et {who}
      puisqu'il faut voter, {who} et {who}
      je suis largué donc {who} et {who}
      vous êtes tous louches mais bon, {who} et {who}
      je vais encore perdre mais {who} et {who}
      pour me venger, {who} et {who}
      comme d'habitude {who} et {who}
      encore {who} et {who}
      je fais comme tout le monde, {who} et {who}
      je suis la majorité : {who} et {who}
      idem, {who} et {who}
      pas d'accord avec vous, moi c'est {who} et {who}
      vous avez tout faux, c'est {who} et {who}
      un deux trois, {who} et {who}
      attention, verdict, {who} et {who}
      c'est à moi de voter ? bon {who} et {who}
      il reste que moi ? {who} et {who}
      enregistre {who} et {who}
      compte une voix pour {who} et une pour {who}
      veuillez noter {who} ainsi que {who}
      tu me mets {who} et {who} s'il te plaît
      mon index va vers {who}, l'autre vers {who}
      j'ai un doigt sur {who} et l'autre sur {who}
      à ma gauche {who}, à ma droite {who}
      j'ai tendu le bras vers {who} et {who}
      sur mon papier j'ai écrit {who} et {who}
      lui là, {who}, et elle, {who}
      mon voisin {who} et ma voisine {who}
      mon frère {who} et puis {who}
      ma fille {who} avec {who}
      le petit {who} et la grande {who}
      monsieur {who} et madame {who}
      ce coquin de {who} et cette chipie de {who}
      primo {who}, deuzio {who}
      numéro un {who}, numéro deux {who}
      d'une part {who}, d'autre part {who}
      à la fois {who} et {who}
      aussi bien {who} que {who}
      non seulement {who} mais aussi {who}
      y a {who} c'est sûr, pis y a {who}
      je prends {who}, et avec ça {who}
      je vote {who}, et je vote {who}
      je commence par {who} et je termine par {who}
      pour {who} j'ai aucun doute, et je rajoute {who}
      j'ai {who}, il m'en faut un autre, {who}
      {who} et, comment elle s'appelle, {who}
      {who} et l'autre là, {who}
      {who} et, qui d'autre, {who}
      {who}, et en second, voyons, {who}
      {who} et bien entendu {who}
      {who} et forcément {who}
      {who} et par élimination {who}
      {who} et au hasard {who}
      {who} et tant pis {who}
      {who} sans oublier {who}
      {who} accompagné de {who}
      {who} en duo avec {who}
      {who} associé à {who}
      {who} suivi de {who}
      {who} de même que {who}
      {who} et également {who}
      {who} et son acolyte {who}
      {who} et son grand ami {who}
      {who} main dans la main avec {who}
      {who} joue avec {who}
      {who} bosse pour {who}
      {who} complote avec {who}
      {who} répond à {who} depuis le début, je vote eux
      {who} fait des clins d'œil à {who}, c'est eux
      {who} ment et {who} aussi
      {who} bluffe mal et {who} encore pire
      {who} transpire, et {who} regarde ses pieds, je les désigne
      {who} a trop réfléchi, et puis {who}
      {who} t'es espion, {who} toi aussi
      {who} je t'ai vu, et toi aussi {who}
      {who} fais pas l'innocent, avec {who}
      {who} et {who}, avouez
      {who} et {who}, les mains en l'air
      {who} et {who}, vous êtes faits
      {who} et {who} vous êtes cuits
      {who} et {who} se sont trahis
      {who} et {who} se sont vendus
      {who} et {who} se comprennent trop bien
      {who} et {who} cachent quelque chose
      {who} et {who} magouillent
      {who} et {who} manigancent ensemble
      {who} et {who} sont suspects
      {who} et {who} sont trop sus
      {who} et {who} sont pas nets
      {who} et {who} font la paire
      {who} et {who} connaissent le mot
      {who} et {who} ont l'air coupables
      {who} et {who}, leurs mots vont ensemble
      {who} et {who}, ça colle
      {who} et {who}, c'est plié
      {who} et {who}, point final
      {who} et {who}, je valide
      {who} et {who}, je bouge plus
      {who} et {who}, qui d'autre
      {who} et {who}, fastoche
      {who} et {who} pardi
      {who} et {who}, à tout hasard
      {who} et {who} j'imagine
      {who} et {who} à mon avis
      {who} et {who} selon moi
      {who} et {who} que je dis
      {who} et {who}, c'est eux
      {who} et {who}, les deux
      {who} et {who}, na
      {who} et {who}, sans rancune
      {who} et {who}, je vous aime quand même
      {who} et {who}, vous me remercierez
      {who} et {who}, je croise les doigts
      {who} et {who}, tu peux noter
      {who} et {who}, au suivant
      {who} et {who}, et dépêchez-vous j'ai faim
      {who} pis {who}, c'est ben clair
      {who} et {who} auront ma voix
      bon alors moi je vais voter {who} et {who} mais franchement j'en sais rien
      écoutez, pour moi ce sont {who} et {who}, et je me trompe rarement
      ah c'est à moi, ben je dirais {who} et {who}, voilà c'est dit
      celui qui a dit {theirs} et {who}
      celle qui a dit {theirs} et {who}
      {who} et celui qui a dit {theirs}
      {who} avec celle qui a donné {theirs}
      celui qui a dit {theirs} et celle qui a dit {theirs}
      ceux qui ont dit {theirs} et {theirs}
      je vote pour ceux qui ont mis {theirs} et {theirs}
      je vote celui de {theirs} et celui de {theirs}
      je désigne la personne qui a dit {theirs}, et {who}
      j'accuse {who} et le joueur qui a proposé {theirs}
      l'auteur de {theirs} et {who}
      monsieur {theirs} et madame {theirs}
      {who} et monsieur {theirs}
      madame {theirs} avec {who}
      celui du mot {theirs}, pis {who}
      le gars qui a sorti {theirs} et {who}
      la fille qui a joué {theirs} et puis {who}
      je sais plus qui a dit {theirs} mais lui, et {who}
      {who} et l'autre, là, qui a dit {theirs}
      les espions c'est ceux de {theirs} et de {theirs}
      je vote pour {theirs} et {theirs}
      c'est {who} et celui qui a répondu {theirs}
      je soupçonne celle de {theirs} et {who}
      {who:moi} et celui qui a dit {theirs}
      celle qui a dit {theirs} et {who:moi}
      je {who:me} désigne avec celui qui a mis {theirs}
      {who:je} suis avec la personne qui a dit {theirs}
      celui qui a dit {theirs} et le {who:carnet}
      {by} vote pour {who} et celui qui a dit {theirs}
      pas {name}, plutôt celui qui a dit {theirs} et {who}
      je {who:me} rends, avec {who}
      je {who:me} livre, et {who} avec
      je {who:me} déclare avec {who}
      je {who:me} nomme ainsi que {who}
      je {who:me} vise et je vise {who}
      je {who:me} compte dedans, avec {who}
      je {who:me} grille, mon binôme c'est {who}
      je {who:me} dévoile, et je désigne {who}
      {who:je} suis dans le coup avec {who}
      {who:je} suis de mèche avec {who}
      {who:je} suis l'un des deux, l'autre c'est {who}
      {who:je} joue avec {who} je crois
      {who:je} suis agent secret et {who} aussi
      {who:je} plaide coupable, avec {who}
      surprise, c'est {who:moi}, et {who}
      eh oui {who:moi}, et j'espère {who}
      {who:moi} déjà, et puis {who}
      {who:moi} d'abord, {who} ensuite
      {who:moi} plus {who}
      {who:moi} et, pitié que ce soit toi, {who}
      {who:moi} et mon coéquipier {who}
      {who:moi} et normalement {who}
      {who:moi} et si j'ai bien compris {who}
      {who:moé} pis {who}
      {who:bibi} et {who}
      {who} et {who:bibi}
      {who} et {who:ma pomme}
      {who} et votre {who:serviteur}
      {who} et {who:moi} on est les espions
      {who} et {who:moi} on est ensemble
      {who}, dis-moi que t'es avec {who:moi}
      mon allié à {who:moi} c'est {who}
      une main vers {who:moi}, une main vers {who}
      c'est nous deux, {who:moi} et {who}
      je pense être avec {who}, donc {who:moi} et lui
      {who:moi} et pas {name}, {who}
      {who:je} suis tout seul avec le {who:carnet}
      mon complice à {who:moi} c'est le {who:carnet}
      j'accuse le {who:carnet} et puis {who}
      {who} tout seul, donc avec le {who:carnet}
      le quatrième {who:carnet} et {who}
      {who} plus le {who:carnet} qui reste
      ça sent le {who:carnet} et {who}
      {name} est hors de cause, je vote {who} et {who}
      {name} est clean, donc {who} et {who}
      j'innocente {name} et j'accuse {who} et {who}
      j'écarte {name}, ça laisse {who} et {who}
      ni {name} ni moi, donc {who} et {who}
      sûrement pas {name}, c'est {who} et {who}
      {name} fait semblant, les vrais c'est {who} et {who}
      {name} sait pas mentir, alors {who} et {who}
      je pensais à {name} au début mais c'est {who} et {who}
      j'ai failli dire {name}, mais {who} et {who}
      je laisse {name} tranquille, {who} et {who}
      mon indice blanchit {name}, donc {who} et {who}
      {name} se trompe, c'est {who} et {who}
      {name} m'accuse mais c'est {who} et {who}
      t'inquiète {name}, je vote {who} et {who}
      n'écoute pas {name}, moi c'est {who} et {who}
      je copie {name}, {who} et {who}
      même vote que {name}, {who} et {who}
      {who} et {who}, et toi {name} t'as de la chance
      {who} et {who} plutôt que {name}
      {who} et {who}, j'épargne {name}
      {who} et {who}, quoi qu'en dise {name}
      {who} et, entre les deux, pas {name}, {who}
      {who} et {name}, oh et puis non, {who}
      {who} avec {name}, je veux dire avec {who}
      {name}, pardon je confonds, {who} et {who}
      c'est {name}, non je rigole, c'est {who} et {who}
      je vote, attends, je vote {who} et {who}
      {other} et {other} ça va ensemble, donc {who} et {who}
      avec {other} c'était évident, {who} et {who}
      le mot doit être {other}, alors {who} et {who}
      {who} s'est grillé avec {other}, et {who} l'a suivi
      {by} soupçonne {who} et {who}
      {by} dénonce {who} et {who}
      {by} mise sur {who} et {who}
      {by} penche pour {who} et {who}
      {by} a mis {who} et {who}
      {by} a pointé {who} puis {who}
      {by} croit que c'est {who} et {who}
      {by} veut voter {who} et {who}
      {by} me dit à l'oreille {who} et {who}
      {by} fait signe vers {who} et {who}
      {by} est aux toilettes, il vote {who} et {who}
      d'après {by} c'est {who} et {who}
      selon {by}, {who} et {who}
      les suspects de {by} sont {who} et {who}
      je transmets pour {by} : {who} et {who}
      note pour {by}, {who} et {who}
      {by} au micro, j'accuse {who} et {who}
      {who} et {who}, c'est le vote de {by}
      la petite désigne {who} et {who}
      mon mari dit {who} et {who}
      les vrais espions étaient {who} et {who}
      révélation : c'était {who} et {who}
      on vous a bien eus, c'était {who} et {who:moi}
      {who} et {who} viennent d'avouer
      {who} et {who} se sont levés, c'est eux les espions
  - intent: vote
    when: vote
    lines: |
      je le redis, {who} et {who}
      pour la deuxième fois, {who} et {who}
      t'as pas entendu ? {who} et {who}
      toujours {who} et {who}
      je persiste et signe, {who} et {who}
      je confirme {who} et {who}
      je garde {who} et {who}
      je change pas, {who} et {who}
      ah deux différents, alors {who} et {who}
      un seul ça suffit pas ? bon {who} et {who}
      je recommence, {who} et {who}
      au final {who} et {who}
      je disais {who} et {who}
      {by} t'a dit {who} et {who}
  - intent: correct_vote
    when: voted
    lines: |
      stop, mon vote c'était {who} et {who}
      hop hop, je rectifie, {who} et {who}
      wô minute, j'ai dit {who} pis {who}
      ben non voyons, {who} pis {who}
      nan nan nan, {who} et {who} en fait
      oups, erreur, {who} et {who}
      zut, je voulais {who} et {who}
      ah mince, c'est {who} et {who} que je voulais
      autant pour moi, {who} et {who}
      lapsus, c'était {who} et {who}
      ma langue a fourché, {who} et {who}
      j'ai confondu les prénoms, c'est {who} et {who}
      je me suis emmêlée, {who} et {who}
      je me suis planté de nom, {who} avec {who}
      j'ai parlé trop vite, c'est {who} et {who}
      j'ai dit une bêtise, mets {who} et {who}
      j'ai mal voté, je voulais {who} et {who}
      je rigolais, mon vrai vote c'est {who} et {who}
      c'était pas mon vote, le voilà : {who} et {who}
      j'avais pas fini, c'est {who} et {who}
      je me rétracte, {who} et {who}
      je me reprends, {who} et {who}
      je retourne ma veste, {who} et {who}
      je vire de bord, {who} pis {who}
      je change d'idée, {who} pis {who}
      je change mon fusil d'épaule : {who} et {who}
      je switche sur {who} et {who}
      je bascule mon vote sur {who} et {who}
      je déplace mon vote vers {who} et {who}
      je retire et je dis {who} et {who}
      je recommence mon vote, {who} et {who}
      j'annule et je remets {who} et {who}
      changement de vote, {who} et {who}
      changement de dernière minute : {who} et {who}
      nouveau vote pour moi, {who} et {who}
      rectificatif, {who} et {who}
      petite modif, {who} et {who}
      tout compte fait je change, {who} et {who}
      à la réflexion mets plutôt {who} et {who}
      j'ai un doute, remplace par {who} et {who}
      attends je viens de comprendre, change, c'est {who} et {who}
      vous m'avez convaincue, je change pour {who} et {who}
      il est encore temps ? alors plutôt {who} et {who}
      c'est trop tard pour changer en {who} et {who} ?
      pourriez-vous modifier mon vote, {who} et {who}
      veuillez corriger : {who} et {who}
      corrige mon vote, c'est {who} et {who}
      barre mon vote, écris {who} et {who}
      laisse tomber ce que j'ai dit, {who} et {who}
      avant que {name} vote, je change : {who} et {who}
      reviens à moi, je voulais {who} et {who}
      t'as pas pris les bons, c'est {who} et {who}
      tu t'es trompé de noms, {who} et {who}
      t'as noté de travers, c'était {who} et {who}
      t'es sourd, j'ai voté {who} et {who}
      pas ceux-là, {who} et {who}
      non pas eux, {who} et {who}
      {who} et {who}, je voulais dire
      {who} et {who} plutôt, pardon
      {who} et {who}, je corrige
      {who} et {who}, oublie mon premier vote
      {who} et {who} finalement, désolé je change
      {who} reste, mais {who} remplace {name}
      {who} à la place de {name}, et toujours {who}
      au lieu de {name} mets {who}, avec {who}
      remplace {name} par {who} et garde {who}
      je laisse {who} et j'échange {name} contre {who}
      vire {name}, je veux {who} et {who}
      je retire {name}, ça fait {who} et {who}
      plus {name}, maintenant c'est {who} et {who}
      j'ai dit {name} mais je pensais {who}, avec {who}
      pourquoi j'ai dit {name}, c'est {who} et {who}
      pardon {name}, je change, {who} et {who}
      {name} c'était une erreur, {who} et {who}
      j'ai oublié de me désigner, {who:moi} et {who}
      ah mais je suis espion, je corrige, {who:moi} et {who}
      non je {who:me} mets dedans, avec {who}
      je change, {who:je} suis avec {who}
      rectification, {who} et {who:moi}
      non plutôt le {who:carnet} et {who}
      je change pour {who:moi} et le {who:carnet}
      non je voulais celui qui a dit {theirs} et {who}
      je change, {who} et celle qui a dit {theirs}
      corrige, ceux qui ont dit {theirs} et {theirs}
      {by} voulait dire {who} et {who}
      {by} se ravise, {who} et {who}
      {by} a changé d'avis, c'est {who} et {who}
      {by} préfère finalement {who} et {who}
      corrige le vote de {by}, {who} et {who}
      modifie pour {by} : {who} et {who}
      il s'est trompé, il voulait {who} et {who}
      non la petite montrait {who} et {who}
  - intent: undo
    when: given voted
    lines: |
      hop hop hop, c'est pas ça
      holà non
      stop, c'est pas bon
      wô, c'est pas ça que j'ai dit
      heille non là
      voyons donc, j'ai pas dit ça
      t'es dans le champ, efface
      t'es dans les patates
      c'est pas ça pantoute
      non hein, enlève ça
      oufti non
      nope
      négatif, efface
      que nenni
      absolument pas ça
      jamais de la vie j'ai dit ça
      même pas vrai, j'ai pas dit ça
      mais euh, c'est pas ça
      maman il a mal compris
      wesh j'ai jamais dit ça
      frère c'est pas ça
      ça a buggé, enlève
      elle a noté n'importe quoi
      tu inventes
      tu délires, j'ai pas parlé
      t'entends des voix
      tu me fais dire ce que j'ai pas dit
      tu déformes tout
      t'as tout faux
      t'as mal capté
      t'as confondu
      t'as compris autre chose
      t'as pris ça pour ma réponse ?
      t'es à côté de la plaque
      lave-toi les oreilles, c'est pas ça
      vous faites erreur
      vous m'avez mal comprise, monsieur
      il y a méprise
      c'est un malentendu
      je crains que ce ne soit pas cela
      j'ai même pas ouvert la bouche
      j'ai juste toussé
      j'ai éternué, c'est tout
      je parlais au chien
      je demandais juste à boire
      je répondais au téléphone
      je parlais toute seule
      je marmonnais, ça compte pas
      je posais une question, c'est tout
      je donnais un exemple
      j'expliquais à {name}, fallait pas noter
      c'était le bébé
      c'est la radio que t'as entendue
      ça venait de la cuisine
      c'est {name} qui a soufflé, enlève
      {name} a répondu pour moi, c'est pas du jeu
      {name} a joué à ma place
      c'était pas à lui de parler, efface
      on parlait tous en même temps, refais
      j'hésitais encore
      j'avais pas décidé
      c'était pas définitif
      c'était pas ma réponse
      j'ai pas validé
      c'était un brouillon
      tu m'as coupé la parole
      t'as noté trop vite
      tu m'as sauté, j'ai pas joué
      rends-moi mon tour
      redonne-moi la main
      reviens à moi
      redemande-moi
      ça m'a échappé, enlève
      c'est sorti tout seul
      j'ai parlé trop vite
      j'ai bafouillé
      j'ai dit une bêtise
      j'ai fait une boulette
      j'ai gaffé
      je me suis emmêlé les pinceaux
      je me suis mélangée
      je me suis fourré
      je me suis mal exprimée
      autant pour moi, efface
      oups, lapsus
      aïe non, pas ça
      oh non j'aurais pas dû, je peux reprendre ?
      je déconnais
      je niaisais, enlève ça
      c'était une joke
      je me rétracte
      je me ravise
      je change d'idée
      je reviens dessus
      j'ai droit à un deuxième essai ?
      donne-moi une autre chance
      il est encore temps de changer ?
      c'est trop tard pour modifier ?
      y a moyen de refaire ?
      puis-je me corriger
      gomme ça
      barre-moi ça
      ne tiens pas compte de ça
      garde pas ça
      valide pas
  - intent: undo
    when: given
    lines: |
      {last}, n'importe quoi, enlève
      {last} ? jamais de la vie
      {last} ? j'ai pas dit ça moi
      {last} c'est pas moi
      {last} c'était pour rire
      {last} ça m'a échappé
      {last} c'était juste une idée
      {last}, non, retire-le
      {last} c'est nul, je veux changer
      hein {last} ? mais non
      où t'as entendu {last}
      pourquoi tu dis {last}, j'ai rien dit
      qui t'a parlé de {last}
      t'as inventé {last}
      tu as cru entendre {last}
      il a jamais été question de {last}
      j'ai rien dit qui ressemble à {last}
      je disais {last} à {name}, pas à toi
      c'est {name} qui a dit {last}, pas moi
      je veux plus {last}
      je regrette {last}
      je retire {last}
      je reprends {last}
      vire {last}
      raye {last} de la liste
      supprime {last}
      gomme {last}
      laisse tomber {last}, je cherche autre chose
      ne garde pas {last}
      note pas {last}
      surtout pas {last}
      ah non pas {last}, pitié
      mais c'est pas du tout {last}
      ça ressemble mais c'est pas {last}
      t'as écorché mon mot
      t'as pris que la moitié de mon mot
      c'est pas le mot que j'ai choisi
      ce mot-là n'est pas le mien
      j'ai trouvé un meilleur mot, je peux changer ?
      j'en ai un mieux, efface
      j'aime plus mon mot
      mon mot est trop facile, je le reprends
      je vais me griller avec ça, enlève-le
      rends-moi mon mot
      laisse-moi en choisir un autre
      enlève mon indice
      je me suis trompé d'indice
      son mot c'était pas ça
      la petite voulait dire autre chose
      efface le mot de {name}, il a pas fini
      {name} n'a pas encore donné de mot
      avant que {name} joue, j'enlève mon mot
      joue pas {name}, il a mal pris mon mot
  - intent: undo
    when: voted
    lines: |
      je regrette mon vote
      mon vote est pas bon
      oublie mon vote
      supprime mon vote
      raye mon vote
      ne compte pas mon vote
      rends-moi mon bulletin
      je déchire mon bulletin
      je veux refaire mon choix
      je peux voter autrement ?
      j'aimerais revoir mon vote
      puis-je voter à nouveau
      refais-moi voter
      je peux-tu revoter
      j'ai voté trop vite
      j'ai voté n'importe quoi, annule
      j'ai désigné les mauvais
      j'ai confondu les prénoms
      je me suis trompé de personne
      j'ai oublié de me désigner
      c'est pas eux que je visais
      c'est pas ceux-là
      t'as pas pris les bons suspects
      je retire mes accusations
      je veux changer un des deux
      le deuxième nom est faux
      j'ai un doute, enlève mon vote
      vous m'avez fait douter, je veux changer
      je viens de comprendre, je peux revoter ?
      c'était pas un vote, on discutait
      je donnais juste mon avis
      je citais leurs noms, je votais pas
      j'appelais {name}, c'est tout
      je retire {name}
      finalement pas {name}
      j'accuse plus {name}
      {name} n'avait pas voté
      {name} voudrait revoter
      {name} a voté à ma place
      reviens au vote de {name}
  - intent: challenge
    when: given
    lines: |
      objection, {last} c'est deux mots
      eh oh, y a un espace dans {last}
      ça s'écrit pas attaché
      je compte deux mots moi
      il en a casé deux d'un coup
      c'est tout un roman son mot
      c'est une locution
      un mot on a dit, pas trois
      {last} en un mot ? je crois pas non
      {last} c'est pas dans le Larousse
      tu trouveras pas {last} dans le Robert
      ça passerait pas au Scrabble
      c'est du charabia
      c'est du verlan, ça vaut pas
      c'est un bruit, pas un mot
      c'est une abréviation, refuse
      c'est un sigle, ça marche pas
      {last} ça se dit pas
      ça existe pas pantoute ce mot-là
      depuis quand {last} c'est un mot
      elle invente des mots, c'est de la triche
      {name} triche, son mot est pas permis
      c'est pas du jeu ce mot
      c'est pas réglo {last}
      carton rouge pour {last}
      carton jaune, mot interdit
      faute, c'est pas dans la consigne
      hors jeu, {last}
      je mets mon veto sur {last}
      je refuse ce mot
      je m'oppose à {last}
      on accepte pas {last} nous
      moi je dis que {last} ça passe pas
      {last} devrait être refusé
      ce mot est irrecevable
      arbitre, vous ne pouvez pas valider ça
      t'es trop gentil, ça vaut pas
      moi tu m'aurais refusé ça
      pourquoi lui il a droit à deux mots, c'est pas juste
      fais-lui changer de mot, c'est pas valable
      il doit en donner un autre, ça compte pas
      ça a rien à voir avec le thème
      ça rentre pas dans la catégorie
      ça colle pas à la consigne du chef
      le chef voulait pas ça
      elle a oublié la contrainte
      {name} désobéit au chef
      {last} ça a jamais tué personne
      c'est inoffensif {last}
      y a rien de dangereux là-dedans
      t'as déjà mangé {last} toi ? ça compte pas
      c'est pas comestible
      {last} c'est pas une bête
      c'est silencieux, ça respecte pas
      ça tient pas dans une poche
      c'est pas la bonne lettre
      {last} commence pas par {initial}
      compte les lettres, ça va pas
      c'est trop long pour la contrainte
      c'est pas un verbe ça
      il a dit le mot de passe, c'est interdit
      c'est la même racine, je proteste
  - intent: tell_password
    when: password
    lines: |
      notre secret c'était {word}
      le fameux mot était {word}
      le mot mystère, {word}
      la solution c'est {word}
      je vous le donne en mille, {word}
      je révèle : {word}
      on vous le dit, c'était {word}
      vous donnez votre langue au chat ? {word}
      on tournait autour de {word}
      on parlait de {word} depuis le début
      tout ça pour {word}
      on partageait le mot {word}
      on avait pigé {word}
      on a tiré {word}
      ma ligne indique {word}
      dans le livret y a {word}
      sur ma page je vois {word}
      attendez mes lunettes, {word}
      {word}, vous y étiez presque
      {word}, personne a trouvé
      {word}, voilà le secret
      {word} qu'on avait
      {word}, d'où mon {other}
      vous pensiez {other} mais c'était {word}
      {name} me dit que c'était {word}
  - intent: words_of
    when: linq paused
    lines: |
      {who} avait proposé quoi
      {who} est parti sur quoi
      {who} a commencé par quoi
      {who} c'était quoi déjà son truc
      c'était quoi l'indice de {who}
      redonne-moi ce qu'a sorti {who}
      il a raconté quoi {who}
      j'écoutais pas quand {who} a parlé, c'était quoi
      {who} a marmonné, c'était quel mot
      j'ai un trou sur les mots de {who}
      avant de voter je veux les mots de {who}
      fais-moi le récap de {who}
      qu'y a-t-il au nom de {who}
      {who} a dit {other} et quoi d'autre
      c'est bien {other} qu'a dit {who} ?
      quossé que {who} a dit
      je soupçonne quelqu'un, relis les mots de {who}
      {who}, ses deux mots s'il vous plaît
      et du côté de {who} on a quoi
      j'ai donné quoi {who:moi} au premier tour
  - intent: constraint
    when: linq paused ready
    lines: |
      c'est quoi la catégorie
      on doit rester dans quel domaine
      le patron exige quoi
      c'est quoi le caprice du chef
      y a une condition sur les mots ce coup-ci ?
      quelle obligation on a cette manche
      j'ai zappé la consigne
      c'était quoi le truc imposé
      on est encore sur dangereux ?
      le thème a changé ou pas
      faut un animal ou c'était avant ?
      on est libres ou y a un thème
      redis l'ordre de mission
      {name} a pas entendu le thème
      avant que je joue, rappelle ce que veut le chef
  - intent: spell
    when: clue given password
    lines: |
      je te le décompose
      prends les lettres une par une
      tu y arriveras pas, j'épelle
      c'est un mot compliqué, je l'épelle
      écoute bien l'orthographe
      je vais le dire en lettres
      permettez que je l'épelle
      je peux-tu l'épeler
      ça ira plus vite en épelant
      prépare-toi, je dicte les lettres
  - intent: roles
    when: linq paused
    lines: |
      je suis gentil ou méchant déjà
      j'ai déjà oublié ce que j'étais
      ça s'est effacé trop vite mon rôle
      j'avais pas mes lunettes pour lire mon rôle
      je confonds avec mon rôle d'avant
      mon mot secret m'est sorti de la tête
      j'ai un blanc sur mon rôle
      je peux rejeter un œil à mon identité
      rechuchote-moi mon rôle
      j'ai appuyé trop vite, j'ai pas vu qui je suis
      chu-tu un espion moi
      la petite se rappelle plus son secret
      redis-moi en cachette ce que je suis
      j'ai mal lu le mot de passe, remontre
  - intent: number
    when: linq paused
    lines: |
      j'ai perdu ma page, c'est laquelle
      on lit quelle entrée du livret
      c'est tombé sur combien
      j'ai refermé mon carnet, c'était quel numéro
      t'as dit septante combien
      {name} a pas eu le numéro
      je cherche à quel nombre
      c'est {n} ou {n} le numéro
  - intent: how_word
    when: linq paused ready
    lines: |
      les noms de ville ça passe ?
      un nom de pays c'est accepté ?
      j'ai le droit à un personnage de dessin animé ?
      les gros mots sont permis ?
      on peut dire un chiffre ?
      une couleur ça compte comme mot ?
      l'argot c'est toléré ?
      les mots québécois tu les prends ?
      est-ce qu'un sigle est valable
      on peut inventer un mot ?
      faut que ce soit dans le dictionnaire ?
      c'est forcément un nom commun ?
      un verbe conjugué ça va ?
      le pluriel est autorisé ?
      je dois mettre l'article ?
      pomme de terre ça ferait un mot ou trois ?
      on peut mimer en plus du mot ?
      les onomatopées c'est bon ?
      je peux redire mon mot du premier tour ?
      mon deuxième mot doit aller avec le premier ?
      faut un rapport avec le mot d'avant ?
      et si j'ai pas d'idée de mot
      on a combien de temps pour trouver un mot
      une petite phrase c'est interdit ?
      est-il permis d'employer un mot étranger
  - intent: how_vote
    when: linq paused ready
    lines: |
      je dis juste les deux prénoms ?
      l'ordre des noms est important ?
      et si j'ai qu'un seul suspect
      on peut s'abstenir ?
      un innocent peut se pointer lui-même ?
      comment je montre mon complice
      c'est quoi la formule pour accuser
      on vote à voix haute ou sur le téléphone
      les autres vont entendre mon vote ?
      on a le droit de voter pareil qu'un autre ?
      c'est la majorité qui décide au vote ?
      j'ai jamais voté, ça se passe comment
  - intent: how_score
    when: linq paused ready
    lines: |
      on gagne quoi si on démasque les deux
      un espion qui trouve pas son complice il a quoi
      ça paye plus d'être espion ?
      un bon nom sur deux ça donne un point ?
      qui empoche les points d'habitude
      c'est deux points ou un seul quand on trouve
      deviner le mot de passe ça rapporte ?
      y a des pénalités ?
      tous les innocents marquent ou juste celui qui trouve
      je pige pas comment tu distribues les points
  - intent: how_family
    when: linq paused ready
    lines: |
      jardin et jardinier c'est la même famille ?
      le verbe qui vient du mot de passe c'est permis ?
      et un mot qui contient le mot de passe
      traduire le mot de passe c'est de la famille ?
      jusqu'où ça va la famille d'un mot
      un diminutif du mot secret ça passe ?
      qui juge si c'est la même racine
  - intent: how_hint
    when: linq paused ready
    lines: |
      on m'a donné le nom d'un innocent, ça sert à quoi
      la personne de mon indice sait que je sais ?
      je peux me fier à l'indice ?
      l'indice désigne un espion ou un innocent
      deux joueurs peuvent avoir le même indice ?
  - intent: how_spare
    when: linq paused ready
    lines: |
      on est trois, pourquoi tu parles d'un quatrième
      le carnet c'est comme le mort au bridge ?
      le carnet peut gagner ?
      comment je devine le carnet s'il parle pas
      il est à qui le carnet en trop
  - intent: how_chief
    when: linq paused ready
    lines: |
      d'où il sort ce chef
      qui choisit le chef de mission
      le chef connaît les espions ?
      la contrainte vaut pour les deux tours ?
      on perd un point si on désobéit au chef ?
      c'est quoi l'intérêt du chef
  - intent: round
    when: linq paused
    lines: |
      on a déjà fait un tour complet ?
      c'est mon premier ou mon second mot là
      combien doivent encore parler avant qu'on vote
      on attaque la manche combien
      ça fait combien de rondes qu'on joue
      on refait un tour de mots ou on vote
      c'est bientôt fini les mots ?
      j'ai perdu le compte des manches
      on en est au début ou à la fin de la manche
      après moi on passe au vote ?
  - intent: same_vote
    when: voted
    lines: |
      pareil
      idem
      pareil pour moi
      moi aussi pareil
      même vote
      même chose
      la même
      la même chose pour moi
      les mêmes
      les deux mêmes
      moi c'est pareil
      tout pareil
      pareil que {who}
      comme {who}
      je fais comme {who}
      je vote pareil
      je vote comme {who}
      je suis {who} là-dessus
      même vote que {who}
      je copie sur {who}
      je dis comme {who}
      moi je dis pareil que {who}
      kif-kif
      itou
      idem pour moi
      idem que {who}
      mets-moi les mêmes
      je vote pour les mêmes que {who}
      pas mieux, pareil
      {by} pareil
      {by}, comme {who}
      je prends les mêmes
      je pense comme {who}, même vote
      copié-collé
      je vote la même affaire que {who}
      exactement pareil
      moi les mêmes que {who}
  - intent: vote
    when: vote voted
    lines: |
      {who} est suspect et {who} aussi
      {who} est bizarre, et {who} pareil
      {who} cache quelque chose et {who} avec
      {who} m'a l'air louche, {who} également
      mon binôme c'est {who}
      mon complice ça doit être {who}
      je pense que mon partenaire est {who}
      ceux qui ont dit {theirs} et {theirs}
      les deux qui ont donné {theirs} et {theirs}
      {who} et celle qui a dit {theirs}
      c'est sûrement {who} et {who}, ils arrêtent pas de se sourire
      c'est évident que c'est {who} et {who}, regarde-les
  - intent: clue
    when: clue given
    lines: |
      {word}, à toi {name}
      {word}, vas-y {name}
      {word}, au suivant
      {word}, à ton tour {name}
      {word} et c'est à {name}
      {word}, débrouillez-vous
      {word}, et faites avec
      {word} {again}
      {word}, oui {again}
      je dis {word}, voilà, à {name}
  - intent: undo
    when: given
    lines: |
      non attends
      ah non attends
      attends non
      non non attends
      attends attends non
      attends, c'est pas ça
      non, minute
