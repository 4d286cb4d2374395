# What is said in INICIO. table.yaml explains the sections. `seen` is every mode but the box.
version: 1

commands:
  always:
    was_used: est-ce déjà dit
    stuck: bloqués | bloqué | bloquées | on est bloqués | on est bloqué | nous sommes bloqués | on retourne | retourne les cartes
    count_now: fin de partie | on compte les cartes
    words: les mots | les mots utilisés | quels mots sont pris
    used_with: les mots en {letter} | mots en {letter}
    whose_turn: à qui le tour | c'est à qui
    how_claim: comment on fait une paire | comment faire une paire | c'est quoi une paire
    how_sides: c'est quoi les côtés | comment marchent les côtés
    how_centre: c'est quoi le centre | comment marche le centre
    how_triple: c'est quoi un triple | comment on fait un triple | comment faire un triple
    how_repeat: on peut redire un mot | peut-on répéter un mot
    how_opaque: c'est quoi une carte opaque | comment marchent les cartes opaques
    how_stuck: comment on se débloque | comment on retourne les cartes
    how_win: comment on gagne | comment gagner
    how_variants: c'est quoi les variantes | explique les variantes
  seen:
    cards_left: il reste combien de cartes | combien de cartes
    table: qu'y a-t-il sur la table | qu'est-ce qu'il y a sur la table | décris la table | les cartes | quelles cartes
    describe: décris {pile} | qu'y a-t-il sur {pile} | c'est quoi {pile} | redis-moi {pile} | décris la {nth} | c'est quoi la {nth}
    read_pile: nomme {pile}
    hint: indice | un indice | donne un indice
    rub: on frotte | frotte | frotter | frotte les cartes
  turns:
    pass: je passe | passe | au suivant | je ne trouve pas | je sais pas | je ne sais pas
  coop:
    records: records | les records | quel est le record
  box:
    table: qu'y a-t-il sur la table | les cartes | quelles cartes
    sides: côtés | les côtés | côté
    centre: centre | le centre
    empty_pile: pile vide | une pile est vide | la pile est vide | {pile} est vide
    theft: chipé à {player} | je chipe à {player}

words:
  triple: triple
  sides: côtés
  centre: centre
  # With the box, how a pile is pointed at, and what else may be said with its card's name.
  card_place: la {n} | en {n} | le tas {n} | la carte {n} | carte {n} | la {nth} | la {nth} pile | la {nth} carte | la pile numéro {n} | pile numéro {n}
  card_frame: sur | c'est | y a | il y a | on a | on voit | je vois | voilà | maintenant | nouvelle carte | la nouvelle carte | la nouvelle | montre | alors | euh | bon | ben | donc | là
  i_see: je vois | c'est
  team: équipe | mon équipe | l'équipe

