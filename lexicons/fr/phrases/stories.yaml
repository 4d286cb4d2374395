# A game's story, once it is over. A line that ends in `_one` is for a count of one.
version: 1
lines:
  told: "{title} : {player}, {text}."
  best_word_title: Le plus beau mot
  fastest_title: La paire la plus rapide
  run_title: La plus longue série
  specials_title: Le plus de coups spéciaux
  best_bluff_title: Le meilleur bluff
  best_nose_title: Le meilleur flair
  inicio_best_word: « {word} »
  inicio_fastest: « {words} » en {seconds} secondes
  inicio_fastest_one: « {words} » en une seconde
  inicio_run: "{count} paires d'affilée"
  inicio_specials: "{count} coups spéciaux"
  inicio_specials_one: un coup spécial
  linq_best_word: « {words} » pour « {password} »
  linq_best_bluff: « {words} » a trompé {count} joueurs
  linq_best_bluff_one: « {words} » a trompé un joueur
  linq_best_nose: "{count} espions repérés"
  linq_best_nose_one: un espion repéré
