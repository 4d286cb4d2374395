# INICIO's rules page and lesson. A point's text is the line of its name, and any that the variants add.
# A figure is an OpenMoji picture, or a plan of some `piles`. Its `words` can be touched as a practice move.
version: 1

points:
  pair:
    title: Une paire
    figures:
      - {picture: 1F422, caption: tortue, badge: T, mark: good}
      - {picture: 1F69C, caption: tracteur, badge: T, mark: good}
  second_letter:
    title: Une paire
    figures:
      - {picture: 1F34C, caption: banane, badge: A, mark: good}
      - {picture: 1F404, caption: vache, badge: A, mark: good}
  visible:
    title: Ce qu'on voit
    figures:
      - {picture: 1F404, caption: cornes, badge: ✓, mark: good}
      - {picture: 1F404, caption: lait, badge: ✗, mark: bad}
  race:
    title: Tous à la fois
    figures:
      - {picture: 1F5E3, caption: "« Lola, tortue, tracteur ! »"}
      - {picture: 1F4F1, caption: ou sur un téléphone}
  turns:
    title: Chacun son tour
    figures:
      - {picture: 1F5E3, caption: "« Tortue, tracteur ! »"}
      - {picture: 1F937, caption: « Je passe. »}
  once:
    title: Une seule fois
    figures:
      - {picture: 1F6AB}
  specials:
    title: Les coups spéciaux
    figures:
      - {piles: "{sides}", caption: les côtés, mark: sides}
      - {piles: "{centre}", caption: le centre, mark: centre}
  sides:
    title: Les côtés
    figures:
      - {piles: "{sides}", mark: sides}
  centre:
    title: Le centre
    figures:
      - {piles: "{centre}", mark: centre}
  triple:
    title: Le triple
    figures:
      - {piles: "{row}", caption: le triple, mark: triple}
  opaque:
    title: Les cartes opaques
    figures:
      - {picture: "2753"}
  stuck:
    title: Bloqués ?
    figures:
      - {picture: 1F504}
  win:
    title: La victoire
    figures:
      - {picture: 1F3C6, caption: le plus de cartes}
  coop:
    title: Tous ensemble
    figures:
      - {picture: 1F91D, caption: deux piles à vider}
  practice:
    title: À vous d'essayer
    figures:
      - {picture: 1F34E, words: pomme | feuille}
      - {picture: 1F6AA, words: porte | serrure}
      - {picture: 1F41D, words: ailes | miel}
      - {picture: 1F408, words: chat | pattes}
      - {picture: 1F3E1, words: maison | cheminée}
      - {picture: 1F955, words: carotte | racine}

lines:
  pair: Trouvez deux cartes, et un mot pour chacune. S'ils commencent par la même lettre, les cartes sont à vous.
  second_letter: Trouvez deux cartes, et un mot pour chacune. S'ils ont la même deuxième lettre, les cartes sont à vous.
  gentle: Le même son suffit, et on peut redire un mot.
  adjacent: Les deux cartes doivent se toucher.
  chiper: La dernière carte gagnée par chacun reste en jeu.
  visible: Seul ce qui est dessiné compte. Sur une vache, on voit des cornes, mais pas de lait.
  race: Tout le monde cherche en même temps. Dites votre prénom, puis vos deux mots, ou écrivez-les.
  turns: On joue chacun son tour. Dites vos deux mots, ou « je passe ».
  hidden: Les images restent cachées, et je vous les nomme. Pour en savoir plus, dites « décris la pile 3 ».
  box: Vous jouez avec vos cartes, que je ne vois pas. Annoncez-moi les côtés, le centre et chaque pile vide.
  printed: Vous jouez avec les cartes imprimées. Nommez-moi chaque carte qui apparaît.
  once: Un mot ne sert qu'une fois par partie.
  even_refused: Même les mots d'une paire refusée sont perdus.
  specials: Les deux cartes d'un côté en rapportent une de plus. Celles du centre en volent une.
  sides: Les deux cartes d'un même côté rapportent une carte de plus, prise sur une autre pile.
  centre: Les deux cartes du centre permettent de voler une carte à un adversaire.
  triple: Dites « triple », puis trois mots pour une rangée entière.
  triple_wins: Un triple gagne la partie sur-le-champ.
  triple_cards: Un triple rapporte ses trois cartes, et la partie continue.
  no_colours: Dans un triple, ni couleur, ni forme, ni « truc ».
  opaque: Une carte opaque n'est montrée qu'un instant. Pour la revoir, mettez-vous d'accord, et dites « on frotte ».
  stuck: Si personne ne trouve, dites « bloqués », et on retourne les cartes.
  win: Quand deux piles sont vides, qui a le plus de cartes gagne.
  teams: Les cartes d'une équipe s'additionnent.
  coop: Vous jouez ensemble, pour vider deux piles. Il n'y a pas de coup spécial.
  clock: Le chrono tourne, alors battez votre record.
  practice: Voici une pomme, une porte, une abeille, un chat, une maison et une carotte.
  practice_first: Dites ou touchez deux mots qui commencent par la même lettre.
  practice_second: Dites ou touchez deux mots qui ont la même deuxième lettre.
  good_pair: "{words} : c'est une paire, bravo !"
