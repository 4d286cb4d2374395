# The reasons that the judges give.
version: 1
lines:
  taught: The table has ruled so.
  no_word: There is no word.
  one_word: “{word}” is one word.
  proper_noun: “{word}” is a proper noun.
  maybe_proper_noun: “{word}” counts if it is a proper noun.
  several_words: “{word}” is several words.
  same_letter: Both words have the letter {letter}.
  other_letter: One has the letter {one}, the other the letter {other}.
  same_word: “{word}” repeats “{earlier}”.
  other_word: “{word}” and “{earlier}” are two different words.
  the_password: “{word}” is the password itself.
  sounds_alike: “{word}” sounds like “{password}”.
  same_family: “{word}” is of the family of “{password}”.
  maybe_family: “{word}” looks as if it came from “{password}”.
  other_family: “{word}” is not of the family of “{password}”.
  own_theme: in the theme “{theme}”
  on_theme: “{word}” is {theme}.
  off_theme: “{word}” is not {theme}.
  maybe_on_theme: Is “{word}” {theme}? People would argue.
  visible: “{word}” can be seen on this card ({card}).
  maybe_visible: “{word}” is close to what can be seen on this card ({card}).
  not_visible: “{word}” cannot be seen on this card ({card}).
