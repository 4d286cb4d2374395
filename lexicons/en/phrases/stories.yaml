# A game's story, once it is over. A line that ends in `_one` is for a count of one.
version: 1
lines:
  told: "{title}: {player}, {text}."
  best_word_title: Best word
  fastest_title: Fastest pair
  run_title: Longest run
  specials_title: Most specials
  best_bluff_title: Best bluff
  best_nose_title: Sharpest nose
  inicio_best_word: “{word}”
  inicio_fastest: “{words}” in {seconds} seconds
  inicio_fastest_one: “{words}” in one second
  inicio_run: "{count} pairs in a row"
  inicio_specials: "{count} specials"
  inicio_specials_one: one special
  linq_best_word: “{words}” for “{password}”
  linq_best_bluff: “{words}” fooled {count} players
  linq_best_bluff_one: “{words}” fooled one player
  linq_best_nose: "{count} spies spotted"
  linq_best_nose_one: one spy spotted
