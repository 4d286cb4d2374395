# The reasons that the judges give.
version: 1
lines:
  taught: La table en a décidé ainsi.
  no_word: Il n'y a pas de mot.
  one_word: « {word} » est un seul mot.
  proper_noun: « {word} » est un nom propre.
  maybe_proper_noun: « {word} » compte si c'est un nom propre.
  several_words: « {word} » fait plusieurs mots.
  same_letter: Les deux mots ont la lettre {letter}.
  other_letter: L'un a la lettre {one}, l'autre la lettre {other}.
  same_word: « {word} » répète « {earlier} ».
  other_word: « {word} » et « {earlier} » sont deux mots différents.
  the_password: « {word} », c'est le mot de passe lui-même.
  sounds_alike: « {word} » se prononce comme « {password} ».
  same_family: « {word} » est de la famille de « {password} ».
  maybe_family: « {word} » ressemble à un dérivé de « {password} ».
  other_family: « {word} » n'est pas de la famille de « {password} ».
  own_theme: dans le thème « {theme} »
  on_theme: « {word} », c'est {theme}.
  off_theme: « {word} », ce n'est pas {theme}.
  maybe_on_theme: « {word} », c'est {theme} ? Cela se discute.
  visible: On voit « {word} » sur cette carte ({card}).
  maybe_visible: « {word} » est proche de ce qu'on voit sur cette carte ({card}).
  not_visible: On ne voit pas « {word} » sur cette carte ({card}).
