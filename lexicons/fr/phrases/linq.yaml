# What is said in LINQ. table.yaml explains the sections.
version: 1

commands:
  always:
    round: quelle manche | on en est à quelle manche
    whose_turn: à qui le tour | c'est à qui | à qui de jouer | qui doit jouer | on attend qui | qui n'a pas voté
    words: les mots | quels sont les mots | rappelle les mots | récapitule
    words_of: les mots de {player} | les mots d'{player} | qu'a dit {player} | qu'est-ce qu'a dit {player}
    constraint: quelle est la contrainte | rappelle la contrainte | qui est le chef
    spell: j'épelle | je vais épeler | je l'épelle
    how_word: comment je donne un mot | comment on donne un mot | quel mot dire
    how_vote: comment on vote | comment je vote | comment voter
    how_score: comment on marque | comment marquer | comment on compte les points
    how_win: comment on gagne | comment gagner
    how_family: c'est quoi la famille | c'est quoi un mot de la même famille
    how_hint: c'est quoi l'indice | comment marche l'indice
    how_spare: c'est quoi le carnet | comment on joue à trois
    how_chief: c'est quoi le chef | c'est quoi le chef de mission
    how_variants: c'est quoi les variantes | explique les variantes
  dealt:
    roles: revoir les rôles | mon rôle | quel est mon rôle | j'ai oublié mon rôle | c'est quoi mon rôle
  box:
    number: quel numéro | c'est quel numéro | rappelle le numéro
  reported:
    count_of_three: on pointe | on vote | compte jusqu'à trois | on passe au vote
    unmasked: espions démasqués | ils sont démasqués
    met: mission réussie | ils se sont trouvés | les espions se sont trouvés
    missed: communications brouillées | personne n'a rien trouvé
  unchecked:
    check_words: vérifie les mots | vérifie nos mots | écoute nos mots
    stop_checking: ne vérifie plus | ne vérifie plus les mots | arrête de vérifier

words:
  my_word: mon mot est | mon mot c'est | je dis | je propose | je dirais | je vais dire
  vote: je vote | je vote pour | vote | je désigne | j'accuse
  i_said: c'est | c'était | j'ai dit
  i_name_myself: je me désigne
  spare: le carnet | carnet
  we_drew: on a tiré le | on a tiré le numéro | on a tiré | numéro | le numéro
  our_chief: la contrainte c'est | la contrainte est | notre contrainte c'est | notre chef dit | notre chef demande
  password_is: le mot de passe est | le mot de passe était | le mot de passe c'est | le mot de passe c'était | c'était | c'est

