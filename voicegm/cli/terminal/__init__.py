"""The keyboard, the screen and the sound devices of a game in a terminal."""