lines:
  seen_on: « {word} » {where}
  why_won: J'ai vu {reasons}, avec la même lettre.
  word_is_used: « {word} » a déjà servi.
  word_is_free: « {word} » n'a pas encore servi.
  cards_left: "Il reste {cards}. Par pile : {sizes}."
  ask_give: C'est {player} qui l'a dit ?
  nothing_to_give: Il n'y a pas de paire à lui donner.
  cannot_be_allowed: Il manque un mot. Redites l'annonce en entier.
  welcome: Partie d'INICIO !
  printed_credit: "voicegm. Recto verso, bord long. Images : OpenMoji (openmoji.org), CC BY-SA 4.0."
  card_one: "{count} carte"
  card_many: "{count} cartes"
  minute_one: une minute
  minute_many: "{count} minutes"
  second_one: "{count} seconde"
  second_many: "{count} secondes"
  pile_shows: "Pile {pile} : {card}."
  pile_empty: La pile {pile} est vide.
  score_pile_shows: "Chez {player} : {card}."
  card_opaque: une carte opaque
  card_blank: un dos de carte
  card_empty: vide
  card_unnamed: à nommer
  card_awaited: Quelle carte sur la pile {pile} ?
  glimpse: Carte opaque, retenez bien !
  on_pile: sur la pile {source}
  on_score_pile: chez {source}
  teams: "{one}, contre {other}."
  claim_pair: "{words} : pour {player}."
  claim_sides: "{words} : les côtés, pour {player} !"
  claim_centre: "{words} : le centre, pour {player} !"
  claim_triple: "{words} : triple, pour {player} !"
  claim_by: "{player} !"
  ask_sides_quickly: Quelle pile ?
  ask_centre_quickly: Tu voles qui ?
  ask_sides: Une carte de plus. Quelle pile ?
  ask_centre: Tu voles une carte. À qui ?
  bonus_pile: "{player} prend aussi la carte de la pile {source}."
  bonus_player: "{player} vole une carte à {source}."
  bonus_blind: "{player} prend une carte de plus, sur une autre pile."
  turned_over: Un, deux, trois, on retourne !
  pile_emptied: Une pile vide.
  clock: Deux piles vidées en {time}.
  well_played: Bravo à toute la table !
  new_record: Nouveau record !
  record_stands: Le record reste à {time}.
  one_record: "{time}, par {players}."
  no_record: Il n'y a pas encore de record.
  hint: Cherchez avec la lettre {letter}.
  hint_gently: Je vois « {word} ». Trouve un autre mot qui commence par {letter}.
  piles_awaited: Faites six piles de {cards}.
  used: "Déjà pris : {words}."
  none_used: Aucun mot n'est pris.
  rub: Il n'y a pas de carte opaque à frotter.
  whose_turn: Tout le monde joue en même temps.
  half_heard: J'ai entendu seulement « {words} ». Redis tous tes mots.
  ask_who: « {words} ». Qui a parlé ?
  ask_visible: On voit « {word} » {where} ?
  ask_stuck: Je ne vois plus aucune paire. On retourne les cartes ?
  ask_rub: Tout le monde est d'accord pour frotter à nouveau ?
  ask_count_first: On compte les cartes avant d'arrêter ?
  ask_count_now: On arrête là et on compte les cartes ?
  ask_which_pile: Sur quelle pile voit-on « {word} » ?
  ask_which_word: "Quel mot ne compte pas : {words} ?"
  refused_letter: "{words} ne commencent pas par la même lettre."
  refused_second_letter: "{words} n'ont pas la même deuxième lettre."
  refused_repeat: "{words} a déjà servi."
  refused_twice: Il faut des mots différents.
  unknown_card: Je ne connais pas cette carte.
  refused_not_visible: Je ne vois pas {words}.
  refused_abstract: "{words} ne se voit pas sur une image."
  refused_already_empty: Cette pile est déjà comptée.
  ask_second_pile: Une deuxième pile est vide ?
  refused_same_card: Il faut un mot par carte.
  refused_not_adjacent: Ces deux cartes ne se touchent pas.
  refused_not_aligned: Ces trois cartes ne sont pas alignées.
  refused_commonplace: "Pas {words} dans un triple : ni couleur, ni forme, ni « truc »."
  refused_no_triple: Il n'y a pas de triple dans cette partie.
  refused_two_triple_rules: Il faut choisir une seule règle pour le triple.
  refused_too_late: Trop tard, cette carte vient d'être prise.
  refused_two_words: Il faut deux mots, ou « triple » et trois mots.
  refused_three_words: Un triple, c'est trois mots.
  refused_no_specials: Pas de coup spécial en mode coopératif.
  refused_challenged: Les cartes sont remises en jeu.
  refused_not_there: Il n'y a pas de carte à prendre là.
  refused_no_bonus: Il faut d'abord annoncer une paire.
  refused_no_victim: Personne n'a de carte à voler.
  refused_bonus_first: D'abord la carte en plus.
  refused_not_now: Ce n'est pas possible maintenant.
  refused_game_over: La partie est finie.
  refused_uneven_teams: Il faut un nombre pair de joueurs, en deux équipes égales.
  refused_chiper_in_coop: Chiper ne se joue qu'en mode standard, pas en coopératif.
  refused_teams_in_coop: En coopératif, tout le monde joue ensemble, sans équipes.
  refused_box_and_printed: Il faut choisir entre les cartes de la boîte et les cartes imprimées.
  help_box: Dites-moi quand une pile est vide. Pour que je vérifie les mots d'une carte, nommez-la, comme « pile 3, une girafe ».
  help_box_specials: Annoncez « côtés » ou « centre » avec la paire.
  none_named: Aucune carte n'a été nommée.
  help_stuck: Si personne ne trouve, dites « bloqués ».
  help_rub: Pour retrouver les cartes opaques, dites « on frotte ».
  help: "À tout moment : répète, score, annule, conteste, pause, ou explique les règles."
  # The rules. A variant's name after a key gives the line that is true under it.
  how_table: Il y a six piles, sur deux rangées.
  how_turn: Tout le monde joue en même temps.
  how_turn_turns: On joue chacun son tour. Qui ne trouve pas dit « je passe ».
  how_claim: Dis ton prénom, puis deux mots de même initiale, visibles sur deux cartes différentes. Ces cartes sont à toi.
  how_claim_adjacent: Dis ton prénom, puis deux mots de même lettre, visibles sur deux cartes qui se touchent. Ces cartes sont à toi.
  how_claim_second-letter: Dis ton prénom, puis deux mots qui ont la même deuxième lettre, visibles sur deux cartes. Ces cartes sont à toi.
  how_claim_gentle: Dis ton prénom, puis deux choses que tu vois sur deux cartes, et qui commencent par la même lettre ou le même son.
  how_visible: Seul ce qui est dessiné compte. Pour une abeille, « ailes » est bon, « miel » ne l'est pas.
  how_sides: Une paire faite des deux cartes d'un même côté rapporte une carte d'une autre pile.
  how_centre: La paire du centre te fait voler une carte à un adversaire.
  no_specials: Dans cette partie, toutes les paires se valent.
  how_triple: Il n'y a pas de triple dans cette partie.
  how_triple_wins: Dis « triple », puis trois mots pour les trois cartes d'une rangée, et tu gagnes tout de suite.
  how_triple_cards: Dis « triple », puis trois mots pour les trois cartes d'une rangée, et tu les prends toutes les trois.
  triple_limit: Dans un triple, pas de couleur, pas de forme, et pas de « truc ».
  how_repeat: Un mot ne sert qu'une fois par partie, même au pluriel ou au féminin.
  how_repeat_gentle: Tu as le droit de redire un mot.
  how_opaque: Une carte opaque n'est montrée qu'un instant, alors retenez-la. Si tout le monde est d'accord, dites « on frotte ».
  how_listen: Pour écouter, demandez « les cartes » ou « décris la pile 3 ».
  how_listen_always: Avec « plus de détails », je décris chaque nouvelle carte.
  how_rows: Les rangées sont {rows}.
  how_specials: Les côtés sont {sides}. Le centre est {centre}.
  how_opaque_hidden: Une carte opaque n'est décrite qu'une fois, alors retenez-la. Si tout le monde est d'accord, dites « on frotte ».
  how_stuck: Si personne ne trouve, dites « bloqués », et la carte du dessus de chaque pile est retournée.
  how_win: Quand deux piles sont vides, qui a le plus de cartes gagne.
  how_win_coop: Vous gagnez tous ensemble, dès que deux piles sont vides.
  how_win_teams: Quand deux piles sont vides, l'équipe qui a le plus de cartes gagne.
  how_variants: >-
    La partie courte dure cinq minutes. Pour les petits, on peut redire un mot, et le même son
    suffit. Un triple prend ses trois cartes, ou bien il gagne la partie, ou bien on joue sans triple.
    En coopératif, on vide deux piles ensemble, le plus vite possible. Avec chiper, la dernière carte
    gagnée par chacun reste en jeu. Avec moins de combinaisons, les deux cartes doivent se toucher.
    Avec deuxième lettre, c'est elle qui compte. En équipes, on additionne ses cartes. On peut aussi
    jouer chacun son tour, à l'oreille, avec la boîte ou avec des cartes imprimées.
  turn: À toi, {player}.
  refused_not_your_turn: Ce n'est pas ton tour, {player}.
  refused_hidden_real_cards: On ne peut pas cacher les images des cartes de la boîte.
  refused_hidden_printed_cards: On ne peut pas cacher les images des cartes imprimées.
  undone_claim: La paire de {player} est remise en jeu.
  undone_own_claim: "{player} rend ses cartes."
  ask_turn_over: Les autres sont bloqués aussi ? On retourne les cartes ?
  absent_passes: "{player} n'est plus là, et passe son tour."

