"""From sound to words. Nothing here knows of a game: it is told what can be said now."""
