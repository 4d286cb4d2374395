# What is said before a game. table.yaml explains the sections.
version: 1

words:
  none: aucune | aucun | non | rien | normal | classique | standard
  that_is_all: c'est tout | terminé | c'est bon | c'est parti | on y va | voilà
  lets_play: on joue à | jouons à | je veux jouer à | une partie de | on va jouer à | on veut jouer à | on fait un
  bots_1: un robot | robot | 1 robot
  bots_2: deux robots | 2 robots
  bots_3: trois robots | 3 robots
  speed_slow: robots lents | robot lent | lents | lent
  speed_normal: robots normaux | robot normal
  speed_fast: robots rapides | robot rapide | rapides | rapide
  another_game: autre jeu | un autre jeu | on change de jeu | nouvelle partie | on recommence
  standings: le classement | quel est le classement | qui gagne la soirée | classement
  the_code: quel est le code | c'est quoi le code | le code de la table | ajoute un téléphone
  new_phone: change de téléphone | a perdu son téléphone
  joins: nous rejoint | rejoint la partie | vient jouer | veut jouer | veut jouer aussi | joue aussi
  also: aussi | en plus | plus | rejoignent | ajoute | rajoute | les mêmes | arrive | arrivent
  leaves: s'en va | nous quitte | quitte la partie | arrête de jouer | va se coucher
  add_bot: ajoute un robot | ajoutez un robot
  and: et | puis
  with: avec
  rematch: revanche | la revanche | on fait la revanche | on rejoue | encore | une autre | on en refait une
  end_evening: finir la soirée | fin de la soirée
  resume_game: on reprend | reprends | reprendre | reprends la partie | on reprend la partie | on continue la partie

lines:
  ask_if_names: J'ai compris {names}. C'est bien ça ?
  ask_joins: J'ajoute {names} ?
  ask_add_bot: J'ajoute un robot ?
  ask_leaves: On continue sans {players} ?
  ask_rename: "{names} à la place de {players} ?"
  who_leaves: Qui s'en va ? Dites-le avec son prénom.
  hello: Bonjour !
  ask_game: On joue {games} ?
  ask_same_players: Toujours avec {players} ?
  ask_names: Qui joue ? Dites vos prénoms dans l'ordre de la table, puis « c'est tout ».
  names_so_far: J'ai {players}.
  name_removed: Je retire le dernier prénom.
  name_taken: Ce prénom ne va pas. Il en faut un différent pour chacun, et huit au plus.
  which_variants: Lesquelles ?
  ask_speed: Vous pouvez ajouter « robots lents » ou « robots rapides ».
  ask_secrets: >-
    Il faut un téléphone à {players}, pour les rôles. {invitation} Sans téléphone, dites « carnets
    imprimés » ou « avec la boîte ».
  invitation: Ouvrez {address}, avec le code {code}.
  no_invitation: Aucun téléphone ne peut nous rejoindre ici.
  ask_rematch: On fait la revanche, ou un autre jeu ?
  nobody_plays: Il faut au moins une personne à table.
  cannot_join: Ce n'est pas possible. Il y a huit places, et chacun doit avoir un prénom différent.
  next_game_with: La prochaine partie se jouera avec {players}.
  win_one: "{count} victoire"
  win_many: "{count} victoires"
  game_one: une partie
  game_many: "{count} parties"
  standings: "Classement, après {games} :"
  no_standings: Aucune partie n'est finie pour l'instant.
  champions: La soirée revient à {players} !
  good_night: Merci d'avoir joué, et à bientôt.
  joined: "{player} est à table."
  left: "{player} quitte la table."
  game_stopped: La partie est arrêtée.
  lent: "{player} regarde son rôle sur le téléphone de {lender}."
  loan_open: "{player} peut regarder son rôle sur un téléphone prêté, une fois."
  seat_open: La place de {player} attend un téléphone.
  cannot_hear: Je n'arrive pas à vous entendre. Vous pouvez écrire.
  ask_leave: Nous sommes en train de jouer à {game}. On quitte cette partie ?
  help_game: "{games} Une fois la partie lancée, dites « explique les règles »."
  help_names: Je dois savoir qui joue. « Un robot » ajoute un joueur, et « non » retire le dernier.
  needs_a_phone: Il faut un téléphone à {players}, pour les rôles. {invitation}
  must_borrow: Un téléphone prêté peut montrer son rôle à {players}.
  look_at_phones: Chacun voit son rôle sur son téléphone ou dans son carnet.
  not_started: "Je ne peux pas lancer la partie. {cause}"
  offer_unfinished: La partie de {game} avec {players} n'est pas finie. Dites « on reprend » pour la continuer.
  given_up: Sans vainqueur.
