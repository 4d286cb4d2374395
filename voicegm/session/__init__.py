"""One evening: its players, its standings, its audio input, and the wiring of its parts."""
