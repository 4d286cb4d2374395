"""The judges of words, and the lexicons and decks that they consult."""
