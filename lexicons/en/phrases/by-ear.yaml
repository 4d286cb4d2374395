# What the web pages say to a player who does not look at them.
version: 1
lines:
  earphone_warning: A secret is about to be said aloud. Put an earphone in first.
  earphone_cancel: Not now
  earphone_voice: "I have an earphone: the game's voice tells me"
  earphone_reader: "I have an earphone or braille: my reader reads it"
  earphone_none: "No earphone: show it on the screen"
  hold_longer: Keep your finger on it, or the space bar. To hear it, choose “Hear my role”.
  new_role_told: You have a new role, to see or to hear in private.
  hear_advice: Hear the advice on this word
  advice_waits: The next button gives secret advice on this word.
  advice_by_ear: The advice on this word is said in the earphone.
  reader_aloud: My reader speaks without an earphone
  new_cards: New cards, for me
  detail_usual: As the game needs
  detail_unsaid: Left unsaid
  detail_named: Named
  detail_described: Described
  told_named: For you, I only name the new cards.
  told_described: For you, I describe each new card.
  volume: "Volume: {percent} percent."
  pile_told: "Pile {source}: {what}."
  pile_is_empty: Pile {source} is empty.
  help_key: F1 gives help and the keys.
  opaque_told: Opaque card, remember it!
  opaque_again: That opaque card again.
  no_earlier: Nothing was said before that.
  no_later: Nothing has been said since.
