"""From lines to sound. Nothing here knows of a game."""
