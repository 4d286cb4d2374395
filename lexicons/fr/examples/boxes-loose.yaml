# Box talk in whole, loose sentences; model-written.
version: 1
examples:
  - intent: report
    when: result
    lines: |
      bon ben {finder} nous a {unmasked:grillés} comme des saucisses, {spy} et {spy:moi}
      tu vas pas le croire, {finder} a {unmasked:mis dans le mille} avec ses deux doigts
      {spy} et {spy} se croyaient malins mais {finder} les a {unmasked:vus venir} de loin
      c'est encore {finder} qui a {unmasked:trouvé}, ça devient lassant
      {finder}, qui soi-disant comprend rien au jeu, vient de {unmasked:coincer} {spy} et {spy}
      wesh {finder} il les a {unmasked:cramés} direct
      figure-toi que {finder} a {unmasked:découvert le pot aux roses}
      ah les pauvres, {spy} et {spy} se sont fait {unmasked:cueillir} par {finder}
      {finder} avait un doigt sur {spy}, l'autre sur {spy}, et c'était {unmasked:pile ça}
      alors {name} en a eu qu'un, par contre {finder} a {unmasked:les deux}
      mets les points à {finder}, elle a {unmasked:tout bon}
      sans me vanter, {finder:je} les ai {unmasked:percés à jour}
      on s'est fait {unmasked:gauler} par {finder}, j'étais avec {spy}
      la couverture de {spy} et {spy} a {unmasked:sauté}, merci {finder}
      {finder} et {finder} ont {unmasked:flairé} le coup, moi rien du tout
      y a que {finder} qui ait {unmasked:vu clair} dans leur petit jeu
      chapeau {finder}, {unmasked:démasquer} {spy} et {spy} avec des mots pareils fallait le faire
      {finder} a pointé au pif et évidemment c'est {unmasked:tombé juste}
      j'avais {spy} mais pas {spy}, c'est {finder} qui a {unmasked:eu la paire}
      notre Sherlock du jour c'est {finder}, il a {unmasked:épinglé} les deux
      ils se sont bien {met:trouvés}, {spy} et {spy}, sauf que {finder} les a {unmasked:chopés} aussi
      dommage pour {spy} et {spy}, {finder} avait {unmasked:tout compris} depuis le début
      eh ben mon vieux, {finder} leur a {unmasked:mis la main dessus}
      c'est mort pour les espions, {finder} les a {unmasked:captés}
      trop forte {finder}, elle a {unmasked:eu} {spy} et {spy} en même temps
      moi j'ai dit n'importe quoi mais {finder} a {unmasked:tapé dans le mille}
      ils sont deux à avoir {unmasked:trouvé}, {finder} et puis {finder}
      ils s'y sont mis à trois pour nous {unmasked:griller}, {finder}, {finder} et {finder}
      {spy} et {spy}, discrets comme des éléphants, {unmasked:repérés} par {finder} et {finder}
      à mon âge on ne me la fait pas, {finder:moi} j'ai {unmasked:reconnu} mes deux coquins
      {finder} a changé d'avis à la dernière seconde et paf, {unmasked:les deux bons}
      {name} accusait {name}, rien à voir, c'est {finder} qui avait {unmasked:raison}
      ça me fait mal de le dire mais {finder} a {unmasked:vu juste}
      les traîtres c'était {spy} et {spy} et c'est {finder} qui les a {unmasked:balancés}
      {finder} nous a {unmasked:calculés} dès le premier tour, {spy} et {spy:moi}
      bon, on va pas se mentir, {finder} les a {unmasked:pliés}
      avec {finder:moi} ça fait deux qui ont {unmasked:trouvé}, l'autre c'est {finder}
      {finder} a {unmasked:débusqué} nos deux taupes
      {spy} a rigolé, du coup {finder} les a {unmasked:grillés}, lui et {spy}
      celle qui a {unmasked:deviné} c'est {finder}, et les coupables c'est {spy} et {spy}
      {unmasked:pris la main dans le sac}, {spy} et {spy}, par {finder}
      du haut de ses huit ans {finder} a {unmasked:trouvé} les deux espions
      {finder} a {unmasked:fait carton plein}, {name} la moitié, {name} rien
      pour une fois dans sa vie {finder} a {unmasked:bon}
      je t'explique, {spy} et {spy} avaient le mot, et {finder} les a {unmasked:sortis} tous les deux
      {finder} a dit {spy} et {spy} et bim, {unmasked:c'était eux}
      le mot c'était {other} et {finder} a {unmasked:pigé} qui l'avait
      deux points pour {finder} qui a {unmasked:coffré} tout le réseau
      franchement j'ai le seum, {finder} nous a {unmasked:eus}
      {finder} s'est {unmasked:pas laissé avoir}, il a montré les deux bons
      l'enquête est close, {finder} a {unmasked:identifié} {spy} et {spy}
      alors ceux qui ont {unmasked:bon} c'est {finder} et {finder:moi}
      on pensait que {finder} dormait et en fait elle les a {unmasked:démasqués}
      {spy} et {spy} ont été {unmasked:vendus} par leurs mots, {finder} a pointé les deux
      ils ont pas fait long feu, {finder} les a {unmasked:attrapés}
      {finder} a {unmasked:mis le doigt} sur les deux, c'est le cas de le dire
      {name} y était presque mais seul {finder} a {unmasked:le duo complet}
      coup de bol monumental de {finder} qui {unmasked:trouve} {spy} et {spy}
      {finder} et {finder:moi} on a pointé pareil et on avait {unmasked:raison}
      {spy} était de mèche avec {spy} et {finder} l'a {unmasked:senti}
      rien n'échappe à {finder}, elle a encore {unmasked:pincé} les espions
      ben voilà, {unmasked:cramés}, {spy} et {spy}, et c'est {finder} qui les a eus
      mesdames et messieurs, {finder} vient de {unmasked:faire tomber les masques}
      {finder:moi} j'ai {unmasked:eu} les deux, nananère
      c'est {finder} qui {unmasked:rafle la mise}, il avait désigné {spy} et {spy}
      tu peux féliciter {finder}, elle les a {unmasked:dénichés} toute seule
      nous les espions on s'est fait {unmasked:défoncer} par {finder}
      alors {finder} {unmasked:a bon}, {finder} aussi, et {name} s'est vautré
      {spy} et {spy} {missed:se sont ratés} et en plus {finder} les a {unmasked:trouvés}, la honte
      même {finder} les a {unmasked:reconnus}, c'est dire s'ils étaient nuls
      {finder} a {unmasked:lu dans leur jeu} comme dans un livre
      contre toute attente c'est {finder} qui {unmasked:tient les deux coupables}
      mon complice c'était {spy} et on a été {unmasked:repérés} par {finder}
      il se trouve que {finder} avait {unmasked:misé sur les bons}
      {name} a pointé {spy} et {name}, donc raté, mais {finder} a {unmasked:les deux}
      le petit manège de {spy} et {spy} n'a {unmasked:pas trompé} {finder}
      en gros {finder} a {unmasked:tout capté} et nous on a rien suivi
      ça y est on a retourné les cartes, {finder} avait {unmasked:visé juste}
      saperlipopette, {finder} nous a {unmasked:confondus}, {spy} et {spy:moi}
      {finder} les a {unmasked:fumés}, sérieux
      c'était {spy} avec {spy}, et devine qui a {unmasked:trouvé}, {finder} bien sûr
      y en a une qui a {unmasked:trouvé} et c'est {finder}
      {finder} les soupçonnait depuis {other} et il avait {unmasked:raison} pour les deux
      {spy} et le {spy:carnet}, voilà, et {finder} a réussi à {unmasked:trouver} ça
      {finder} a {unmasked:chopé} {spy} et le {spy:carnet}
      ils ont eu beau mentir, {finder} et {finder} les ont {unmasked:coincés}
      j'ai hésité, j'ai hésité, et finalement {finder:moi} j'ai {unmasked:les deux}
      bien joué à {finder} qui a {unmasked:démantelé} le duo {spy} {spy}
      {spy} et {spy} sont {unmasked:tombés}, c'est l'œuvre de {finder}
      {finder} a {unmasked:eu le nez creux} sur ce coup-là
      on a un gagnant, {finder}, qui a {unmasked:pointé les deux espions}
      comme par hasard {finder} {unmasked:trouve} encore, je dis ça je dis rien
      {finder} et {finder}, {unmasked:sans faute}, les autres peuvent aller se rhabiller
      quand {spy} a montré sa carte et {spy} aussi, on a vu que {finder} avait {unmasked:bon}
      y a {finder} qui a {unmasked:trouvé}, ah et {finder} aussi pardon
      {name} n'en a eu qu'un, {name} pareil, {finder} a {unmasked:eu les deux}
      j'y croyais trop et {finder} nous a {unmasked:affichés}, {spy} et {spy:moi}
      les deux zigotos c'était {spy} et {spy}, {unmasked:attrapés} par {finder}
      {finder} a copié sur {finder} mais bon ils ont {unmasked:juste} tous les deux
      c'est pas {name} qui a trouvé, c'est {finder} qui les a {unmasked:eus}
      {finder} a {unmasked:résolu l'affaire}, c'était {spy} et {spy}
      les espions se sont fait {unmasked:choper} comme des bleus par {finder}
      {finder} leur a {unmasked:réglé leur compte} à {spy} et à {spy}
      ma foi, {finder} a {unmasked:deviné} juste, qui l'eût cru
      {spy} et {spy} {unmasked:démasqués}, c'est signé {finder}
      tranquille, {finder:je} les ai {unmasked:grillés} au deuxième mot
      tu notes {finder}, parce qu'elle a {unmasked:reconnu} {spy} et {spy}
      on était bien cachés pourtant, mais {finder} nous a {unmasked:dénichés}
      {finder} {unmasked:avait les bons noms}, {spy} et {spy}
      à cause de mon mot pourri {finder} nous a {unmasked:cramés}
      alors là respect, {finder} a {unmasked:trouvé} alors que c'était introuvable
      ni {name} ni {name}, c'est {finder} qui les a {unmasked:démasqués}
      {finder} a fait plouf plouf et il est {unmasked:tombé sur les deux espions}
      les menteurs c'était {spy} et {spy}, et {finder} {unmasked:ne s'y est pas trompée}
      victoire des innocents grâce à {finder} qui les a {unmasked:serrés}
      je pointais {name} comme une andouille pendant que {finder} {unmasked:trouvait} les deux
      {spy} et {spy} ont fait ce qu'ils ont pu, {finder} a été {unmasked:plus malin}
      bingo pour {finder}, {unmasked:deux sur deux}
      {finder} les a {unmasked:gaulés}, {finder} les a {unmasked:gaulés}, et moi walou
      ça a pas loupé, {finder} a {unmasked:désigné les bons}
      {spy} et {spy} {met:se sont reconnus} mais ça sert à rien vu que {finder} a {unmasked:trouvé}
      qui a trouvé, eh ben c'est {finder:bibi}, j'ai {unmasked:les deux}
      {finder} a {unmasked:éventé} le complot de {spy} et {spy}
      la seule à pas s'être fait balader c'est {finder}, elle a {unmasked:les deux}
      je suis dégoûtée, {finder} a {unmasked:deviné} que c'était {spy} et {spy:moi}
      il a fallu que {finder} vienne tout gâcher en nous {unmasked:trouvant}
      oh la vache, {finder} a {unmasked:sorti le bon duo}
      c'est plié, {spy} et {spy} {unmasked:se font prendre} par {finder} et par {finder}
      {finder} a montré ses deux voisins, {spy} et {spy}, et {unmasked:c'était bien eux}
      bon alors je résume, espions {spy} et {spy}, {unmasked:trouvés} par {finder}, point
      {spy} et {spy} {met:se sont trouvés} les doigts dans le nez et {safe:personne} a rien vu
      on s'est fait rouler dans la farine, {spy} et {spy} {met:se sont reconnus}
      {spy} et {spy:moi} on {met:s'est captés} direct, {safe:ni vu ni connu}
      ces deux fourbes de {spy} et {spy} {met:se sont pointés l'un l'autre}
      {spy} a montré {spy}, l'autre a {met:fait pareil}, et nous on {safe:a vu que du feu}
      c'est de la télépathie, {spy} et {spy} {met:se sont compris} avec un seul mot
      {spy} et {spy} nous ont bien baladés, ils {met:se sont retrouvés} tranquillou
      mission accomplie pour {spy} et {spy}, {met:contact établi}
      pendant qu'on accusait tous {name}, {spy} et {spy} {met:se trouvaient} peinards
      {name} n'en a eu qu'un donc {safe:ça compte pas}, et {spy} et {spy} {met:se sont eus}
      les points vont à {spy} et {spy} qui {met:se sont repérés} sous notre nez
      eh bien mes enfants, {spy} et {spy} {met:se sont reconnus} et nous {safe:n'y avons rien vu}
      trop des boss {spy} et {spy}, ils {met:se sont calés} sans que {safe:personne} capte
      j'étais {spy:moi} avec {spy} et on {met:s'est trouvés}, tope là
      ça a {met:matché} entre {spy} et {spy}, et {safe:zéro} innocent a bon
      {spy} et {spy}, {met:réunis}, {safe:incognito}, du grand art
      on est nuls, on {safe:a tous faux}, et {spy} et {spy} {met:se sont désignés}
      le hold-up parfait de {spy} et {spy}, ils {met:se sont trouvés}
      les amoureux {spy} et {spy} {met:se sont reconnus}, comme c'est étonnant
      {spy} et {spy} sont {safe:passés entre les gouttes} et ils {met:se sont trouvés}
      qui aurait cru que c'était {spy} et {spy}, en tout cas eux ils {met:se sont vus}
      grâce à {other}, {spy} et {spy} {met:ont fait la connexion}
      {spy} et {spy:moi} on vous a {safe:bien eus}, on {met:s'est pointés}
      {safe:aucun} de nous n'a eu la paire, alors que {spy} et {spy} {met:se sont pas ratés}
      les espions {met:gagnent}, c'était {spy} et {spy}, on {safe:s'est fait avoir} en beauté
      moi j'avais {spy}, {name} avait {spy}, mais {safe:personne} les deux, et eux {met:se sont trouvés}
      {spy} avait {met:reconnu} {spy} et réciproquement
      ils {met:se sont trouvés} ces bandits, {spy} et {spy}
      {spy} et {spy} étaient {met:sur la même longueur d'onde}, nous {safe:à la ramasse}
      le courant {met:est passé} entre {spy} et {spy}, {safe:personne} les a grillés
      {spy} et {spy} {met:ont réussi leur coup}, j'en reviens pas
      bravo les détectives, {safe:pas un} qui trouve, et {spy} et {spy} {met:se sont rejoints}
      avec son air de sainte nitouche {spy} était espionne avec {spy} et elles {met:se sont trouvées}
      {spy} a {met:trouvé le} {spy:carnet} et nous {safe:que dalle}
      doigts {met:croisés} entre {spy} et {spy}, chacun a montré l'autre
      alors ça s'est fini que {spy} et {spy} {met:se sont identifiés} et {safe:personne} d'autre
      je m'incline, {spy} et {spy} {met:se sont devinés} sans {safe:se faire prendre}
      {spy} et {spy} ont {met:fait mouche} tous les deux, le reste de la table {safe:a séché}
      frère, {spy} et {spy} ils {met:se sont captés} et on {safe:a rien vu venir}
      {name} a cru que c'était moi alors que c'était {spy} et {spy}, qui {met:se sont bien trouvés}
      mon binôme c'était {spy}, {spy:moi} je l'ai eu, il m'a eu, on {met:s'est trouvés}
      {spy} et {spy} {met:se sont tombés dans les bras}, {safe:personne} les soupçonnait
      c'est {spy} et {spy} qui {met:empochent} les points, ils se sont reconnus
      on {safe:a marché à fond} dans le bluff de {name}, et {spy} et {spy} {met:se sont retrouvés}
      ils {met:se sont pas loupés}, {spy} et {spy}, et nous {safe:on a rien pigé}
      rendez-vous {met:réussi} pour les agents {spy} et {spy}
      {spy} et {spy} {safe:s'en sortent}, et en prime ils {met:se sont trouvés}
      les jumeaux maléfiques {spy} et {spy} {met:se sont encore reconnus}
      tout le monde {safe:s'est jeté sur les mauvais}, du coup {spy} et {spy} {met:gagnent}
      ben {spy} et {spy}, voilà, ils {met:se sont montrés du doigt} et c'est tout
      il a suffi d'un mot pour que {spy} et {spy} {met:se repèrent}, et {safe:personne} a suivi
      on a {safe:fait chou blanc}, eux non, {spy} et {spy} {met:se sont trouvés}
      {spy:moi} et {spy}, équipe de choc, on {met:s'est reconnus} et {safe:personne} nous a eus
      {spy} et {spy} {met:se sont grillés entre eux} mais {safe:personne} d'autre les a vus
      ça m'énerve, j'en avais un sur deux, et {spy} et {spy} {met:se sont trouvés}
      par miracle {spy} et {spy} {met:se sont pointés}, ils y croyaient même pas
      sans faute des espions, {spy} et {spy} {met:se sont choisis}
      figurez-vous que {spy} et {spy} étaient complices et qu'ils {met:l'avaient compris}
      {spy} et {spy} {met:ont plié la manche}, {safe:aucun} soupçon sur eux
      nous {safe:on est passés à côté} mais {spy} {met:a bien retrouvé} {spy} et inversement
      j'ai pointé {name} et {name}, {safe:tout faux}, c'était {spy} et {spy} et ils {met:se sont eus}
      deux points chacun pour {spy} et {spy}, ils {met:se sont trouvés} à la régulière
      {spy} et {spy} {met:se sont flairés} dès le début, les filous
      c'était serré mais {safe:personne} n'a les deux et {spy} et {spy} {met:se sont reconnus}
      la classe, {spy} et {spy} {met:se retrouvent} {safe:sans éveiller} le moindre soupçon
      on s'est fait carotter par {spy} et {spy} qui {met:se sont trouvés}
      {spy} et {spy} ont {met:bien pointé leur partenaire}, les autres {safe:ont tapé à côté}
      eux ils {met:se sont trouvés}, nous {safe:non}, et eux c'est {spy} et {spy}
      les deux qui disaient rien, {spy} et {spy}, ben ils {met:se sont reconnus}
      je te la fais courte, {spy} et {spy} {met:se sont trouvés}, fin de l'histoire
      {name} était sûr de lui et {safe:il avait faux}, {spy} et {spy} {met:se sont rejoints} en douce
      ma petite {spy} et {spy:moi} nous {met:sommes reconnues} tout de suite
      quel duo, {spy} et {spy}, {met:trouvés mutuellement} et {safe:jamais inquiétés}
      {spy} et {spy} nous ont {safe:enfumés} et ils {met:se sont captés}
      fiasco total, c'était {spy} et {spy} et {missed:personne a trouvé personne}
      {spy} et {spy} {missed:se sont ratés} comme des patates et nous {safe:pas mieux}
      {spy} a pointé {name} {missed:au lieu de} {spy}, et {safe:personne} les a eus
      alors là {missed:tout le monde est à côté de la plaque}, c'était {spy} et {spy}
      on est une famille de génies, {missed:personne n'a rien trouvé}, les espions étaient {spy} et {spy}
      j'étais {spy:moi} avec {spy} mais il {missed:m'a pas reconnue}, et les autres {safe:ont faux} aussi
      {spy} et {spy} {missed:se cherchent encore}, et nous {safe:on a rien vu}
      c'est le bide, {spy} et {spy} {missed:se sont pas captés}, {safe:aucun} innocent non plus
      {spy} avait bien {spy} mais {missed:pas l'inverse}, et {safe:personne} n'a la paire
      {missed:chou blanc pour tout le monde}, fallait trouver {spy} et {spy}
      {spy} s'est {missed:fait avoir} par le bluff de {name}, son vrai complice c'était {spy}, et {safe:personne} a trouvé
      des espions en carton, {spy} et {spy}, même pas {missed:fichus de se trouver}
      {missed:zéro pointé général}, c'était {spy} et {spy}
      {name} en a eu un, {name} en a eu un, {safe:personne} les deux, et {spy} et {spy} {missed:se sont loupés}
      ça pointait dans tous les sens et {missed:rien de bon}, c'était {spy} avec {spy}
      oh là là mes pauvres, {spy} et {spy} {missed:ne se sont pas reconnus}, et nous {safe:guère mieux}
      {spy} et {spy:moi} on {missed:s'est plantés}, heureusement {safe:personne} nous a vus
      {spy} a {missed:mis un vent} à {spy}, il a pointé {name}, et les innocents {safe:ont rien}
      manche blanche, {spy} et {spy} {missed:se sont manqués} et {safe:personne} les a démasqués
      {spy} et {spy} étaient tellement discrets qu'ils {missed:se sont pas trouvés} eux-mêmes
      le grand n'importe quoi, {missed:tout le monde a faux}, les espions c'était {spy} et {spy}
      {spy} et {spy} {missed:ont foiré}, nous {safe:aussi}, voilà voilà
      dialogue de sourds entre {spy} et {spy}, {missed:ratés}, et {safe:pas un} de nous n'a bon
      {spy} a cru que c'était {name}, donc {missed:raté} avec {spy}, et nous {safe:on a séché}
      {missed:personne n'a rien pigé}, même pas {spy} et {spy} qui avaient le mot
      {spy} {missed:a pas trouvé le} {spy:carnet} et nous {safe:non plus}
      on rentre tous {missed:bredouilles}, c'était {spy} et {spy}
      {spy} et {spy} sont {missed:passés l'un à côté de l'autre}, {safe:sans être} repérés
      gros flop, {spy} et {spy} {missed:se sont pas calculés} et on {safe:les a pas eus}
      {spy:moi} j'ai bien montré {spy} mais ce boulet {missed:a montré quelqu'un d'autre}, et {safe:personne} nous a grillés
      ni les espions {missed:ne se sont trouvés} ni nous {safe:ne les avons eus}, c'était {spy} et {spy}
      un point de consolation aux innocents, {spy} et {spy} {missed:se sont emmêlé les pinceaux}
      {missed:que dalle}, rien, nada, et c'était {spy} et {spy}
      rendez-vous {missed:manqué} pour {spy} et {spy}, et {safe:aucun} détective n'a brillé
      {spy} et {spy} {missed:se sont perdus en route}, les autres {safe:pataugeaient} aussi
      ils étaient côte à côte, {spy} et {spy}, et ils {missed:se sont même pas vus}, nous {safe:non plus}
      c'est du propre, {spy} et {spy} {missed:ont visé à côté} et toute la table {safe:pareil}
      tout le monde a pointé {name} qui était innocent, {spy} et {spy} {missed:se sont ratés}
      ça {missed:a pas matché} entre {spy} et {spy} et {safe:personne} a capté
      magnifique, {missed:pas un seul bon vote}, on cherchait {spy} et {spy}
      {spy} et {spy} {missed:se sont trompés de partenaire}, et côté innocents {safe:rien}
      avec {other} comme mot forcément {spy} et {spy} {missed:se sont pas compris}, et nous {safe:encore moins}
      bon ben {missed:échec collectif}, les taupes c'était {spy} et {spy}
      il s'en est fallu d'un cheveu mais {spy} {missed:a loupé} {spy}, et {safe:personne} les a trouvés
      {safe:personne} nous a trouvés, {spy} et {spy:moi}, mais on {missed:s'est pas trouvés} non plus
      {spy} et {spy} {missed:ont fait tout de travers}, et nous on {safe:n'en avait qu'un}
      c'était donc {spy} et {spy}, et {missed:absolument personne} ne l'avait deviné, pas même eux
      la loose, {spy} et {spy} {missed:se sont zappés}, et nous on {safe:était aux fraises}
      {spy} attendait {spy} qui {missed:pointait ailleurs}, et les innocents {safe:dormaient}
      j'ose à peine te le dire, {missed:on s'est tous vautrés}, c'était {spy} et {spy}
      {spy} et {spy} {missed:n'ont pas su se reconnaître}, et je {safe:n'ai pas fait mieux} ni les autres
      match nul, {missed:rien trouvé de part et d'autre}, espions {spy} et {spy}
      {spy} a {missed:confondu} son complice {spy} avec {name}, et {safe:personne} a vu le duo
      on {safe:a tous faux} et les espions {missed:aussi}, {spy} et {spy}, bravo à eux
      {spy} et {spy}, {missed:à côté} tous les deux, et {safe:aucun} de nous n'avait le bon couple
      {name} a failli les avoir mais {safe:non}, et {spy} et {spy} {missed:se sont pas trouvés}
      quelle bande de nouilles, {missed:personne n'a bon}, c'était {spy} et {spy:moi}
      {spy} a changé son doigt au dernier moment et {missed:a raté} {spy}, {safe:personne} d'autre a trouvé
      le message {missed:est pas passé} entre {spy} et {spy}, et nous {safe:on nageait}
      {spy} et {spy} ont {missed:fait un flop}, mais au moins {safe:on les a pas cramés}
      {finder} a {unmasked:tout démêlé}, {spy} mentait et {spy} aussi
      moi je dis bravo à {finder}, parce que {unmasked:trouver} {spy} et {spy} c'était pas gagné
      ce que {finder} nous a mis, elle a {unmasked:eu} les deux sans hésiter
      {name} a dit {spy} et {name}, {name} a dit n'importe quoi, et {finder} a dit {unmasked:les deux bons}
      résultat des courses, {finder} {unmasked:démasque} {spy} et {spy}
      {spy} et {spy} peuvent rendre leur imperméable, {finder} les a {unmasked:reconnus}
      bon j'avoue, c'était {spy:moi} et {spy}, et {finder} nous a {unmasked:vus}
      tout ça pour que {finder} les {unmasked:trouve} en deux secondes
      figure-toi que la petite {finder} a {unmasked:piégé} {spy} et {spy}
      {finder} et {finder} étaient d'accord sur {spy} et {spy}, et ils {unmasked:avaient vu juste}
      moi un seul, mais {finder} {unmasked:les a tous les deux}, l'animal
      c'est {finder:moi} qui ai {unmasked:trouvé}, avec {finder}
      on a été trahis par {other}, {finder} nous a {unmasked:repérés} tout de suite
      {finder} a {unmasked:fait un sans-faute}, c'était bel et bien {spy} et {spy}
      les espions se sont fait {unmasked:rôtir}, {finder} les avait tous les deux
      pas de bol pour {spy} et {spy}, y avait {finder} en face et elle a {unmasked:trouvé}
      c'est passé crème pour {spy} et {spy}, ils {met:se sont trouvés} et {safe:personne} a tilté
      on cherchait du côté de {name}, et pendant ce temps {spy} et {spy} {met:se faisaient coucou}
      {spy} et {spy} {met:se sont bien reconnus}, oui, et non {safe:personne} ne les a eus
      comme deux larrons en foire, {spy} et {spy} {met:se sont retrouvés}
      {spy} et {spy} {met:l'emportent}, on {safe:n'avait que la moitié} chacun
      {name} les a {safe:pas eus}, moi {safe:non plus}, et {spy} et {spy} {met:se sont pointés}
      j'ai rien compris au film mais {spy} et {spy} {met:se sont trouvés} apparemment
      ça y est c'est dévoilé, {spy} et {spy}, et ils {met:s'étaient bien choisis}
      {spy} et {spy} {missed:ont pointé chacun un innocent}, et les innocents {safe:se sont accusés entre eux}
      y a {missed:rien à sauver}, {spy} et {spy} se sont ratés et {safe:personne} les a
      eh non, {spy} {missed:n'a pas deviné} que c'était {spy}, et nous {safe:pas davantage}
      {spy} et {spy}, les pires espions du monde, {missed:incapables de se trouver}, et {safe:personne} pour les choper
  - intent: talk
    when: result
    lines: |
      alors moi mon mot c'est {other}, débrouillez-vous
      je vais tenter {other}, on verra bien
      allez, {other}, et me regardez pas comme ça
      moi je pars sur {other}
      bon ben {other}, j'ai pas mieux
      pour ma part ce sera {other}
      j'hésitais avec {other} mais je dis {other}
      écoutez bien, {other}
      {other}, comprenne qui pourra
      tiens je vous balance {other}
      mon deuxième c'est {other}, ça va vous aider
      à moi, euh, {other}, ouais {other}
      je dirai {other} mes petits
      attention ça va être subtil, {other}
      zut tu m'as piqué mon mot, bon {other} alors
      moi j'ai trouvé un super mot, {other}
      vas-y je lâche {other}
      mon indice à moi c'est {other}
      j'ai dit {other}, pas {other}
      je reste dans le thème avec {other}
      {name} a dit {other} et moi je réponds {other}
      si je vous dis {other} ça vous parle
      {other}, et c'est mon dernier mot
      je propose {other} sans grande conviction
      ça y est j'ai trouvé, {other}
      pour brouiller les pistes, {other}
      je sens que c'est {name} et {name}
      {name} t'as une tête d'espion
      à tous les coups {name} est dans le coup
      je mettrais ma main au feu que c'est {name}
      {name} rougit, regardez, {name} rougit
      c'est louche ton {other}, {name}
      moi je dis {name} et {name} sont de mèche mais j'attends
      si c'est {name} et {name} je mange mon chapeau
      vous allez voir que {name} va encore trouver
      je parie que personne va trouver
      ils vont jamais se trouver avec des mots pareils
      cette fois je vais vous démasquer
      {name} va se faire griller dans deux secondes
      je crois que j'en ai un mais pas l'autre
      peut-être que {name} et {name} se sont déjà reconnus
      j'ai ma petite idée mais je dis rien
      ça pourrait être {name}, ou alors {name} qui bluffe
      imagine c'est {name} et {name} les espions
      si {name} nous trouve on est mal
      faudrait pas que les espions se trouvent
      {name} est trop calme, c'est pas normal
      mon petit doigt me dit que {name} nous cache quelque chose
      c'est pas moi je vous jure
      je suis innocente comme l'agneau
      arrête de me regarder {name}, j'ai rien fait
      t'as trouvé toi {name} ?
      quelqu'un a une idée de qui c'est ?
      c'était quoi ton premier mot déjà {name} ?
      qui c'est qui a dit {other} ?
      quel rapport entre {other} et {other} ?
      tu vas pointer qui toi ?
      est-ce que {name} et {name} se sont trouvés tu crois ?
      comment t'as fait pour deviner {name} ?
      pourquoi tu m'as pointé moi ?
      mais t'es espion ou t'es pas espion ?
      {name} parle plus fort mon chéri j'entends rien
      ça veut dire quoi {other}, {name} ?
      {name} tu mens comme tu respires
      oh le mytho
      {name} il sait même pas ce que ça veut dire {other}
      t'es aussi discret qu'un camion de pompiers
      bravo {name}, très fin, vraiment
      pas de clins d'œil vous deux
      {name} regarde pas mon carnet
      dépêche-toi {name} on va pas y passer la nuit
      {name} trouve jamais rien de toute façon
      t'es éclaté comme espion
      et les coups de pied sous la table c'est interdit
      tout à l'heure c'était {name} et {name} et on avait rien vu
      la dernière fois {name} avait trouvé en deux mots
      vous vous souvenez à Noël quand {name} nous avait tous démasqués
      hier {name} et {name} s'étaient trouvés avec {other}
      {name} était déjà espion la manche d'avant
      ça fait trois fois que je me fais griller ce soir
      l'été dernier personne trouvait jamais
      d'habitude c'est toujours {name} qui trouve
      de mon temps on jouait à la belote
      la semaine dernière on avait eu un chef horrible
      il est relou ce chef
      avec cette contrainte j'ai aucune idée
      il a une drôle de tête le chef sur la carte
      le chef va pas être content de ton mot
      ça respecte pas trop le chef ton truc {name}
      j'aimais mieux l'ancien chef
      facile à dire pour le chef, c'est pas lui qui joue
      qui a rangé les cartes des chefs ?
      ce numéro me porte la poisse
      je trouve pas la ligne dans mon carnet
      c'est écrit tout petit ces numéros
      vous avez tous regardé le bon numéro au moins
      attends je cherche encore le numéro
      {name} t'as lu la mauvaise ligne je parie
      où sont mes lunettes que je lise ce carnet
      ouais, on est les meilleurs
      je le savais, je le savais
      tope là partenaire
      oh non mais c'est pas vrai
      j'étais à deux doigts
      bien joué quand même
      ah je comprends mieux le {other} maintenant
      j'aurais dû écouter mon instinct
      trop stylé cette manche
      j'ai le seum de ma vie
      tu m'as bien fait marcher
      c'est qui le patron
      fallait dire {other}, j'aurais compris tout de suite
      quelle rigolade mes enfants
      j'ai failli pointer {name} en plus
      on fait une bonne équipe tous les deux
      la prochaine fois je vous aurai
      ah ben ça alors, je suis sur les fesses
      t'aurais pu me faire un signe
      si j'avais su j'aurais pas dit {other}
      quelqu'un a trouvé la télécommande ?
      {name} a trouvé les chips dans le placard
      {name} et {name} se sont trouvés un appart au fait
      j'ai raté mon bus ce matin
      les toasts sont grillés
      {name} et {name} arrêtez de vous chamailler
      baisse ton doigt {name}, c'est pas encore le moment
      gardez vos doigts en l'air que je voie
      montrez vos cartes pour voir
      chut, je réfléchis
      je suis complètement paumé là
      {other} et {other} ça va ensemble, je dis ça je dis rien
      soit {name} bluffe soit je comprends rien
      les espions sont parmi nous
      j'aimerais bien être espion pour une fois
      pourvu que mon complice me comprenne
      un bon espion dirait jamais {other}
      personne bouge, personne dit rien
      c'est dangereux ce que tu fais là {name}
      des animaux on en a assez à la maison
      tout le monde me soupçonne c'est injuste
      on dirait bien que {name} a compris quelque chose
      je suis sûre à quatre-vingt-dix pour cent pour {name}
      {name} fait semblant d'avoir trouvé
      celui qui trouve a droit au dernier biscuit
      moi j'accuse personne mais {name} transpire
      bon je me lance, {other}
      je vais copier sur {name} et dire {other}
      {other}, comme dans la chanson
      après mûre réflexion, {other}
      j'ai rien, j'ai rien, ah si, {other}
  - intent: own_chief
    when: result
    lines: |
      alors notre chef à nous il veut {rule}, rien que ça
      j'ai retourné la carte du chef et c'est marqué {rule}
      accroche-toi, cette fois c'est {rule} la contrainte
      monsieur le chef exige {rule}
      on est tombés sur celui qui demande {rule}
      pour info le chef de cette manche c'est {rule}
      je te lis la carte, {rule}
      le patron a décidé que ce serait {rule}
      oh non, le chef veut {rule:des trucs qui piquent}
      on a pioché une cheffe qui réclame {rule:des choses qui se mangent}
      ce coup-ci on a le droit qu'à {rule:des mots de la cuisine}
      attends je mets mes lunettes, le chef demande {rule:des choses qui volent}
      faut que tous nos mots soient {rule:rouges}, c'est le chef qui le dit
      nouveau chef, nouvelle lubie, {rule}
      sur notre carte y a écrit {rule:plus gros qu'une voiture}
      le boss il veut que {rule:des trucs qui puent}
      {name} a tiré le chef et ça donne {rule}
      la consigne du jour mes enfants c'est {rule}
      on va galérer, la contrainte c'est {rule:un mot de trois syllabes}
      oublie ton chef, le nôtre dit {rule}
      nous dans la boîte on a eu {rule} comme chef
      ordre du chef, {rule:que ça tienne dans la poche}
      il paraît qu'on doit dire {rule:des choses froides} d'après la carte
      le chef nous impose {rule} pour cette manche
      {rule}, voilà ce qu'il veut le chef
      {rule}, c'est ça notre contrainte
      trop facile, le chef demande {rule:des prénoms}
      tu peux noter qu'on joue avec {rule} comme contrainte
      le gars sur la carte il veut {rule:des trucs qui font du bruit}
      on change de chef, maintenant c'est {rule}
      cette manche tout doit être {rule:rond}
      notre mission c'est de dire que {rule:des métiers}
      la dame de la carte aime seulement {rule:ce qui brille}
      ben le chef il a dit {rule} alors on obéit
      le thème imposé c'est {rule}
      on vient de piocher, ça tombe sur {rule} pour le chef
      avec ce chef-là il faut {rule:quelque chose de mou}
      chaque mot doit {rule:commencer par une voyelle}, dixit le chef
      sa majesté le chef souhaite {rule}
      alors la règle du chef, deux points, {rule}
      wesh le chef il veut {rule:des marques}
      on est obligés de rester dans {rule:les choses de la mer}
      tiens, un chef qui veut {rule:des objets en bois}
      au fait j'ai oublié de te dire, la contrainte c'est {rule}
      le chef du dessus de la pile demande {rule}
      ça se corse, il nous faut {rule:des choses invisibles}
      d'après notre carte chef c'est {rule} et rien d'autre
      ce tyran veut {rule:des mots en anglais}
      bon ben ce sera {rule}, c'est le chef qui commande
      la carte que {name} vient de retourner dit {rule}
      si je lis bien, le chef attend {rule:des lieux}
      pour ce tour on se limite à {rule:ce qu'on trouve dans un jardin}
      le nôtre de chef c'est {rule}
      encore lui, celui qui veut {rule}
      il est marrant ce chef, il demande {rule:des trucs qui collent}
      sache que nos indices devront être {rule:vivants}
      notre contrainte, tiens-toi bien, {rule:des choses qui font peur}
      on a pris notre propre chef et il dit {rule}
      en gros faut dire {rule:des trucs chers}
      la nouvelle carte impose {rule}
      les mots faut qu'ils soient {rule:tout petits}, c'est sur la carte
      le chef a parlé, {rule}
      c'est moi qui lis, c'est moi qui lis, le chef veut {rule}
      cette fois le chef est branché {rule:sport}
      interdit de dire autre chose que {rule} avec ce chef
      on a hérité de {rule} comme consigne
      le chef de mission nous colle {rule}
      je retourne le chef, roulement de tambour, {rule}
      pas de chance, on doit trouver {rule:des choses liquides}
      apparemment le grand manitou réclame {rule}
      voyons voir ce chef, ah, {rule:des choses qu'on porte sur soi}
      sa condition à lui c'est {rule}
      le chef n'accepte que {rule:des verbes}
      on joue la manche en mode {rule}, c'est la contrainte
      l'exigence du chef c'est {rule:que ça roule}
      mets {rule} pour le chef s'il te plaît
      notre carte à nous parle de {rule:choses sucrées}
      la contrainte a changé, on passe à {rule}
      j'ai le chef sous les yeux, il demande {rule}
      ah celui-là je l'aime bien, il veut {rule:des personnages célèbres}
  - intent: draw
    when: result
    lines: |
      alors le hasard a parlé, c'est le {drawn}
      {name} a sorti le {drawn} pour les carnets
      tout le monde à la ligne {drawn}
      ouvrez vos carnets au {drawn}
      cette fois on part sur le {drawn}
      on est tombés sur le {drawn} figure-toi
      les cartes ont donné {drawn}
      ça nous fait le {drawn} comme numéro
      je te donne notre numéro, {drawn}
      le {drawn}, c'est celui qu'on vient de tirer
      attends je lis, {drawn}, voilà le numéro
      pour les livrets ce sera le {drawn}
      la main innocente a pioché le {drawn}
      nous on a déjà tiré, c'est le {drawn}
      roulement de tambour, numéro {drawn}
      oublie ton numéro, on a le {drawn}
      c'est moi qui ai tiré et j'ai eu {drawn}
      va pour le {drawn}
      on regarde tous le {drawn} dans nos carnets
      le tirage donne {drawn} mes enfants
      note qu'on joue la ligne {drawn}
      ben c'est le {drawn} qui est sorti
      {name} a choisi le {drawn} alors on prend ça
      on a retourné les chiffres et ça fait {drawn}
      numéro de mission {drawn} pour nous
      allez hop le {drawn}, cherchez dans vos carnets
      pour info on en est au numéro {drawn}
      oh le {drawn}, mon porte-bonheur, on joue celui-là
      on s'est mis d'accord sur le {drawn}
      le numéro de cette manche c'est {drawn} si tu veux savoir
      j'annonce le {drawn}
      le sort a désigné le {drawn}
      tiens, on a chopé le {drawn}
      on vient de piocher {drawn} à l'instant
      notre tirage à nous c'est {drawn}
      finalement on a pris le {drawn} pour les rôles
      c'est tombé sur {drawn}
      {drawn}, qu'on a tiré
  - intent: check_words
    when: result
    lines: |
      à partir de maintenant écoute nos mots et dis-nous si ça passe
      tu peux vérifier ce qu'on dit, y en a qui trichent
      surveille un peu les mots parce que {name} abuse
      on aimerait que tu contrôles chaque indice
      fais l'arbitre sur les mots maintenant
      désormais on te dit nos mots et tu les valides
      tends l'oreille et vérifie nos indices
      ce serait bien que tu suives les mots avec nous
      vas-y checke nos mots à partir de là
      je veux que tu écoutes les mots de tout le monde
      remets-toi à contrôler les mots
      tu veux bien nous reprendre quand un mot est pas valable
      on se dispute trop, c'est toi qui juges les mots maintenant
      garde un œil sur nos indices pour la suite
      prends nos mots un par un et vérifie-les
      dorénavant tu nous écoutes donner nos mots
      dis, tu pourrais t'assurer que nos mots respectent le chef
      active la vérification des mots
      sois gentil, note nos mots et contrôle-les
      on préfère que tu fasses la police des mots
  - intent: stop_checking
    when: clue given
    lines: |
      laisse tomber les mots, on te dira juste le résultat
      arrête de nous écouter, on t'appelle à la fin
      plus la peine de vérifier, on gère entre nous
      lâche-nous avec les mots, on te donnera le score
      on va faire nos tours tout seuls et te raconter après
      t'occupe plus des indices
      c'est trop long comme ça, ne suis plus les mots
      repose-toi, on te dit seulement qui a trouvé
      pas besoin que tu contrôles chaque mot finalement
      on se passe d'arbitre pour les mots maintenant
      cesse donc de noter nos mots, on t'annoncera l'issue
      coupe la vérif des mots
      nous demande plus nos mots, on fera le rapport à la fin
  - intent: empty_pile
    when: inicio
    lines: |
      ah ben y a plus rien sur la {pile}
      je viens de prendre la dernière de la pile {pile}
      la {pile} est à sec
      on a liquidé la pile {pile}
      ça y est on voit la table sous la {pile}
      terminé pour le tas {pile}, plus une carte
      {name} a fini la pile {pile}
      la pile {pile} vient de rendre l'âme
      eh, la {pile} elle est morte, y a plus de cartes
      on est arrivés au bout de la {pile}
      plus rien à retourner sur ce tas
      c'était la dernière carte du paquet {pile}
      oh, une pile de finie
      la {pile} a été ratiboisée
      y a un trou à la place de la pile {pile}
      je te signale que la {pile} est épuisée
      on a vidé le tas numéro {pile}
      il reste que dalle sur la {pile}
      tiens, ce paquet-là est terminé
      {name} vient de rafler la toute dernière de la {pile}
      la pile {pile} n'existe plus
      zéro carte sur la {pile} maintenant
      et voilà, nettoyée la pile {pile}
      mes enfants la pile {pile} est toute vide
      on a séché une pile
      elle est finie finie la {pile}
  - intent: go_on
    when: paused
    lines: |
      allez manche suivante
      c'est bon on a digéré, envoie la suite
      on enchaîne, nouvelle manche
      vas-y balance la prochaine
      on a fini de rigoler, tu peux passer à la suivante
      hop, on passe à la manche d'après
      bon, la suite, j'ai une manche à rattraper
      lance-nous donc la prochaine mission
      next, on est chauds
      tout le monde a vu, on peut avancer
      assez discuté, manche suivante s'il te plaît
      en route pour la prochaine manche
      on attaque la suivante
