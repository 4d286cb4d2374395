# What is said beside the publishers' boxes, and of our own variants; model-written.
version: 1
examples:
  - intent: report
    when: result
    lines: |
      les espions c'était {spy} et {spy}
      c'était {spy} et {spy} les espions
      {spy} et {spy} étaient les espions
      c'était {spy} et {spy}
      les espions étaient {spy} et {spy}
      espions : {spy} et {spy}
      {spy} et {spy} étaient espions
      les deux espions c'était {spy} et {spy}
      {spy} et {spy} avaient le mot
      c'est {spy} et {spy} qui avaient le mot de passe
      les espions, {spy} et {spy}
      {spy} et {spy} espions
      les espionnes c'était {spy} et {spy}
      le duo c'était {spy} et {spy}
      {spy} était avec {spy}
      {spy} était espion avec {spy}
      {spy} et {spy:moi} on était les espions
      c'était {spy:moi} et {spy}
      les espions c'était {spy} et le {spy:carnet}
      {spy} était avec le {spy:carnet}
      donc c'était bien {spy} et {spy}
      les taupes c'était {spy} et {spy}
      {spy} et {spy} faisaient équipe
      le mot c'était {other} et les espions {spy} et {spy}
      c'était {spy} et {spy} avec {other}
      les espions c'est {spy} et {spy}
      {spy} et {spy}, c'était eux
      c'étaient {spy} et {spy}
      les complices étaient {spy} et {spy}
      on avait {spy} et {spy} en espions
      {finder} les a {unmasked:trouvés}
      {finder} a {unmasked:trouvé}
      {finder} a {unmasked:trouvé} les espions
      {finder} les a {unmasked:démasqués}
      {finder} et {finder} les ont {unmasked:trouvés}
      {finder} et {finder} ont {unmasked:trouvé}
      c'est {finder} qui a {unmasked:trouvé}
      {finder} a {unmasked:trouvé} les deux
      {finder} les a {unmasked:grillés}
      {finder} et {finder} les ont {unmasked:cramés}
      {finder} les a {unmasked:eus} tous les deux
      ils se sont fait {unmasked:griller} par {finder}
      {unmasked:démasqués} par {finder}
      {unmasked:démasqués} par {finder} et {finder}
      y a que {finder} qui a {unmasked:trouvé}
      seule {finder} a {unmasked:vu juste}
      {finder} a {unmasked:tout bon}
      {finder} a {unmasked:pointé les bons}
      {finder} a {unmasked:deviné}
      deux points pour {finder}
      {finder} marque
      {finder} marque deux points
      {finder} et {finder} marquent
      {finder} a gagné la manche
      {finder} et {finder} ont gagné
      {finder} a {unmasked:visé juste}
      {finder} les a {unmasked:repérés}
      {finder} a {unmasked:chopé} les deux espions
      {finder} et {finder} ont tous les deux {unmasked:trouvé}
      {finder} a {unmasked:trouvé}, {finder} aussi
      {finder} a {unmasked:trouvé} mais pas {name}
      {name} s'est trompé mais {finder} a {unmasked:trouvé}
      {finder} les a {unmasked:pointés} tous les deux
      on s'est fait {unmasked:avoir} par {finder}
      {finder} nous a {unmasked:trouvés}
      {finder} nous a {unmasked:grillés} direct
      c'est {finder:moi} qui les ai {unmasked:trouvés}
      {finder:je} les ai {unmasked:démasqués} tous les deux
      {finder} et {finder:moi} on a {unmasked:trouvé}
      {finder}, {finder} et {finder} ont {unmasked:trouvé}
      {finder} les a bien {unmasked:désignés}
      le point va à {finder}
      mets deux points à {finder}
      {finder} a {unmasked:le bon duo}
      {finder} avait {unmasked:raison}
      {finder} les a {unmasked:captés}
      {finder} a {unmasked:identifié} les espions
      {finder} les a {unmasked:percés à jour}
      ils ont été {unmasked:découverts} par {finder}
      {finder} a {unmasked:bon}
      manche pour {finder}
      bravo à {finder} qui les a {unmasked:trouvés}
      {finder} a {unmasked:mis dans le mille}
      {finder} et {finder} ont {unmasked:démasqué} les espions
      {finder} et {finder} ont {unmasked:pointé les deux} espions
      {finder} et {finder} ont {unmasked:vu juste}
      ils se sont fait {unmasked:démasquer} par {finder} et {finder}
      {finder} et {finder} les ont {unmasked:eus}
      c'est {finder} et {finder} qui ont {unmasked:trouvé}
      les innocents ont {unmasked:trouvé}, {finder} et {finder}
      {finder} et {finder} ont {unmasked:deviné}
      {finder} et {finder} nous ont {unmasked:grillés}
      bien vu de la part de {finder}
      {finder} a {unmasked:vu clair}
      {finder} les a {unmasked:pincés}
      {finder} les {unmasked:avait} tous les deux
      {finder} a {unmasked:désigné les deux} espions
      {finder} a {unmasked:reconnu} les deux espions
      {finder} et {finder} ont {unmasked:tout bon}
      {unmasked:trouvés} par {finder} et {finder}
      {finder} a eu {unmasked:du flair}
      {finder} a {unmasked:démasqué} {spy} et {spy}
      {finder} a {unmasked:trouvé} {spy} et {spy}
      {finder} et {finder} ont {unmasked:trouvé} {spy} et {spy}
      {spy} et {spy} se sont fait {unmasked:griller} par {finder}
      {spy} et {spy} ont été {unmasked:démasqués} par {finder}
      {finder} a {unmasked:trouvé} que c'était {spy} et {spy}
      {finder} a pointé {spy} et {spy} et {unmasked:c'était eux}
      {finder} a {unmasked:grillé} {spy} et {spy}
      {finder} a {unmasked:deviné} que les espions étaient {spy} et {spy}
      {spy} et {spy} {unmasked:démasqués} par {finder} et {finder}
      {finder} et {finder} ont {unmasked:repéré} {spy} et {spy}
      {finder} a bien {unmasked:vu} que c'était {spy} et {spy}
      {finder} a désigné {spy} et {spy} et {unmasked:avait raison}
      {spy} et {spy} se sont fait {unmasked:prendre} par {finder} et {finder}
      {finder} a {unmasked:cramé} {spy} et {spy}, les deux espions
      ils {met:se sont trouvés}
      les espions {met:se sont trouvés}
      ils {met:se sont reconnus}
      elles {met:se sont trouvées}
      on {met:s'est trouvés}
      ils {met:se sont pointés}
      ils {met:se sont bien désignés}
      les espions {met:ont gagné}
      les espions {met:marquent}
      {met:mission réussie}
      ils {met:se sont retrouvés}
      ils {met:ont réussi}
      ils {met:se sont captés}
      deux points pour {met:les espions}
      {met:victoire des espions}
      on {met:s'est reconnus}
      ils {met:se sont compris}
      chacun {met:a pointé l'autre}
      ils {met:ont fait le lien}
      ils {met:gagnent}
      les deux {met:se sont repérés}
      ils {met:se sont montrés du doigt}
      {met:contact établi}
      ils {met:ont réussi à se trouver}
      ils {met:ont réussi à se reconnaître}
      c'est les espions qui {met:marquent}
      c'est les espions qui {met:gagnent}
      ils {met:se sont bien trouvés}
      ils {met:se sont désignés} l'un l'autre
      elles {met:se sont reconnues}
      les espions {met:l'emportent}
      ils {met:sont arrivés à se repérer}
      ils {met:ont voté l'un pour l'autre}
      ils {met:se sont identifiés}
      ils {missed:se sont ratés}
      ils {missed:se sont pas trouvés}
      ils ne {missed:se sont pas trouvés}
      les espions {missed:se sont loupés}
      on {missed:s'est ratés}
      ils {missed:se sont manqués}
      elles {missed:se sont pas reconnues}
      les espions {missed:se sont plantés}
      ils {missed:se sont trompés}
      ils {missed:ont pointé à côté}
      ils {missed:ont pas réussi} à se trouver
      l'un des deux {missed:s'est trompé}
      un seul {missed:a reconnu l'autre}
      on {missed:s'est pas trouvés}
      {missed:mission ratée}
      ils {missed:se sont même pas reconnus}
      ils {missed:sont passés à côté} l'un de l'autre
      {missed:eux non plus}
      {missed:même pas eux}
      ils {missed:ont pas su} se reconnaître
      {safe:personne} les a trouvés
      {safe:personne} ne les a démasqués
      {safe:personne} n'a trouvé
      {safe:personne} a trouvé
      {safe:personne} les a vus
      les innocents {safe:se sont plantés}
      les autres {safe:ont rien vu}
      {safe:aucun} innocent n'a trouvé
      {safe:personne} les a grillés
      {safe:sans se faire} repérer
      {safe:ni vu ni connu}
      on {safe:a rien vu} venir
      {name} et {name} {safe:ont rien vu}
      {name} {safe:en a trouvé qu'un}
      {safe:personne} n'a eu les deux
      {safe:personne} nous a trouvés
      les autres {safe:non plus}
      {safe:personne} d'autre
      {safe:personne}
      {safe:personne} les a démasqués
      les innocents {safe:ont tout faux}
      nous on {safe:s'est trompés}
      ils {safe:se sont pas fait} prendre
      {safe:pas démasqués}
      on {safe:les a pas} trouvés
      {name} et {name} {safe:se sont trompés}
      non {safe:personne}
      nous on {safe:était à côté}
      nous on {safe:a tout faux}
      {name} {safe:a trouvé que} {name}
      {name} {safe:n'en avait qu'un} sur deux
      les autres {safe:sont passés à côté}
      {name} et {name} {safe:ont pointé n'importe quoi}
      {safe:incognito}
      {safe:personne} s'en est douté
      {safe:sans que personne} les voie
      on {safe:n'y a vu que du feu}
      {safe:personne} n'a pointé les deux
      {spy} et {spy} {met:se sont trouvés}
      {spy} et {spy} {met:se sont reconnus}
      les espions {spy} et {spy} {met:se sont trouvés}
      {spy} et {spy} {met:se sont pointés} l'un l'autre
      {spy} et {spy} {met:se sont retrouvés}
      {met:mission réussie} pour {spy} et {spy}
      les espions {met:gagnent}, {spy} et {spy}
      {spy} et {spy} {met:ont réussi} leur mission
      {spy} et {spy:moi} on {met:s'est trouvés}
      {spy} {met:a trouvé le} {spy:carnet}
      {spy} et {spy} {met:se sont désignés} mutuellement
      {spy} a pointé {spy} et {met:inversement}
      {spy} et {spy} {met:se sont captés}
      deux points pour {met:les espions} {spy} et {spy}
      {spy} et {spy}, les espions, {met:se sont bien trouvés}
      {met:victoire des espions} {spy} et {spy}
      {spy} et {spy} {met:se sont compris}
      {spy} et {spy} {met:se sont trouvées}
      {spy} et {spy} {met:ont fait le contact}
      {spy} a reconnu {spy} et {met:réciproquement}
      les espions {spy} et {spy} {met:ont gagné}
      {spy} et {spy} {met:se sont repérés}
      {spy} et {spy} {met:ont réussi à se trouver}
      les espions {spy} et {spy} {met:ont réussi à se reconnaître}
      c'est les espions qui {met:marquent}, {spy} et {spy}
      {spy} et {spy} {met:ont voté l'un pour l'autre}
      {spy} a désigné {spy}, et {met:l'autre aussi}
      {spy} et {spy} {met:se sont bien pointés}
      {spy} et {spy} {missed:se sont ratés}
      {spy} et {spy} {missed:se sont pas trouvés}
      {spy} et {spy} ne {missed:se sont pas reconnus}
      les espions {spy} et {spy} {missed:se sont loupés}
      {spy} et {spy} {missed:se sont manqués}
      {spy} et {spy:moi} on {missed:s'est ratés}
      {spy} a trouvé {spy} mais {missed:pas l'inverse}
      {spy} {missed:a pas reconnu} son complice {spy}
      {spy} et {spy} {missed:ont raté} leur mission
      {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      {spy} et {spy} {missed:se sont complètement loupées}
      {missed:raté} pour les espions {spy} et {spy}
      {spy} et {spy} {missed:n'ont pas réussi} à se trouver
      les espions sont {unmasked:démasqués}
      ils se sont fait {unmasked:griller}
      on les a {unmasked:trouvés} tous les deux
      {spy} et {spy} se sont fait {unmasked:démasquer}
      les innocents les ont {unmasked:trouvés}
      on s'est fait {unmasked:griller}
      les espions ont été {unmasked:découverts}
      les innocents ont {unmasked:gagné}
      {spy} et {spy} sont {unmasked:grillés}
      {missed:tout le monde s'est planté}
      {missed:tout le monde s'est trompé}
      {missed:personne n'a rien trouvé}
      {missed:personne a trouvé personne}
      {missed:communications brouillées}
      {missed:c'est brouillé}
      {missed:un point pour les innocents}
      {missed:tout le monde a faux}
      {missed:personne n'a bon}
      {missed:on a tous tout faux}
      {missed:un point à chaque innocent}
      {missed:raté pour tout le monde}
      {missed:on s'est tous plantés}
      {missed:flop général}
      {safe:personne} n'a trouvé, {missed:même pas eux}
      {missed:tout le monde à côté}
      {missed:zéro bonne réponse}
      {missed:aucun vote n'est bon}
      {missed:fiasco total}
      {missed:tout le monde s'est loupé}
      {missed:ni eux ni nous} n'avons trouvé
      {unmasked:trouvés} par {finder} et {finder}. les espions étaient {spy} et {spy}
      {safe:personne} les a vus, donc {spy} et {spy} {met:ont fait le contact}
      {finder} et {finder} ont {unmasked:deviné}, donc c'était {spy:moi} et {spy}
      {missed:ni eux ni nous} n'avons trouvé mais les deux espions c'était {spy} et {spy}
      {safe:ni vu ni connu}, et {spy} et {spy} {missed:se sont pas trouvés}
      {spy} et {spy} avaient le mot mais {missed:tout le monde à côté}
      voilà, {spy} était avec {spy}, {missed:communications brouillées}
      {finder} et {finder} ont {unmasked:vu juste}, et c'était {spy} et {spy} avec {other}
      les espions c'était {spy} et le {spy:carnet} et {missed:raté pour tout le monde}
      {safe:personne} d'autre. {spy} et {spy} {missed:se sont ratés}
      ils {met:se sont bien désignés} et {spy} et {spy} faisaient équipe
      {correction:je me suis trompé}, {spy} et {spy} {met:se sont pointés} l'un l'autre
      {spy} était espion avec {spy}, {missed:personne n'a rien trouvé}
      c'est {spy} et {spy} qui avaient le mot de passe mais {finder} et {finder} ont {unmasked:pointé les deux} espions
      {spy} était avec le {spy:carnet} mais {finder} et {finder} ont {unmasked:trouvé}
      {finder} a {unmasked:cramé} {spy} et {spy}, les deux espions et le mot c'était {other}
      {finder} a {unmasked:trouvé} {spy} et {spy}, {name} en a trouvé qu'un
      {correction:je me suis trompé}, ils {met:se sont compris}
      c'étaient {spy} et {spy}. {finder} a {unmasked:le bon duo}
      c'étaient {spy} et {spy} mais ils ont été {unmasked:découverts} par {finder}
      {safe:sans que personne} les voie, et les espions {spy} et {spy} {met:ont gagné}
      tu peux noter, les deux espions c'était {spy} et {spy}, et ils {missed:ont pointé à côté}. nous on {safe:était à côté}
      {correction:corrige}, ils ont été {unmasked:découverts} par {finder}
      {spy} et {spy} {missed:se sont ratés}. nous on {safe:s'est trompés}
      résultat : {finder} nous a {unmasked:grillés} direct, donc du premier coup
      {correction:non} {spy} et {spy:moi} on {met:s'est trouvés}
      l'un des deux {missed:s'est trompé}. {finder} les a bien {unmasked:désignés}
      {spy} et {spy} avaient le mot, {missed:on a tous tout faux}
      les espions c'était {spy} et le {spy:carnet}, et {finder} a {unmasked:tout bon}
      {spy} et {spy} {missed:se sont manqués} et {safe:personne} nous a trouvés
      {spy} et {spy} {missed:se sont pas trouvés}. les autres {safe:ont rien vu}
      {finder} marque deux points. {spy} et {spy} étaient les espions
      {finder} et {finder} les ont {unmasked:eus} et {spy} et {spy} avaient le mot
      {spy} et {spy} étaient espions et {finder} les a bien {unmasked:désignés}
      {finder} les a {unmasked:eus} tous les deux. les autres non
      {spy} et {spy:moi} on était les espions, donc chacun {met:a pointé l'autre}
      le duo c'était {spy} et {spy}, c'est les espions qui {met:gagnent}
      les espions c'était {spy} et {spy} mais {finder} et {finder} nous ont {unmasked:grillés}
      {correction:pardon}, c'est {finder} et {finder} qui ont {unmasked:trouvé}
      {spy} et {spy} {missed:ont raté} leur mission et {safe:personne}
      incroyable, {missed:personne a trouvé personne}, c'est {spy} et {spy} qui avaient le mot de passe
      on avait {spy} et {spy} en espions, nous on {safe:était à côté}, donc elles {missed:se sont pas reconnues}
      c'est {spy} et {spy} qui avaient le mot de passe, {finder} a {unmasked:trouvé} mais pas {name}
      on avait {spy} et {spy} en espions. les espions {met:ont gagné}
      {correction:rectification} : {spy} et {spy} {missed:n'ont pas réussi} à se trouver
      {finder} a {unmasked:visé juste}, {name} en a trouvé qu'un
      {missed:communications brouillées}, donc on avait {spy} et {spy} en espions
      {missed:personne n'a bon}, et c'était {spy} et {spy} les espions
      {spy} et {spy} {met:se sont reconnus}, {name} {safe:n'en avait qu'un} sur deux
      c'était {spy} et {spy} les espions, donc {safe:personne} a trouvé, les espions {missed:se sont loupés}
      {spy} et {spy:moi} on était les espions. bien vu de la part de {finder}
      les espionnes c'était {spy} et {spy}, et {finder} a {unmasked:bon}
      les espions, {spy} et {spy}, {finder} et {finder} ont {unmasked:pointé les deux} espions
      le mot c'était {other} et les espions {spy} et {spy}, ils ont été {unmasked:découverts} par {finder}
      {spy} était avec {spy} mais {unmasked:trouvés} par {finder} et {finder}
      les complices étaient {spy} et {spy}, {finder} et {finder} ont {unmasked:vu juste}
      {spy} et {spy} {met:ont réussi à se trouver} mais les innocents {safe:ont tout faux}
      {finder} et {finder} ont {unmasked:tout bon}, {spy} et {spy} avaient le mot
      {finder} a {unmasked:tout bon}, les complices étaient {spy} et {spy}
      on s'est fait {unmasked:avoir} par {finder}, donc {name} en a trouvé qu'un
      {safe:incognito}, les espions c'est {spy} et {spy}
      alors le résultat, c'était {spy} et {spy} et {name} {safe:n'en avait qu'un} sur deux mais ils {met:se sont trouvés}
      alors le résultat, les taupes c'était {spy} et {spy}. on {safe:a rien vu} venir, ils {met:ont réussi à se reconnaître}
      incroyable, {missed:raté} pour les espions {spy} et {spy}, {safe:personne}
      {spy} et {spy:moi} on était les espions, les autres {safe:ont rien vu}. on {met:s'est reconnus}
      {spy} et {spy} étaient les espions et {finder} a {unmasked:trouvé} mais pas {name}
      {spy} et {spy} faisaient équipe, et c'est les espions qui {met:marquent}
      {spy} et {spy} espions, c'est les espions qui {met:gagnent}
      {finder} a {unmasked:mis dans le mille} et {spy} et {spy}, c'était eux
      les espions c'était {spy} et le {spy:carnet} mais {name} {safe:n'en avait qu'un} sur deux et ils {met:se sont identifiés}
      {met:victoire des espions} {spy} et {spy} et {safe:incognito}
      les espions étaient {spy} et {spy} et {missed:même pas eux}, et {name} et {name} {safe:ont pointé n'importe quoi}
      {spy} était avec le {spy:carnet} et {missed:fiasco total}
      ils ont été {unmasked:découverts} par {finder} et ils {missed:se sont manqués}
      les espions étaient {spy} et {spy}, donc {name} {safe:n'en avait qu'un} sur deux, on {missed:s'est pas trouvés}
      c'étaient {spy} et {spy} et un seul {missed:a reconnu l'autre} et {safe:personne} n'a trouvé
      {spy} et {spy} étaient les espions et les autres {safe:non plus}, et elles {missed:se sont pas reconnues}
      {spy} et {spy} {missed:se sont complètement loupées} et {safe:personne} n'a trouvé
      fin de la manche, {finder} a pointé {spy} et {spy} et {unmasked:c'était eux}, {name} en a trouvé qu'un
      c'est {spy} et {spy} qui avaient le mot de passe, donc {missed:tout le monde s'est trompé}
      {spy} et {spy} {missed:se sont ratés}. {safe:personne} ne les a démasqués
      les espions {met:gagnent}, {spy} et {spy} mais {safe:personne} n'a pointé les deux
      {finder} a {unmasked:cramé} {spy} et {spy}, les deux espions, le mot c'était {other}
      cette fois les complices étaient {spy} et {spy}, et {finder} a {unmasked:reconnu} les deux espions
      {finder} les a {unmasked:percés à jour}, et {name} avait pointé {name}
      les autres {safe:non plus}. {spy} et {spy} {missed:n'ont pas réussi} à se trouver
      {spy} et {spy} {met:se sont pointés} l'un l'autre, les autres {safe:sont passés à côté}
      on {safe:a rien vu} venir et {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      c'était {spy} et {spy} et {name} {safe:a trouvé que} {name}
      {spy} et {spy} {missed:se sont complètement loupées} et non {safe:personne}
      donc {finder} et {finder} ont {unmasked:trouvé} {spy} et {spy}, du premier coup
      c'était {spy:moi} et {spy}, {missed:même pas eux}, et {name} et {name} {safe:se sont trompés}
      les espions étaient {spy} et {spy}, donc {finder} et {finder} ont {unmasked:trouvé}
      {finder} les {unmasked:avait} tous les deux. {spy} et {spy} espions
      les espions c'est {spy} et {spy}. on {met:s'est trouvés}
      {correction:en fait} {spy} et {spy} {met:ont fait le contact}
      c'était {spy} et {spy} avec {other} et y a que {finder} qui a {unmasked:trouvé}
      les taupes c'était {spy} et {spy} mais {safe:personne} les a grillés et c'est les espions qui {met:marquent}
      espions : {spy} et {spy}, et {finder} a {unmasked:visé juste}
      ils se sont fait {unmasked:démasquer} par {finder} et {finder}, et {spy} a trouvé {spy} mais {missed:pas l'inverse}
      {correction:je me suis trompé}, les taupes c'était {spy} et {spy}
      le mot c'était {other} et les espions {spy} et {spy}, donc les autres {safe:ont rien vu} et ils {met:se sont trouvés}
      pour cette manche {spy} et {spy} étaient espions et ils {met:se sont identifiés}
      nous on {safe:a tout faux} et c'était {spy} et {spy}
      {missed:tout le monde s'est trompé}. {spy} était avec le {spy:carnet}
      {safe:personne} s'en est douté. {met:victoire des espions} {spy} et {spy}
      {missed:communications brouillées}, {spy} et {spy} faisaient équipe
      les espions, {spy} et {spy} mais {safe:personne} les a vus et elles {missed:se sont pas reconnues}
      c'était {spy} et {spy} les espions, {finder} a {unmasked:mis dans le mille}
      les espionnes c'était {spy} et {spy} mais {name} {safe:n'en avait qu'un} sur deux et ils {missed:se sont même pas reconnus}
      {finder} a {unmasked:grillé} {spy} et {spy} mais {name} avait pointé {name}
      c'était {spy} et {spy} les espions. ils {met:se sont compris}
      {spy} et {spy} espions et c'est les espions qui {met:marquent}
      {missed:raté pour tout le monde}, donc {spy} et {spy} avaient le mot
      les espions c'était {spy} et {spy} mais {finder} marque deux points
      {safe:aucun} innocent n'a trouvé, donc {spy} et {spy} ne {missed:se sont pas reconnus}
      les espions c'était {spy} et {spy}, donc bravo à {finder} qui les a {unmasked:trouvés}
      {spy} et {spy} faisaient équipe et c'est {finder} qui a {unmasked:trouvé}
      voilà, les espions c'était {spy} et {spy} et {met:victoire des espions}
      les espions, {spy} et {spy}. y a que {finder} qui a {unmasked:trouvé}
      les espions c'est {spy} et {spy}, et ils {met:ont fait le lien}, donc {safe:personne} d'autre
      {spy} et {spy} {met:se sont désignés} mutuellement, {finder} a {unmasked:le bon duo}
      attends {correction:non}, ils {met:se sont trouvés}
      ok donc {safe:ni vu ni connu}, donc {spy} et {spy} {missed:se sont ratés}
      {spy} et {spy} {met:se sont désignés} mutuellement. {name} et {name} {safe:ont rien vu}
      fin de la manche, {safe:personne} n'a trouvé mais les espionnes c'était {spy} et {spy}
      le duo c'était {spy} et {spy} mais y a que {finder} qui a {unmasked:trouvé}
      {name} et {name} {safe:se sont trompés} mais c'est les espions qui {met:marquent}, {spy} et {spy}
      on avait {spy} et {spy} en espions, donc ils {met:ont réussi} et {safe:pas démasqués}
      {spy} et {spy} espions, donc ils {missed:se sont trompés}, {safe:ni vu ni connu}
      les espions c'était {spy} et {spy}. les innocents {safe:se sont plantés} et {missed:mission ratée}
      {missed:tout le monde s'est loupé}, donc c'était {spy} et {spy} les espions
      tu peux noter, donc c'était bien {spy} et {spy}, {missed:un point à chaque innocent}
      alors le résultat, on avait {spy} et {spy} en espions, et {missed:personne a trouvé personne}
      {missed:tout le monde a faux} et {spy} et {spy} étaient espions
      les espions c'était {spy} et {spy} et y a que {finder} qui a {unmasked:trouvé}
      {finder} les {unmasked:avait} tous les deux. le duo c'était {spy} et {spy}
      incroyable, {name} {safe:a trouvé que} {name}, les espions {met:gagnent}, {spy} et {spy}
      les espions c'était {spy} et {spy} et {unmasked:démasqués} par {finder}
      {spy} a trouvé {spy} mais {missed:pas l'inverse}, {unmasked:démasqués} par {finder} et {finder}
      c'étaient {spy} et {spy}, l'un des deux {missed:s'est trompé}, et {name} et {name} {safe:se sont trompés}
      {spy} et {spy}, c'était eux, {name} {safe:en a trouvé qu'un}, donc ils {met:ont réussi à se reconnaître}
      ils {safe:se sont pas fait} prendre, donc {spy} et {spy:moi} on {missed:s'est ratés}
      le duo c'était {spy} et {spy} et {safe:pas démasqués}
      {missed:un point à chaque innocent} mais c'était {spy} et {spy} les espions
      elles {missed:se sont pas reconnues}, donc le point va à {finder}
      {safe:pas démasqués} mais deux points pour {met:les espions} {spy} et {spy}
      le duo c'était {spy} et {spy}, et {safe:personne} n'a pointé les deux, ils {missed:se sont même pas reconnus}
      le mot c'était {other} et les espions {spy} et {spy}, et deux points pour {finder}
      {spy} était espion avec {spy} et {finder} et {finder} ont {unmasked:trouvé}
      {finder} et {finder} ont {unmasked:vu juste} et {met:contact établi}
      donc {unmasked:démasqués} par {finder} et {finder}, donc {spy} et {spy} {missed:se sont manqués}
      {spy} et {spy} {met:ont voté l'un pour l'autre}. {safe:personne}
      {spy} était avec {spy} et les espions {met:l'emportent}
      c'est {spy} et {spy} qui avaient le mot de passe. {missed:tout le monde s'est planté}
      {missed:tout le monde a faux}, c'est {spy} et {spy} qui avaient le mot de passe
      incroyable, {safe:personne} ne les a démasqués, {spy} et {spy} {met:se sont trouvées}
      {missed:raté pour tout le monde}, donc {spy} et {spy} espions
      le duo c'était {spy} et {spy}, {finder} a {unmasked:le bon duo}
      {spy} était avec {spy} et {missed:on a tous tout faux}
      résultat : les espions {spy} et {spy} {met:ont réussi à se reconnaître}, les autres {safe:non plus}
      {safe:ni vu ni connu} et {spy} et {spy} {missed:se sont complètement loupées}
      le duo c'était {spy} et {spy} et {missed:zéro bonne réponse}
      les espions c'était {spy} et {spy}, bien vu de la part de {finder}
      elles {met:se sont reconnues} mais {spy} et {spy:moi} on était les espions
      on {safe:a rien vu} venir et {spy} et {spy} {missed:se sont manqués}
      deux points pour {met:les espions} {spy} et {spy}, donc ils {safe:se sont pas fait} prendre
      c'est {finder:moi} qui les ai {unmasked:trouvés} et pas {name}
      c'étaient {spy} et {spy}, donc {met:victoire des espions}
      les innocents {safe:ont tout faux}, donc {spy} et {spy} {missed:se sont ratés}
      {missed:personne n'a bon} mais c'était {spy} et {spy} avec {other}
      {finder} les {unmasked:avait} tous les deux, donc {name} avait pointé {name}
      on {safe:a rien vu} venir mais donc c'était bien {spy} et {spy}
      tu peux noter, {finder} et {finder} les ont {unmasked:trouvés}, et {spy} et {spy} {met:se sont désignés} mutuellement
      les espions {spy} et {spy} {missed:se sont loupés}, {finder} les a {unmasked:eus} tous les deux
      donc c'était bien {spy} et {spy}, seule {finder} a {unmasked:vu juste}
      {correction:non} non, {spy} et {spy} {missed:se sont manqués}
      c'est {spy} et {spy} qui avaient le mot de passe et elles {met:se sont trouvées}
      {correction:en fait} {finder} et {finder} marquent
      les espionnes c'était {spy} et {spy} et ils {met:se sont trouvés}
      donc c'était bien {spy} et {spy}, et {finder} et {finder} marquent
      {missed:communications brouillées} et c'étaient {spy} et {spy}
      c'était {spy} et {spy} mais ils {met:se sont bien trouvés}
      c'était {spy} et {spy}, {finder} a {unmasked:tout bon}
      note : {spy} et {spy} espions et {finder} et {finder} les ont {unmasked:cramés}
      {correction:erreur}, {finder} les a {unmasked:grillés}
      {correction:erreur}, {finder} les a bien {unmasked:désignés}
      {spy} et {spy:moi} on était les espions, donc {missed:mission ratée}, et on {safe:n'y a vu que du feu}
      on {safe:les a pas} trouvés, et {spy} a désigné {spy}, et {met:l'autre aussi}
      {missed:on a tous tout faux}. espions : {spy} et {spy}
      c'est {finder} qui a {unmasked:trouvé}, {spy} était avec le {spy:carnet}
      {missed:fiasco total} et c'était {spy} et {spy}
      les espions c'était {spy} et le {spy:carnet}, {missed:raté pour tout le monde}
      les espions, {spy} et {spy}. {safe:personne} n'a pointé les deux, donc {met:mission réussie}
      {finder} les a bien {unmasked:désignés}. les autres non
      le mot c'était {other} et les espions {spy} et {spy}, et l'un des deux {missed:s'est trompé}, et nous on {safe:s'est trompés}
      les deux espions c'était {spy} et {spy} mais ils {met:se sont montrés du doigt}, et {safe:personne} nous a trouvés
      tu peux noter, {spy} et {spy} {met:se sont trouvées}, on {safe:a rien vu} venir
      {safe:personne} et {spy} a reconnu {spy} et {met:réciproquement}
      voilà, {spy} et {spy} étaient les espions et ils {met:ont réussi à se trouver}
      ils {met:se sont bien trouvés} mais le mot c'était {other} et les espions {spy} et {spy}
      {finder} et {finder:moi} on a {unmasked:trouvé}. bien joué
      {unmasked:démasqués} par {finder} et {finder}, donc les autres non
      {finder} les a {unmasked:percés à jour}, {spy} et {spy} étaient les espions
      les espions, {spy} et {spy}, et {finder} et {finder} ont {unmasked:vu juste}
      le mot c'était {other} et les espions {spy} et {spy}, donc {finder} les a bien {unmasked:désignés}
      {spy} et {spy}, c'était eux. {missed:un point pour les innocents}
      les complices étaient {spy} et {spy} et ils ont été {unmasked:découverts} par {finder}
      donc ils {met:ont fait le lien} et c'était {spy:moi} et {spy}
      {spy} et {spy} étaient les espions mais ils {met:se sont bien trouvés}, {safe:personne} ne les a démasqués
      {correction:erreur}, {spy} et {spy} {met:se sont retrouvés}
      deux points pour {met:les espions} {spy} et {spy} mais {safe:personne} n'a pointé les deux
      les innocents {safe:se sont plantés}, donc {missed:raté} pour les espions {spy} et {spy}
      les espions, {spy} et {spy}, donc ils ne {missed:se sont pas trouvés} mais {safe:personne} les a trouvés
      les taupes c'était {spy} et {spy} mais mets deux points à {finder}
      le point va à {finder} mais {spy} et {spy} étaient espions
      {spy} et {spy:moi} on était les espions et {finder} les a {unmasked:démasqués}
      les deux espions c'était {spy} et {spy} mais {finder} et {finder} ont {unmasked:deviné}
      {correction:rectification} : {finder} a {unmasked:visé juste}
      {finder} a {unmasked:pointé les bons}. les autres non
      tu peux noter, {finder} a {unmasked:reconnu} les deux espions, donc {name} a tout faux
      donc c'était bien {spy} et {spy} et {missed:un point pour les innocents}
      {spy} était avec {spy} mais seule {finder} a {unmasked:vu juste}
      {finder} a désigné {spy} et {spy} et {unmasked:avait raison}. {name} s'est planté
      c'étaient {spy} et {spy} et elles {met:se sont trouvées}
      espions : {spy} et {spy}, et ils {met:ont fait le lien}
      les espions, {spy} et {spy} et y a que {finder} qui a {unmasked:trouvé}
      les espions c'était {spy} et le {spy:carnet} et ils {met:se sont retrouvés}
      {finder} a {unmasked:identifié} les espions et {spy} était avec le {spy:carnet}
      les espionnes c'était {spy} et {spy} et ils {missed:ont pas su} se reconnaître, et {safe:personne} s'en est douté
      les espions c'est {spy} et {spy}, donc {finder} et {finder} ont {unmasked:tout bon}
      {spy} et {spy} avaient le mot et ils {met:se sont identifiés} mais non {safe:personne}
      {correction:corrige}, {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      {spy} et {spy} faisaient équipe. {finder} et {finder} ont {unmasked:démasqué} les espions
      les espions, {spy} et {spy}. {unmasked:démasqués} par {finder} et {finder}
      {missed:ni eux ni nous} n'avons trouvé, donc {spy} était espion avec {spy}
      {spy} et {spy} espions, {finder} a {unmasked:visé juste}
      attends {correction:non}, {spy} et {spy} {met:ont fait le contact}
      les deux {met:se sont repérés}, et le duo c'était {spy} et {spy}
      c'était {spy:moi} et {spy} mais {met:contact établi}
      les deux espions c'était {spy} et {spy}, ils {met:ont fait le lien}. {name} et {name} {safe:ont rien vu}
      {finder} a bien {unmasked:vu} que c'était {spy} et {spy} et {name} avait pointé {name}
      résultat : on avait {spy} et {spy} en espions. c'est les espions qui {met:gagnent}
      {spy} et {spy} faisaient équipe, {safe:ni vu ni connu}, ils {met:se sont captés}
      les espionnes c'était {spy} et {spy}. {finder} les {unmasked:avait} tous les deux
      {spy} et {spy} avaient le mot et {finder} les a bien {unmasked:désignés}
      c'était {spy} et {spy}. {finder} et {finder} nous ont {unmasked:grillés}
      {spy} et {spy} {met:ont fait le contact} et {finder} a gagné la manche
      {spy} et {spy} {met:se sont pointés} l'un l'autre et {finder} avait {unmasked:raison}
      c'est {finder} et {finder} qui ont {unmasked:trouvé}, les espions, {spy} et {spy}
      espions : {spy} et {spy} et ils {missed:se sont pas trouvés}. les autres {safe:sont passés à côté}
      le duo c'était {spy} et {spy} mais ils {met:ont voté l'un pour l'autre}
      c'est {spy} et {spy} qui avaient le mot de passe mais chacun {met:a pointé l'autre}
      le duo c'était {spy} et {spy} et {finder} les a {unmasked:trouvés}
      le mot c'était {other} et les espions {spy} et {spy}. {finder} les a {unmasked:repérés}
      ils {safe:se sont pas fait} prendre, {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      {correction:non} non, {spy} a trouvé {spy} mais {missed:pas l'inverse}
      c'était {spy:moi} et {spy} et {finder} a {unmasked:le bon duo}
      alors le résultat, {spy} et {spy} étaient les espions, {finder} a {unmasked:pointé les bons}
      {spy} et {spy} {missed:ont raté} leur mission, donc {name} et {name} {safe:se sont trompés}
      pour cette manche les espions c'était {spy} et {spy} et ils ne {missed:se sont pas trouvés}, {safe:personne}
      pour cette manche {spy} et {spy}, c'était eux et les autres {safe:ont rien vu} mais l'un des deux {missed:s'est trompé}
      les taupes c'était {spy} et {spy} et les deux {met:se sont repérés}
      {finder} les a {unmasked:trouvés} et {spy} et {spy} espions
      c'était {spy} et {spy}. c'est les espions qui {met:marquent}
      tu peux noter, les taupes c'était {spy} et {spy}, et {name} s'est trompé mais {finder} a {unmasked:trouvé}
      les espions, {spy} et {spy} et {finder} et {finder} ont tous les deux {unmasked:trouvé}
      on {safe:les a pas} trouvés mais les espions {spy} et {spy} {met:ont gagné}
      {safe:personne} n'a trouvé, {missed:même pas eux}, et espions : {spy} et {spy}
      {spy} était avec le {spy:carnet}, et nous on {safe:a tout faux} et {met:mission réussie}
      incroyable, {safe:aucun} innocent n'a trouvé, donc {spy} {met:a trouvé le} {spy:carnet}
      on a pointé, {finder} et {finder} ont {unmasked:démasqué} les espions, les espions c'était {spy} et {spy}
      {spy} et {spy} faisaient équipe, donc {finder} les {unmasked:avait} tous les deux
      les taupes c'était {spy} et {spy}, et {finder:je} les ai {unmasked:démasqués} tous les deux
      {safe:personne} les a démasqués, et c'est les espions qui {met:marquent}, {spy} et {spy}
      donc c'était bien {spy} et {spy}, {finder} et {finder} ont {unmasked:trouvé}
      {spy} et {spy} étaient les espions mais {finder} marque
      {spy} et {spy:moi} on était les espions, et {safe:ni vu ni connu}, on {missed:s'est ratés}
      {finder} a {unmasked:vu clair} mais {name} en a trouvé qu'un
      {finder} a désigné {spy} et {spy} et {unmasked:avait raison} mais comme d'habitude
      les espions c'était {spy} et {spy}, et les deux {met:se sont repérés}, donc {safe:personne} les a démasqués
      {unmasked:démasqués} par {finder}, et donc c'était bien {spy} et {spy}
      {correction:erreur}, {spy} et {spy} étaient espions
      les taupes c'était {spy} et {spy} mais {safe:personne} n'a pointé les deux et on {met:s'est reconnus}
      {finder} et {finder} ont {unmasked:repéré} {spy} et {spy}, donc pas {name}
      ils {met:se sont montrés du doigt} mais les espionnes c'était {spy} et {spy}
      manche pour {finder} mais bien joué
      {finder} a {unmasked:trouvé}, {finder} aussi et les complices étaient {spy} et {spy}
      le duo c'était {spy} et {spy} mais {unmasked:démasqués} par {finder} et {finder}
      {finder} les a {unmasked:pincés} mais trop fort
      {safe:sans que personne} les voie, {spy} et {spy} {met:se sont reconnus}
      ils {met:se sont bien désignés} et {spy} et {spy}, c'était eux
      {safe:aucun} innocent n'a trouvé et {spy} et {spy} {met:se sont pointés} l'un l'autre
      {spy} a trouvé {spy} mais {missed:pas l'inverse} et {finder} a {unmasked:tout bon}
      le duo c'était {spy} et {spy}, donc {missed:tout le monde à côté}
      c'était {spy:moi} et {spy}. {finder} a {unmasked:trouvé} les espions
      eh ben c'était {spy} et {spy} et ils {met:ont fait le lien}
      c'étaient {spy} et {spy}. {met:victoire des espions}
      ils {met:se sont montrés du doigt}, et c'était {spy:moi} et {spy}
      {spy} et {spy} étaient espions, {missed:aucun vote n'est bon}
      ils {missed:se sont trompés}, et {finder} a {unmasked:trouvé} mais pas {name}
      elles {missed:se sont pas reconnues}, donc {finder} avait {unmasked:raison}
      les complices étaient {spy} et {spy}, et manche pour {finder}
      {spy} et {spy:moi} on était les espions et {missed:un point pour les innocents}
      {spy} et {spy} {missed:se sont pas trouvés}. non {safe:personne}
      les deux espions c'était {spy} et {spy}, {safe:aucun} innocent n'a trouvé et ils {missed:se sont trompés}
      incroyable, {finder} marque deux points. {name} a tout faux
      {finder} a {unmasked:deviné} que les espions étaient {spy} et {spy} mais {name} en a trouvé qu'un
      incroyable, les espions c'était {spy} et {spy} et ils {met:sont arrivés à se repérer}, donc nous on {safe:a tout faux}
      c'étaient {spy} et {spy}, et {finder} et {finder} nous ont {unmasked:grillés}
      {spy} et {spy} {met:se sont bien pointés}, donc {name} {safe:a trouvé que} {name}
      {finder} a {unmasked:trouvé}. trop fort
      {spy} et {spy}, les espions, {met:se sont bien trouvés}, {safe:personne} les a trouvés
      c'était {spy:moi} et {spy} et y a que {finder} qui a {unmasked:trouvé}
      {missed:un point à chaque innocent}. {spy} et {spy} avaient le mot
      {missed:un point à chaque innocent}, c'étaient {spy} et {spy}
      donc c'était bien {spy} et {spy}, donc {finder} les a {unmasked:pincés}
      incroyable, {spy} et {spy} {met:se sont trouvés}, {name} {safe:a trouvé que} {name}
      {spy} et {spy} étaient les espions, {finder} a {unmasked:visé juste}
      pour cette manche {name} {safe:en a trouvé qu'un}, donc {spy} et {spy} {missed:se sont ratés}
      deux points pour {met:les espions}, donc les espions, {spy} et {spy}
      les innocents {safe:ont tout faux} et {spy} et {spy} {missed:n'ont pas réussi} à se trouver
      {spy} et {spy} {missed:se sont ratés} et {name} {safe:en a trouvé qu'un}
      {finder} a {unmasked:désigné les deux} espions mais trop fort
      incroyable, le mot c'était {other} et les espions {spy} et {spy}, et {finder} et {finder:moi} on a {unmasked:trouvé}
      les complices étaient {spy} et {spy}, donc mets deux points à {finder}
      {finder} et {finder} ont {unmasked:tout bon}, et les espions, {spy} et {spy}
      c'était {spy} et {spy} avec {other}, ils {missed:se sont manqués} et {safe:personne}
      {spy} était avec le {spy:carnet} et {missed:mission ratée}, {name} et {name} {safe:se sont trompés}
      le mot c'était {other} et les espions {spy} et {spy}, donc {finder} a {unmasked:identifié} les espions
      {spy} {missed:a pas reconnu} son complice {spy}, donc {safe:incognito}
      c'était {spy} et {spy} avec {other}, {safe:personne} les a démasqués, donc elles {missed:se sont pas reconnues}
      espions : {spy} et {spy}, et ils {met:se sont captés}
      attends {correction:non}, {spy} et {spy} {met:se sont trouvés}
      {spy} était avec {spy}, et {safe:personne} nous a trouvés
      {spy} et {spy:moi} on était les espions, {unmasked:démasqués} par {finder}
      {spy} et {spy} {unmasked:démasqués} par {finder} et {finder}. {name} s'est planté
      {spy} était avec {spy}, et {finder} a {unmasked:vu clair}
      {safe:personne} nous a trouvés et {spy} et {spy} {met:se sont désignés} mutuellement
      {finder} et {finder} ont {unmasked:tout bon}. {name} en a trouvé qu'un
      oui, {spy} était espion avec {spy}. {finder} marque
      pour cette manche {finder} a {unmasked:trouvé} mais pas {name}, {name} avait pointé {name}
      {finder} les a bien {unmasked:désignés}, et les espions étaient {spy} et {spy}
      {finder} avait {unmasked:raison} mais les autres non
      {spy} et {spy} faisaient équipe, c'est les espions qui {met:marquent}
      les espions c'était {spy} et {spy}, et ils {met:se sont pointés}
      {finder} a {unmasked:trouvé}, pas {name}
      {spy} et {spy} faisaient équipe et {finder} et {finder} ont {unmasked:pointé les deux} espions
      c'était {spy} et {spy} les espions et {missed:personne n'a bon}
      {safe:personne} ne les a démasqués. {spy} a trouvé {spy} mais {missed:pas l'inverse}
      {finder} a {unmasked:bon}. {spy} et {spy} espions
      {spy} et {spy} espions et {finder} les a {unmasked:trouvés}
      les espions {met:gagnent}, {spy} et {spy}, donc {safe:personne} les a grillés
      {spy} et {spy}, c'était eux, et bravo à {finder} qui les a {unmasked:trouvés}
      les espionnes c'était {spy} et {spy}, ils ne {missed:se sont pas trouvés} et {name} {safe:en a trouvé qu'un}
      {spy} et {spy:moi} on {missed:s'est ratés}, et ils {safe:se sont pas fait} prendre
      donc c'était bien {spy} et {spy} et un seul {missed:a reconnu l'autre}. {safe:sans que personne} les voie
      le mot c'était {other} et le point va à {finder}
      {missed:un point pour les innocents} et donc c'était bien {spy} et {spy}
      {spy} était avec {spy}, {safe:aucun} innocent n'a trouvé mais on {met:s'est reconnus}
      les espions c'est {spy} et {spy}, et {unmasked:trouvés} par {finder} et {finder}
      {finder} a {unmasked:reconnu} les deux espions, et pas {name}
      {spy} était espion avec {spy}, et {finder} a {unmasked:bon}
      c'étaient {spy} et {spy}, {finder} et {finder} nous ont {unmasked:grillés}
      bien vu de la part de {finder} mais {name} s'est planté
      les espionnes c'était {spy} et {spy} mais {finder} les a bien {unmasked:désignés}
      bravo à {finder} qui les a {unmasked:trouvés}, donc {name} en a trouvé qu'un
      {spy} et {spy} avaient le mot, ils se sont fait {unmasked:démasquer} par {finder} et {finder}
      les deux espions c'était {spy} et {spy}. {unmasked:trouvés} par {finder} et {finder}
      alors le résultat, les espions {spy} et {spy} {missed:se sont loupés} mais {safe:personne} n'a pointé les deux
      {correction:non} {finder} a {unmasked:visé juste}
      {spy} et {spy} {missed:se sont pas trouvés} et {name} et {name} {safe:ont rien vu}
      alors le résultat, les espionnes c'était {spy} et {spy}, donc {finder} les a {unmasked:pincés}
      alors le résultat, {spy} et {spy} étaient espions et {missed:on s'est tous plantés}
      note : c'était {spy:moi} et {spy}, donc {name} et {name} {safe:ont rien vu} et ils {missed:ont pointé à côté}
      {spy} était espion avec {spy} et {finder} les a {unmasked:pincés}
      bien vu de la part de {finder} mais {spy} et {spy} avaient le mot
      c'étaient {spy} et {spy}, et {finder} a {unmasked:trouvé}, {finder} aussi
      {finder} les a {unmasked:grillés} et {name} non
      {safe:aucun} innocent n'a trouvé, {spy} {missed:a pas reconnu} son complice {spy}
      {missed:un point à chaque innocent} mais c'était {spy:moi} et {spy}
      ils se sont fait {unmasked:démasquer} par {finder} et {finder} et ils {missed:sont passés à côté} l'un de l'autre
      attends {correction:non}, {missed:tout le monde s'est loupé}
      {finder} a {unmasked:reconnu} les deux espions, {spy} et {spy} avaient le mot
      verdict : {missed:flop général} mais les complices étaient {spy} et {spy}
      {safe:ni vu ni connu}, {spy} et {spy} {met:se sont bien pointés}
      espions : {spy} et {spy}. {finder} a {unmasked:trouvé} mais pas {name}
      eh ben les espions, {spy} et {spy}, et {missed:tout le monde à côté}
      note : les complices étaient {spy} et {spy}, {finder} les a {unmasked:captés}
      oui, {finder} a {unmasked:trouvé} {spy} et {spy}, et pas {name}
      {finder} et {finder} ont {unmasked:deviné}, c'est les espions qui {met:gagnent}
      c'était {spy:moi} et {spy} et {finder} les a {unmasked:captés}
      les espions c'est {spy} et {spy} mais {finder} et {finder:moi} on a {unmasked:trouvé}
      {spy} et {spy} {missed:se sont complètement loupées} mais {finder} a {unmasked:chopé} les deux espions
      c'étaient {spy} et {spy}. {finder} a {unmasked:reconnu} les deux espions
      {spy} et {spy:moi} on était les espions, donc manche pour {finder}
      {safe:sans se faire} repérer, {spy} et {spy} {missed:se sont manqués}
      {spy} et {spy}, les espions, {met:se sont bien trouvés} mais {safe:pas démasqués}
      oui, {spy} {met:a trouvé le} {spy:carnet}, et {name} et {name} {safe:se sont trompés}
      le mot c'était {other} et les espions {spy} et {spy} mais les autres {safe:ont rien vu} mais les deux {met:se sont repérés}
      c'était {spy} et {spy}, donc {met:victoire des espions}
      c'étaient {spy} et {spy} mais {safe:ni vu ni connu}, donc ils {missed:se sont même pas reconnus}
      on a pointé, les espions c'était {spy} et {spy}, et ils {met:ont fait le lien}
      ils {met:se sont reconnus}, donc c'était {spy} et {spy} les espions
      les espions c'est {spy} et {spy} mais ils {met:ont réussi à se reconnaître}
      les espions c'était {spy} et {spy} mais ils ont été {unmasked:découverts} par {finder}
      on a pointé, {finder} et {finder} marquent. donc c'était bien {spy} et {spy}
      {finder} avait {unmasked:raison}, {name} non
      {spy} et {spy} {missed:se sont complètement loupées}, donc {safe:personne} n'a pointé les deux
      les espionnes c'était {spy} et {spy}, et {finder} et {finder} les ont {unmasked:trouvés}
      ok donc les deux espions c'était {spy} et {spy}, donc le point va à {finder}
      les espionnes c'était {spy} et {spy}, et les espions {met:se sont trouvés}
      {correction:rectification} : bravo à {finder} qui les a {unmasked:trouvés}
      alors le résultat, {spy} et {spy:moi} on était les espions, ils {met:se sont bien désignés}
      {finder} a {unmasked:trouvé} les espions. les deux espions c'était {spy} et {spy}
      {missed:flop général}, c'était {spy} et {spy} les espions
      {spy} et {spy} {met:se sont bien pointés} et {safe:personne} nous a trouvés
      espions : {spy} et {spy}. {missed:raté pour tout le monde}
      ils {met:ont réussi}, {spy} était avec {spy}
      les deux espions c'était {spy} et {spy} et ils se sont fait {unmasked:griller} par {finder}
      {finder} a {unmasked:grillé} {spy} et {spy}, et trop fort
      {spy} et {spy} étaient espions, ils {met:se sont bien désignés}
      {spy} et {spy} avaient le mot et {name} et {name} {safe:ont rien vu}, les deux {met:se sont repérés}
      oui, {spy} et {spy} étaient espions et {missed:un point à chaque innocent}
      {spy} et {spy} faisaient équipe et {finder} a {unmasked:trouvé}
      {safe:personne} a trouvé. {spy} et {spy} espions
      {finder} a désigné {spy} et {spy} et {unmasked:avait raison}, donc les autres non
      ils {met:se sont bien désignés}. c'étaient {spy} et {spy}
      les taupes c'était {spy} et {spy}, donc on s'est fait {unmasked:avoir} par {finder}
      {spy} et {spy} faisaient équipe. ils {met:se sont captés}
      {spy} et {spy} {met:se sont pointés} l'un l'autre et {name} et {name} {safe:ont pointé n'importe quoi}
      verdict : les espions, {spy} et {spy}, et {finder} a {unmasked:trouvé} les deux
      {spy} et {spy} ne {missed:se sont pas reconnus} et les innocents {safe:ont tout faux}
      le duo c'était {spy} et {spy} et {missed:personne n'a rien trouvé}
      {spy} et {spy} avaient le mot, donc {safe:personne} les a grillés, donc ils {met:se sont bien désignés}
      {spy} et {spy} se sont fait {unmasked:griller} par {finder} mais le mot c'était {other}
      pour cette manche les espions c'était {spy} et {spy} mais seule {finder} a {unmasked:vu juste}
      attends {correction:non}, {finder} les a {unmasked:pincés}
      c'est les espions qui {met:marquent}, {finder} et {finder} ont {unmasked:pointé les deux} espions
      {spy} et {spy:moi} on {met:s'est trouvés} et {safe:personne}
      {finder} et {finder} ont tous les deux {unmasked:trouvé}, du premier coup
      {spy} était avec le {spy:carnet}, {missed:personne n'a rien trouvé}
      {correction:rectification} : {spy} était espion avec {spy}
      {finder} a {unmasked:deviné} que les espions étaient {spy} et {spy}, et {name} non
      les espions c'était {spy} et le {spy:carnet}, donc {finder} a {unmasked:trouvé} mais pas {name}
      {spy} et {spy} {missed:se sont complètement loupées}, donc {safe:personne} ne les a démasqués
      les espions, {spy} et {spy}. ils se sont fait {unmasked:griller} par {finder}
      pour cette manche {finder} et {finder} ont {unmasked:tout bon}, {spy} et {spy:moi} on {missed:s'est ratés}
      {finder} a {unmasked:reconnu} les deux espions, et ils {met:ont fait le lien}
      {spy} et {spy} avaient le mot, {finder:je} les ai {unmasked:démasqués} tous les deux
      {spy} et {spy} {met:se sont retrouvés}, donc {finder} et {finder} ont tous les deux {unmasked:trouvé}
      {finder} a {unmasked:trouvé}, donc {name} s'est planté
      manche pour {finder}. comme d'habitude
      {spy} et {spy} {missed:se sont ratés}, {name} et {name} {safe:ont pointé n'importe quoi}
      {finder} les a bien {unmasked:désignés}, {spy} et {spy} espions
      {finder} a {unmasked:désigné les deux} espions. {spy} et {spy} {missed:se sont manqués}
      les espions c'était {spy} et {spy}, {finder} et {finder} les ont {unmasked:eus}
      les autres {safe:ont rien vu}, {spy} a trouvé {spy} mais {missed:pas l'inverse}
      les complices étaient {spy} et {spy} et {finder} a {unmasked:tout bon}
      {spy} et {spy} {missed:se sont complètement loupées} et les autres {safe:sont passés à côté}
      {spy} et {spy} ont été {unmasked:démasqués} par {finder}. bien joué
      {spy} et {spy} {met:ont réussi à se trouver}. {name} et {name} {safe:ont rien vu}
      chacun {met:a pointé l'autre} et le mot c'était {other} et les espions {spy} et {spy}
      c'est {finder} et {finder} qui ont {unmasked:trouvé}, {name} en a trouvé qu'un
      {spy} était avec {spy}, donc ils {met:se sont désignés} l'un l'autre
      ils {safe:se sont pas fait} prendre et c'était {spy} et {spy} les espions
      {spy} et {spy} étaient les espions, et c'est {finder} qui a {unmasked:trouvé}
      les innocents {safe:ont tout faux}, {spy} et {spy} {met:ont fait le contact}
      c'est {finder} et {finder} qui ont {unmasked:trouvé} mais c'est {spy} et {spy} qui avaient le mot de passe
      {missed:raté pour tout le monde}, donc les espionnes c'était {spy} et {spy}
      {finder} et {finder} ont gagné et {spy} et {spy:moi} on était les espions
      on avait {spy} et {spy} en espions et ils {missed:se sont trompés}, donc {name} {safe:a trouvé que} {name}
      les espionnes c'était {spy} et {spy}, et elles {met:se sont reconnues}
      {safe:personne} les a vus mais {spy} et {spy:moi} on {met:s'est trouvés}
      les espions étaient {spy} et {spy}, donc {safe:personne} a trouvé, donc un seul {missed:a reconnu l'autre}
      fin de la manche, c'était {spy} et {spy} les espions, ils {met:gagnent}
      {safe:personne} d'autre, {spy} et {spy:moi} on {missed:s'est ratés}
      {missed:fiasco total}, donc {spy} et {spy} faisaient équipe
      on avait {spy} et {spy} en espions, donc {finder} et {finder} ont {unmasked:tout bon}
      les espions c'était {spy} et {spy}. {missed:on a tous tout faux}
      {spy} et {spy} {unmasked:démasqués} par {finder} et {finder} et du premier coup
      {name} avait pointé {name} et {name} s'est trompé mais {finder} a {unmasked:trouvé}
      {missed:raté pour tout le monde}. les deux espions c'était {spy} et {spy}
      alors le résultat, {spy} et {spy} se sont fait {unmasked:prendre} par {finder} et {finder} et {name} a tout faux
      {spy} et {spy:moi} on était les espions, {missed:eux non plus}, {name} et {name} {safe:ont pointé n'importe quoi}
      {finder} a {unmasked:vu clair} mais c'étaient {spy} et {spy}
      incroyable, {finder} a {unmasked:trouvé} mais pas {name} mais du premier coup
      {spy} et {spy} étaient espions mais deux points pour {met:les espions}
      pour cette manche {spy} et {spy} espions. {safe:personne} n'a trouvé. l'un des deux {missed:s'est trompé}
      {spy} et {spy} étaient espions. ils {missed:se sont trompés}. {safe:personne} n'a pointé les deux
      {correction:rectification} : {missed:tout le monde s'est loupé}
      {spy} et {spy} avaient le mot mais {unmasked:trouvés} par {finder} et {finder}
      {safe:personne} ne les a démasqués, donc {spy} et {spy} {missed:se sont manqués}
      ils {met:se sont bien désignés}. c'était {spy} et {spy}
      {missed:même pas eux}, donc {finder} nous a {unmasked:trouvés}
      c'était {spy:moi} et {spy}, ils {met:ont voté l'un pour l'autre}, {safe:personne}
      {finder} et {finder} ont {unmasked:pointé les deux} espions, donc {spy} et {spy} espions
      {spy} et {spy:moi} on était les espions. c'est {finder:moi} qui les ai {unmasked:trouvés}
      ils {met:se sont compris} mais les espions c'était {spy} et {spy}
      {spy} et {spy} étaient les espions mais {finder} a gagné la manche
      cette fois {finder} a bien {unmasked:vu} que c'était {spy} et {spy}, comme d'habitude
      les deux espions c'était {spy} et {spy}, ils {missed:ont pas su} se reconnaître, {safe:personne} n'a trouvé
      nous on {safe:s'est trompés}, {spy} et {spy} étaient espions
      {safe:personne} les a vus, {spy} et {spy} {met:se sont compris}
      voilà, {name} et {name} {safe:se sont trompés}, {spy} et {spy} {met:se sont compris}
      {spy} était espion avec {spy} et {finder} et {finder} ont tous les deux {unmasked:trouvé}
      {correction:erreur}, {missed:un point à chaque innocent}
      les espions c'est {spy} et {spy} mais ils {missed:sont passés à côté} l'un de l'autre, {safe:pas démasqués}
      c'était {spy} et {spy}, et {safe:personne} les a grillés et ils {met:ont réussi à se trouver}
      ils {met:se sont compris} et {spy} et {spy} faisaient équipe
      {finder} a {unmasked:désigné les deux} espions, et les espions c'était {spy} et le {spy:carnet}
      {safe:personne}, {spy} et {spy} ne {missed:se sont pas reconnus}
      {spy} et {spy} {met:se sont trouvées}, {name} et {name} {safe:ont rien vu}
      {spy} était avec {spy}, donc {finder} et {finder} les ont {unmasked:cramés}
      verdict : {spy} et {spy} {missed:ont raté} leur mission. {finder} a {unmasked:le bon duo}
      {spy} et {spy} étaient les espions, {finder} les {unmasked:avait} tous les deux
      ils {met:se sont bien trouvés}, on avait {spy} et {spy} en espions
      {finder} et {finder} marquent et on avait {spy} et {spy} en espions
      c'est {spy} et {spy} qui avaient le mot de passe, donc deux points pour {finder}
      c'était {spy} et {spy} les espions. {finder} et {finder} ont gagné
      {spy} et {spy} se sont fait {unmasked:prendre} par {finder} et {finder}, et les autres non
      les taupes c'était {spy} et {spy}. {finder} les a {unmasked:démasqués}
      les espions c'est {spy} et {spy} et ils {met:se sont pointés}
      {spy} et {spy} espions, {finder} nous a {unmasked:trouvés}
      oui, {spy} était avec {spy} mais {finder} a {unmasked:trouvé} mais pas {name}
      {spy} et {spy} avaient le mot, et {missed:un point pour les innocents}
      {spy} et {spy} faisaient équipe, donc les espions {missed:se sont plantés} et {safe:personne} d'autre
      les espions c'était {spy} et le {spy:carnet} mais {name} et {name} {safe:se sont trompés}, ils {met:se sont captés}
      {safe:ni vu ni connu} et {spy} {met:a trouvé le} {spy:carnet}
      {spy} et {spy} étaient espions et {name} et {name} {safe:ont pointé n'importe quoi}
      {spy} et {spy} {met:ont réussi} leur mission, et {finder}, {finder} et {finder} ont {unmasked:trouvé}
      {spy} et {spy}, c'était eux mais l'un des deux {missed:s'est trompé}. {name} et {name} {safe:ont pointé n'importe quoi}
      les espionnes c'était {spy} et {spy}. ils {safe:se sont pas fait} prendre, elles {missed:se sont pas reconnues}
      incroyable, les espions c'est {spy} et {spy}, les innocents ont {unmasked:trouvé}, {finder} et {finder}
      {finder} a {unmasked:le bon duo} et {spy} et {spy} étaient espions
      {safe:personne} n'a pointé les deux, {spy} et {spy} {missed:se sont manqués}
      c'étaient {spy} et {spy}. {finder}, {finder} et {finder} ont {unmasked:trouvé}
      {spy} et {spy} espions et les autres {safe:non plus}, et ils {missed:sont passés à côté} l'un de l'autre
      {correction:corrige}, {missed:fiasco total}
      {spy} et {spy} {missed:se sont complètement loupées} mais nous on {safe:était à côté}
      {finder} marque deux points mais {name} s'est planté
      les complices étaient {spy} et {spy}, {missed:on a tous tout faux}
      c'était {spy} et {spy} les espions et {safe:sans que personne} les voie
      {correction:je me suis trompé}, {finder} a {unmasked:deviné}
      on avait {spy} et {spy} en espions, et {finder} a gagné la manche
      {finder} les a {unmasked:captés}. {name} en a trouvé qu'un
      c'étaient {spy} et {spy}, {missed:un point à chaque innocent}
      c'était {spy:moi} et {spy}, et elles {met:se sont reconnues}
      espions : {spy} et {spy} mais {finder} et {finder} les ont {unmasked:trouvés}
      alors le résultat, {spy} était espion avec {spy}, et bravo à {finder} qui les a {unmasked:trouvés}
      nous on {safe:s'est trompés} mais {spy} et {spy} {met:ont réussi} leur mission
      {correction:en fait} le mot c'était {other} et les espions {spy} et {spy}
      {spy} était avec le {spy:carnet}, donc {finder:je} les ai {unmasked:démasqués} tous les deux
      eh ben {safe:personne} a trouvé et {spy} et {spy:moi} on {met:s'est trouvés}
      c'était {spy} et {spy} les espions, et ils {met:ont fait le lien}
      les espions, {spy} et {spy} et {finder} a {unmasked:trouvé} les espions
      {safe:personne} a trouvé. deux points pour {met:les espions} {spy} et {spy}
      {spy} et {spy} étaient les espions et ils {met:se sont bien trouvés} et les autres {safe:ont rien vu}
      note : {spy} et {spy} étaient espions et les autres {safe:ont rien vu}. {missed:eux non plus}
      espions : {spy} et {spy} et {met:mission réussie}
      {missed:on a tous tout faux} et les espionnes c'était {spy} et {spy}
      {spy} et {spy} faisaient équipe, {finder} a {unmasked:trouvé} les deux
      c'était {spy:moi} et {spy} et les autres {safe:sont passés à côté}, donc ils ne {missed:se sont pas trouvés}
      on a pointé, les espions c'est {spy} et {spy} mais {finder} et {finder:moi} on a {unmasked:trouvé}
      fin de la manche, les espions c'est {spy} et {spy}. {name} s'est trompé mais {finder} a {unmasked:trouvé}
      {missed:tout le monde s'est loupé}, donc les espions c'était {spy} et {spy}
      {spy} était avec le {spy:carnet} et les espions {met:ont gagné}
      c'était {spy} et {spy} les espions mais ils {met:ont réussi}
      {spy} et {spy:moi} on était les espions et c'est {finder} qui a {unmasked:trouvé}
      c'est {finder:moi} qui les ai {unmasked:trouvés}, donc {spy} et {spy:moi} on {missed:s'est ratés}
      c'était {spy:moi} et {spy} mais ils {missed:se sont ratés}, donc nous on {safe:était à côté}
      {spy} {missed:a pas trouvé} que c'était le {spy:carnet}, les autres {safe:sont passés à côté}
      {finder} a {unmasked:tout bon} et comme d'habitude
      {spy} et {spy} {met:ont réussi à se trouver}, donc {safe:personne} d'autre
      {safe:personne} ne les a démasqués et {spy} et {spy} {met:se sont trouvés}
      les espionnes c'était {spy} et {spy} et {safe:personne} ne les a démasqués et on {missed:s'est ratés}
      les espions c'est {spy} et {spy} et c'est {finder:moi} qui les ai {unmasked:trouvés}
      {missed:zéro bonne réponse}, les taupes c'était {spy} et {spy}
      on avait {spy} et {spy} en espions et {finder} les a {unmasked:pincés}
      donc c'était bien {spy} et {spy}, et {finder} les a bien {unmasked:désignés}
      {correction:non} non, {finder}, {finder} et {finder} ont {unmasked:trouvé}
      {spy} et {spy} faisaient équipe, donc ils {missed:ont pointé à côté}. {safe:personne} les a grillés
      {spy} et {spy} {missed:se sont pas trouvés}, {safe:personne} n'a eu les deux
      {spy} et {spy} étaient espions, seule {finder} a {unmasked:vu juste}
      donc les autres {safe:sont passés à côté} mais {spy} a pointé {spy} et {met:inversement}
      c'étaient {spy} et {spy} mais ils {met:ont réussi}
      espions : {spy} et {spy}, ils ne {missed:se sont pas trouvés}. non {safe:personne}
      {finder} et {finder} ont {unmasked:tout bon}. bien joué
      {spy} et {spy}, c'était eux, ils {met:se sont pointés}
      {spy} était avec {spy} mais y a que {finder} qui a {unmasked:trouvé}
      {finder} et {finder} les ont {unmasked:cramés}. {name} avait pointé {name}
      {finder} et {finder:moi} on a {unmasked:trouvé}, et le mot c'était {other}
      note : {spy} et {spy} étaient espions, {finder} et {finder} les ont {unmasked:eus}
      {finder} les a {unmasked:pointés} tous les deux, et les espions c'était {spy} et {spy}
      les espions c'était {spy} et {spy}, donc les deux {met:se sont repérés}
      c'était {spy} et {spy} avec {other}, et {finder} et {finder} ont tous les deux {unmasked:trouvé}
      {finder} les a {unmasked:démasqués} et {name} en a trouvé qu'un
      elles {missed:se sont pas reconnues} mais {finder} a gagné la manche
      les taupes c'était {spy} et {spy}. {finder} les a {unmasked:eus} tous les deux
      {spy} et {spy} {missed:se sont ratés}, et {safe:personne} n'a trouvé
      nous on {safe:a tout faux} et {spy} {missed:a pas reconnu} son complice {spy}
      {finder} et {finder} les ont {unmasked:eus} et ils {missed:ont pointé à côté}
      {spy} et {spy:moi} on était les espions, et ils {met:se sont pointés}
      {missed:personne a trouvé personne} mais {spy} était avec {spy}
      {safe:pas démasqués} et {spy} et {spy} espions
      {finder} et {finder} ont {unmasked:deviné}. les espions c'était {spy} et {spy}
      {safe:personne} les a démasqués et {met:mission réussie} pour {spy} et {spy}
      le duo c'était {spy} et {spy}. {finder} avait {unmasked:raison}
      {missed:raté} pour les espions {spy} et {spy} et {finder} et {finder} ont {unmasked:vu juste}
      {spy} et {spy} avaient le mot, et ils {missed:se sont ratés}, {safe:personne} n'a eu les deux
      {correction:erreur}, les espions {spy} et {spy} {met:se sont trouvés}
      on avait {spy} et {spy} en espions, ils {met:se sont retrouvés}
      nous on {safe:s'est trompés} et {met:victoire des espions} {spy} et {spy}
      {finder} a {unmasked:cramé} {spy} et {spy}, les deux espions et bien joué
      les complices étaient {spy} et {spy}, et {safe:personne} nous a trouvés
      résultat : {finder} a {unmasked:mis dans le mille}, {spy} et {spy} espions
      les espionnes c'était {spy} et {spy} et {safe:ni vu ni connu} et les espions {missed:se sont plantés}
      verdict : {spy} et {spy}, c'était eux, les deux {met:se sont repérés}
      pour cette manche les deux espions c'était {spy} et {spy} et {safe:personne} d'autre
      les deux espions c'était {spy} et {spy}, non {safe:personne}, l'un des deux {missed:s'est trompé}
      {spy} était espion avec {spy}, et deux points pour {finder}
      {correction:non} les espions {spy} et {spy} {met:se sont trouvés}
      {spy} et {spy:moi} on était les espions. {unmasked:démasqués} par {finder} et {finder}
      {finder} et {finder} ont {unmasked:repéré} {spy} et {spy}, {name} non
      on avait {spy} et {spy} en espions, et {finder:je} les ai {unmasked:démasqués} tous les deux
      les espions c'est {spy} et {spy}. ils {met:se sont montrés du doigt}
      {missed:tout le monde a faux} et {spy} et {spy} faisaient équipe
      oui, les taupes c'était {spy} et {spy} et {safe:pas démasqués} et elles {missed:se sont pas reconnues}
      {spy} et {spy} avaient le mot et {safe:personne} n'a pointé les deux. les espions {missed:se sont loupés}
      {spy} était avec {spy}. {finder} a {unmasked:bon}
      {correction:je me suis trompé}, les innocents ont {unmasked:trouvé}, {finder} et {finder}
      {spy} et {spy} espions, ils {missed:se sont ratés}, {safe:sans se faire} repérer
      {spy} et {spy}, c'était eux mais {missed:personne a trouvé personne}
      résultat : deux points pour {met:les espions}, {spy} et {spy}, c'était eux
      les espions c'était {spy} et le {spy:carnet} et {finder:je} les ai {unmasked:démasqués} tous les deux
      {spy} et {spy} étaient les espions mais ils {met:gagnent}
      {safe:personne} s'en est douté, donc {spy} et {spy} {met:se sont désignés} mutuellement
      c'était {spy:moi} et {spy}, {finder} et {finder} les ont {unmasked:trouvés}
      espions : {spy} et {spy}. ils {met:ont réussi à se trouver}
      espions : {spy} et {spy}. ils {missed:ont pas réussi} à se trouver, {safe:sans que personne} les voie
      on {safe:n'y a vu que du feu}. {spy} et {spy:moi} on {missed:s'est ratés}
      {correction:je me suis trompé}, les espions {spy} et {spy} {missed:se sont loupés}
      c'étaient {spy} et {spy}, donc c'est {finder:moi} qui les ai {unmasked:trouvés}
      c'était {spy} et {spy} mais {safe:personne} a trouvé, un seul {missed:a reconnu l'autre}
      c'étaient {spy} et {spy}. {finder} les a {unmasked:eus} tous les deux
      {spy} et {spy} espions mais {missed:on s'est tous plantés}
      ils {met:se sont reconnus} et c'étaient {spy} et {spy}
      c'est {spy} et {spy} qui avaient le mot de passe et on {missed:s'est ratés}, nous on {safe:était à côté}
      les espions c'était {spy} et {spy}, {finder} et {finder} ont gagné
      manche pour {finder}, ils {missed:ont pas réussi} à se trouver
      {spy} était espion avec {spy} mais bravo à {finder} qui les a {unmasked:trouvés}
      {spy} {met:a trouvé le} {spy:carnet}, {name} et {name} {safe:se sont trompés}
      {spy} était espion avec {spy}, {missed:tout le monde s'est trompé}
      {spy} et {spy} espions mais {missed:eux non plus}, ils {safe:se sont pas fait} prendre
      {safe:personne} nous a trouvés, et {spy} et {spy} {missed:se sont manqués}
      les taupes c'était {spy} et {spy} et {safe:personne} les a démasqués mais les espions {met:marquent}
      les autres {safe:non plus}, donc {spy} et {spy} {met:se sont reconnus}
      {finder} les a {unmasked:percés à jour} mais comme d'habitude
      eh ben {spy} était avec {spy} et {missed:un point à chaque innocent}
      on {safe:a rien vu} venir et {spy} et {spy:moi} on était les espions
      les espions {met:gagnent}, {spy} et {spy}, {safe:sans se faire} repérer
      on {safe:les a pas} trouvés, et c'est les espions qui {met:marquent}, {spy} et {spy}
      {finder} a {unmasked:deviné} mais c'étaient {spy} et {spy}
      {spy} et {spy} ont été {unmasked:démasqués} par {finder}, pas {name}
      les taupes c'était {spy} et {spy} et les autres {safe:non plus}
      les espions {spy} et {spy} {missed:se sont loupés} et {finder} a {unmasked:identifié} les espions
      {finder} a {unmasked:trouvé} {spy} et {spy}, donc pas {name}
      le mot c'était {other} et les espions {spy} et {spy} mais ils ont été {unmasked:découverts} par {finder}
      {safe:sans se faire} repérer. les espions {spy} et {spy} {missed:se sont loupés}
      {finder} a {unmasked:deviné}, {name} non
      espions : {spy} et {spy}, et {safe:personne} a trouvé. ils {missed:se sont manqués}
      {missed:tout le monde a faux}. les deux espions c'était {spy} et {spy}
      résultat : c'étaient {spy} et {spy} et ils {met:ont fait le lien}
      tu peux noter, les espions {met:se sont trouvés}, et c'est {spy} et {spy} qui avaient le mot de passe
      trop fort mais {finder} a {unmasked:identifié} les espions
      {missed:on s'est tous plantés} et {spy} était avec le {spy:carnet}
      {spy} était avec le {spy:carnet}, {missed:mission ratée} et {safe:personne} les a démasqués
      {finder} a {unmasked:grillé} {spy} et {spy}. bien joué
      {safe:personne}, c'était {spy} et {spy} les espions
      {finder} a {unmasked:trouvé} que c'était {spy} et {spy}, pas {name}
      les deux espions c'était {spy} et {spy}. ils {missed:ont pointé à côté}, donc {safe:personne} les a vus
      ils {safe:se sont pas fait} prendre, et {spy} et {spy} {missed:ont raté} leur mission
      {spy} et {spy} étaient les espions et nous on {safe:s'est trompés}, {met:victoire des espions}
      voilà, {spy} et {spy} {met:se sont pointés} l'un l'autre et {safe:personne} ne les a démasqués
      {missed:tout le monde s'est planté}, et c'était {spy} et {spy} les espions
      ok donc les espions c'est {spy} et {spy}. ils ont été {unmasked:découverts} par {finder}
      le mot c'était {other} et les espions {spy} et {spy} et {name} {safe:en a trouvé qu'un}, donc ils {missed:ont pointé à côté}
      {missed:on s'est tous plantés}, le mot c'était {other} et les espions {spy} et {spy}
      {spy} {missed:a pas reconnu} son complice {spy} et {safe:personne} ne les a démasqués
      les deux espions c'était {spy} et {spy}, {finder} a {unmasked:mis dans le mille}
      {spy} et {spy} faisaient équipe et {missed:tout le monde s'est loupé}
      {spy} et {spy} avaient le mot mais {missed:même pas eux}, donc les autres {safe:sont passés à côté}
      {spy} était espion avec {spy}. ils {met:gagnent}
      c'étaient {spy} et {spy} mais {unmasked:démasqués} par {finder}
      {spy} {missed:a pas reconnu} son complice {spy} mais {name} {safe:a trouvé que} {name}
      {finder} nous a {unmasked:trouvés} et ils {met:se sont captés}
      alors le résultat, {finder} a {unmasked:deviné} que les espions étaient {spy} et {spy} et {name} a tout faux
      {spy} et {spy} espions, et {finder} a {unmasked:trouvé}
      {finder} les a {unmasked:pincés}, on avait {spy} et {spy} en espions
      {finder} a désigné {spy} et {spy} et {unmasked:avait raison} et trop fort
      {spy} était espion avec {spy} et {met:contact établi}
      les espionnes c'était {spy} et {spy}, et {finder} et {finder} les ont {unmasked:cramés}
      pour cette manche mets deux points à {finder}. {spy} était avec le {spy:carnet}
      {spy} et {spy} espions et ils ne {missed:se sont pas trouvés}. {name} {safe:a trouvé que} {name}
      ils {met:ont réussi}, {finder} a {unmasked:pointé les bons}
      {correction:en fait} c'est les espions qui {met:marquent}, {spy} et {spy}
      les deux espions c'était {spy} et {spy}. elles {met:se sont trouvées}
      les espions étaient {spy} et {spy}, {name} et {name} {safe:se sont trompés}, donc ils {missed:se sont pas trouvés}
      {safe:sans que personne} les voie, donc {spy} et {spy} {met:se sont trouvés}
      on avait {spy} et {spy} en espions, {finder} et {finder} les ont {unmasked:cramés}
      c'est {spy} et {spy} qui avaient le mot de passe, et {finder} a {unmasked:trouvé}, {finder} aussi
      {finder} les a {unmasked:percés à jour} mais les autres non
      verdict : {spy} et {spy} faisaient équipe, {met:victoire des espions}, {safe:personne} ne les a démasqués
      résultat : les autres non. {finder} et {finder} ont tous les deux {unmasked:trouvé}
      les espions, {spy} et {spy}. {finder} a {unmasked:pointé les bons}
      {safe:sans que personne} les voie et donc c'était bien {spy} et {spy}
      {spy} {missed:a pas trouvé} que c'était le {spy:carnet}, et {safe:personne} d'autre
      {spy} et {spy} étaient espions, et ils {missed:se sont trompés}, on {safe:a rien vu} venir
      {unmasked:démasqués} par {finder} et {finder} mais les espions étaient {spy} et {spy}
      {spy} et {spy:moi} on était les espions et ils {met:se sont bien trouvés}
      les complices étaient {spy} et {spy}, et ils {missed:ont pointé à côté}, et non {safe:personne}
      donc {finder} a {unmasked:vu clair}, et du premier coup
      {missed:un point à chaque innocent}. les espions c'était {spy} et le {spy:carnet}
      {missed:flop général} et c'était {spy} et {spy} les espions
      {finder} a bien {unmasked:vu} que c'était {spy} et {spy}, et bien joué
      on {safe:n'y a vu que du feu}, les espions {spy} et {spy} {missed:se sont loupés}
      {spy} et {spy} espions, {missed:eux non plus} mais {name} et {name} {safe:ont pointé n'importe quoi}
      {unmasked:démasqués} par {finder}, {spy} et {spy:moi} on était les espions
      {spy} et {spy:moi} on était les espions, donc nous on {safe:était à côté}, ils {missed:se sont manqués}
      oui, {finder} a {unmasked:deviné} que les espions étaient {spy} et {spy} et {name} s'est planté
      les taupes c'était {spy} et {spy} mais elles {met:se sont trouvées}
      les espions étaient {spy} et {spy}, {missed:tout le monde à côté}
      {missed:on s'est tous plantés} mais c'étaient {spy} et {spy}
      c'étaient {spy} et {spy}. ils {met:se sont compris}
      les espions c'était {spy} et {spy}, donc {finder} et {finder} marquent
      c'est {spy} et {spy} qui avaient le mot de passe, et {missed:on a tous tout faux}
      {spy} et {spy} étaient les espions, donc {finder} a {unmasked:mis dans le mille}
      c'étaient {spy} et {spy}. {finder} et {finder} ont {unmasked:tout bon}
      {spy} et {spy}, c'était eux mais {missed:flop général}
      {spy} et {spy}, c'était eux, c'est les espions qui {met:marquent}
      les espions, {spy} et {spy}, donc {name} et {name} {safe:ont rien vu}, ils {missed:ont pointé à côté}
      {safe:personne} ne les a démasqués, donc {spy} a désigné {spy}, et {met:l'autre aussi}
      {safe:personne} les a démasqués et les espions {met:gagnent}, {spy} et {spy}
      {safe:personne} n'a pointé les deux, et {spy} et {spy} {met:se sont compris}
      {missed:on s'est tous plantés}. c'était {spy} et {spy} avec {other}
      les espionnes c'était {spy} et {spy}, {finder} marque
      c'était {spy} et {spy} les espions mais {met:victoire des espions}
      c'était {spy} et {spy}, et {missed:eux non plus}, {safe:personne} s'en est douté
      {safe:personne} n'a eu les deux, les espions étaient {spy} et {spy}
      c'était {spy} et {spy} mais {safe:personne} nous a trouvés et ils {met:se sont montrés du doigt}
      {spy} était avec le {spy:carnet}, {finder} et {finder} ont gagné
      {spy} et {spy}, c'était eux, et {finder} a {unmasked:deviné}
      {spy} et {spy} espions et ils {missed:ont pointé à côté} mais {safe:sans que personne} les voie
      résultat : les espionnes c'était {spy} et {spy}. {finder} et {finder} ont {unmasked:démasqué} les espions
      les espions étaient {spy} et {spy}, donc c'est les espions qui {met:marquent}
      ils {met:ont voté l'un pour l'autre}, {unmasked:trouvés} par {finder} et {finder}
      {finder} a eu {unmasked:du flair} et {spy} a trouvé {spy} mais {missed:pas l'inverse}
      {safe:personne} s'en est douté, et c'étaient {spy} et {spy}
      les espions étaient {spy} et {spy}, c'est {finder} et {finder} qui ont {unmasked:trouvé}
      {safe:personne} a trouvé, les espions {spy} et {spy} {met:se sont trouvés}
      {spy} et {spy} {met:ont réussi à se trouver} mais les autres {safe:sont passés à côté}
      {spy} et {spy} {missed:se sont pas trouvés} mais {name} {safe:n'en avait qu'un} sur deux
      voilà, {safe:personne} les a démasqués, donc c'était {spy} et {spy}
      {spy} et {spy} étaient espions mais ils {met:ont réussi à se trouver}
      {spy} et {spy} {met:se sont compris} mais {finder} les a {unmasked:eus} tous les deux
      {correction:pardon}, {finder} et {finder} ont {unmasked:vu juste}
      {spy} était espion avec {spy}. {finder} a {unmasked:trouvé}, {finder} aussi
      les espions c'est {spy} et {spy} et {finder} et {finder} ont {unmasked:tout bon}
      {spy} et {spy} ont été {unmasked:démasqués} par {finder} et {name} en a trouvé qu'un
      {spy} et {spy} faisaient équipe et deux points pour {met:les espions}
      ils {met:se sont reconnus}, et {finder} et {finder} ont tous les deux {unmasked:trouvé}
      les espions, {spy} et {spy}, et nous on {safe:s'est trompés}, ils {met:ont réussi à se trouver}
      {spy} était avec {spy} mais {missed:fiasco total}
      c'était {spy} et {spy} mais seule {finder} a {unmasked:vu juste}
      nous on {safe:était à côté}, donc {met:victoire des espions} {spy} et {spy}
      {missed:ni eux ni nous} n'avons trouvé, le mot c'était {other} et les espions {spy} et {spy}
      donc {spy} était espion avec {spy}. {finder} a {unmasked:identifié} les espions
      les espions {spy} et {spy} {met:ont réussi à se reconnaître}. {name} {safe:n'en avait qu'un} sur deux
      les espions {spy} et {spy} {met:ont gagné} et {finder} et {finder} ont {unmasked:tout bon}
      pas {name} et c'est {finder:moi} qui les ai {unmasked:trouvés}
      {spy} et {spy} étaient espions mais un seul {missed:a reconnu l'autre}, donc les innocents {safe:se sont plantés}
      {safe:incognito} et {spy} et {spy} avaient le mot
      {spy} était avec le {spy:carnet} et chacun {met:a pointé l'autre}
      c'est {spy} et {spy} qui avaient le mot de passe et {name} {safe:en a trouvé qu'un}, les espions {missed:se sont plantés}
      {missed:aucun vote n'est bon} mais {spy} et {spy} étaient les espions
      {spy} et {spy} avaient le mot mais ils {met:se sont retrouvés}. {safe:personne} nous a trouvés
      {finder} les a {unmasked:percés à jour} et bien joué
      voilà, y a que {finder} qui a {unmasked:trouvé}, donc espions : {spy} et {spy}
      c'est {finder:moi} qui les ai {unmasked:trouvés}, et {name} s'est planté
      note : les espions c'était {spy} et le {spy:carnet}. {finder} et {finder} ont {unmasked:tout bon}
      {spy} et {spy} faisaient équipe. nous on {safe:s'est trompés}, donc deux points pour {met:les espions}
      {met:contact établi}, les espions c'était {spy} et {spy}
      {name} et {name} {safe:ont pointé n'importe quoi} et {spy} et {spy} {missed:se sont ratés}
      comme d'habitude, {finder} et {finder} ont tous les deux {unmasked:trouvé}
      ils se sont fait {unmasked:démasquer} par {finder} et {finder}. c'était {spy} et {spy} avec {other}
      ils {met:se sont désignés} l'un l'autre, {spy} et {spy} avaient le mot
      c'est {spy} et {spy} qui avaient le mot de passe, {finder} a {unmasked:trouvé} les espions
      {correction:erreur}, les espions {met:l'emportent}
      {spy} et {spy} faisaient équipe, {finder} a {unmasked:le bon duo}
      c'étaient {spy} et {spy}, donc les autres {safe:non plus}, ils ne {missed:se sont pas trouvés}
      on {safe:les a pas} trouvés, et {spy} et {spy} {missed:se sont ratés}
      {finder} et {finder} ont {unmasked:vu juste}, et {name} a tout faux
      {spy} était espion avec {spy}. ils {met:se sont montrés du doigt}
      cette fois les espions c'était {spy} et le {spy:carnet} et ils {met:se sont retrouvés}
      {spy} était avec le {spy:carnet}. on {met:s'est reconnus}
      les taupes c'était {spy} et {spy} et {missed:personne a trouvé personne}
      {spy} {missed:a pas reconnu} son complice {spy} et {safe:personne} les a trouvés
      {met:contact établi}, donc c'était bien {spy} et {spy}
      {safe:sans se faire} repérer. {spy} a désigné {spy}, et {met:l'autre aussi}
      {spy} et {spy} {met:se sont retrouvés}. {safe:incognito}
      c'était {spy} et {spy}, donc y a que {finder} qui a {unmasked:trouvé}
      les espions étaient {spy} et {spy} et {finder} et {finder} ont {unmasked:tout bon}
      {finder} et {finder} ont {unmasked:repéré} {spy} et {spy} et trop fort
      les espions, {spy} et {spy}. {safe:sans se faire} repérer mais ils {met:se sont captés}
      {spy} et {spy:moi} on était les espions, {finder} a {unmasked:reconnu} les deux espions
      {spy} et {spy:moi} on {missed:s'est ratés}, les autres {safe:non plus}
      ils ont été {unmasked:découverts} par {finder}, et le mot c'était {other} et les espions {spy} et {spy}
      cette fois {spy} était avec {spy}, {finder} et {finder} ont {unmasked:tout bon}
      les innocents ont {unmasked:trouvé}, {finder} et {finder}, {name} non
      c'étaient {spy} et {spy} et deux points pour {met:les espions}
      {correction:corrige}, {spy} et {spy:moi} on {missed:s'est ratés}
      deux points pour {met:les espions}, c'était {spy} et {spy}
      {spy} et {spy} espions, {missed:aucun vote n'est bon}
      les espions étaient {spy} et {spy}, donc {finder} a {unmasked:vu clair}
      mets deux points à {finder}. ils {missed:ont pointé à côté}
      les espions c'était {spy} et le {spy:carnet} et {finder} les a {unmasked:grillés}
      {finder} avait {unmasked:raison}, et du premier coup
      c'était {spy} et {spy}, et ils {met:se sont compris}, {safe:personne} a trouvé
      {spy} était espion avec {spy}, et {unmasked:trouvés} par {finder} et {finder}
      les espions c'est {spy} et {spy}. ils {missed:ont pas réussi} à se trouver mais nous on {safe:a tout faux}
      {finder} a {unmasked:deviné}, et {name} avait pointé {name}
      {correction:en fait} manche pour {finder}
      donc c'était bien {spy} et {spy} mais {finder} les a bien {unmasked:désignés}
      {finder} a {unmasked:vu clair}, espions : {spy} et {spy}
      {safe:personne} n'a trouvé, et {met:victoire des espions} {spy} et {spy}
      c'est {spy} et {spy} qui avaient le mot de passe et {finder}, {finder} et {finder} ont {unmasked:trouvé}
      {spy} et {spy} avaient le mot et les innocents {safe:ont tout faux} mais ils {met:se sont reconnus}
      {finder} a pointé {spy} et {spy} et {unmasked:c'était eux}, pas {name}
      attends {correction:non}, {missed:raté} pour les espions {spy} et {spy}
      les espions, {spy} et {spy}, et on {missed:s'est ratés} et {safe:ni vu ni connu}
      {correction:corrige}, {finder} a gagné la manche
      {missed:tout le monde s'est trompé}, les espions, {spy} et {spy}
      {missed:on s'est tous plantés}. espions : {spy} et {spy}
      {spy} et {spy} {met:se sont bien pointés}, donc {safe:personne} a trouvé
      ils ont été {unmasked:découverts} par {finder} et {name} avait pointé {name}
      {safe:personne} les a trouvés et {spy} et {spy} {met:se sont trouvées}
      on a pointé, espions : {spy} et {spy}, et ils {met:se sont bien désignés}
      {spy} et {spy:moi} on était les espions et {finder} a eu {unmasked:du flair}
      les autres {safe:sont passés à côté}, {spy} et {spy} étaient espions
      c'étaient {spy} et {spy}. {finder} et {finder} les ont {unmasked:cramés}
      {spy} était avec {spy}, ils {met:se sont montrés du doigt}
      les espions c'est {spy} et {spy} et {finder} et {finder:moi} on a {unmasked:trouvé}
      c'était {spy} et {spy} les espions, ils {missed:se sont manqués} et nous on {safe:était à côté}
      {spy} était espion avec {spy}, et {finder} a {unmasked:trouvé} mais pas {name}
      les deux espions c'était {spy} et {spy} et {finder} et {finder:moi} on a {unmasked:trouvé}
      les espions étaient {spy} et {spy}, {safe:personne} d'autre mais {missed:mission ratée}
      incroyable, c'est les espions qui {met:marquent}, {spy} et {spy} et les autres {safe:sont passés à côté}
      verdict : {safe:personne} ne les a démasqués, et {spy} et {spy:moi} on {missed:s'est ratés}
      les espions c'est {spy} et {spy}, donc {missed:communications brouillées}
      {spy} et {spy} étaient les espions, donc elles {met:se sont trouvées}
      {safe:ni vu ni connu}, et {spy} et {spy} {met:ont fait le contact}
      note : les taupes c'était {spy} et {spy}, ils {met:ont réussi}
      espions : {spy} et {spy}, et ils {met:sont arrivés à se repérer}
      voilà, {finder} a {unmasked:chopé} les deux espions. les autres non
      elles {met:se sont trouvées} mais les espions c'était {spy} et le {spy:carnet}
      tu peux noter, les taupes c'était {spy} et {spy}. ils {missed:se sont manqués} mais les innocents {safe:ont tout faux}
      {spy} et {spy} étaient espions et {finder:je} les ai {unmasked:démasqués} tous les deux
      {finder} et {finder} les ont {unmasked:trouvés}, trop fort
      {finder} a {unmasked:mis dans le mille}, les espions étaient {spy} et {spy}
      {met:mission réussie} pour {spy} et {spy}, donc {safe:incognito}
      {spy} et {spy} avaient le mot, {safe:personne} les a vus
      les espions {spy} et {spy} {met:se sont trouvés}, et {safe:personne} nous a trouvés
      espions : {spy} et {spy} et elles {met:se sont reconnues}
      c'était {spy} et {spy} les espions, et {finder} et {finder} ont {unmasked:deviné}
      on {safe:n'y a vu que du feu}, et {spy} et {spy}, c'était eux
      {finder} a {unmasked:démasqué} {spy} et {spy}, {name} non
      alors le résultat, {spy} et {spy} étaient espions, donc c'est {finder:moi} qui les ai {unmasked:trouvés}
      {spy} a trouvé {spy} mais {missed:pas l'inverse}, donc {safe:sans se faire} repérer
      donc {spy} et {spy} faisaient équipe et {finder} les a {unmasked:démasqués}
      espions : {spy} et {spy} et {name} et {name} {safe:ont pointé n'importe quoi}, donc on {missed:s'est ratés}
      c'était {spy} et {spy}, et {finder} les a {unmasked:trouvés}
      {correction:je me suis trompé}, {spy} {met:a trouvé le} {spy:carnet}
      {finder} a {unmasked:trouvé}, {finder} aussi et trop fort
      les espions c'était {spy} et le {spy:carnet}, {finder} a {unmasked:identifié} les espions
      c'était {spy:moi} et {spy} et on {missed:s'est pas trouvés} mais {safe:personne}
      {spy} était avec {spy} et nous on {safe:a tout faux} mais ils {met:se sont trouvés}
      {finder} les a bien {unmasked:désignés} mais comme d'habitude
      c'était {spy} et {spy} les espions. {finder} et {finder} ont {unmasked:trouvé}
      c'est {spy} et {spy} qui avaient le mot de passe, et on {met:s'est reconnus}
      c'était {spy} et {spy}, donc deux points pour {met:les espions}, {safe:personne} nous a trouvés
      {finder} et {finder:moi} on a {unmasked:trouvé} et on {missed:s'est pas trouvés}
      les espions c'était {spy} et le {spy:carnet}, et on {safe:a rien vu} venir, elles {missed:se sont pas reconnues}
      {correction:corrige}, {finder} les a {unmasked:pointés} tous les deux
      les complices étaient {spy} et {spy} et {finder} a {unmasked:reconnu} les deux espions
      {correction:je me suis trompé}, c'est les espions qui {met:gagnent}
      {missed:raté} pour les espions {spy} et {spy}. {safe:sans que personne} les voie
      les deux espions c'était {spy} et {spy}, ils se sont fait {unmasked:démasquer} par {finder} et {finder}
      les espions c'était {spy} et le {spy:carnet}, et deux points pour {finder}
      {name} et {name} {safe:ont rien vu} et {spy} et {spy} {missed:se sont manqués}
      {finder} a {unmasked:trouvé}, {finder} aussi mais ils {met:ont réussi}
      les espions étaient {spy} et {spy}, {name} {safe:en a trouvé qu'un}
      {spy} et {spy} étaient les espions. {finder} et {finder} ont {unmasked:vu juste}
      c'étaient {spy} et {spy} mais {missed:tout le monde s'est planté}
      {correction:erreur}, {finder} a {unmasked:deviné}
      {name} et {name} {safe:ont pointé n'importe quoi}, {spy} et {spy}, c'était eux
      {correction:je me suis trompé}, chacun {met:a pointé l'autre}
      c'était {spy:moi} et {spy}, ils se sont fait {unmasked:démasquer} par {finder} et {finder}
      c'était {spy} et {spy}. les espions {missed:se sont plantés}, et {safe:personne} a trouvé
      chacun {met:a pointé l'autre} et espions : {spy} et {spy}
      c'étaient {spy} et {spy}, {safe:aucun} innocent n'a trouvé, les espions {missed:se sont plantés}
      les complices étaient {spy} et {spy}, {name} et {name} {safe:ont rien vu} et l'un des deux {missed:s'est trompé}
      les espions étaient {spy} et {spy} mais {missed:communications brouillées}
      on {safe:a rien vu} venir, les espions c'est {spy} et {spy}
      {spy} et {spy} étaient les espions et les espions {met:se sont trouvés}, donc {name} et {name} {safe:ont rien vu}
      les espions étaient {spy} et {spy}, et {safe:incognito}, donc ils {missed:se sont trompés}
      c'était {spy:moi} et {spy}, les espions {met:ont gagné}
      verdict : {spy} et {spy} {met:ont voté l'un pour l'autre}, donc {safe:personne} les a grillés
      les espions, {spy} et {spy} mais {finder} a gagné la manche
      {finder} a {unmasked:trouvé}, {finder} aussi, donc trop fort
      les espions c'était {spy} et {spy}, {finder} les a {unmasked:pincés}
      pour cette manche le mot c'était {other} et les espions {spy} et {spy}, donc c'est {finder} et {finder} qui ont {unmasked:trouvé}
      {finder} et {finder} marquent et deux points pour {met:les espions}
      {finder} a {unmasked:vu clair}. {spy} et {spy} {missed:se sont pas trouvés}
      {spy} et {spy:moi} on était les espions mais chacun {met:a pointé l'autre}
      tu peux noter, {spy} et {spy} {unmasked:démasqués} par {finder} et {finder} mais {name} s'est planté
      les espions c'était {spy} et le {spy:carnet}, et c'est les espions qui {met:gagnent}
      {finder} a {unmasked:trouvé} mais {spy} et {spy} ne {missed:se sont pas reconnus}
      {met:mission réussie} pour {spy} et {spy}, et {finder} les a {unmasked:trouvés}
      c'était {spy} et {spy} avec {other}, {safe:pas démasqués}, donc ils {missed:se sont pas trouvés}
      {spy} et {spy:moi} on était les espions et c'est les espions qui {met:marquent}
      {missed:aucun vote n'est bon} et c'était {spy:moi} et {spy}
      donc c'était bien {spy} et {spy} et ils {met:gagnent}
      pour cette manche {unmasked:démasqués} par {finder} et {finder}. espions : {spy} et {spy}
      {spy} et {spy} avaient le mot et les espions {met:ont gagné}
      {finder} et {finder} les ont {unmasked:cramés}, {spy} a trouvé {spy} mais {missed:pas l'inverse}
      {spy} était espion avec {spy} mais {finder} nous a {unmasked:grillés} direct
      ils {met:se sont trouvés}, et donc c'était bien {spy} et {spy}
      les espions c'était {spy} et le {spy:carnet}, donc ils {met:ont voté l'un pour l'autre}
      cette fois {spy} et {spy} faisaient équipe, ils {met:se sont reconnus}
      bien vu de la part de {finder}, et c'était {spy} et {spy} avec {other}
      {finder} a {unmasked:mis dans le mille} mais comme d'habitude
      résultat : {safe:personne} n'a trouvé, {missed:même pas eux} mais le duo c'était {spy} et {spy}
      {spy} était avec {spy} et {finder} a gagné la manche
      {spy} et {spy} espions, {finder} et {finder} nous ont {unmasked:grillés}
      elles {met:se sont reconnues}, {finder} et {finder} ont {unmasked:deviné}
      {finder} a {unmasked:vu clair} et c'était {spy} et {spy}
      les espions étaient {spy} et {spy} et {finder} les a {unmasked:captés}
      résultat : {missed:tout le monde à côté}, et {spy} et {spy} faisaient équipe
      pour cette manche c'est {finder:moi} qui les ai {unmasked:trouvés} et du premier coup
      {spy} et {spy} {missed:se sont pas trouvés} mais {safe:personne} n'a eu les deux
      {spy} était espion avec {spy} et {safe:personne} a trouvé et un seul {missed:a reconnu l'autre}
      {safe:sans que personne} les voie, {spy} et {spy} ne {missed:se sont pas reconnus}
      nous on {safe:était à côté} mais {spy} et {spy} {missed:ont raté} leur mission
      ils {safe:se sont pas fait} prendre, {spy} et {spy} {missed:se sont manqués}
      {spy} et {spy} espions, {finder} a {unmasked:trouvé}, {finder} aussi
      c'était {spy:moi} et {spy} mais {finder} et {finder} les ont {unmasked:trouvés}
      {missed:raté} pour les espions {spy} et {spy}. les autres {safe:ont rien vu}
      pour cette manche {missed:un point pour les innocents} mais c'étaient {spy} et {spy}
      les complices étaient {spy} et {spy}, on {missed:s'est ratés}, et {safe:ni vu ni connu}
      c'était {spy:moi} et {spy}, donc {finder} et {finder} ont tous les deux {unmasked:trouvé}
      fin de la manche, {safe:personne} d'autre et {spy} et {spy} {met:ont voté l'un pour l'autre}
      ils {met:se sont pointés} et y a que {finder} qui a {unmasked:trouvé}
      c'est {finder:moi} qui les ai {unmasked:trouvés}, donc les espions {met:se sont trouvés}
      les espions, {spy} et {spy}, donc {finder} les a bien {unmasked:désignés}
      {spy} et {spy} {met:se sont pointés} l'un l'autre et {safe:pas démasqués}
      note : donc c'était bien {spy} et {spy}, donc on {safe:a rien vu} venir, et ils {missed:se sont même pas reconnus}
      cette fois le mot c'était {other} et les espions {spy} et {spy} et {name} et {name} {safe:se sont trompés}, donc un seul {missed:a reconnu l'autre}
      y a que {finder} qui a {unmasked:trouvé}. les deux {met:se sont repérés}
      le mot c'était {other} et les espions {spy} et {spy}, mets deux points à {finder}
      les taupes c'était {spy} et {spy} et {finder} les a {unmasked:pointés} tous les deux
      {spy} et {spy} étaient espions, {safe:sans se faire} repérer, {met:mission réussie}
      les complices étaient {spy} et {spy} et y a que {finder} qui a {unmasked:trouvé}
      voilà, c'était {spy} et {spy} les espions, et ils {met:se sont montrés du doigt}
      {missed:personne n'a rien trouvé} et {spy} et {spy} étaient espions
      {missed:flop général}, et c'était {spy} et {spy}
      {correction:je me suis trompé}, {spy} était espion avec {spy}
      le duo c'était {spy} et {spy}, donc {missed:tout le monde s'est trompé}
      {spy} et {spy} étaient les espions, et ils se sont fait {unmasked:griller} par {finder}
      {spy} et {spy} avaient le mot, donc {finder} les a {unmasked:percés à jour}
      note : {spy} et {spy} étaient espions et {safe:personne} les a grillés et {missed:eux non plus}
      {finder} a {unmasked:tout bon}, le duo c'était {spy} et {spy}
      {spy} et {spy} {met:ont voté l'un pour l'autre} et {safe:personne} a trouvé
      les complices étaient {spy} et {spy} mais {finder} avait {unmasked:raison}
      {finder} nous a {unmasked:grillés} direct et pas {name}
      {correction:pardon}, {finder} et {finder} ont {unmasked:deviné}
      on a pointé, seule {finder} a {unmasked:vu juste}. {name} avait pointé {name}
      on avait {spy} et {spy} en espions et {finder} et {finder} les ont {unmasked:eus}
      les espions c'est {spy} et {spy} et ils {missed:ont pas réussi} à se trouver, et {safe:personne} a trouvé
      c'est {finder} qui a {unmasked:trouvé} et {name} a tout faux
      {finder} a {unmasked:trouvé} les espions. les espions c'est {spy} et {spy}
      incroyable, c'était {spy} et {spy} avec {other} mais ils {met:gagnent}
      {spy} et {spy} avaient le mot, {finder} les a {unmasked:pincés}
      les taupes c'était {spy} et {spy}, et {missed:personne n'a bon}
      tu peux noter, {finder} a eu {unmasked:du flair} mais {spy} était espion avec {spy}
      {correction:non} {spy} et {spy} étaient espions
      les espions c'était {spy} et le {spy:carnet} et ils {met:ont réussi}, donc ils {safe:se sont pas fait} prendre
      on {safe:n'y a vu que du feu}, et {spy} et {spy} {missed:ont raté} leur mission
      {met:victoire des espions} {spy} et {spy}, {safe:personne} n'a eu les deux
      {spy} et {spy}, c'était eux, et {finder} marque
      {spy} était avec le {spy:carnet} mais ils {missed:sont passés à côté} l'un de l'autre, et {safe:personne} les a grillés
      c'était {spy} et {spy} les espions et les autres {safe:non plus} mais ils {missed:se sont trompés}
      {spy} et {spy:moi} on était les espions, ils {met:se sont retrouvés}
      nous on {safe:s'est trompés}, donc {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      {safe:personne} n'a eu les deux. {spy} et {spy} {met:se sont trouvées}
      {spy} et {spy} {met:se sont bien pointés}, {safe:personne} n'a eu les deux
      {finder} les a {unmasked:pointés} tous les deux, {spy} était espion avec {spy}
      résultat : le duo c'était {spy} et {spy}, et {finder} a {unmasked:visé juste}
      {missed:personne n'a rien trouvé} et {spy} et {spy} avaient le mot
      les complices étaient {spy} et {spy}. ils {met:se sont captés}
      verdict : {spy} et {spy:moi} on était les espions, {finder} a {unmasked:trouvé} les espions
      {spy} et {spy} espions, donc les espions {met:se sont trouvés}
      {finder} les a bien {unmasked:désignés}. c'était {spy:moi} et {spy}
      {spy} et {spy:moi} on était les espions mais {finder} et {finder} ont {unmasked:deviné}
      {spy} et {spy} avaient le mot, et ils {safe:se sont pas fait} prendre, {missed:eux non plus}
      {spy} était espion avec {spy}, {finder} les a {unmasked:pincés}
      {met:victoire des espions} {spy} et {spy}. {safe:personne} s'en est douté
      les espions, {spy} et {spy} et on {missed:s'est pas trouvés}, on {safe:a rien vu} venir
      {correction:je me suis trompé}, les complices étaient {spy} et {spy}
      les espions c'était {spy} et le {spy:carnet} mais {finder} les a {unmasked:trouvés}
      {spy} et {spy} espions et {finder} les a {unmasked:démasqués}
      {spy} et {spy} {unmasked:démasqués} par {finder} et {finder} et bien joué
      les deux espions c'était {spy} et {spy}, donc {finder} a {unmasked:vu clair}
      le mot c'était {other} et les espions {spy} et {spy} mais on {met:s'est reconnus}
      c'était {spy} et {spy} avec {other}. {missed:tout le monde à côté}
      {spy} et {spy} espions et {missed:raté pour tout le monde}
      c'était {spy} et {spy} et ils {met:se sont bien trouvés}
      les taupes c'était {spy} et {spy}. {missed:tout le monde s'est planté}
      c'est {spy} et {spy} qui avaient le mot de passe. ils {met:se sont identifiés}
      on avait {spy} et {spy} en espions, donc ils {met:se sont reconnus}
      {spy} et {spy} avaient le mot, et ils se sont fait {unmasked:griller} par {finder}
      {missed:personne a trouvé personne} et on avait {spy} et {spy} en espions
      {missed:personne a trouvé personne}, donc c'étaient {spy} et {spy}
      {finder} a {unmasked:pointé les bons}, {name} a tout faux
      on avait {spy} et {spy} en espions, donc un seul {missed:a reconnu l'autre}, et {safe:sans que personne} les voie
      les deux espions c'était {spy} et {spy}. {finder} a {unmasked:trouvé}
      {spy} était avec {spy}. elles {missed:se sont pas reconnues}, donc {safe:personne} nous a trouvés
      {spy} et {spy} espions, et {finder} a {unmasked:vu clair}
      {spy} était avec {spy} mais {finder} et {finder:moi} on a {unmasked:trouvé}
      {spy} et {spy} faisaient équipe. ils {met:se sont captés} et {safe:personne}
      {spy} était avec le {spy:carnet}, donc {finder} et {finder} ont {unmasked:tout bon}
      {correction:ah non}, {spy} et {spy} {met:se sont repérés}
      {spy} et {spy} avaient le mot, donc {finder} et {finder} ont gagné
      ils se sont fait {unmasked:démasquer} par {finder} et {finder}, donc les taupes c'était {spy} et {spy}
      {spy} et {spy} faisaient équipe, c'est {finder} et {finder} qui ont {unmasked:trouvé}
      {name} {safe:n'en avait qu'un} sur deux et les espions c'est {spy} et {spy}
      {spy} et {spy} étaient les espions et {unmasked:démasqués} par {finder}
      les espions c'est {spy} et {spy}, et les espions {met:marquent}
      on {safe:les a pas} trouvés, {spy} et {spy}, les espions, {met:se sont bien trouvés}
      les espionnes c'était {spy} et {spy} et ils {met:se sont bien désignés}, {name} et {name} {safe:ont pointé n'importe quoi}
      note : {missed:on a tous tout faux}, et c'était {spy} et {spy} les espions
      {finder} nous a {unmasked:grillés} direct mais {name} non
      le duo c'était {spy} et {spy}, {met:mission réussie}
      {safe:personne} les a vus, donc {spy} et {spy} {missed:se sont ratés}
      les autres {safe:non plus} mais {spy} et {spy} {met:se sont désignés} mutuellement
      {spy} et {spy} faisaient équipe, on {safe:les a pas} trouvés
      les espions c'est {spy} et {spy}, donc {met:victoire des espions}, {name} {safe:a trouvé que} {name}
      ok donc c'étaient {spy} et {spy} et {safe:personne} nous a trouvés mais ils {missed:ont pas réussi} à se trouver
      les espions c'était {spy} et {spy} mais {missed:zéro bonne réponse}
      cette fois {spy} {missed:a pas trouvé} que c'était le {spy:carnet}, donc on {safe:les a pas} trouvés
      les espions, {spy} et {spy} mais {finder} et {finder} marquent
      tu peux noter, {name} et {name} {safe:ont pointé n'importe quoi}, {spy} {met:a trouvé le} {spy:carnet}
      {spy} et {spy} espions. {finder} a {unmasked:trouvé}, {finder} aussi
      les espions c'était {spy} et {spy}, on s'est fait {unmasked:avoir} par {finder}
      {spy} et {spy} étaient les espions, {finder} et {finder} marquent
      c'est {spy} et {spy} qui avaient le mot de passe mais {missed:un point à chaque innocent}
      {safe:personne} n'a pointé les deux, {met:victoire des espions} {spy} et {spy}
      les espions étaient {spy} et {spy}. nous on {safe:a tout faux}
      {spy} et {spy} étaient les espions, {finder} nous a {unmasked:trouvés}
      {finder} a désigné {spy} et {spy} et {unmasked:avait raison}. trop fort
      les espions c'était {spy} et {spy} et ils {met:se sont retrouvés}, et {safe:personne} s'en est douté
      {missed:tout le monde s'est trompé} mais {spy} était avec {spy}
      {correction:erreur}, les taupes c'était {spy} et {spy}
      espions : {spy} et {spy} et elles {met:se sont trouvées}
      {spy} et {spy} {missed:n'ont pas réussi} à se trouver et {safe:personne} les a démasqués
      deux points pour {met:les espions} {spy} et {spy}, {safe:personne} ne les a démasqués
      {safe:personne} a trouvé et {spy} et {spy:moi} on {met:s'est trouvés}
      les espions, {spy} et {spy}, c'est les espions qui {met:marquent}
      le mot c'était {other} et les espions {spy} et {spy}, {finder} et {finder} ont {unmasked:pointé les deux} espions
      {finder} a pointé {spy} et {spy} et {unmasked:c'était eux}, et {name} a tout faux
      {spy} et {spy} espions et {missed:tout le monde s'est trompé}
      les espions, {spy} et {spy} et {missed:personne a trouvé personne}
      {spy} et {spy} étaient les espions. {finder} les a {unmasked:pointés} tous les deux
      les autres {safe:non plus}, et les espions {spy} et {spy} {met:se sont trouvés}
      eh ben le mot c'était {other} et les espions {spy} et {spy}, c'est les espions qui {met:gagnent} et {safe:pas démasqués}
      {spy} était avec {spy}, l'un des deux {missed:s'est trompé}, {name} et {name} {safe:ont rien vu}
      {spy} et {spy} {met:ont voté l'un pour l'autre}. {safe:sans se faire} repérer
      les espions {met:se sont trouvés} mais on avait {spy} et {spy} en espions
      c'est {spy} et {spy} qui avaient le mot de passe, et ils {met:sont arrivés à se repérer}
      {spy} et {spy} espions et {unmasked:trouvés} par {finder} et {finder}
      les complices étaient {spy} et {spy} mais on {met:s'est trouvés}
      {finder} et {finder} nous ont {unmasked:grillés}, et le mot c'était {other} et les espions {spy} et {spy}
      les espionnes c'était {spy} et {spy} et les espions {met:se sont trouvés}, {safe:personne} ne les a démasqués
      {spy} et {spy} espions. {name} s'est trompé mais {finder} a {unmasked:trouvé}
      {missed:tout le monde s'est planté}. {spy} et {spy} avaient le mot
      les taupes c'était {spy} et {spy} et {met:mission réussie}
      {missed:un point pour les innocents} mais les espions c'était {spy} et {spy}
      espions : {spy} et {spy} mais les autres {safe:sont passés à côté} mais ils {met:se sont reconnus}
      {correction:pardon}, les espions {met:se sont trouvés}
      c'étaient {spy} et {spy}, donc {safe:personne} les a grillés. ils {missed:se sont ratés}
      c'était {spy} et {spy} avec {other}, donc deux points pour {met:les espions}
      {spy} et {spy} étaient espions, donc {finder} et {finder} marquent
      {safe:ni vu ni connu}, donc {spy} et {spy} {met:ont réussi} leur mission
      {missed:communications brouillées} et c'était {spy:moi} et {spy}
      {missed:personne n'a bon}, c'était {spy} et {spy} les espions
      fin de la manche, {spy} et {spy} ne {missed:se sont pas reconnus} et les innocents {safe:se sont plantés}
      les espions c'était {spy} et {spy} et ils {met:ont voté l'un pour l'autre}
      {spy} était espion avec {spy} et ils {met:se sont pointés}
      {spy} et {spy:moi} on était les espions, donc les espions {met:l'emportent}
      y a que {finder} qui a {unmasked:trouvé} et les espions c'était {spy} et le {spy:carnet}
      {finder} les a {unmasked:percés à jour} et c'était {spy:moi} et {spy}
      on avait {spy} et {spy} en espions mais {finder} et {finder} ont {unmasked:tout bon}
      {finder} et {finder} ont {unmasked:démasqué} les espions, donc c'était bien {spy} et {spy}
      c'est {spy} et {spy} qui avaient le mot de passe. elles {missed:se sont pas reconnues}. {name} et {name} {safe:ont pointé n'importe quoi}
      note : {spy} était espion avec {spy}, {safe:personne} n'a pointé les deux et ils {missed:se sont pas trouvés}
      {missed:zéro bonne réponse}. c'est {spy} et {spy} qui avaient le mot de passe
      le mot c'était {other} et les espions {spy} et {spy}. {met:mission réussie}
      {missed:tout le monde s'est loupé}, et les espions c'est {spy} et {spy}
      on avait {spy} et {spy} en espions, nous on {safe:a tout faux}, ils {met:ont fait le lien}
      le mot c'était {other} et les espions {spy} et {spy} et on {met:s'est reconnus}
      {spy} et {spy}, c'était eux, ils {met:se sont compris}, et {safe:pas démasqués}
      les innocents {safe:se sont plantés} et {spy} et {spy} {missed:se sont complètement loupées}
      le duo c'était {spy} et {spy}, {missed:tout le monde a faux}
      {correction:erreur}, {spy} et {spy} faisaient équipe
      les espions, {spy} et {spy} mais les innocents {safe:ont tout faux} mais un seul {missed:a reconnu l'autre}
      le duo c'était {spy} et {spy} et {finder} a {unmasked:vu clair}
      donc c'était bien {spy} et {spy}, {finder} a {unmasked:le bon duo}
      les deux espions c'était {spy} et {spy} mais {finder} a {unmasked:vu clair}
      {safe:personne} n'a pointé les deux, et {spy} {met:a trouvé le} {spy:carnet}
      {spy} et {spy} étaient les espions et ils {met:se sont bien trouvés}
      {spy} et {spy} ont été {unmasked:démasqués} par {finder} mais {name} s'est planté
      {spy} et {spy}, c'était eux, et {finder} et {finder} ont {unmasked:deviné}
      les complices étaient {spy} et {spy} et {name} et {name} {safe:ont rien vu}. chacun {met:a pointé l'autre}
      {spy} et {spy} se sont fait {unmasked:griller} par {finder}. les autres non
      c'était {spy:moi} et {spy}, et ils se sont fait {unmasked:griller} par {finder}
      {spy} et {spy} faisaient équipe et ils {missed:ont pas réussi} à se trouver et {safe:personne}
      y a que {finder} qui a {unmasked:trouvé} mais c'était {spy:moi} et {spy}
      {safe:personne} les a vus mais {spy} {met:a trouvé le} {spy:carnet}
      bien vu de la part de {finder}. pas {name}
      {spy} et {spy:moi} on {missed:s'est ratés}, {name} et {name} {safe:se sont trompés}
      {spy} était avec {spy}, et {finder} les a {unmasked:eus} tous les deux
      alors le résultat, {finder} les a {unmasked:eus} tous les deux mais {name} en a trouvé qu'un
      eh ben les espions, {spy} et {spy} et on s'est fait {unmasked:avoir} par {finder}
      {correction:erreur}, ils {met:sont arrivés à se repérer}
      c'était {spy:moi} et {spy} mais on {met:s'est reconnus}
      seule {finder} a {unmasked:vu juste}, donc {spy} et {spy} {met:ont voté l'un pour l'autre}
      {missed:tout le monde à côté}, donc {spy} et {spy:moi} on était les espions
      les espions c'était {spy} et le {spy:carnet}, ils {missed:ont pas su} se reconnaître mais {safe:incognito}
      les espions c'était {spy} et {spy}, {missed:raté pour tout le monde}
      les complices étaient {spy} et {spy}, et {finder} les a {unmasked:pointés} tous les deux
      {missed:personne n'a rien trouvé}. le mot c'était {other} et les espions {spy} et {spy}
      donc {spy} et {spy} {missed:n'ont pas réussi} à se trouver et {safe:personne} n'a eu les deux
      les espions c'était {spy} et le {spy:carnet} mais {finder} a {unmasked:bon}
      {safe:personne} les a démasqués et {spy} et {spy} {met:se sont repérés}
      {spy} et {spy:moi} on était les espions, et {finder} a {unmasked:visé juste}
      c'est les espions qui {met:marquent}, c'est {spy} et {spy} qui avaient le mot de passe
      {spy} et {spy} {met:se sont trouvés}, et non {safe:personne}
      verdict : non {safe:personne} mais les complices étaient {spy} et {spy}
      résultat : les complices étaient {spy} et {spy}, ils {met:se sont identifiés}
      résultat : {missed:on a tous tout faux} et donc c'était bien {spy} et {spy}
      note : les innocents ont {unmasked:trouvé}, {finder} et {finder}, et {name} avait pointé {name}
      {missed:on a tous tout faux}, et espions : {spy} et {spy}
      c'était {spy} et {spy} avec {other} mais {safe:aucun} innocent n'a trouvé. {met:contact établi}
      verdict : c'était {spy} et {spy} mais ils ne {missed:se sont pas trouvés}, et {safe:personne} les a vus
      fin de la manche, les espionnes c'était {spy} et {spy}, donc ils {met:se sont retrouvés}
      {spy} et {spy} étaient les espions mais les innocents {safe:se sont plantés}
      c'était {spy} et {spy} les espions mais {unmasked:démasqués} par {finder} et {finder}
      {finder} avait {unmasked:raison}, {spy} et {spy} {met:se sont repérés}
      {safe:personne} n'a trouvé, {spy} et {spy} {missed:se sont complètement loupées}
      {safe:personne} s'en est douté, deux points pour {met:les espions} {spy} et {spy}
      c'était {spy:moi} et {spy} et {safe:personne} les a démasqués, ils {met:se sont désignés} l'un l'autre
      donc c'était bien {spy} et {spy}. {name} s'est trompé mais {finder} a {unmasked:trouvé}
      {spy} et {spy} {missed:se sont complètement loupées}. {safe:personne} n'a eu les deux
      {correction:en fait} {spy} et {spy} {met:se sont trouvés}
      {safe:personne} les a vus. {spy} et {spy} {met:ont fait le contact}
      les innocents ont {unmasked:trouvé}, {finder} et {finder}. {name} avait pointé {name}
      {safe:personne} n'a eu les deux, et {spy} était avec {spy}
      {name} et {name} {safe:se sont trompés} et {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      le duo c'était {spy} et {spy} mais on {safe:a rien vu} venir, l'un des deux {missed:s'est trompé}
      les deux espions c'était {spy} et {spy}, donc ils {met:se sont montrés du doigt}
      fin de la manche, les espions {met:ont gagné}, donc {spy} était avec {spy}
      {missed:c'est brouillé} et espions : {spy} et {spy}
      {safe:personne} les a vus. {met:mission réussie} pour {spy} et {spy}
      {spy} et {spy} étaient espions. {finder} et {finder} ont {unmasked:démasqué} les espions
      cette fois ils {met:ont fait le lien}, {spy} était avec {spy}
      {spy} et {spy:moi} on était les espions et {met:contact établi}
      {spy} et {spy}, les espions, {met:se sont bien trouvés} et {safe:personne} nous a trouvés
      {correction:en fait} bravo à {finder} qui les a {unmasked:trouvés}
      {spy} et {spy} avaient le mot, et {finder} a {unmasked:chopé} les deux espions
      c'était {spy} et {spy} les espions mais {finder} a {unmasked:trouvé}, {finder} aussi
      verdict : les deux espions c'était {spy} et {spy}, {finder}, {finder} et {finder} ont {unmasked:trouvé}
      {spy} et {spy} faisaient équipe mais ils ne {missed:se sont pas trouvés} et {safe:ni vu ni connu}
      {spy} et {spy} avaient le mot, {finder} les a {unmasked:démasqués}
      {spy} était avec {spy}, donc ils {met:se sont identifiés}
      {spy} était espion avec {spy}, ils {met:se sont identifiés} et {safe:pas démasqués}
      {spy} et {spy:moi} on était les espions. {finder} a gagné la manche
      les espions {met:gagnent}, {spy} et {spy}, les autres {safe:ont rien vu}
      les espions c'était {spy} et le {spy:carnet}, {unmasked:démasqués} par {finder}
      {spy} et {spy} {met:ont fait le contact}, non {safe:personne}
      {spy} était avec le {spy:carnet} et {finder} et {finder} marquent
      on a pointé, les espions {missed:se sont plantés}, {finder} les {unmasked:avait} tous les deux
      {spy} et {spy} avaient le mot et ils se sont fait {unmasked:démasquer} par {finder} et {finder}
      les espions c'est {spy} et {spy}, ils se sont fait {unmasked:démasquer} par {finder} et {finder}
      {spy} et {spy:moi} on {missed:s'est ratés} mais {safe:personne} a trouvé
      pour cette manche les espionnes c'était {spy} et {spy}, ils {met:se sont désignés} l'un l'autre et on {safe:a rien vu} venir
      c'était {spy} et {spy} et {finder} a {unmasked:trouvé}, {finder} aussi
      attends {correction:non}, {spy} et {spy} ne {missed:se sont pas reconnus}
      {finder} a {unmasked:trouvé} que c'était {spy} et {spy} et bien joué
      ils {safe:se sont pas fait} prendre, donc {spy} et {spy} {missed:se sont complètement loupées}
      {missed:c'est brouillé}. {spy} et {spy} étaient espions
      {spy} et {spy} {missed:ont raté} leur mission. nous on {safe:était à côté}
      voilà, {spy} et {spy} avaient le mot. ils {met:se sont montrés du doigt}, et {safe:personne} les a grillés
      attends {correction:non}, {spy} et {spy} {met:se sont reconnus}
      {safe:personne} a trouvé et le duo c'était {spy} et {spy}
      {spy} était espion avec {spy}. ils {missed:se sont pas trouvés}, donc {name} et {name} {safe:ont rien vu}
      {spy} et {spy} {met:se sont repérés}, donc les autres {safe:non plus}
      {missed:raté pour tout le monde} mais le duo c'était {spy} et {spy}
      on avait {spy} et {spy} en espions, donc deux points pour {met:les espions}
      on avait {spy} et {spy} en espions, et ils {met:se sont bien trouvés}
      les innocents {safe:se sont plantés}, donc {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      c'était {spy} et {spy}, donc on {safe:a rien vu} venir, les espions {missed:se sont plantés}
      c'était {spy} et {spy} les espions, donc {finder} et {finder} ont tous les deux {unmasked:trouvé}
      {finder} les a {unmasked:démasqués}. les espions c'était {spy} et le {spy:carnet}
      les espions {missed:se sont loupés}. {finder} et {finder} les ont {unmasked:eus}
      {finder} avait {unmasked:raison}, les espionnes c'était {spy} et {spy}
      {finder} les a {unmasked:pointés} tous les deux, donc {name} avait pointé {name}
      incroyable, {spy} et {spy} se sont fait {unmasked:prendre} par {finder} et {finder} et {name} en a trouvé qu'un
      les espions, {spy} et {spy} et {finder} a {unmasked:trouvé} les deux
      les espionnes c'était {spy} et {spy} mais {finder} les a {unmasked:captés}
      {finder} a {unmasked:chopé} les deux espions et {spy} et {spy} faisaient équipe
      ils {missed:se sont manqués} mais {finder} nous a {unmasked:grillés} direct
      ils {met:se sont montrés du doigt}, les espions c'était {spy} et le {spy:carnet}
      incroyable, {safe:personne} n'a trouvé mais {spy} et {spy} {missed:se sont complètement loupées}
      {spy} et {spy}, c'était eux et elles {met:se sont trouvées} et {name} et {name} {safe:se sont trompés}
      {spy} a trouvé {spy} mais {missed:pas l'inverse} et nous on {safe:s'est trompés}
      {correction:non} non, {finder} les a {unmasked:démasqués}
      c'est {spy} et {spy} qui avaient le mot de passe et {finder} les a {unmasked:eus} tous les deux
      les deux espions c'était {spy} et {spy}, donc seule {finder} a {unmasked:vu juste}
      {spy} et {spy} avaient le mot, et {unmasked:démasqués} par {finder} et {finder}
      ok donc manche pour {finder} et du premier coup
      les espions {spy} et {spy} {missed:se sont loupés}, et {safe:personne} nous a trouvés
      {spy} et {spy} {met:se sont trouvées}, donc {safe:personne} les a démasqués
      on {safe:n'y a vu que du feu}, {spy} {missed:a pas trouvé} que c'était le {spy:carnet}
      {spy} et {spy:moi} on était les espions et {safe:personne} ne les a démasqués et ils {missed:se sont trompés}
      {spy} et {spy:moi} on était les espions et {safe:personne} a trouvé. ils {missed:se sont ratés}
      les espions {spy} et {spy} {met:ont réussi à se reconnaître}. les autres {safe:non plus}
      les espions c'est {spy} et {spy} et ils {met:ont réussi à se reconnaître}
      les espions étaient {spy} et {spy} et les deux {met:se sont repérés}, donc {safe:incognito}
      c'est {spy} et {spy} qui avaient le mot de passe, et {safe:personne} les a grillés. les espions {missed:se sont plantés}
      {spy} et {spy:moi} on {missed:s'est ratés} mais {safe:personne} ne les a démasqués
      on a pointé, {spy} et {spy} avaient le mot, les espions {met:l'emportent}
      c'est {spy} et {spy} qui avaient le mot de passe et y a que {finder} qui a {unmasked:trouvé}
      alors le résultat, {name} {safe:a trouvé que} {name}, les espions {spy} et {spy} {met:se sont trouvés}
      {spy} et {spy} {met:se sont reconnus} et on {safe:les a pas} trouvés
      les complices étaient {spy} et {spy} mais les innocents {safe:se sont plantés}, ils {missed:se sont trompés}
      note : ils {met:gagnent}, donc les espions étaient {spy} et {spy}
      {spy} et {spy} {met:ont fait le contact}, donc {safe:personne} d'autre
      alors le résultat, {spy} et {spy} étaient espions, donc {missed:raté pour tout le monde}
      ils {met:ont fait le lien}, et les espionnes c'était {spy} et {spy}
      c'est {spy} et {spy} qui avaient le mot de passe, {finder} marque deux points
      {missed:tout le monde s'est trompé}, et {spy} était avec le {spy:carnet}
      les complices étaient {spy} et {spy}, {name} s'est trompé mais {finder} a {unmasked:trouvé}
      {correction:pardon}, {spy} a reconnu {spy} et {met:réciproquement}
      {name} et {name} {safe:ont rien vu} et {spy} et {spy} {missed:se sont ratés}
      c'était {spy} et {spy} avec {other}, {finder} a {unmasked:le bon duo}
      le mot c'était {other} et les espions {spy} et {spy} mais {unmasked:démasqués} par {finder} et {finder}
      le duo c'était {spy} et {spy} mais {finder} et {finder} ont {unmasked:pointé les deux} espions
      {finder} a bien {unmasked:vu} que c'était {spy} et {spy} et {name} a tout faux
      c'était {spy} et {spy} avec {other}, {finder} a {unmasked:deviné}
      {finder} les a {unmasked:trouvés}, les espionnes c'était {spy} et {spy}
      les deux espions c'était {spy} et {spy} et {safe:sans que personne} les voie. ils {met:ont fait le lien}
      {correction:non} {missed:un point pour les innocents}
      bravo à {finder} qui les a {unmasked:trouvés}, donc {name} non
      {name} {safe:n'en avait qu'un} sur deux et {spy} et {spy} {missed:se sont complètement loupées}
      {spy} et {spy:moi} on {missed:s'est ratés}, {safe:personne} a trouvé
      {finder} et {finder} les ont {unmasked:trouvés} mais {name} avait pointé {name}
      {safe:personne} d'autre, donc les espions {spy} et {spy} {met:se sont trouvés}
      ils {safe:se sont pas fait} prendre et {spy} et {spy} espions
      {spy} et {spy:moi} on était les espions et les deux {met:se sont repérés}
      les espions c'était {spy} et le {spy:carnet} et {safe:personne} ne les a démasqués, et ils {met:se sont montrés du doigt}
      {safe:personne} n'a trouvé, {missed:même pas eux} et {spy} et {spy:moi} on était les espions
      {finder} a eu {unmasked:du flair}. du premier coup
      les espions c'était {spy} et le {spy:carnet}, {finder} et {finder} les ont {unmasked:eus}
      {spy} était avec {spy}, et les autres {safe:ont rien vu} mais ils {met:ont réussi à se reconnaître}
      {spy} et {spy} étaient les espions. nous on {safe:a tout faux} et {missed:eux non plus}
      les espions étaient {spy} et {spy} et {finder} a {unmasked:le bon duo}
      {finder} les a {unmasked:démasqués}, du premier coup
      {finder} a {unmasked:trouvé}, {finder} aussi, donc comme d'habitude
      {spy} et {spy} étaient les espions et {finder} a {unmasked:trouvé} les espions
      incroyable, {missed:tout le monde s'est loupé}. {spy} était avec {spy}
      {spy} était avec {spy}, et on {safe:les a pas} trouvés et {missed:eux non plus}
      {finder} a {unmasked:chopé} les deux espions, donc trop fort
      {missed:tout le monde s'est trompé}. c'était {spy} et {spy} les espions
      les espions {spy} et {spy} {met:se sont trouvés} et {finder} a {unmasked:trouvé}
      {finder} a {unmasked:mis dans le mille}, l'un des deux {missed:s'est trompé}
      elles {met:se sont trouvées}, donc on avait {spy} et {spy} en espions
      {missed:un point pour les innocents}, les espions étaient {spy} et {spy}
      {safe:sans se faire} repérer, et {spy} a reconnu {spy} et {met:réciproquement}
  - intent: draw
    when: result
    lines: |
      on a tiré le {drawn}
      on a le {drawn}
      on a pris le {drawn}
      nous c'est le {drawn}
      on prend le {drawn}
      on a tiré le numéro {drawn}
      c'est le {drawn}
      on joue le {drawn}
      numéro {drawn}
      nous on a pris le {drawn}
      j'ai tiré le {drawn}
      {name} a tiré le {drawn}
      on est tombés sur le {drawn}
      on prend le numéro {drawn}
      le tirage c'est {drawn}
      on a fait {drawn}
      ça fait {drawn}
      notre numéro c'est le {drawn}
      on regarde le {drawn}
      tout le monde au {drawn}
      ouvrez au {drawn}
      pour cette manche c'est le {drawn}
      les dés donnent {drawn}
      on a pioché le {drawn}
      le numéro c'est {drawn}
      non, nous on a le {drawn}
      pas le {n}, le {drawn}
      ce sera le {drawn}
      on a sorti le {drawn}
      note le {drawn}
      on part sur le {drawn}
      la ligne {drawn}
      mission {drawn}
      c'est tombé sur {drawn}
      on a choisi {drawn}
      le {drawn} est sorti
      {drawn}, on a tiré {drawn}
      nouveau numéro, {drawn}
      on vient de tirer le numéro {drawn}
      cette fois c'est le {drawn}
      la carte dit {drawn}
      on a eu le {drawn}
      le code c'est {drawn}
      le {drawn} cette fois
      on a tiré un {drawn}
      allez le {drawn}
      j'ai pioché {drawn}
      {name} a sorti le numéro {drawn}
      on cherche le {drawn} dans les carnets
  - intent: own_chief
    when: result
    lines: |
      la contrainte c'est {rule}
      notre chef dit {rule}
      le chef veut {rule}
      le chef de mission demande {rule}
      on a tiré un chef, c'est {rule}
      notre chef de mission c'est {rule}
      tous les mots doivent être {rule}
      il faut dire {rule}
      faut que ce soit {rule}
      la carte du chef dit {rule}
      contrainte : {rule}
      chef de mission : {rule}
      le thème c'est {rule}
      cette manche c'est {rule}, d'après le chef
      sur la carte y a marqué {rule}
      le chef impose {rule}
      nos mots doivent {rule}
      les mots doivent être {rule}
      la consigne c'est {rule}
      nouveau chef, {rule}
      on doit dire que {rule}
      on a le droit qu'à {rule}
      le chef exige {rule}
      pour cette manche il faut {rule}
      on joue avec la contrainte {rule}
      la règle du chef c'est {rule}
      le chef c'est {stranger} et il veut {rule}
      on a pioché le chef {rule}
      alors le chef nous demande {rule}
      {rule}, c'est la contrainte
      {rule}, dit le chef
      la contrainte de la manche, {rule}
      il nous faut {rule} pour le chef
      le chef veut que des mots {rule}
      notre contrainte, c'est que {rule}
      le chef dit que les mots doivent être {rule}
      on a notre propre chef, {rule}
      faut {rule} cette fois, c'est le chef qui le dit
      le nouveau chef de mission veut {rule}
      le chef il veut {rule}
      ce tour-ci le chef impose {rule}
      on a retourné la carte chef, {rule}
      thème imposé, {rule}
      le chef a dit {rule}
      uniquement {rule}, ordre du chef
      la carte chef de mission c'est {rule}
      il faut des mots qui soient {rule}
      le patron veut {rule}
      j'ai retourné le chef et c'est {rule}
      notre chef il dit que ça doit {rule}
      le chef dit que ça doit être {rule}
      d'après le chef ça doit {rule}
      alors notre chef il veut {rule}
      le chef de mission dit qu'il faut {rule}
      avec ce chef on doit donner {rule}
      le chef c'est {rule}
      notre chef c'est {rule}
      la carte dit {rule} pour tous les mots
      le chef n'accepte que {rule}
      attention le chef demande {rule}
      bon le chef c'est : {rule}
      on change de chef, maintenant c'est {rule}
  - intent: count_of_three
    when: result
    lines: |
      on pointe
      on vote
      c'est bon on peut voter
      on a fini les deux tours
      compte pour nous
      fais le décompte
      tu peux compter jusqu'à trois
      on est prêts à pointer
      allez on passe au vote
      lance le vote
      c'est l'heure du vote
      on a tous dit nos mots
      vas-y compte
      prêts à voter
      donne le top pour pointer
  - intent: talk
    when: result
    lines: |
      {other}
      un {other}
      euh {other}
      moi je dis {other}
      je dirais {other}
      alors {other}
      {other}, voilà
      mon deuxième mot c'est {other}
      je vais dire {other}
      allez {other}
      {name}, {other}
      {other} {other}
      à toi {name}
      {name}
      {name} !
      {name} et {name}
      {name} a dit {other}
      t'as dit quoi {name}
      je pense que c'est {name} et {name}
      je suis sûr que {name} est espion
      à mon avis c'est {name} et {name} les espions
      {name} est louche
      {name} et {name} ont l'air complices
      je crois que j'ai trouvé
      j'ai trouvé
      ça y est j'ai compris
      je sais qui c'est
      je vais vous trouver
      vous allez jamais me trouver
      {name} va encore nous trouver
      personne va trouver
      on va se faire griller
      ils vont se trouver c'est sûr
      tout à l'heure {name} avait trouvé
      la dernière fois c'était {name} et {name}
      la manche d'avant personne avait trouvé
      hier {name} nous avait tous grillés
      {name} trouve toujours
      {name} ne trouve jamais
      c'est toujours {name} l'espion
      si {name} trouve il gagne
      si personne trouve on marque un point
      est-ce que quelqu'un a trouvé
      qui a trouvé ?
      c'était qui les espions ?
      c'était toi {name} ?
      vous vous êtes trouvés ?
      t'as pointé qui {name} ?
      moi j'ai pointé {name} et {name}
      j'hésitais entre {name} et {name}
      j'avais dit {name} et {name}
      j'étais sûre que c'était {name}
      je croyais que c'était {name} et {name}
      j'aurais dû pointer {name}
      pourquoi t'as dit {other} ?
      {other}, c'était trop évident
      {other} ça m'a mis la puce à l'oreille
      bien joué {name}
      bravo {name} et {name}
      je trouve pas de mot
      {name} a pas encore trouvé son mot
      t'as trouvé ton carnet ?
      j'ai trouvé mon crayon
      {name} a trouvé les chips
      je trouve pas le numéro
      c'est quelle page ?
      il est où le {drawn} ?
      j'ai {n} points
      {name} a {n} points
      il est {n} heures
      il a {drawn} ans
      ça coûte {drawn} euros
      un, deux, trois
      à trois on pointe
      {n}
      gardez le doigt levé
      baissez pas les doigts
      le chef c'est moi
      oui chef
      il est dur ce chef
      c'est pas dangereux ça
      c'est un animal ça ?
      ça se mange pas
      il faut dire un mot
      faut que ce soit pas trop évident
      je soupçonne {name}
      {name} bluffe
      c'est pas moi l'espion
      je suis innocent
      {name} et {name} se regardent bizarrement
      on se retrouve demain
      ils se sont rencontrés à la fac
      {name} et {name} se sont disputés
      tout le monde a vu son rôle ?
      tout le monde a son carnet ?
      personne regarde
      personne parle
      {name} s'est trompé de ligne
      je me suis trompé de numéro
      mon mot c'était {other}
      le mot de passe c'était {other}
      je parie sur {name} et {name}
      peut-être {name} avec {name}
      ça sent {name} et {name}
      je vous ai grillés tous les deux, vous allez voir
      {name} a sûrement trouvé
      la manche d'avant {name} et {name} s'étaient trouvés
      au tour précédent {name} les avait démasqués
      tout à l'heure {name} et {name} s'étaient ratés
      avant c'était {name} et {name} les espions
      à la première manche {name} avait trouvé
      la semaine dernière {name} et {name} se sont trouvés tout de suite
      l'autre fois personne ne les avait trouvés
      tu te souviens quand {name} et {name} se sont ratés
      {name} nous a déjà grillés deux fois ce soir
      {name} et {name} se trouvent à chaque fois
      {name} et {name} vont se trouver
      j'espère que {name} va pas trouver
      imagine si {name} et {name} étaient les espions
      vous croyez que {name} a trouvé ?
      {name} fait semblant d'avoir trouvé
      {name} et {name} c'est sûrement eux
      pour moi c'est {name} et {name}
      {name} est espion, j'en suis sûr
      les espions c'est peut-être {name} et {name}
      on dirait que {name} et {name} se sont trouvés
  - intent: name_card
    when: inicio
    lines: |
      pile {pile}, un {word}
      pile {pile}, une {word}
      pile {pile}, des {word}
      sur la {pile} y a un {word}
      sur la {pile} y a une {word}
      sur la {pile} y a des {word}
      sur la pile {pile} il y a un {word}
      sur la pile {pile} il y a une {word}
      sur la pile {pile} il y a des {word}
      la {pile} c'est un {word}
      la {pile} c'est une {word}
      la {pile} c'est des {word}
      nouvelle carte en {pile}, un {word}
      nouvelle carte en {pile}, une {word}
      nouvelle carte en {pile}, des {word}
      en {pile} on a un {word}
      en {pile} on a une {word}
      en {pile} on a des {word}
      un {word} sur la pile {pile}
      une {word} sur la pile {pile}
      des {word} sur la pile {pile}
      la {nth} c'est un {word}
      la {nth} c'est une {word}
      la {nth} c'est des {word}
      la pile {pile} montre un {word}
      la pile {pile} montre une {word}
      la pile {pile} montre des {word}
      maintenant la {pile} c'est un {word}
      maintenant la {pile} c'est une {word}
      maintenant la {pile} c'est des {word}
      y a un {word} qui sort en {pile}
      y a une {word} qui sort en {pile}
      y a des {word} qui sort en {pile}
      la nouvelle de la pile {pile} c'est un {word}
      la nouvelle de la pile {pile} c'est une {word}
      la nouvelle de la pile {pile} c'est des {word}
      on a retourné un {word} sur la {pile}
      on a retourné une {word} sur la {pile}
      on a retourné des {word} sur la {pile}
      la {nth} pile, un {word}
      la {nth} pile, une {word}
      la {nth} pile, des {word}
      sur le tas {pile}, un {word}
      sur le tas {pile}, une {word}
      sur le tas {pile}, des {word}
      carte {pile}, un {word}
      carte {pile}, une {word}
      carte {pile}, des {word}
      pile numéro {pile}, on voit un {word}
      pile numéro {pile}, on voit une {word}
      pile numéro {pile}, on voit des {word}
      c'est un {word} sur la {pile}
      c'est une {word} sur la {pile}
      c'est des {word} sur la {pile}
      pour la {pile} note un {word}
      pour la {pile} note une {word}
      pour la {pile} note des {word}
      un {word} vient d'apparaître pile {pile}
      une {word} vient d'apparaître pile {pile}
      des {word} vient d'apparaître pile {pile}
      sur la {nth} on a maintenant un {word}
      sur la {nth} on a maintenant une {word}
      sur la {nth} on a maintenant des {word}
      pile {pile} ça représente un {word}
      pile {pile} ça représente une {word}
      pile {pile} ça représente des {word}
      la {pile}, une {word}
      la {pile} maintenant c'est une grosse {word}
      la {pile} y a une {word}
      la {pile} on a un petit {word}
      la {pile} il y a une grosse {word}
      la {pile} on voit des {word}
      la {pile} là c'est des {word}
      la {pile} ça devient une {word}
      la {pile} j'ai retourné une {word}
      pile {pile} c'est un {word}
      pile {pile} maintenant c'est un {word}
      pile {pile} y a une grosse {word}
      pile {pile} on a un {word}
      pile {pile} il y a des {word}
      pile {pile} on voit un petit {word}
      pile {pile} là c'est des {word}
      pile {pile} ça devient une grosse {word}
      pile {pile} j'ai retourné une {word}
      sur la {pile}, des {word}
      sur la {pile} c'est des {word}
      sur la {pile} maintenant c'est un {word}
      sur la {pile} on a une {word}
      sur la {pile} il y a une grosse {word}
      sur la {pile} on voit un petit {word}
      sur la {pile} là c'est un petit {word}
      sur la {pile} ça devient une {word}
      sur la {pile} j'ai retourné une {word}
      en {pile}, une {word}
      en {pile} c'est un {word}
      en {pile} maintenant c'est un {word}
      en {pile} y a une grosse {word}
      en {pile} il y a un {word}
      en {pile} on voit une {word}
      en {pile} là c'est des {word}
      en {pile} ça devient des {word}
      en {pile} j'ai retourné un {word}
      la {nth}, une {word}
      la {nth} maintenant c'est un {word}
      la {nth} y a un {word}
      la {nth} on a un petit {word}
      la {nth} il y a une {word}
      la {nth} on voit une {word}
      la {nth} là c'est un petit {word}
      la {nth} ça devient une {word}
      la {nth} j'ai retourné un {word}
      sur la pile {pile}, un {word}
      sur la pile {pile} c'est une {word}
      sur la pile {pile} maintenant c'est une {word}
      sur la pile {pile} y a un petit {word}
      sur la pile {pile} on a un {word}
      sur la pile {pile} il y a une grosse {word}
      sur la pile {pile} on voit un {word}
      sur la pile {pile} là c'est une grosse {word}
      sur la pile {pile} ça devient une {word}
      sur la pile {pile} j'ai retourné un {word}
      la nouvelle en {pile}, une {word}
      la nouvelle en {pile} c'est une {word}
      la nouvelle en {pile} maintenant c'est des {word}
      la nouvelle en {pile} y a une {word}
      la nouvelle en {pile} on a un {word}
      la nouvelle en {pile} il y a un petit {word}
      la nouvelle en {pile} on voit une {word}
      la nouvelle en {pile} là c'est des {word}
      la nouvelle en {pile} ça devient une {word}
      la nouvelle en {pile} j'ai retourné une grosse {word}
      la carte {pile}, une {word}
      la carte {pile} c'est une {word}
      la carte {pile} maintenant c'est une {word}
      la carte {pile} y a un {word}
      la carte {pile} on a un petit {word}
      la carte {pile} il y a un {word}
      la carte {pile} on voit une grosse {word}
      la carte {pile} là c'est un petit {word}
      la carte {pile} ça devient une {word}
      la carte {pile} j'ai retourné des {word}
      le tas {pile}, une {word}
      le tas {pile} c'est un petit {word}
      le tas {pile} maintenant c'est un {word}
      le tas {pile} y a une grosse {word}
      le tas {pile} on a des {word}
      le tas {pile} il y a des {word}
      le tas {pile} on voit un {word}
      le tas {pile} là c'est une grosse {word}
      le tas {pile} ça devient un {word}
      le tas {pile} j'ai retourné une grosse {word}
      la {nth} carte, des {word}
      la {nth} carte c'est un {word}
      la {nth} carte maintenant c'est une {word}
      la {nth} carte y a une grosse {word}
      la {nth} carte on a un {word}
      la {nth} carte il y a un petit {word}
      la {nth} carte on voit un petit {word}
      la {nth} carte là c'est une {word}
      la {nth} carte ça devient un {word}
      la {nth} carte j'ai retourné une {word}
      numéro {pile}, des {word}
      numéro {pile} c'est une {word}
      numéro {pile} maintenant c'est un {word}
      numéro {pile} y a un {word}
      numéro {pile} on a un {word}
      numéro {pile} il y a une {word}
      numéro {pile} on voit une grosse {word}
      numéro {pile} là c'est une {word}
      numéro {pile} ça devient des {word}
      numéro {pile} j'ai retourné une grosse {word}
      sur la {nth} pile, un {word}
      sur la {nth} pile c'est une {word}
      sur la {nth} pile maintenant c'est un petit {word}
      sur la {nth} pile y a une {word}
      sur la {nth} pile on a un {word}
      sur la {nth} pile il y a une grosse {word}
      sur la {nth} pile on voit un petit {word}
      sur la {nth} pile là c'est un petit {word}
      sur la {nth} pile ça devient un petit {word}
      sur la {nth} pile j'ai retourné une {word}
  - intent: empty_pile
    when: inicio
    lines: |
      la pile est vide
      la pile est finie
      cette pile est vide
      ça y est la pile est vide
      ma pile est vide
      le tas est vide
      ah, la pile est vide
      voilà, pile vide
      la pile du milieu est vide
      la pile de gauche est finie
      y a plus de cartes
      y a plus de cartes là
      y a plus de cartes ici
      ça y est on a fini une pile
      on a terminé un tas
      plus rien dans celle-là
      cette pile-là est finie
      elle est vide, la pile
      hop, une pile de vidée
      y a plus rien sur la pile
      plus de carte en {pile}
      la {pile} est vide
      la {pile} est terminée
      on a fini la pile {pile}
      et la deuxième est vide aussi
      l'autre pile est vide
      la pile est épuisée
      il n'y a plus de cartes dans la pile
      on vient de vider la {nth}
  - intent: talk
    when: inicio
    lines: |
      la pile est presque vide
      la pile est bientôt finie
      mon verre est vide
      le bol est vide
      la pile est de travers
      la {pile} est dure
      la pile {pile} je la vois pas
      pousse la pile {pile}
      retourne la {pile}
      il reste {n} cartes sur la {pile}
      doucement doucement
      {name} tu triches toujours
      vite vite
      attention attention
      pas possible papi
      c'est pas la pile {pile}
      la {nth} est mal posée
  - intent: tell_all
    when: inicio paused over
    lines: |
      annonce les cartes
      tu peux lire les cartes à voix haute
      dis-nous les nouvelles cartes à chaque fois
      on voit pas l'écran, annonce tout
      annonce tout s'il te plaît
      recommence à annoncer les cartes
      lis les cartes quand elles sortent
      dis tout ce qui se passe
      je vois pas l'écran, dis tout
      raconte tout à voix haute
      redis les mots à chaque paire
      nomme les cartes qui arrivent
      tu peux tout commenter
      annonce chaque nouvelle carte
      on veut tout entendre
      remets les annonces
  - intent: variants
    when: variants
    lines: |
      une {short:petite rapide}
      {short:vite fait}
      on a {short:pas beaucoup de temps}
      quelque chose de {short:court}
      {short:pas trop long}
      {short:juste dix minutes}
      une {short:rapide} avant de manger
      la version {short:courte}
      {short:moins de cartes}
      fais {short:court}, on mange bientôt
      y a {gentle:des tout-petits}
      pour {gentle:un enfant de cinq ans}
      le mode {gentle:le plus simple}
      {gentle:version bébé}
      {gentle:elle sait pas encore lire}
      un truc {gentle:simple pour les gamins}
      on joue avec {gentle:des maternelles}
      {gentle:niveau débutant}
      {no-triple:enlève les triples}
      {no-triple:on veut pas de triples}
      {no-triple:que des paires}
      {no-triple:interdis le triple}
      {triple-wins:un triple et c'est gagné}
      {triple-wins:le triple fait gagner}
      {triple-wins:la vraie règle du triple}
      {triple-cards:le triple arrête pas la partie}
      {triple-cards:on continue après un triple}
      {pointing:on pointe tous en même temps}
      {pointing:on vote avec le doigt}
      {pointing:on te dira juste le résultat}
      {checks:tu vérifies nos mots}
      {checks:on te dicte tout}
      {box:avec le vrai jeu}, et {checks:tu contrôles les mots}
