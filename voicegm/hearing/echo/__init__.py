"""Keeping the game master's own voice out of what it hears."""
