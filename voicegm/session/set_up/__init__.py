"""The conversation that chooses a game and seats its players."""
