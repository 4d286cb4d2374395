"""INICIO: name two pictures with words that begin with the same letter."""
