"""Several microphones in one room."""
