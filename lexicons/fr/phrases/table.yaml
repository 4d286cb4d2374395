# What is said in every game.
#   commands: whole utterances, by the mode in which they exist. Wordings are parted by |, and may
#             hold {player}, {pile}, {nth} or {letter}. A one-word command cannot be a bare LINQ word,
#             so there are few. A command that the code does not know is answered by its namesake line.
#   words:    parts of moves and answers to questions.
#   lines:    what the game master says.
#   varied:   other ways to say a line that comes often, used in turn.
#   brief:    a line's short form, for a table that knows the rules or has asked for it.
#   set-up, pages: in a game's file, what it adds to set-up.yaml and pages.yaml.
version: 1

commands:
  always:
    why: pourquoi | pourquoi ça
    wait: attends | attendez | une seconde
    repeat: répète | répétez | répéter | tu peux répéter | répète s'il te plaît | je n'ai pas entendu
    score: score | scores | le score | les scores | quel est le score | c'est quoi le score | qui gagne | on en est où
    undo: annule | j'annule | annuler | annulez | on annule | annule ça | reviens en arrière
    pause: pause | on fait une pause | fais une pause | une pause
    help: aide | à l'aide | aide-moi | qu'est-ce que je peux dire | que dire
    teach: explique les règles | explique le jeu | les règles | comment on joue | comment jouer
    challenge: conteste | je conteste | on conteste | je ne suis pas d'accord | pas d'accord
    hush: tais-toi | chut | stop
    history: historique | l'historique | les derniers coups | qu'est-ce qui s'est passé
    faster: plus vite | parle plus vite
    slower: moins vite | plus lentement | parle moins vite
    louder: plus fort | parle plus fort
    softer: moins fort | parle moins fort
    be_brief: sois bref | fais court | moins de détails
    be_full: plus de détails | donne des détails
    tell_all: annonce tout | annonce les cartes | lis les cartes | dis tout | dis tout à voix haute
    quit: on arrête | on s'arrête là | quitter la partie | quitter le jeu | arrête le jeu | on arrête de jouer
    how_undo: comment on annule | comment annuler | comment corriger
    how_challenge: comment on conteste | comment contester

words:
  # These stand for a pile or a player inside a sentence.
  side_left: gauche
  side_middle: milieu | centre
  side_right: droite
  side_top: en haut | du haut
  side_bottom: en bas | du bas
  side_last: dernière
  side_other: l'autre
  who_me: moi | moi-même | me | je | j' | m' | bibi | moé | mon complice | ma complice | mon binôme | mon partenaire | ma partenaire | mon acolyte
  who_spare: carnet
  yes: oui | ouais | d'accord | ok | c'est ça | oui c'est ça | ça compte | oui ça compte
  no: non | nan | pas du tout | ça compte pas | ça ne compte pas
  none: aucun | aucune | non | rien
  me: moi | moi-même | c'est moi
  ready: prêt | prête | je suis prêt | je suis prête | c'est vu | vu | j'ai vu | c'est bon
  go_on: on reprend | reprends | reprenez | reprise | reprendre | continue | on continue | continuer | c'est parti
  padding: s'il te plaît | s'il vous plaît | euh | alors | je prends | je vole | je choisis | à | la | numéro
  pile: pile | la pile | piles | les piles
  number_1: un | une
  number_2: deux
  number_3: trois
  number_4: quatre
  number_5: cinq
  number_6: six
  bot_names: Robin | Gaston | Margot | Hector | Suzanne | Octave | Colette | Marius
  singular: 0 1
  nth_1: première
  nth_2: deuxième
  nth_3: troisième
  nth_4: quatrième
  nth_5: cinquième
  nth_6: sixième

