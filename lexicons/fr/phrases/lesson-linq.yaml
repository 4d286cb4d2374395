# LINQ's rules page and lesson. A point's text is the line of its name, and any that the variants add.
# A figure is an OpenMoji picture. Its `words` can be touched as a practice move.
version: 1
password: neige

points:
  roles:
    title: Deux espions
    figures:
      - {picture: 1F575, caption: "{password}", mark: spy}
      - {picture: 1F642, caption: innocent}
      - {picture: 1F575, caption: "{password}", mark: spy}
      - {picture: 1F60E, caption: innocent}
  spare:
    title: À trois
    figures:
      - {picture: 1F4D2, caption: le carnet}
  words:
    title: Un mot chacun
    figures:
      - {picture: 1F575, caption: luge, mark: spy}
      - {picture: 1F642, caption: tigre}
      - {picture: 1F575, caption: blanc, mark: spy}
      - {picture: 1F60E, caption: jungle}
  family:
    title: Mots interdits
    figures:
      - {picture: 1F6AB}
  vote:
    title: Le vote
    figures:
      - {picture: 1F575, caption: moi et mon complice, mark: spy}
      - {picture: 1F50D, caption: mes deux suspects}
  score:
    title: Les points
    figures:
      - {picture: 1F50D, caption: espions démasqués, badge: "+2"}
      - {picture: 1F91D, caption: espions réunis, badge: "+2", mark: spy}
      - {picture: 1F937, caption: sinon les innocents, badge: "+1"}
  win:
    title: La victoire
    figures:
      - {picture: 1F3C6}
  hint:
    title: L'indice
    figures:
      - {picture: 1F4A1}
  practice:
    title: À vous d'essayer
    figures:
      - {picture: "2744", caption: "{password}", mark: spy, words: flocon | enneigé | hiver | neiger}

lines:
  roles: Deux espions reçoivent le même mot de passe, sans savoir qui est l'autre. Les autres sont innocents.
  on_phones: Chacun lit son rôle sur son téléphone.
  in_booklets: Chacun lit son rôle dans son carnet, au numéro annoncé.
  spare: À trois, un carnet tient la quatrième place. Il ne dit rien, mais il peut être espion.
  words: >-
    Chacun dit un mot, pendant deux tours. Un espion évoque le mot de passe, juste assez pour son
    complice. Un innocent bluffe.
  chief: Tous les mots doivent obéir au chef de mission.
  family: Un espion ne dit ni le mot de passe, ni un mot de sa famille.
  no_points: Sinon, les espions ne marquent pas cette manche.
  dealt_again: Sinon, on refait la manche.
  vote: Puis chacun désigne deux personnes, sans discuter. Un espion se désigne avec son complice.
  pointing: Tout le monde pointe en même temps, et une personne me dit le résultat.
  score: >-
    Un innocent qui trouve les deux espions marque deux points. Sinon, les espions qui se trouvent en
    marquent deux. Sinon, chaque innocent en marque un.
  win: On gagne à {target}.
  hint: À sept ou huit, chaque innocent apprend en secret le nom d'un autre innocent.
  practice: >-
    Vous êtes espion, et le mot de passe est « {password} ». Dites ou touchez un mot qui y fait penser,
    mais pas de sa famille.
  not_one_word: Il faut un seul mot.
  family_yes: « {word} » est de la famille de « {password} », c'est interdit aux espions.
  family_unsure: « {word} » ressemble beaucoup à « {password} », et la table devrait trancher.
  family_no: « {word} » est permis. Reste à voir si votre complice le comprendrait !
