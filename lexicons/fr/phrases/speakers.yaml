# What is said only through a smart speaker. table.yaml explains the sections.
version: 1

words:
  code: quel est le code | c'est quoi le code | ajoute un téléphone
  new_phone: change de téléphone | a perdu son téléphone

lines:
  no_game: Aucune partie n'est en cours.
  puzzled: Je n'ai pas compris.
  listening: Je t'écoute, {player}.
  answer_first: Répondez-moi d'abord.
  back: Me revoilà.
  hall_full: J'ai déjà trop de tables. Réessayez plus tard.
  game_elsewhere: Votre partie est ouverte ailleurs, sur mon ordinateur.
  fault: J'ai un problème. Le détail est affiché sur mon ordinateur.