lines:
  round_so_far: "Manche {number}. Mots encore à dire : {count}."
  welcome: Partie de LINQ !
  round: Manche {number}.
  drawn: Ouvrez vos carnets au numéro {number}.
  chief: "Chef de mission : {name}. {character} {constraint}"
  guest_name: l'invité de la maison
  guest_character: Il a apporté sa propre liste.
  guest_constraint: Tous vos mots doivent aller avec le thème « {theme} ».
  spy: "Ton rôle : espion. Mot de passe : {password}."
  innocent: "Ton rôle : innocent. Mot de passe : aucun."
  hint: "Ton indice : {player} n'espionne pas."
  no_hint: "Ton indice : aucun pour les espions."
  turn: À toi, {player}.
  word: "{player} : {word}."
  words_of: "{player} : {words}."
  no_words: Aucun mot pour l'instant.
  constraint: Il n'y a pas de contrainte.
  recap: Récapitulons.
  count_of_three: Sans discuter, à trois, pointez deux personnes. Un. Deux. Trois !
  vote_awaited: "{player}, ton vote ?"
  vote_of: "{player} désigne {seats}."
  spare: le carnet
  spies_awaited: Les votes sont faits. Qui étaient les deux espions ?
  password_awaited: "{spies}. Et quel était le mot de passe ?"
  reveal: Les espions étaient… {first}… et… {second} ! Le mot de passe était « {password} ».
  unmasked_one: Espions démasqués ! {players} marque deux points.
  unmasked_many: Espions démasqués ! {players} marquent deux points.
  spies_one: Mission réussie ! {players} marque deux points.
  spies_many: Mission réussie ! {players} marquent deux points.
  jammed_one: Communications brouillées ! {players} marque un point.
  jammed_many: Communications brouillées ! {players} marquent un point.
  refused_not_your_turn: Ce n'est pas ton tour, {player}.
  refused_not_one_word: Un seul mot, {player}. Recommence.
  refused_theme: « {word} » ne respecte pas la contrainte. Un autre mot, {player}.
  refused_family: "{player} a dit « {word} », de la famille du mot de passe. Les espions ne marquent pas."
  refused_family_strictly: "{player} a dit « {word} », de la famille du mot de passe. On refait la manche."
  family_later: Ce mot est en règle. Sa famille ne se conteste qu'après la révélation.
  refused_not_voting: Ce n'est pas le moment de voter.
  refused_two_seats: Il me faut deux noms différents.
  refused_nothing_to_rule: Il n'y a rien à trancher.
  ask_one_word: « {word} », c'est un nom propre ?
  ask_theme: « {word} », ça respecte la contrainte ?
  ask_family: « {word} » et « {password} », c'est la même famille ?
  ask_which_family: Quel mot serait de la famille de « {password} » ? {words} ?
  help: >-
    À ton tour, dis un seul mot. Si j'ai mal entendu, dis « non ». Pour voter, dis « je vote » et
    deux noms. À tout moment : répète, score, les mots, annule, conteste, pause, ou explique les
    règles.
  teach: >-
    À chaque manche, deux d'entre vous sont des espions et reçoivent le même mot de passe. Ils ne
    savent pas qui est l'autre. Le reste de la table est innocent. On fait deux tours de table, et
    chacun dit un mot. Un espion choisit un mot qui évoque le mot de passe, assez pour que son
    complice le repère, pas assez pour se trahir. Le mot de passe et sa famille lui sont interdits.
    Un innocent dit ce qu'il veut, pour semer le doute. Ensuite, on vote sans discuter. Un espion
    se désigne avec son complice supposé. Un innocent désigne ses deux suspects. Les innocents qui
    trouvent les deux espions marquent deux points. Sinon, les espions marquent deux points s'ils
    se sont reconnus. Sinon, chaque innocent marque un point. On gagne à {target}.
  how_word: >-
    À ton tour, dis un seul mot. Les mots à trait d'union et les noms propres comptent. Si ton mot
    est aussi une commande, dis « mon mot est » juste avant.
  how_vote: Dis « je vote » et deux noms. Un espion donne le sien et celui de son complice.
  how_score: >-
    Deux points aux innocents qui trouvent les deux espions. Sinon, deux points aux espions qui se
    trouvent. Sinon, un point à chaque innocent.
  how_win: La partie s'arrête quand quelqu'un a {target}. Tous ceux qui les ont gagnent ensemble.
  how_family: >-
    Pour « mer », « marin » est de la famille. Si un espion dit un tel mot, les espions ne marquent
    pas cette manche.
  how_hint: À sept ou huit, chaque innocent apprend en secret le nom d'un autre innocent.
  how_spare: À trois, un carnet tient la quatrième place. Il peut être espion, et on peut le désigner.
  how_chief: Le chef de mission impose une contrainte à tous les mots. Il change à chaque manche.
  word_again: "{player}, redis ton mot, ou dis « j'épelle »."
  spell: Ce n'est pas le moment de donner un mot.
  ask_spelling: Épelle ton mot, {player}.
  vote_apart: Votez en secret, sans discuter.
  vote_mixed: Sans discuter, votez d'abord sur les téléphones.
  warn_theme_no: Le chef refusera ce mot. {constraint}
  warn_theme_unsure: Ce mot n'obéit peut-être pas au chef, et la table en jugera. {constraint}
  warn_family_yes: Ce mot est de la famille du mot de passe. Les espions ne marqueraient pas.
  warn_family_unsure: Ce mot est peut-être de la famille du mot de passe. La table en jugerait.
  reseated_now: On redistribue les rôles, avec {players}.
  reseated_later: La prochaine manche se jouera avec {players}.
  refused_reseat: LINQ se joue de trois à huit. Ajoutez un joueur ou un robot, sinon on garde les mêmes.
  booklets_series: Carnets de la série {series}.
  booklet_of: "{player}, carnet {number}."
  box_and_booklets: Il faut choisir entre les carnets de la boîte et les carnets imprimés.
  no_booklets: "Aucun carnet n'est imprimé pour {count} joueurs : voicegm booklets --players {count}"
  booklet_title: Carnet {number} sur {seats}, série {series}
  booklet_how: Garde cette page pour toi. À chaque manche, lis le numéro annoncé. S'il porte un mot, tu es espion, et c'est le mot de passe.
  booklet_innocent: innocent
  booklet_hint: innocent, comme le carnet {number}
  booklet_spare: À trois, ce carnet reste fermé.
  how_variants: Le chef de mission impose une contrainte à tous les mots. Avec la boîte ou nos carnets imprimés, les rôles se lisent sur papier. En pointant, une seule personne me dit le résultat. C'est ainsi avec la boîte, sauf si vous dites « avec vérification ».
  votes_awaited: On attend le vote de {players}.
  voted: "{player} a voté."
  voted_already: "{player} a déjà voté, et ne peut changer que sur son téléphone."
  undone_vote: Le vote de {player} est annulé.
  cannot_undo_reseat: Les rôles ont été redistribués, je ne peux pas revenir dessus.
  undone_word: Le mot de {player} est annulé.
  undone_withdraw_word: Le mot de {player} est remis.
  undone_own_word: "{player} reprend son mot."
  undone_own_vote: "{player} reprend son vote."
  skipped: On finit la manche sans {players}.
  phones_first: Un instant, {player}. Les votes sur téléphone d'abord.
  phones_closed: Les votes secrets sont clos. Aux autres.
  votes_closed: Les votes secrets sont clos, {player}.
  vote_is_final: Trop tard pour changer, {player}. Un autre vote a été entendu.
  check_words: Je vérifie vos mots.
  stop_checking: Dès que possible, je vous laisse jouer entre vous.
  draw_your_own: Tirez votre numéro.
  number_drawn: Numéro {number}.
  refused_no_such_number: Les carnets vont de 0 à 99.
  refused_round_begun: Le numéro et le chef se donnent avant le premier mot de la manche.
  own_chief: le vôtre
  own_constraint: "Contrainte : {constraint}."
  chief_checked: "Contrainte : {constraint}. Je vérifie chaque mot."
  chief_unchecked: "Contrainte : {constraint}. C'est la table qui en juge."
  play_then_report: "{player} commence. Quand vous aurez pointé, dites-moi qui a trouvé."
  report_awaited: Espions, dévoilez-vous. Alors, quel est le résultat ?
  finders_awaited: Espions, dévoilez-vous. Qui a trouvé ?
  reveal_spies: "Les espions : {spies}."
  nobody: Personne
  ask_found: C'est {players} qui a trouvé ?
  ask_finders: Qui a trouvé les deux espions ?
  ask_more_finders: Quelqu'un d'autre a trouvé ?
  ask_unmasked: Quelqu'un a démasqué les deux espions ? Dites qui, ou « personne ».
  ask_met: Et les espions se sont trouvés ?
  ask_spies: Qui étaient les deux espions ?
  ask_other_spy: Et l'autre espion ?
  ask_report_again: J'efface ce résultat ?
  ask_new_round: C'est déjà le résultat de la manche {number} ?
  no_bots_when_pointing: Les robots ne peuvent pas pointer du doigt.
  pointing_and_checks: Il faut choisir entre pointer et dicter les votes.
  how_vote_pointing: À trois, chacun pointe deux personnes. Puis l'un de vous me dit qui a trouvé, par exemple « Jack a trouvé » ou « les espions se sont trouvés ».
  how_vote_box: À trois, chacun pointe deux personnes. Puis l'un de vous me dit le résultat, par exemple « Jack a trouvé » ou « Lola et Pedro se sont trouvés ».
  help_pointing: >-
    À ton tour, dis un seul mot. Si j'ai mal entendu, dis « non ». Après avoir pointé, dites-moi qui
    a trouvé. À tout moment : répète, score, les mots, annule, conteste, pause, ou explique les règles.
  help_box: >-
    Jouez comme d'habitude, et dites-moi le résultat de chaque manche. Vous pouvez aussi dire « on a
    tiré le 66 », « la contrainte c'est les animaux », ou « on pointe ». Pour que je suive vos mots,
    dites « vérifie les mots ». À tout moment : répète, score, annule, ou pause.

