"""One running game: the loop that joins hearing, dialogue, rules and voice, and its journal."""
