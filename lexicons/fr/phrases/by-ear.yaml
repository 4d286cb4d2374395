# What the web pages say to a player who does not look at them.
version: 1
lines:
  earphone_warning: Un secret va être dit à voix haute. Mets d'abord un écouteur.
  earphone_cancel: Pas maintenant
  earphone_voice: "J'ai un écouteur : la voix du jeu me le dit"
  earphone_reader: "J'ai un écouteur ou du braille : mon lecteur me le lit"
  earphone_none: "Pas d'écouteur : l'afficher à l'écran"
  hold_longer: Garde le doigt dessus, ou la barre d'espace. Pour l'entendre, choisis « Écouter mon rôle ».
  new_role_told: Tu as un nouveau rôle, à voir ou à écouter en cachette.
  hear_advice: Écouter l'avis sur ce mot
  advice_waits: Un avis secret sur ce mot peut s'écouter au bouton suivant.
  advice_by_ear: L'avis sur ce mot est dit à l'écouteur.
  reader_aloud: Mon lecteur parle sans écouteur
  new_cards: Les nouvelles cartes, pour moi
  detail_usual: Selon la partie
  detail_unsaid: Pas annoncées
  detail_named: Nommées
  detail_described: Décrites
  told_named: Pour toi, je nomme seulement les nouvelles cartes.
  told_described: Pour toi, je décris chaque nouvelle carte.
  volume: "Volume : {percent} pour cent."
  pile_told: "Pile {source} : {what}."
  pile_is_empty: La pile {source} est vide.
  help_key: F1 donne l'aide et les touches.
  opaque_told: Carte opaque, à retenir !
  opaque_again: Je reprends la carte opaque.
  no_earlier: Rien n'a été dit avant.
  no_later: Rien n'a été dit depuis.
