"""The talk around the rules: what can be said now, words to moves, and events to lines."""