varied:
  claim_pair: ["{words} : bien vu, {player}.", "{words} : c'est bon, {player}.", "{words} : deux cartes pour {player}."]
  turn: ["{player}, à toi de chercher.", "On t'écoute, {player}."]
  turned_over: ["On retourne tout !"]

brief:
  claim_pair: "{words} : {player}."
  turn: "{player} ?"
  glimpse: Opaque !
  turned_over: On retourne !

set-up:
  words:
    inicio: INICIO | initio | les images | images | initiaux | dessins
    variant_coop: coopératif | coop | coopération
    variant_chiper: chiper
    variant_adjacent: moins de combinaisons | côte à côte
    variant_second-letter: deuxième lettre
    variant_teams: en équipes | équipes
    variant_box: avec la boîte | boîte | les carnets
    variant_printed: cartes imprimées | imprimées
    variant_turns: chacun son tour | tour par tour
    variant_hidden: à l'oreille | sans images | images cachées
    variant_short: partie courte | courte | partie rapide | petite partie | cinq minutes | 5 minutes | express
    variant_gentle: pour les petits | les petits | pour les enfants | enfants | facile | junior
    variant_triple-cards: le triple prend ses cartes | triple qui prend ses cartes | triple à trois cartes
    variant_triple-wins: le triple gagne | triple gagnant | triple qui gagne | règle officielle
    variant_no-triple: sans triple | sans triples | pas de triple | sans les triples
  lines:
    at_inicio: à INICIO
    about_inicio: Dans INICIO, on trouve deux images avec la même initiale.
    how_many_inicio: INICIO se joue de un à huit. Ajoutez un prénom, ou dites « non » pour retirer le dernier.
    ask_variants_inicio: >-
      Des variantes ? Partie courte, pour les petits, coopératif, en équipes, à l'oreille, avec la
      boîte, ou aucune. Dites « aide » pour les autres.

