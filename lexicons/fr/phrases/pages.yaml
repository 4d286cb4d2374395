# What the web pages say. An `error_` line answers the refusal of that name.
version: 1
lines:
  welcome: Bienvenue
  tagline: Le maître du jeu de LINQ et d'INICIO. Il écoute, tranche et compte les points.
  open_title: L'écran de la table
  open_about: Sur l'ordinateur, la tablette ou la télévision que tout le monde voit.
  open_table: Ouvrir une table
  back_to_table: Revenir à ma table
  join_title: Rejoindre une table
  your_name: Ton prénom
  table_code: Code de la table
  join: Rejoindre
  back_to_seat: Revenir à ma place
  screen_title: La table
  phone_title: Ma place
  table_open: La table est ouverte. Pour jouer avec un téléphone, ouvrez {address}, avec le code {code}.
    Ajoutez les autres joueurs, choisissez un jeu, puis lancez la partie.
  invitation: Viens avec ton téléphone
  qr_code: Code QR pour rejoindre la table
  or_open: Ou ouvre
  players: À table
  add_name: Joueur sans téléphone
  add: Ajouter
  add_bot: Ajouter un robot
  remove: Retirer
  release: Autre téléphone
  is_bot: robot
  has_phone: téléphone
  no_phone: sans téléphone
  is_leaving: sur le départ
  which_game: À quoi on joue ?
  variants: Variantes
  bot_speed: Vitesse des robots
  speed_slow: Lents
  speed_normal: Normaux
  speed_fast: Rapides
  start: Lancer la partie
  menu: Menu
  who_speaks: Qui parle ?
  mode_voice: Cette page parle
  mode_reader: Mon lecteur d'écran, ou les sous-titres seuls
  mode_computer: Le haut-parleur de l'ordinateur
  computer_microphone: Écouter avec le micro de l'ordinateur
  browser_microphone: Micro
  be_a_microphone: Jouer à la voix
  go_secure: Activer le micro (page HTTPS, avertissement à accepter)
  no_https: Le micro demande HTTPS, qui est coupé sur ce serveur.
  no_microphone: Le micro est refusé ou absent. Tu peux écrire.
  sounds: Sons du jeu
  checked: coché
  voice: La voix
  rate: '{rate} mots par minute.'
  keys: 'Échap : silence. F1 : aide. F2 : répéter. F3 : score. F4 : derniers coups. F8 et F9 : ligne
    d''avant, ligne d''après. À INICIO, 1 à 6 : lire une pile, et deux fois pour la décrire.'
  history: Ce qui a été dit
  end_game: Arrêter la partie
  end_evening: Finir la soirée
  leave: Quitter ma place
  are_you_sure: Vraiment ?
  offline: La table ne répond plus. Je réessaie.
  offline_short: Hors ligne
  online: La table est de retour.
  listening: J'écoute
  not_listening: Micro coupé
  heard: J'ai entendu « {words} »
  heard_unsure: Peut-être « {words} » ?
  subtitles: Sous-titres
  type_for_the_table: 'Écrire au lieu de parler, comme « Lola : pattes pomme »'
  type_a_command: Écrire au maître du jeu
  your_pair: Tes deux mots
  send: Envoyer
  commands: Commandes
  do_undo: Annuler
  do_challenge: Contester
  do_pass: Passer
  do_stuck: Bloqués
  do_table: Décrire
  do_words: Les mots
  do_pause: Pause
  do_go_on: Reprendre
  do_repeat: Répéter
  do_help: Aide
  do_faster: Plus vite
  do_slower: Moins vite
  do_louder: Plus fort
  do_softer: Moins fort
  do_be_brief: Plus bref
  do_be_full: Plus de détails
  scores: Scores
  winner: 'Victoire : {players} !'
  winners: 'Victoire : {players} !'
  paused: En pause
  wait_for_start: La partie va commencer
  wait_for_next: Tu entres dès que possible
  with_the_box: Les cartes sont sur votre table.
  pile: 'Pile {source} : {what}. Cartes : {size}.'
  score_pile: 'Chez {source} : {what}.'
  card_opaque: carte opaque
  card_glimpsed: À retenir !
  card_blank: dos de carte
  card_unnamed: à nommer
  card_empty: vide
  sides: Côté
  centre: Centre
  triple: Triple
  used_words: Mots déjà pris
  clock: Chrono
  records: Records
  round: Manche {number}
  turn_of: À toi, {player}
  phase_votes: On vote
  phase_report_words: Jouez, puis dites-moi le résultat
  phase_report_votes: Pointez ! Qui a trouvé ?
  phase_spies: Qui étaient les espions ?
  phase_password: Quel était le mot de passe ?
  phase_ruling: La table tranche
  phase_over: Partie finie
  drawn: Ouvrez vos carnets au numéro {number}.
  spare: le carnet
  spy: Espion
  voted_for: A désigné {seats}
  has_voted: ✓ A voté
  is_voting: Réfléchit…
  your_vote: 'Ton vote : qui sont les deux espions ?'
  vote_of: 'Le vote de {player} : deux noms'
  vote: Voter
  two_seats: Coche deux noms.
  vote_sent: Ton vote est pris. Tu peux le changer tant que le vote dure.
  hold_role: Maintiens pour voir ton rôle
  hear_role: Écouter mon rôle, à l'écouteur
  loans: Rôle sur un téléphone prêté
  lend: Rôle de {player} sur un téléphone prêté
  lend_to: Prête ton téléphone à {player}, sans regarder.
  borrowed_see: 'Je suis {player} : voir mon rôle'
  borrowed_hear: 'Je suis {player} : écouter mon rôle'
  seen: C'est vu
  your_turn: À toi de jouer
  your_word: Ton mot
  check_word: Valider
  say_word: Le chuchoter
  nothing_heard: Je n'ai rien compris. Réessaie, ou écris-le.
  word_is_private: Personne n'a encore vu ce mot. Tu peux le changer, ou le donner.
  confirm_word: Donner « {word} »
  or_word: Plutôt « {word} »
  change_word: Changer de mot
  has_left: A quitté la table
  lend_mine: Prêter mon téléphone à {player}
  my_phone: 'Je suis {player} : c''est mon téléphone'
  has_a_table: Ce navigateur tient déjà la table {code}. Une nouvelle table prendrait sa place.
  replace_table: Ouvrir une nouvelle table
  cancel: Ne rien changer
  close: Fermer
  rules: Règles
  rules_of: "{game} : les règles"
  read_aloud: Lire à voix haute
  variants_in_force: Variantes en jeu
  other_variants: Autres variantes
  touch_a_variant: Touchez une variante pour savoir ce qu'elle change.
  with_lesson: Apprendre d'abord
  lesson_step: Étape {step} sur {steps}
  lesson_back: Précédent
  lesson_next: Suivant
  lesson_skip: Passer la leçon
  lesson_play: On joue !
  team_0: Équipe Soleil
  team_1: Équipe Lune
  in_team: "{player} : {team}."
  touch_to_swap: Touchez un joueur pour le changer d'équipe.
  ask_to_count: On compte les cartes avant d'arrêter ?
  count_and_stop: Compter les cartes
  just_stop: Arrêter sans compter
  do_rub: On frotte
  card_covered: cachée
  won_sides: Les côtés !
  won_centre: Le centre !
  won_triple: Triple !
  misheard: Mal entendu, {player} ?
  story: L'histoire de la partie
  podium: Le podium de la soirée
  new_evening: Nouvelle soirée
  wins_one: "{count} victoire"
  wins_many: "{count} victoires"
  the_votes: Les votes…
  the_spies: Les espions…
  the_password: Mot de passe
  outcome_unmasked: Espions démasqués !
  outcome_spies: Mission réussie !
  outcome_jammed: Communications brouillées !
  next_round: Manche suivante
  to_the_end: Qui a gagné ?
  score_of: "Points : {score} sur {target}"
  spare_is_silent: Ne dit rien, mais peut être espion
  new_role: Nouveau rôle ! Regarde-le en cachette.
  you_named: Tu as désigné
  error_bad_request: Cette demande est mal formée.
  error_no_seat: Cette place n'existe plus.
  error_host_only: Seul l'écran de la table peut faire ça.
  error_seat_only: Seul le téléphone de ce joueur peut faire ça.
  error_not_this_computer: Cet écran n'est pas sur l'ordinateur qui fait tourner voicegm.
  error_not_found: Introuvable.
  error_wrong_code: Aucune table n'a ce code.
  error_too_large: C'est trop long.
  error_too_fast: Trop de demandes à la fois. Attends un instant.
  error_too_many_guesses: Trop de codes faux. Attends une minute.
  error_hall_full: Trop de tables sont ouvertes.
  error_game_elsewhere: Cette partie est ouverte dans une autre fenêtre de voicegm.
  error_no_game: Tu n'es dans aucune partie pour l'instant.
  error_not_now: Ce n'est pas possible maintenant.
  error_no_word: Il me faut un mot.
  error_no_role: Il n'y a pas de rôle à montrer.
  error_bad_name: Un prénom a au moins une lettre et 40 caractères au plus, sans deux-points ni parenthèses.
  error_name_taken: Ce prénom est déjà pris. Si c'est ta place, choisis « Autre téléphone » sur l'écran
    de la table.
  error_ask_the_host: Cette place a un rôle secret. Choisis d'abord « Autre téléphone » dans le menu
    de la table.
  error_table_full: 'La table est complète : huit places.'
  error_last_person: Il faut au moins une personne à table. Arrête d'abord la partie.
  error_uneven_teams: Il faut deux équipes de même taille.
