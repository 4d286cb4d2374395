# What is said before a game. table.yaml explains the sections.
version: 1

words:
  linq: LINQ | link | linque | les espions
  inicio: INICIO | initio | les images
  none: aucune | aucun | non | rien | normal | classique | standard
  not: pas | pas de | sans
  introduction: moi | c'est | je suis | je m'appelle | il y a | aussi | avec | non | oui
  that_is_all: c'est tout | terminé | c'est bon
  variant_chef: chef de mission | chef
  variant_box: avec la boîte | boîte | les carnets
  variant_coop: coopératif | coop | coopération
  variant_chiper: chiper
  variant_adjacent: moins de combinaisons | côte à côte
  variant_second-letter: deuxième lettre
  variant_teams: en équipes | équipes
  variant_printed: cartes imprimées | imprimées

lines:
  ask_game: Bonjour ! On joue à LINQ ou à INICIO ?
  ask_same_players: Toujours avec {players} ?
  ask_names: Qui joue ? Dites vos prénoms dans l'ordre de la table, puis « c'est tout ».
  names_so_far: J'ai {players}.
  name_removed: Je retire le dernier prénom.
  name_taken: Ce prénom ne va pas. Il en faut un différent pour chacun.
  how_many_linq: LINQ se joue de trois à huit. Ajoutez un prénom, ou dites « non » pour retirer le dernier.
  how_many_inicio: INICIO se joue de un à huit. Ajoutez un prénom, ou dites « non » pour retirer le dernier.
  ask_variants_linq: Une variante ? Chef de mission, avec la boîte, ou aucune.
  ask_variants_inicio: >-
    Des variantes ? Coopératif, chiper, moins de combinaisons, deuxième lettre, en équipes, avec la
    boîte, cartes imprimées, ou aucune.
  which_variants: Lesquelles ?