pages:
  lines:
    about_inicio: Deux images, une même lettre. De 1 à 8.
    variant_coop: Coopératif
    variant_chiper: Chiper
    variant_adjacent: Moins de combinaisons
    variant_second-letter: Deuxième lettre
    variant_teams: En équipes
    variant_box: Avec la boîte
    variant_printed: Cartes imprimées
    variant_turns: Chacun son tour
    variant_hidden: À l'oreille
    variant_short: Partie courte
    variant_gentle: Pour les petits
    variant_triple-cards: Le triple prend ses cartes
    variant_triple-wins: Le triple gagne
    variant_no-triple: Sans triple
    explain_coop: Videz deux piles ensemble, le plus vite possible, sans coup spécial.
    explain_chiper: La dernière carte gagnée par chacun reste en jeu, et peut se faire voler.
    explain_adjacent: Les deux cartes d'une paire doivent se toucher.
    explain_second-letter: C'est la deuxième lettre des mots qui compte.
    explain_teams: Deux équipes égales additionnent leurs cartes.
    explain_box: Vous jouez avec les cartes de l'éditeur. Je vérifie les mots et je compte les points.
    explain_printed: Vous jouez avec nos cartes imprimées, et vous me dites lesquelles sortent.
    explain_turns: Pas de course. Chacun cherche à son tour, ou passe.
    explain_hidden: Personne ne voit les images. Je décris chaque carte à voix haute.
    explain_short: Des piles de neuf cartes, pour environ cinq minutes.
    explain_gentle: Peu de cartes et pas de piège. On peut redire un mot, et le même son suffit.
    explain_triple-cards: Trois mots pour une rangée prennent ses trois cartes, et la partie continue.
    explain_triple-wins: Trois mots pour une rangée gagnent aussitôt la partie, comme dans la boîte.
    explain_no-triple: On ne joue que des paires.
    scores_inicio: Cartes gagnées