lines:
  why: Je n'ai rien refusé. Si vous n'êtes pas d'accord avec moi, dites-le, et la table tranche.
  why_refused: "{reason} Si vous n'êtes pas d'accord, dites-le, et la table tranche."
  waiting: J'attends.
  ask_heard_anyone_undo: J'annule le dernier coup ?
  ask_heard_anyone_quit: On arrête la partie ?
  ask_heard_anyone_stuck: On retourne les cartes ?
  and: "{first} et {last}"
  or: "{first} ou {last}"
  nor: "{first} ni {last}"
  quoted: « {word} »
  point_one: "{count} point"
  point_many: "{count} points"
  one_score: "{player}, {amount}."
  winner: "{players} gagne la partie !"
  winners: "{players} gagnent la partie !"
  saved: "La partie est enregistrée. Pour la reprendre : voicegm resume"
  won_by: "Victoire : {players}."
  unfinished: À finir.
  resumed: On reprend la partie.
  paused: Le jeu est en pause. Dites « on reprend » pour continuer.
  when_you_go_on: Pour la suite, dites « on continue », ou appuyez sur le bouton.
  going_on: On reprend.
  undone: C'est annulé.
  nothing_to_undo: Il n'y a rien à annuler.
  cannot_undo: La manche a été révélée, je ne peux pas revenir dessus.
  nothing_to_challenge: Il n'y a pas de décision à contester.
  ask_challenge: Contestation sur « {words} ». À la table de décider. Ça compte, oui ou non ?
  ruling_stands: La décision est maintenue.
  ask_heard: "{player}, tu as dit « {words} » ?"
  ask_heard_anyone: Vous avez dit « {words} » ?
  say_again: "{player}, tu peux le redire ?"
  not_heard: Je n'ai pas bien entendu.
  not_understood: Je n'ai pas compris. Dites « aide » pour savoir quoi dire.
  never_mind: D'accord.
  noted: C'est noté.
  too_long: Cette ligne est trop longue.
  unknown_player: Personne ne s'appelle {name} à cette table.
  game_is_over: La partie est finie.
  secret_screen: "{player}, prends l'écran sans le montrer, puis dis « prêt » ou appuie sur Entrée."
  secret_reader: "{player}, prends l'écran sans le montrer. Le lecteur d'écran va lire ton rôle : mets un écouteur, puis dis « prêt » ou appuie sur Entrée."
  secret_earphone: "{player}, mets l'écouteur, puis dis « prêt » ou appuie sur Entrée."
  secret_seen: Dis « c'est vu » ou appuie sur Entrée.
  how_undo: Dites « annule » et je reprends le dernier coup, autant de fois qu'il le faut.
  how_challenge: Dites « conteste » juste après ma décision. La table tranche, et je m'en souviendrai.
  faster: Je parle plus vite.
  slower: Je parle moins vite.
  louder: Je parle plus fort.
  softer: Je parle moins fort.
  be_brief: Je fais court.
  be_full: Je donne tous les détails.
  tell_all: J'annonce tout à voix haute.
  no_history: Rien n'a encore été joué.
  host_only: Seul l'écran de la table peut faire ça.
  not_saved: Le disque est plein ou absent. On continue, et j'enregistrerai la partie dès que possible.
  saved_again: La partie est de nouveau enregistrée.
  never_saved: Le disque est plein ou absent. Les derniers coups ne sont pas enregistrés.
  no_bots_with_the_box: Les robots ne peuvent pas jouer avec la boîte.
  comeback: Quelle remontée, {players} prend la tête !
  close: C'est serré entre {players} !
  no_winner: La partie s'arrête là, sans vainqueur.
  no_bots: Les robots ne savent pas jouer à ce jeu.
  no_such_variant: "{game} n'a pas cette variante."
  how_many: "{game} se joue de {fewest} à {most} joueurs."
  game_elsewhere: Cette partie est ouverte dans une autre fenêtre de voicegm.
  fault: J'ai un problème. Le détail est affiché sur mon ordinateur.
  no_game: Aucune partie n'est en cours.
  listening: Je t'écoute, {player}.
  answer_first: Répondez-moi d'abord.
  no_question: C'est déjà tranché.
  stale: Trop tard, le jeu a avancé entre-temps.
  not_yours_to_answer: C'est à {player} de répondre.
  the_others_decide: C'est aux autres de décider.
  nothing_of_yours: "{player}, tu n'as aucun coup à reprendre. Pour celui d'un autre, c'est à la table de le demander."
  too_late_to_undo: "{player}, le jeu a trop avancé pour reprendre ton coup. La table peut encore annuler."
  refused_to: Désolé, {player}. {why}
  undone_own: "{player} reprend son coup."
  undone_by: "{by} revient en arrière. {what}"

varied:
  winner: ["Victoire pour {players} !", "Bravo {players}, la partie est à toi !"]
  winners: ["Victoire partagée entre {players} !"]
  comeback: ["{players} revient de loin, et passe devant !", "On n'attendait plus {players}, qui mène !"]
  close: ["Égalité en tête entre {players} !", "{players}, au coude à coude !"]