varied:
  turn: ["{player}, ton mot ?", "On t'écoute, {player}.", "C'est à {player}."]
  round: ["Voici la manche {number}.", "En place pour la manche {number}."]
  vote_awaited: ["Et toi, {player} ?", "{player}, qui désignes-tu ?"]
  unmasked_one: ["Quel flair ! {players} démasque les espions, et marque deux points."]
  unmasked_many: ["Les masques tombent ! {players} marquent deux points."]
  spies_many: ["Ni vus ni connus ! {players} marquent deux points."]
  jammed_many: ["Les espions se sont manqués ! {players} marquent un point."]

brief:
  turn: "{player} ?"
  vote_awaited: "{player} ?"
  count_of_three: On pointe. Un. Deux. Trois !
  vote_apart: Votez.
  play_then_report: "{player} commence."
  report_awaited: Le résultat ?
  finders_awaited: Qui a trouvé ?
  vote_mixed: Votez sur les téléphones.

set-up:
  words:
    linq: LINQ | link | linque | les espions | espions | mot de passe
    variant_chef: chef de mission | chef
    variant_box: avec la boîte | boîte | les carnets
    variant_booklets: carnets imprimés | nos carnets | les carnets imprimés
    variant_pointing: en pointant | pointage | vote au doigt | au doigt | à main levée
    variant_checks: avec vérification | vérification | vérifications | en dictant
  lines:
    at_linq: à LINQ
    about_linq: Dans LINQ, deux espions se cherchent à demi-mot.
    how_many_linq: LINQ se joue de trois à huit. Ajoutez un prénom ou « un robot », ou dites « non » pour retirer le dernier.
    ask_variants_linq: Une variante ? Chef de mission, en pointant, avec la boîte, carnets imprimés, ou aucune.

pages:
  lines:
    about_linq: Deux espions, un mot de passe. De 3 à 8.
    variant_chef: Chef de mission
    variant_box: Avec la boîte
    variant_booklets: Carnets imprimés
    variant_pointing: En pointant
    variant_checks: Avec vérification
    explain_chef: Un chef impose une contrainte à tous les mots, et change à chaque manche.
    explain_box: Les rôles se lisent dans les carnets de l'éditeur. Je compte les points.
    explain_booklets: Les rôles se lisent dans nos carnets, que vous avez imprimés.
    explain_pointing: Tout le monde pointe en même temps, et une seule personne me dit le résultat.
    explain_checks: Avec la boîte, vous me dictez chaque mot et chaque vote, et je vérifie tout.
    do_count_of_three: Un, deux, trois
    do_unmasked: Espions démasqués
    do_met: Ils se sont trouvés
    do_missed: Personne n'a trouvé
    scores_linq: Premier à {target} points
    type_for_linq: 'Écrire au lieu de parler, comme « Lola : nuage »'
